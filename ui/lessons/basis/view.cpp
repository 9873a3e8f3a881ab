#include "ui/lessons/basis/view.h"

#include "ui/lessons/basis/pictures.h"

namespace hillock::basis {
namespace {

void drawSpectrum(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const QRectF left = box.adjusted(0, 0, -0.58 * box.width(), -box.height() / 2);
    drawPattern(figure, figure.heading(left, Tr::tr("{quiet:1}  A pattern {input:$*g*$}")) - axisMargins,
                in.g);
    drawVectors(figure,
                figure.heading(box.adjusted(0.45 * box.width(), 0, 0, 0),
                               Tr::tr("{quiet:2}  How much of each vector?")),
                in, out);
    drawRebuilt(figure,
                figure.heading(left.translated(0, left.height()), Tr::tr("{quiet:3}  Added up again")) -
                    axisMargins,
                in.g, out.reconstruction, out.residual, out.reconstruction);
}

void draw(Figure& figure, const Inputs& in, const Results& out) {
    figure.readouts = readoutsOf(figure, in, out);
    switch (in.view) {
    case View::Spectrum:
        figure.title = Tr::tr("Take apart, put together");
        drawSpectrum(figure, drawBadges(figure, in, out), in, out);
        break;
    case View::Terms:
        figure.title = Tr::tr("Rebuild the pattern");
        drawTerms(figure, in, out);
        break;
    case View::Room:
        figure.title = Tr::tr("A line, a floor or a room");
        drawRoom(figure, drawBadges(figure, in, out), in, out);
        break;
    }
}

Stops termStops(const Values& values) {
    const int count =
        vectorCount({.g = values["g"].vector(),
                     .basis = values["basis"].text() == "custom" ? Family::Custom : Family::Cartesian,
                     .vectors = values["vectors"].matrix(),
                     .extra = values["extra"].truth()});
    return linearStops(0, std::max<qsizetype>(1, count - values["drop"].indices().size()), 1);
}

void controls(Controls& c) {
    c.add("basis");
    c.slider("terms").stopsFrom(termStops).onlyWhen("view", {"terms"});
    c.add("analysis");
    c.add("skew", Role::Weight);
    c.add("normalise");
    c.add("extra");
    c.more(Tr::tr("Your own pattern and vectors"));
    c.add("g", Role::Input);
    c.add("vectors", Role::Weight);
}

} // namespace

LessonView view() {
    return {.id = "basis",
            .draw = typed(draw),
            .controls = controls,
            .idea = Tr::tr("Project a {input:*pattern*} on each {weight:*vector*} of a set, and the numbers "
                           "you get are its {output:*spectrum*}. "
                           "Scale each vector by its number and add them up. If the set is orthonormal and "
                           "complete, the pattern comes back."),
            .tries = {Tr::tr("Paint the pattern, or drag a bar of its spectrum."),
                      Tr::tr("Untick a vector. What is lost?"),
                      Tr::tr("Skew a vector, and then switch from the transpose to the inverse."),
                      Tr::tr("Choose The whole room, and drop one vector after another.")}};
}

} // namespace hillock::basis
