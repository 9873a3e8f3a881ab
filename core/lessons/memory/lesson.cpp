#include "core/lesson/define.h"
#include "core/lessons/memory/memory.h"

namespace hillock::memory {
namespace {

std::vector<InputRow<Inputs>> inputTable() {
    return {
        {&Inputs::keys,
         {.key = "keys",
          .label = Tr::tr("{input:Keys}, a row each"),
          .help = Tr::tr(
              "The input pattern of each pair. Each is scaled to unit length, so none may be all zeros.")}},
        {&Inputs::targets,
         {.key = "targets",
          .label = Tr::tr("{output:Targets}, a row each"),
          .help = Tr::tr("The output pattern that each key should bring back.")}},
        {&Inputs::cue,
         {.key = "cue",
          .label = Tr::tr("{input:Cue}"),
          .help = Tr::tr("The pattern that the memory is asked about. It is scaled to unit length.")}},
        {&Inputs::damage,
         {.key = "damage",
          .label = Tr::tr("Share cut"),
          .help = Tr::tr("The share of the synapses that are cut, picked at random."),
          .range = {0, 1},
          .slider = linearStops(0, 1, 0.01)}},
        {&Inputs::seed, fields::seed()},
        {&Inputs::unlearned,
         {.key = "unlearned",
          .label = Tr::tr("Pairs still to learn"),
          .help = Tr::tr("How many pairs, at the end of the list, are not in W yet."),
          .range = {0, limits::entries}}},
        {&Inputs::pair,
         {.key = "pair",
          .label = Tr::tr("Show pair"),
          .help = Tr::tr("A pair to keep in sight when there are too many to show."),
          .range = {1, limits::entries}}},
        {&Inputs::view,
         fields::view(
             {{"recall", Tr::tr("Recall")}, {"learn", Tr::tr("Learn")}, {"damage", Tr::tr("Damage")}})},
    };
}

std::vector<ResultRow<Results>> resultTable() {
    return {
        {&Results::weights, "W", Tr::tr("Σ target · keyᵀ over the learned pairs, with cut synapses at 0.")},
        {&Results::recall, "recall", Tr::tr("W · cue.")},
        {&Results::match, "match", Tr::tr("The cosine between the recall and each target.")},
        {&Results::best, "best", Tr::tr("The pair whose target matches best.")},
        {&Results::bestMatch, "best_match", Tr::tr("The highest match.")},
        {&Results::overlap, "overlap", Tr::tr("The cosine between the cue and each key.")},
        {&Results::keyOverlap, "key_overlap",
         Tr::tr("The largest size of the cosine between two learned keys: 0 when they are orthogonal.")},
        {&Results::stored, "stored", Tr::tr("How many pairs are learned.")},
        {&Results::cut, "cut", Tr::tr("How many synapses are cut.")},
    };
}

std::vector<Preset> presets() {
    const Change recalling{"view", "recall"};
    const Matrix stripes = stripedKeys(3);
    const Change firstKey{"cue", Vector(stripes.row(0))};
    return {
        {Tr::tr("A damaged cue"), {recalling}},
        {Tr::tr("Orthogonal keys"), {recalling, firstKey}},
        {Tr::tr("Similar keys"), {recalling, {"keys", letterKeys()}, {"cue", Vector(letterKeys().row(0))}}},
        {Tr::tr("Half the synapses cut"), {{"view", "damage"}, firstKey, {"damage", 0.5}}},
        {Tr::tr("The first pair"), {{"view", "learn"}, {"unlearned", 2}}},
        {Tr::tr("Small numbers"),
         {{"keys", mat({{1, 1}, {1, -1}})}, {"targets", mat({{1, 0, 2}, {0, 3, 0}})}, {"cue", vec({1, 1})}}},
    };
}

void check(const Inputs& in) {
    const Eigen::Index pairs = in.keys.rows();
    for (int pair = 0; pair < pairs; ++pair)
        if (in.keys.row(pair).isZero(0))
            throw BadInput("keys",
                           Tr::tr("Key %1 is all zeros, so it cannot be scaled to unit length. Give it "
                                  "at least one entry that is not 0.")
                               .arg(pair + 1));
    if (in.targets.rows() != pairs)
        throw BadInput("targets", Tr::tr("There are %1 targets, but %2 keys. Give one row for each key.")
                                      .arg(in.targets.rows())
                                      .arg(pairs));
    if (in.cue.size() != in.keys.cols())
        throw BadInput("cue",
                       Tr::tr("The cue has %1 entries, but each key has %2. Make them the same length.")
                           .arg(in.cue.size())
                           .arg(in.keys.cols()));
    if (in.unlearned > pairs)
        throw BadInput("unlearned",
                       Tr::tr("There are not %1 pairs. Use 0 to %2.").arg(in.unlearned).arg(pairs));
    if (in.pair > pairs)
        throw BadInput("pair", Tr::tr("There is no pair %1. Use 1 to %2.").arg(in.pair).arg(pairs));
}

void adjust(Inputs& next, const Inputs& before) {
    if (next.keys.rows() != before.keys.rows())
        next.targets = targetsFor(next.targets, next.keys.rows());
    else if (next.targets.rows() != before.targets.rows())
        next.keys = keysFor(next.keys, next.targets.rows());
    if (next.keys.cols() != before.keys.cols() && next.cue.size() != next.keys.cols())
        next.cue = next.keys.row(0);
    if (next.keys.rows() != before.keys.rows()) {
        next.unlearned = std::min<int>(next.unlearned, next.keys.rows() - 1);
        next.pair = std::min<int>(next.pair, next.keys.rows());
    }
}

bool isHeavy(const Inputs& in) {
    // Each pair, and each step of the damage view, passes once over W.
    const Eigen::Index passes = in.keys.rows() + (in.view == View::Damage ? fadingSteps : 0);
    return passes * in.keys.cols() * std::max(in.targets.cols(), in.keys.rows()) > 1000000;
}

} // namespace

Lesson lesson() {
    return define<Inputs, Results>({
        .id = "memory",
        .title = Tr::tr("Memory"),
        .inputs = inputTable(),
        .results = resultTable(),
        .presets = presets(),
        .compute = quick(compute),
        .check = check,
        .adjust = adjust,
        .isHeavy = isHeavy,
    });
}

} // namespace hillock::memory
