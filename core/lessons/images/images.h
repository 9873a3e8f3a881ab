#pragma once

#include "core/lesson/lesson.h"
#include "core/lessons/images/code.h"

#include <array>

// A picture is a weighted sum of features, I = A s. Receptive fields find the weights, s = W I.
// Neurons signal contrast: the mean grey is taken off before analysis, and added back after synthesis.
namespace hillock::images {

enum class View { Neurons, Compare, Build };

struct Inputs {
    Picture image{"face"};
    int size = 128;
    Basis basis = Basis::Cosine;
    int keep = 500;
    double overlap = 0.5;
    Analysis analysis = Analysis::Inverse;
    View view = View::Neurons;
    int neuronRow = 3;
    int neuronColumn = 6;
    Vector amounts = vec({0.8, -0.4, -0.7, 0.3});

    Code code() const { return {basis, overlap, analysis}; }
};

/// One neuron's feature and receptive field, cut to the square of pixels in which they show.
struct Neuron {
    int row = 0; ///< From 0, as are the others.
    int column = 0;
    int top = 0;
    int left = 0;
    int side = 0;   ///< Of that square.
    int stride = 1; ///< A large square is shown by every so many pixels.
    Value feature;
    Value field;
};

/// How well one orthonormal basis does with the picture.
struct Rival {
    Basis basis = Basis::Pixels;
    Value reconstruction; ///< Averaged down to at most 512 pixels a side.
    Maybe<double> energyKept;
    std::vector<std::pair<int, double>> curve; ///< Neurons kept, and their share of the energy; rising.
};

/// A picture of 4 × 4 pixels that is built from four patches on mid grey.
struct SmallPicture {
    static constexpr int side = 4;
    static constexpr int patches = 4;

    std::array<Matrix, patches> features;
    std::array<Matrix, patches> fields;
    Matrix picture;
    Vector found; ///< W times the contrast.
};

/// Pictures are Values, which a figure can show without copying a million pixels.
struct Results {
    Value pixels;
    Value spectrum;
    Value reconstruction;
    double meanGrey = 0;
    int kept = 0;
    double shareKept = 0;
    double rmsError = 0;
    Maybe<double> energyKept;

    // Only for the view of the neurons.
    Value error;     ///< Reconstruction − pixels.
    Value strengths; ///< Compressed to 0..1 so that weak neurons show; negative for those dropped.
    Neuron neuron;

    std::vector<Rival> rivals; ///< Only for the view that compares them.
    SmallPicture small;
    Vector built; ///< The small picture, row after row.
    Vector found;
    double foundError = 0;
};

Neuron neuronAt(const Inputs& in, int row, int column);
SmallPicture buildSmallPicture(const Inputs& in);

/// In the order of Basis.
std::vector<Choice> basisChoices();
/// Round numbers of neurons, from none to all, spread evenly in ratio.
Stops keepStops(int size);

Results compute(const Inputs& in, const Progress& progress = ignoreProgress);
Lesson lesson();

} // namespace hillock::images
