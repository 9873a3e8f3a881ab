#include "core/lesson/define.h"
#include "core/lessons/similarity/similarity.h"

namespace hillock::similarity {
namespace {

std::vector<InputRow<Inputs>> inputTable() {
    return {
        {&Inputs::a,
         {.key = "a",
          .label = Tr::tr("Pattern {weight:$*a*$}"),
          .help = Tr::tr("A pattern of activity, with one entry for each neuron."),
          .slider = linearStops(-5, 5, 0.1)}},
        {&Inputs::b,
         {.key = "b",
          .label = Tr::tr("Pattern {input:$*b*$}"),
          .help = Tr::tr("A second pattern, with as many entries."),
          .slider = linearStops(-5, 5, 0.1)}},
        {&Inputs::towards,
         {.key = "towards",
          .label = Tr::tr("Turn {input:$*b*$} towards"),
          .help = Tr::tr("While a and b lie on one line, this pattern picks the plane in which b turns. "
                         "It is ignored unless it has as many entries as they do."),
          .length = {0, limits::entries}}},
        {&Inputs::scale,
         {.key = "scale",
          .label = Tr::tr("Scale $k$"),
          .help = Tr::tr("Multiplies every entry of a."),
          .slider = linearStops(-2, 2, 0.05)}},
        {&Inputs::p,
         {.key = "p",
          .label = Tr::tr("Power $p$"),
          .help = Tr::tr("Which norm measures length: 1 is the city block, and 2 is Euclid's."),
          .range = {1, limits::size},
          .slider = logarithmicStops(1, 50)}},
        {&Inputs::wanted,
         {.key = "template",
          .label = Tr::tr("Template {weight:$*t*$}"),
          .help = Tr::tr("The pattern that is looked for among the candidates."),
          .slider = linearStops(-5, 5, 0.1)}},
        {&Inputs::candidates,
         {.key = "candidates",
          .label = Tr::tr("Candidates {input:$*c*$}"),
          .help = Tr::tr("A row for each pattern that is compared with the template.")}},
        {&Inputs::stretched,
         {.key = "stretched",
          .label = Tr::tr("Candidate to stretch"),
          .help = Tr::tr("The number of the candidate that is stretched. Past the last, none is."),
          .range = {1, limits::entries}}},
        {&Inputs::stretch,
         {.key = "stretch",
          .label = Tr::tr("Stretch by"),
          .help = Tr::tr("Makes one candidate longer or shorter, and keeps its direction."),
          .range = {0.001, 1000},
          .slider = linearStops(0.1, 3, 0.05)}},
        {&Inputs::equalLength,
         {.key = "equal_length",
          .label = Tr::tr("Equal lengths"),
          .help = Tr::tr("Scales every candidate to the length of the template.")}},
        {&Inputs::step,
         {.key = "step",
          .label = Tr::tr("Step"),
          .help = Tr::tr("How many of Gram-Schmidt's four steps are shown."),
          .range = {Start, SecondUnit},
          .slider = linearStops(Start, SecondUnit, 1)}},
        {&Inputs::view, fields::view({{"compare", Tr::tr("Compare")},
                                      {"add", Tr::tr("Add")},
                                      {"length", Tr::tr("Length")},
                                      {"match", Tr::tr("Match")},
                                      {"gram-schmidt", Tr::tr("Gram-Schmidt")}})},
    };
}

std::vector<ResultRow<Results>> resultTable() {
    return {
        {&Results::sum, "sum", Tr::tr("a + b.")},
        {&Results::scaled, "scaled", Tr::tr("scale · a.")},
        {&Results::dot, "dot", Tr::tr("a·b, the sum of the products.")},
        {&Results::normA, "norm_a", Tr::tr("The p-norm of a.")},
        {&Results::normB, "norm_b", Tr::tr("The p-norm of b.")},
        {&Results::unitA, "unit_a", Tr::tr("a at a Euclidean length of 1.")},
        {&Results::cosine, "cosine", Tr::tr("The cosine of the angle between a and b.")},
        {&Results::angle, "angle", Tr::tr("The angle between a and b, from 0 to 180 degrees.")},
        {&Results::distance, "distance", Tr::tr("The Euclidean length of a − b.")},
        {&Results::correlationDistance, "correlation_distance", Tr::tr("1 − Pearson's r.")},
        {&Results::orthonormal, "orthonormal", Tr::tr("Two orthonormal rows, from a and then b.")},
        {&Results::products, "products", Tr::tr("a times b, entry by entry.")},
        {&Results::dots, "dots", Tr::tr("Each candidate's dot product with the template.")},
        {&Results::cosines, "cosines", Tr::tr("Each candidate's cosine with the template.")},
        {&Results::distances, "distances", Tr::tr("Each candidate's distance from the template.")},
        {&Results::bestDot, "best_dot", Tr::tr("The candidate with the greatest dot product.")},
        {&Results::bestCosine, "best_cosine", Tr::tr("The candidate with the greatest cosine.")},
        {&Results::bestDistance, "best_distance", Tr::tr("The candidate at the least distance.")},
    };
}

std::vector<Preset> presets() {
    const auto pair = [](const QString& name, const Vector& a, const Vector& b) {
        return Preset{name, {{"view", "compare"}, {"a", a}, {"b", b}}};
    };
    return {
        pair(Tr::tr("Same direction"), vec({2, 1, 3, 6}), vec({6, 3, 9, 18})),
        pair(Tr::tr("Opposite"), vec({-2, -1, -3, -6}), vec({6, 3, 9, 18})),
        pair(Tr::tr("Far apart"), vec({-2, -1, -3, -6}), vec({6, 3, 9, 12})),
        pair(Tr::tr("3-4-5 triangle"), vec({3, 0}), vec({0, 4})),
        {Tr::tr("Add and double"),
         {{"view", "add"}, {"a", vec({3, 1, 2})}, {"b", vec({2, 4, 8})}, {"scale", 2}}},
        {Tr::tr("Long but wrong"), {{"view", "match"}, {"stretch", 3}}},
    };
}

void check(const Inputs& in) {
    if (in.b.size() != in.a.size())
        throw BadInput("b",
                       Tr::tr("Its size is %1, but that of a is %2. Give both the same number of entries.")
                           .arg(in.b.size())
                           .arg(in.a.size()));
    if (in.candidates.cols() != in.wanted.size())
        throw BadInput(
            "candidates",
            Tr::tr(
                "Each row has size %1, but the template has size %2. Give both the same number of entries.")
                .arg(in.candidates.cols())
                .arg(in.wanted.size()));
}

void adjust(Inputs& next, const Inputs& before) {
    if (next.a.size() != before.a.size())
        next.b = resized(next.b, next.a.size());
    else
        next.a = resized(next.a, next.b.size());
    // When b comes to lie along a, remember the plane that it came from, so that it can turn back.
    if (next.a.size() == before.a.size() && next.a == before.a && next.b != before.b)
        next.towards =
            gramSchmidt(next.a, next.b) ? Vector() : planeOf(before.a, before.b, before.towards).across;
    if (next.wanted.size() != before.wanted.size())
        next.candidates.conservativeResizeLike(Matrix::Zero(next.candidates.rows(), next.wanted.size()));
    else
        next.wanted = resized(next.wanted, next.candidates.cols());
    if (next.candidates.rows() != before.candidates.rows())
        next.stretched = std::min<int>(next.stretched, next.candidates.rows());
}

} // namespace

Lesson lesson() {
    return define<Inputs, Results>({
        .id = "similarity",
        .title = Tr::tr("Similarity"),
        .inputs = inputTable(),
        .results = resultTable(),
        .presets = presets(),
        .compute = quick(compute),
        .check = check,
        .adjust = adjust,
        .isHeavy = [](const Inputs& in) { return in.candidates.size() > 10000; },
    });
}

} // namespace hillock::similarity
