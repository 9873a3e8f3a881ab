#include "core/lesson/define.h"
#include "core/lessons/codes/codes.h"
#include "core/lessons/codes/decoding.h"

namespace hillock::codes {
namespace {

std::vector<InputRow<Inputs>> inputTable() {
    constexpr Range numbered{1, mostRelatives};
    constexpr Range upToAll{0, mostRelatives};
    return {
        {&Inputs::code,
         {.key = "code",
          .label = Tr::tr("Code"),
          .help = Tr::tr("The code that the results and the table of dot products are about."),
          .choices = {{"grandmother", Tr::tr("Grandmother")}, {"walsh", Tr::tr("Walsh")}}}},
        {&Inputs::size,
         {.key = "size",
          .label = Tr::tr("Neurons"),
          .help = Tr::tr("How many neurons there are, and as many relatives."),
          .range = {2, mostRelatives},
          .slider = powersOfTwo(2, mostRelatives),
          .onlyStops = true}},
        {&Inputs::order,
         {.key = "order",
          .label = Tr::tr("Walsh order"),
          .help = Tr::tr("Which relative gets which Walsh pattern. The set of patterns stays the same."),
          .choices = {{"sequency", Tr::tr("Sequency")},
                      {"natural", Tr::tr("Natural (Hadamard)")},
                      {"bit-reversed", Tr::tr("Bit-reversed")}}}},
        {&Inputs::item,
         {.key = "item",
          .label = Tr::tr("Relative in view"),
          .help = Tr::tr("The relative who is being seen."),
          .range = numbered}},
        {&Inputs::other,
         {.key = "other",
          .label = Tr::tr("Compared with"),
          .help = Tr::tr("The second relative in the dot product."),
          .range = numbered}},
        {&Inputs::lesions,
         {.key = "lesions",
          .label = Tr::tr("Lesioned neurons"),
          .help = Tr::tr("The neurons that are dead, and so always silent."),
          .range = numbered,
          .length = upToAll}},
        {&Inputs::electrodes,
         {.key = "electrodes",
          .label = Tr::tr("Electrodes in neurons"),
          .help = Tr::tr("The neurons that are listened to, without noise."),
          .range = numbered,
          .length = upToAll}},
        {&Inputs::sigma,
         fields::sigma(
             Tr::tr("The standard deviation of the noise on each neuron, when patterns are 1 long."))},
        {&Inputs::seed, fields::seed()},
        {&Inputs::names,
         {.key = "names",
          .label = Tr::tr("All the names"),
          .help =
              Tr::tr("What the relatives are called. Those past the end of the list keep their usual names."),
          .length = upToAll,
          .keptByPresets = true}},
        {&Inputs::view, fields::view({{"electrodes", Tr::tr("Electrodes")},
                                      {"lesions", Tr::tr("Lesions")},
                                      {"noise", Tr::tr("Noise")},
                                      {"waves", Tr::tr("Waves")},
                                      {"products", Tr::tr("Products")}})},
    };
}

std::vector<ResultRow<Results>> resultTable() {
    return {
        {&Results::patterns, "patterns",
         Tr::tr("A row for each relative, of 0 and 1 or of ±1, before lesions.")},
        {&Results::gram, "gram", Tr::tr("The dot product of each pattern with each, before lesions.")},
        {&Results::signChanges, "sign_changes", Tr::tr("How often each pattern changes sign.")},
        {&Results::dot, "dot", Tr::tr("The dot product of the patterns of item and other.")},
        {&Results::recognisable, "recognisable",
         Tr::tr(
             "How many relatives have a surviving pattern that differs from all others and from silence.")},
        {&Results::lost, "lost", Tr::tr("The relatives who are not recognisable.")},
        {&Results::candidates, "candidates",
         Tr::tr("The relatives who agree with item at the electrodes. A lesioned neuron reads 0 for all.")},
        {&Results::candidateCount, "candidate_count", Tr::tr("How many candidates there are.")},
        {&Results::accuracy, "accuracy",
         Tr::tr("How often the nearest pattern to a noisy one is right, over all relatives, good to 0.01.")},
        {&Results::decoded, "decoded", Tr::tr("The relative whom one noisy look at item is taken for.")},
        {&Results::electrodeCount, "electrode_count", Tr::tr("How many electrodes are in.")},
        {&Results::lesionCount, "lesion_count", Tr::tr("How many neurons are lesioned.")},
    };
}

std::vector<Preset> presets() {
    const Change listening{"view", "electrodes"};
    const Change lesioning{"view", "lesions"};
    return {
        {Tr::tr("One electrode"), {listening}},
        {Tr::tr("Three electrodes"), {listening, {"item", 4}, {"electrodes", vec({2, 3, 5})}}},
        {Tr::tr("Three lesions"), {lesioning, {"lesions", vec({1, 2, 5})}}},
        {Tr::tr("The wrong four"), {lesioning, {"lesions", vec({5, 6, 7, 8})}}},
        {Tr::tr("Noise after lesions"), {{"view", "noise"}, {"lesions", vec({1, 5})}, {"sigma", 0.2}}},
    };
}

void check(const Inputs& in) {
    const auto withinSize = [&](const char* key, const QList<int>& numbers, const QString& missing) {
        for (const int number : numbers)
            if (number > in.size)
                throw BadInput(key, missing.arg(number).arg(in.size));
    };
    const QString noRelative = Tr::tr("There is no relative %1. Use 1 to %2, or a larger size.");
    const QString noNeuron = Tr::tr("There is no neuron %1. Use 1 to %2, or a larger size.");
    withinSize("item", {in.item}, noRelative);
    withinSize("other", {in.other}, noRelative);
    withinSize("lesions", in.lesions, noNeuron);
    withinSize("electrodes", in.electrodes, noNeuron);
}

void adjust(Inputs& next, const Inputs& before) {
    if (next.size == before.size)
        return;
    next.item = std::min(next.item, next.size);
    next.other = std::min(next.other, next.size);
    for (QList<int>* neurons : {&next.lesions, &next.electrodes})
        neurons->removeIf([&](int neuron) { return neuron > next.size; });
}

} // namespace

Lesson lesson() {
    return define<Inputs, Results>({
        .id = "codes",
        .title = Tr::tr("Codes"),
        .inputs = inputTable(),
        .results = resultTable(),
        .presets = presets(),
        .compute = compute,
        .check = check,
        .adjust = adjust,
        .isHeavy = needsSimulation,
    });
}

} // namespace hillock::codes
