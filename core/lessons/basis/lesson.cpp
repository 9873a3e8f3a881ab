#include "core/lesson/camera_fields.h"
#include "core/lesson/define.h"
#include "core/lessons/basis/basis.h"

#include <bit>

namespace hillock::basis {
namespace {

std::vector<InputRow<Inputs>> inputTable() {
    return {
        {&Inputs::g,
         {.key = "g",
          .label = Tr::tr("Pattern {input:$*g*$}"),
          .help = Tr::tr("The pattern to take apart and put together again."),
          .slider = linearStops(-30, 30, 0.5)}},
        {&Inputs::basis,
         {.key = "basis",
          .label = Tr::tr("Set of vectors"),
          .help =
              Tr::tr("The vectors that g is projected on. Walsh and Haar need a power of two of entries."),
          .choices = {{"cartesian", Tr::tr("Cartesian")},
                      {"walsh", Tr::tr("Walsh")},
                      {"fourier", Tr::tr("Fourier")},
                      {"cosine", Tr::tr("Cosine")},
                      {"haar", Tr::tr("Haar")},
                      {"custom", Tr::tr("Your own")}}}},
        {&Inputs::vectors,
         {.key = "vectors",
          .label = Tr::tr("Your own {weight:vectors}"),
          .help = Tr::tr("The custom set: a row for each vector, as long as g."),
          .slider = linearStops(-1, 1, 0.1)}},
        {&Inputs::normalise,
         {.key = "normalise",
          .label = Tr::tr("Scale to length 1"),
          .help = Tr::tr("Divides each vector by its length. A zero vector stays zero.")}},
        {&Inputs::drop,
         {.key = "drop",
          .label = Tr::tr("Dropped vectors"),
          .help = Tr::tr("The numbers of the vectors to leave out."),
          .range = {1, limits::entries + 1},
          .length = {0, limits::entries + 1}}},
        {&Inputs::analysis,
         {.key = "analysis",
          .label = Tr::tr("Find the spectrum by"),
          .help = Tr::tr("The transpose takes a dot product with each vector; the pseudo-inverse allows for "
                         "their overlap."),
          .choices = {{"transpose", Tr::tr("Transpose")}, {"inverse", Tr::tr("Inverse")}}}},
        {&Inputs::skew,
         {.key = "skew",
          .label = Tr::tr("Skew {weight:$*b*_2$} (°)"),
          .help = Tr::tr("Leans vector 2 towards vector 1: it becomes cos(skew) times itself plus sin(skew) "
                         "times vector 1."),
          .range = {0, 90},
          .slider = linearStops(0, 90, 1)}},
        {&Inputs::extra,
         {.key = "extra",
          .label = Tr::tr("Add one more vector"),
          .help = Tr::tr("Adds a ramp that rises evenly to 1 as the last vector.")}},
        {&Inputs::view, fields::view({{"spectrum", Tr::tr("Spectrum")},
                                      {"terms", Tr::tr("Term by term")},
                                      {"room", Tr::tr("Room")}})},
        {&Inputs::terms,
         {.key = "terms",
          .label = Tr::tr("Terms added"),
          .help = Tr::tr("How many terms the partial sum holds, or all if there are fewer."),
          .range = {0, limits::entries + 1}}},
        {&Inputs::focus,
         {.key = "focus",
          .label = Tr::tr("Vector in focus"),
          .help = Tr::tr(
              "The vector whose entry of the spectrum is written out, or the last if there are fewer."),
          .range = {1, limits::entries + 1}}},
        {&Inputs::azimuth, fields::azimuth()},
        {&Inputs::elevation, fields::elevation()},
        {&Inputs::zoom, fields::zoom()},
    };
}

std::vector<ResultRow<Results>> resultTable() {
    return {
        {&Results::spectrum, "spectrum", Tr::tr("One entry for each vector that is kept.")},
        {&Results::reconstruction, "reconstruction",
         Tr::tr("The sum of the kept vectors, each times its entry of the spectrum.")},
        {&Results::error, "error", Tr::tr("The Euclidean distance from g to the reconstruction.")},
        {&Results::rank, "rank", Tr::tr("How many dimensions the kept vectors span.")},
        {&Results::orthogonal, "orthogonal", Tr::tr("Whether every pair has a dot product of 0.")},
        {&Results::orthonormal, "orthonormal", Tr::tr("Whether they are orthogonal and each 1 long.")},
        {&Results::complete, "complete", Tr::tr("Whether they span every pattern as long as g.")},
        {&Results::independent, "independent", Tr::tr("Whether none is a weighted sum of the others.")},
        {&Results::length, "length", Tr::tr("The length of g.")},
        {&Results::spectrumLength, "spectrum_length",
         Tr::tr("The length of the spectrum: that of g, if the set is orthonormal and complete.")},
        {&Results::partial, "partial", Tr::tr("The sum of the first terms.")},
        {&Results::partialError, "partial_error", Tr::tr("Its distance from g.")},
    };
}

Preset roomPreset(const QString& name, const Matrix& vectors, const char* analysis) {
    return {name,
            {{"view", "room"},
             {"g", vec({1.5, 2, 2})},
             {"basis", "custom"},
             {"vectors", vectors},
             {"analysis", analysis}}};
}

std::vector<Preset> presets() {
    return {
        {Tr::tr("Cartesian"), {{"basis", "cartesian"}}},
        {Tr::tr("Walsh"), {}},

        {Tr::tr("Seven"), {{"basis", "cartesian"}, {"drop", QList<int>{8}}}},
        {Tr::tr("Nine"), {{"extra", true}}},
        {Tr::tr("Raw"), {{"normalise", false}}},
        {Tr::tr("Skewed"), {{"skew", 30}}},
        roomPreset(Tr::tr("Three in a plane"), mat({{1, 0, 0}, {0, 1, 0}, {1, -1, 0}}), "inverse"),
        roomPreset(Tr::tr("The whole room"), Matrix::Identity(3, 3), "transpose"),
    };
}

bool fits(Family family, Eigen::Index size) {
    return !needsPowerOfTwo(family) || std::has_single_bit(static_cast<size_t>(size));
}

void checkCustom(const Inputs& in) {
    if (in.vectors.cols() != in.g.size())
        throw BadInput("vectors", Tr::tr("Each vector has %1 entries, but g has %2. Make them equally long.")
                                      .arg(in.vectors.cols())
                                      .arg(in.g.size()));
    // The inverse of anything shorter could pass the largest number there is.
    constexpr double shortest = 1e-100;
    for (int k = 0; k < in.vectors.rows(); ++k)
        if (const double size = in.vectors.row(k).cwiseAbs().maxCoeff(); size > 0 && size < shortest)
            throw BadInput(
                "vectors",
                Tr::tr("Vector %1 is too short. Make it 0, or give it an entry of at least 1e-100.")
                    .arg(k + 1));
}

void check(const Inputs& in) {
    if (!fits(in.basis, in.g.size()))
        throw BadInput("g", Tr::tr("The Walsh and Haar sets need 1, 2, 4, 8 … entries, but g has %1. Use a "
                                   "power of two, or another basis.")
                                .arg(in.g.size()));
    if (in.basis == Family::Custom)
        checkCustom(in);
    for (const int number : in.drop)
        if (number > vectorCount(in))
            throw BadInput("drop",
                           Tr::tr("There is no vector %1. Use 1 to %2.").arg(number).arg(vectorCount(in)));
}

void adjust(Inputs& next, const Inputs& before) {
    const bool resizedG = next.g.size() != before.g.size();
    if (Value(next.vectors) != Value(before.vectors)) {
        next.basis = Family::Custom;
        next.g = resized(next.g, next.vectors.cols());
    } else if (next.basis == Family::Custom) {
        next.vectors.conservativeResizeLike(Matrix::Zero(next.vectors.rows(), next.g.size()));
    } else if (!fits(next.basis, next.g.size())) {
        // Whichever was not just chosen gives way.
        if (resizedG)
            next.basis = Family::Cosine;
        else
            next.g = resized(next.g, std::bit_ceil(static_cast<size_t>(next.g.size())));
    }
    if (next.drop == before.drop)
        next.drop.removeIf([count = vectorCount(next)](int number) { return number > count; });
}

} // namespace

Lesson lesson() {
    return define<Inputs, Results>({
        .id = "basis",
        .title = Tr::tr("Basis"),
        .inputs = inputTable(),
        .results = resultTable(),
        .presets = presets(),
        .compute = quick(compute),
        .check = check,
        .adjust = adjust,
        .isHeavy =
            [](const Inputs& in) { return std::max<Eigen::Index>(vectorCount(in), in.g.size()) > 100; },
    });
}

} // namespace hillock::basis
