#include "core/pictures/built_in.h"

#include "core/math/random.h"
#include "core/pictures/sketch.h"
#include "core/tr.h"

#include <numbers>

namespace hillock {
namespace {

void drawEye(Sketch& face, QPointF eye, double outwards) {
    face.ellipse(eye + QPointF(0, -0.008), {0.062, 0.04}, {0.6}, 0.04);
    face.ellipse(eye, {0.045, 0.025}, {0.97});
    face.ellipse(eye, {0.024, 0.024}, {0.3, {0, 6}});
    face.ellipse(eye, {0.012, 0.012}, {0.02});
    face.ellipse(eye + QPointF(-0.009, -0.008), {0.006, 0.006}, {1});
    face.curve(eye + QPointF(-0.048, 0.002), eye + QPointF(0, -0.05), eye + QPointF(0.048, 0.002), 0.01,
               0.08);
    face.curve(eye + QPointF(-0.045 * outwards, -0.06), eye + QPointF(0.015 * outwards, -0.088),
               eye + QPointF(0.06 * outwards, -0.052), 0.015, 0.17);
}

Matrix drawFace(int side) {
    Sketch face(side, {0.66, {0.22, -0.2}});
    face.ellipse({0.5, 0.43}, {0.315, 0.37}, {0.14, {-0.2, -0.1}}); // Hair.
    for (const double x : {0.27, 0.73})
        face.ellipse({x, 0.64}, {0.105, 0.16}, {0.12 - 0.2 * (x - 0.5), {-0.2, -0.1}});
    face.ellipse({0.5, 1.09}, {0.46, 0.25}, {0.33, {-0.3, 0}}); // Shoulders.
    face.ellipse({0.5, 0.87}, {0.14, 0.1}, {0.93, {-0.5, 0}});  // Collar.
    face.ellipse({0.5, 0.79}, {0.1, 0.145}, {0.55, {-0.6, 1.3}});
    face.ellipse({0.5, 0.49}, {0.228, 0.29}, {0.78, {-0.45, -0.1}});
    for (const double outwards : {-1, 1}) {
        face.ellipse({0.5 + 0.135 * outwards, 0.575}, {0.04, 0.03}, {0.68 - 0.06 * outwards}, 0.06);
        drawEye(face, {0.5 + 0.098 * outwards, 0.465}, outwards);
    }
    face.ellipse({0.41, 0.235}, {0.17, 0.098}, {0.18, {-0.2, -0.1}}); // Fringe.
    face.ellipse({0.64, 0.255}, {0.095, 0.085}, {0.13, {-0.2, -0.1}});
    face.curve({0.27, 0.27}, {0.33, 0.12}, {0.5, 0.125}, 0.012, 0.36);
    face.curve({0.33, 0.27}, {0.39, 0.17}, {0.51, 0.17}, 0.008, 0.32);
    face.ellipse({0.522, 0.54}, {0.012, 0.045}, {0.62}, 0.025); // Nose.
    face.curve({0.467, 0.58}, {0.5, 0.612}, {0.533, 0.58}, 0.01, 0.42);
    face.curve({0.425, 0.652}, {0.5, 0.74}, {0.575, 0.652}, 0.024, 0.36); // Smile.
    face.curve({0.43, 0.652}, {0.5, 0.69}, {0.57, 0.652}, 0.024, 0.97);
    face.curve({0.412, 0.641}, {0.5, 0.668}, {0.588, 0.641}, 0.012, 0.3);
    return face.greys();
}

/// Each list of points is a stroke of the pen, in a box that runs from 0 to 4 both ways.
std::vector<std::vector<QPointF>> strokesOf(char letter) {
    switch (letter) {
    case 'E':
        return {{{4, 0}, {0, 0}, {0, 4}, {4, 4}}, {{0, 2}, {3, 2}}};
    case 'F':
        return {{{4, 0}, {0, 0}, {0, 4}}, {{0, 2}, {3, 2}}};
    case 'H':
        return {{{0, 0}, {0, 4}}, {{4, 0}, {4, 4}}, {{0, 2}, {4, 2}}};
    case 'L':
        return {{{0, 0}, {0, 4}, {4, 4}}};
    case 'N':
        return {{{0, 4}, {0, 0}, {4, 4}, {4, 0}}};
    case 'T':
        return {{{0, 0}, {4, 0}}, {{2, 0}, {2, 4}}};
    case 'V':
        return {{{0, 0}, {2, 4}, {4, 0}}};
    default:
        return {{{0, 0}, {4, 0}, {0, 4}, {4, 4}}};
    }
}

/// An optician's chart, so that each scale of detail has a line of its own.
Matrix drawLettering(int side) {
    Sketch chart(side, {0.95});
    double top = 0.08;
    double height = 0.22;
    for (const std::string_view text : {"E", "NTZ", "HVLFE", "ZELTNHV", "FVHZTLENFZ"}) {
        const double advance = 1.65 * height;
        QPointF corner(0.5 - (advance * (text.size() - 1) + height) / 2, top);
        for (const char letter : text) {
            for (std::vector<QPointF> points : strokesOf(letter)) {
                for (QPointF& point : points)
                    point = corner + point * height / 4;
                chart.stroke(points, height / 5, 0.05);
            }
            corner.rx() += advance;
        }
        top += 1.15 * height + 0.045;
        height *= 0.66;
    }
    return chart.greys();
}

Matrix drawGrating(int side) {
    constexpr int cycles = 6;
    return Matrix::NullaryExpr(side, side, [side](Eigen::Index, Eigen::Index column) {
        return 0.5 + 0.4 * std::cos(2 * std::numbers::pi * cycles * (column + 0.5) / side);
    });
}

/// The "dead leaves" model. With radii as common as 1/r³, it looks alike at every scale, as nature does.
Matrix drawDiscs(int side) {
    constexpr double least = 0.01;
    constexpr double greatest = 0.2;
    Sketch heap(side, {0.5});
    Random random(3);
    for (int disc = 0; disc < 2000; ++disc) {
        const double radius = least / std::sqrt(1 - random.uniform() * (1 - std::pow(least / greatest, 2)));
        const QPointF centre{random.uniform(), random.uniform()};
        heap.ellipse(centre, {radius, radius}, {random.uniform()});
    }
    return heap.greys();
}

Matrix drawNoise(int side) {
    Random random(1);
    Matrix greys(side, side);
    for (double& grey : greys.reshaped())
        grey = random.uniform();
    return greys;
}

} // namespace

std::vector<Choice> builtInPictures() {
    return {{"face", Tr::tr("Face")},
            {"lettering", Tr::tr("Lettering")},
            {"grating", Tr::tr("Grating")},
            {"discs", Tr::tr("Overlapping discs")},
            {"noise", Tr::tr("White noise")}};
}

Matrix drawBuiltIn(const QString& name, int size) {
    const int fine = std::max(size, 256);
    if (name == "face")
        return drawFace(fine);
    if (name == "lettering")
        return drawLettering(fine);
    if (name == "grating")
        return drawGrating(fine);
    if (name == "discs")
        return drawDiscs(fine);
    return drawNoise(size); // Averaging would fade it.
}

} // namespace hillock
