#include "core/lesson/define.h"
#include "core/lessons/network/network.h"

namespace hillock::network {
namespace {

std::vector<InputRow<Inputs>> inputTable() {
    return {
        {&Inputs::W,
         {.key = "W",
          .label = Tr::tr("Weights {weight:$*W*$}"),
          .help = Tr::tr("A row for each neuron, and a column for each input."),
          .slider = linearStops(-5, 5, 0.1)}},
        {&Inputs::x,
         {.key = "x",
          .label = Tr::tr("Inputs {input:$*x*$}"),
          .help = Tr::tr("The firing rates that reach every neuron."),
          .slider = linearStops(-5, 5, 0.1)}},
        {&Inputs::bias, fields::bias()},
        {&Inputs::nonlinearity, fields::nonlinearity()},
        {&Inputs::steepness, fields::steepness()},
        {&Inputs::sigma,
         fields::sigma(Tr::tr("The standard deviation of the noise that each output gets by itself."))},
        {&Inputs::seed, fields::seed()},
        {&Inputs::view, fields::view({{"layer", Tr::tr("Layer")},
                                      {"products", Tr::tr("Rows or columns")},
                                      {"null-space", Tr::tr("Null space")}})},
        {&Inputs::grouping,
         {.key = "grouping",
          .label = Tr::tr("Group the products"),
          .help = Tr::tr("Reads W x as a dot product for each row, or as a weighted sum of the columns."),
          .choices = {{"rows", Tr::tr("By rows")}, {"columns", Tr::tr("By columns")}},
          .keptByPresets = true}},
        {&Inputs::rows,
         {.key = "rows",
          .label = Tr::tr("Selected rows"),
          .help = Tr::tr("The neurons that are lit. With no columns selected, their whole rows are."),
          .range = {1, limits::entries}}},
        {&Inputs::columns,
         {.key = "columns",
          .label = Tr::tr("Selected columns"),
          .help = Tr::tr("The inputs that are lit. With no rows selected, their whole columns are."),
          .range = {1, limits::entries}}},
        {&Inputs::slide,
         {.key = "slide",
          .label = Tr::tr("Slide $t$"),
          .help = Tr::tr("How far x slides along the null vector or, if there is none, along input 1."),
          .slider = linearStops(-5, 5, 0.1)}},
        {&Inputs::nullVector,
         {.key = "null_vector",
          .label = Tr::tr("Null vector"),
          .help = Tr::tr("The row of the null space to slide along, or its last if it has fewer."),
          .range = {1, limits::entries}}},
    };
}

std::vector<ResultRow<Results>> resultTable() {
    return {
        {&Results::sum, "sum", Tr::tr("W x + bias.")},
        {&Results::output, "output", Tr::tr("f(steepness · sum), without noise.")},
        {&Results::noisyOutput, "noisy_output",
         Tr::tr("One trial: each output plus its own Gaussian noise.")},
        {&Results::rank, "rank", Tr::tr("How many of W's rows are independent.")},
        {&Results::nullSpace, "null_space",
         Tr::tr("Orthonormal rows that span every x with W x = 0; none at full column rank.")},
        {&Results::nullity, "nullity",
         Tr::tr("How many rows the null space has: the number of inputs less the rank.")},
        {&Results::submatrix, "submatrix", Tr::tr("The selected block of W.")},
        {&Results::slidX, "slid_x", Tr::tr("x after the slide.")},
        {&Results::slidSum, "slid_sum", Tr::tr("The sums after the slide.")},
        {&Results::slidOutput, "slid_output", Tr::tr("The outputs after the slide.")},
    };
}

std::vector<Preset> presets() {
    const Change lectureW{"W", mat({{2, 1, -2, 3}, {3, 1, -2, 2}, {4, 6, 5, -3}, {1, -2, 2, 1}})};
    const Change lectureX{"x", vec({2, 3, 0, 1})};
    return {
        {Tr::tr("Lecture, bias −4"), {lectureW, lectureX, {"bias", -4}}},
        {Tr::tr("Lecture, bias 0"), {lectureW, lectureX}},
        {Tr::tr("2 × 3"), {{"W", mat({{2, -1, -1}, {1, 2, -1}})}, {"x", vec({2, 1.5, 1})}}},
        {Tr::tr("3 × 2"), {{"W", mat({{1, 0.5}, {-2, 1}, {1, -1}})}, {"x", vec({1, 2})}}},
        {Tr::tr("3 × 3"), {{"W", mat({{2, -1, 0}, {-1, 2, -1}, {0, -1, 2}})}, {"x", vec({1, 3, 2})}}},
        {Tr::tr("Dependent weights"),
         {{"W", mat({{1, 2, 3}, {4, 5, 6}, {7, 8, 9}})}, {"x", vec({1, -1, 0.5})}, {"view", "null-space"}}},
    };
}

void checkSelected(const QString& key, const QList<int>& numbers, Eigen::Index count) {
    for (const int number : numbers)
        if (number > count)
            throw BadInput(key, Tr::tr("%1 lies outside W. Use 1 to %2.").arg(number).arg(count));
}

void check(const Inputs& in) {
    if (in.x.size() != in.W.cols())
        throw BadInput("x",
                       Tr::tr("There are %1 inputs, but W has %2 columns. Give one input for each column.")
                           .arg(in.x.size())
                           .arg(in.W.cols()));
    checkSelected("rows", in.rows, in.W.rows());
    checkSelected("columns", in.columns, in.W.cols());
}

void adjust(Inputs& next, const Inputs& before) {
    if (next.W.cols() != before.W.cols())
        next.x = resized(next.x, next.W.cols(), 1);
    else if (next.x.size() != before.x.size())
        next.W.conservativeResizeLike(Matrix::Zero(next.W.rows(), next.x.size()));
    if (next.rows == before.rows)
        next.rows.removeIf([&](int row) { return row > next.W.rows(); });
    if (next.columns == before.columns)
        next.columns.removeIf([&](int column) { return column > next.W.cols(); });
}

} // namespace

Lesson lesson() {
    return define<Inputs, Results>({
        .id = "network",
        .title = Tr::tr("Network"),
        .inputs = inputTable(),
        .results = resultTable(),
        .presets = presets(),
        .compute = quick(compute),
        .check = check,
        .adjust = adjust,
        .isHeavy = [](const Inputs& in) { return std::max(in.W.rows(), in.W.cols()) > 128; },
    });
}

} // namespace hillock::network
