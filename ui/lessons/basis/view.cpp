#include "ui/lessons/basis/view.h"

#include "ui/lessons/basis/pictures.h"

namespace hillock::basis {
namespace {

Readout analysisReadout(const Figure& figure, const Inputs& in, const Results& out) {
    // A slice has a spectrum of its own, on its two vectors alone.
    const bool slice = in.view == View::Room && out.room.isSlice;
    const QList<int>& numbers = slice ? out.room.numbers : out.kept;
    const Vector& spectrum = slice ? out.room.spectrum : out.spectrum;
    int k = numbers.contains(out.focus) ? out.focus : numbers.value(0);
    for (const int each : numbers)
        if (figure.pointedAt(entryId(each)) || figure.pointedAt(QString("b%1").arg(each + 1)))
            k = each;
    const bool transposed = in.analysis == Analysis::Transpose;
    const qsizetype place = numbers.indexOf(k);
    const QString entry = place < 0
                              ? Tr::tr("%1 is dropped").arg(vectorName(k))
                              : QString("%1 $=$ %2%3")
                                    .arg(entryName(k), transposed ? vectorName(k) + "$·{input:*g*} =$ " : "",
                                         marked(Role::Output, fixed(spectrum[place])));
    return {transposed ? Tr::tr("Analysis, by the transpose") : Tr::tr("Analysis, by the inverse"),
            QString("${output:*s*} = {weight:*B*}^{%1}{input:*g*}$\n%2").arg(transposed ? "T" : "+", entry)};
}

Readout errorReadout(const QString& caption, double error) {
    const QString value = error > 0 && error < 0.005 ? brief(error, 2) : fixed(error);
    return {caption, "$|{input:*g*} − Σ {output:s_k}{weight:*b*_k}|$\n$=$ " + marked(Role::Noise, value)};
}

Readout lengthReadout(const Results& out) {
    return {out.orthonormal && out.complete ? Tr::tr("The lengths agree: Parseval")
                                            : Tr::tr("The two lengths"),
            QString("$|{input:*g*}| = %1$\n$|{output:*s*}| = %2$")
                .arg(fixed(out.length), fixed(out.spectrumLength))};
}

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
    const Readout analysis = analysisReadout(figure, in, out);
    switch (in.view) {
    case View::Spectrum:
        figure.title = Tr::tr("Take apart, put together");
        figure.readouts = {analysis, errorReadout(Tr::tr("The reconstruction’s error"), out.error),
                           lengthReadout(out)};
        drawSpectrum(figure, drawBadges(figure, in, out), in, out);
        break;
    case View::Terms:
        figure.title = Tr::tr("Rebuild the pattern");
        figure.readouts = {errorReadout(Tr::tr("The error so far"), out.partialError),
                           errorReadout(Tr::tr("With every term"), out.error), lengthReadout(out)};
        drawTerms(figure, in, out);
        break;
    case View::Room:
        figure.title = Tr::tr("A line, a floor or a room");
        figure.readouts = {analysis,
                           errorReadout(out.room.isSlice ? Tr::tr("The error, in this room")
                                                         : Tr::tr("The reconstruction’s error"),
                                        out.room.error),
                           lengthReadout(out)};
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
