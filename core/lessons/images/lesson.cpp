#include "core/lesson/define.h"
#include "core/lessons/images/images.h"
#include "core/pictures/pictures.h"

namespace hillock::images {
namespace {

constexpr int mostNeurons = limits::pictureSide * limits::pictureSide;

std::vector<InputRow<Inputs>> inputTable() {
    return {
        {&Inputs::image, fields::image()},
        {&Inputs::size, fields::imageSize()},
        {&Inputs::basis,
         {.key = "basis",
          .label = Tr::tr("Features {weight:$*A*$}"),
          .help = Tr::tr("The patterns from which the picture is built, each of length 1."),
          .choices = basisChoices()}},
        {&Inputs::keep,
         {.key = "keep",
          .label = Tr::tr("Neurons kept"),
          .help = Tr::tr("How many of the strongest neurons are kept. More than there are keeps them all."),
          .range = {0, mostNeurons},
          .slider = keepStops(Inputs().size)}},
        {&Inputs::overlap,
         {.key = "overlap",
          .label = Tr::tr("Overlap of patches"),
          .help = Tr::tr("The share of a patch's brightness that reaches the next pixel."),
          .range = {0, 0.9},
          .slider = linearStops(0, 0.9, 0.01)}},
        {&Inputs::analysis,
         {.key = "analysis",
          .label = Tr::tr("Receptive fields {weight:$*W*$}"),
          .help = Tr::tr("Whether W is the transpose of A or its inverse. They differ if patches overlap."),
          .choices = {{"transpose", Tr::tr("Transpose of A")}, {"inverse", Tr::tr("Inverse of A")}}}},
        {&Inputs::view,
         fields::view(
             {{"neurons", Tr::tr("Neurons")}, {"compare", Tr::tr("Compare")}, {"build", Tr::tr("Build")}})},
        {&Inputs::neuronRow,
         {.key = "neuron_row",
          .label = Tr::tr("Neuron's row"),
          .help = Tr::tr("The row, in the neural image, of the neuron whose feature is shown."),
          .range = {1, limits::pictureSide}}},
        {&Inputs::neuronColumn,
         {.key = "neuron_column",
          .label = Tr::tr("Neuron's column"),
          .help = Tr::tr("That neuron's column."),
          .range = {1, limits::pictureSide}}},
        {&Inputs::amounts,
         {.key = "amounts",
          .label = Tr::tr("Amounts {output:$*s*$}"),
          .help = Tr::tr("How much of each of the four patches goes into the small picture."),
          .range = {-1, 1},
          .slider = linearStops(-1, 1, 0.05),
          .length = {SmallPicture::patches, SmallPicture::patches}}},
    };
}

std::vector<ResultRow<Results>> resultTable() {
    return {
        {&Results::pixels, "pixels", Tr::tr("The picture's greys, from 0 for black to 1 for white.")},
        {&Results::spectrum, "spectrum",
         Tr::tr("The neural image s = W (pixels − mean grey), before any neuron is dropped. Walsh patterns "
                "are ordered by their sign changes, and Haar wavelets as a pyramid.")},
        {&Results::reconstruction, "reconstruction",
         Tr::tr("The mean grey plus A times the kept neurons, not clipped.")},
        {&Results::rmsError, "rms_error", Tr::tr("The root mean square of reconstruction − pixels.")},
        {&Results::energyKept, "energy_kept",
         Tr::tr("1 − Σerror² / Σcontrast², or 0 if the reconstruction is no better than the mean grey.")},
        {&Results::meanGrey, "mean_grey", Tr::tr("The mean of the pixels.")},
        {&Results::shareKept, "share_kept", Tr::tr("The share of the neurons that is kept, from 0 to 1.")},
        {&Results::built, "built", Tr::tr("The 16 greys of the small picture, row after row.")},
        {&Results::found, "found",
         Tr::tr("The amounts that the receptive fields find in the small picture.")},
        {&Results::foundError, "found_error", Tr::tr("The distance from those to the true amounts.")},
    };
}

std::vector<Preset> presets() {
    const Change neurons{"view", "neurons"};
    const Change patches{"basis", "patches"};
    const Edit allPatches{
        neurons, patches, {"size", 32}, {"keep", 1024}, {"neuron_row", 15}, {"neuron_column", 13}};
    Edit transposed = allPatches;
    transposed.insert(transposed.end(), {{"analysis", "transpose"}, {"overlap", 0.25}});
    return {
        {Tr::tr("3% of the cosines"), {neurons}},
        {Tr::tr("3% of the pixels"),
         {neurons, {"basis", "pixels"}, {"neuron_row", 60}, {"neuron_column", 52}}},
        {Tr::tr("Overlapping patches"), allPatches},
        {Tr::tr("The transpose fails"), transposed},
        {Tr::tr("Four separate patches"), {{"view", "build"}, {"overlap", 0}}},
    };
}

void check(const Inputs& in) {
    for (const auto& [key, place] :
         {std::pair("neuron_row", in.neuronRow), {"neuron_column", in.neuronColumn}})
        if (place > in.size)
            throw BadInput(key,
                           Tr::tr("%1 lies outside the neural image. Use 1 to %2.").arg(place).arg(in.size));
}

void adjust(Inputs& next, const Inputs& before) {
    if (next.size == before.size)
        return;
    if (next.keep == before.keep && before.keep > 0) {
        const double share = std::min(1.0, before.keep / std::pow(before.size, 2));
        next.keep = std::max(1, qRound(share * next.size * next.size));
    }
    next.neuronRow = std::min(next.neuronRow, next.size);
    next.neuronColumn = std::min(next.neuronColumn, next.size);
}

} // namespace

std::vector<Choice> basisChoices() {
    return {{"pixels", Tr::tr("Pixels")},
            {"patches", Tr::tr("Patches")},
            {"walsh", Tr::tr("Walsh patterns")},
            {"cosine", Tr::tr("Cosines")},
            {"haar", Tr::tr("Haar wavelets")}};
}

Stops keepStops(int size) {
    const double all = size * size;
    Stops stops = logarithmicStops(1, 1e7);
    std::erase_if(stops, [all](double stop) { return stop >= all || stop != std::round(stop); });
    stops.insert(stops.begin(), 0);
    stops.push_back(all);
    return stops;
}

Lesson lesson() {
    return define<Inputs, Results>({
        .id = "images",
        .title = Tr::tr("Images"),
        .inputs = inputTable(),
        .results = resultTable(),
        .presets = presets(),
        .compute = compute,
        .check = check,
        .adjust = adjust,
        .isHeavy = [](const Inputs& in) { return in.size > 128; },
    });
}

} // namespace hillock::images
