#pragma once

#include "core/lesson/lesson.h"
#include "core/math/nonlinearity.h"

// A layer of m neurons that share n inputs: output = f(steepness · (W x + bias)).
namespace hillock::network {

enum class View { Layer, Products, NullSpace };
enum class Grouping { Rows, Columns };

struct Inputs {
    Matrix W = mat({{2, 1, -2, 3}, {-3, 2, -1, 1}, {-1, 2, -1, 2}}); ///< A row for each neuron.
    Vector x = vec({1, 2, 3, 1});
    double bias = 0;
    Nonlinearity nonlinearity = Nonlinearity::Logistic;
    double steepness = 1;
    double sigma = 0.1;
    int seed = 1;
    View view = View::Layer;
    Grouping grouping = Grouping::Rows;
    QList<int> rows{1};
    QList<int> columns;
    double slide = 2;
    int nullVector = 1;
};

/// The layer after x has slid some way along a line.
struct Slid {
    Vector x;
    Vector sum;
};

struct Results {
    Matrix products;    ///< W[i][j] · x[j].
    Matrix runningSums; ///< Column j holds the sums over the first j inputs, from none to all.
    Vector weighted;    ///< W x, without the bias.
    Vector sum;
    Vector output;
    Vector noisyOutput;
    int rank = 0;
    int nullity = 0;
    Matrix nullSpace;
    Maybe<Matrix> submatrix;
    Vector direction; ///< Of the slide: a null vector or, if there is none, input 1 alone.
    Vector drift;     ///< W · direction.
    Vector slidX;
    Vector slidSum;
    Vector slidOutput;
};

/// The selected rows and columns, from 0 and rising. Choosing only rows takes them whole, and likewise
/// columns.
struct Block {
    QList<int> rows;
    QList<int> columns;
};

Block selection(const Inputs& in);
/// W (x + t d) + bias = sum + t · W d, for the direction d.
Slid slid(const Inputs& in, const Results& out, double t);

Results compute(const Inputs& in);
Lesson lesson();

} // namespace hillock::network
