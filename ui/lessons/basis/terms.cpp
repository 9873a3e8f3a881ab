#include "ui/lessons/basis/pictures.h"

namespace hillock::basis {
namespace {

/// The terms side by side on one scale: those already added in full colour, those to come faint.
void drawPieces(Figure& figure, const QRectF& box, const Results& out) {
    constexpr int mostShown = 9;
    Panel& page = figure.page();
    const int count = static_cast<int>(out.kept.size());
    if (count == 0) {
        page.label(box.center(), Tr::tr("Every vector has been dropped."), {.role = Role::Quiet});
        return;
    }
    const int shown = std::min(count, mostShown);
    const int first = std::clamp(out.terms - shown / 2 - 1, 0, count - shown);
    const double reach = out.pieces.middleCols(first, shown).cwiseAbs().maxCoeff();
    const double width = std::min(box.width() / shown, 200.0);
    for (int place = first; place < first + shown; ++place) {
        const int k = out.kept[place];
        const bool added = place < out.terms;
        const QRectF card(box.center().x() + (place - first - shown / 2.0) * width + 3, box.top(), width - 6,
                          box.height());
        page.add(Box{card, 8}, place + 1 == out.terms ? line(Role::Output, 2) : line(Role::Rule, 1))
            .known(QString("term %1").arg(place + 1))
            .named(entryName(k) + ' ' + vectorName(k))
            .tip(Tr::tr("%1 times vector %2\n{quiet:Click to add up to here.}")
                     .arg(brief(out.spectrum[place]))
                     .arg(k + 1))
            .clicks({{"terms", place + 1}});
        const QString name = QString("{output:%1}\n× %2").arg(brief(out.spectrum[place], 3), vectorName(k));
        page.label({card.center().x(), card.top() + 6}, name, {.side = side::below, .fit = card.width() - 4});
        drawSketch(figure, QString("piece %1").arg(place + 1), card.adjusted(6, 52, -6, -8),
                   out.pieces.col(place), reach, fill(Role::Output, added ? 1 : 0.25).opaque());
    }
}

void drawErrors(Figure& figure, const QRectF& box, const Results& out) {
    const int count = static_cast<int>(out.kept.size());
    Panel& panel =
        figure.plot("errors", box,
                    {.range = {0, std::max(1.0, 1.0 * count)}, .name = Tr::tr("terms added"), .whole = true},
                    {.range = roundRange({0, out.errors.isZero(0) ? 1 : 1.1 * out.errors.maxCoeff()}),
                     .name = Tr::tr("error"),
                     .grid = true});
    QPolygonF points;
    for (int k = 0; k <= count; ++k)
        points << QPointF(k, out.errors[k]);
    panel.add(Curve{points}, line(Role::Noise, 2)).known("errors").named(Tr::tr("The residual’s length"));
    if (count <= 32)
        panel.add(Dots{points}, fill(Role::Noise)).named(Tr::tr("The residual’s length"));
    if (count > 0)
        panel.knob("terms", points[out.terms], Role::Noise)
            .named(Tr::tr("Terms added"))
            .drags({1, 0},
                   [count](QPointF to) { return Edit{{"terms", std::clamp(qRound(to.x()), 0, count)}}; });
}

} // namespace

void drawTerms(Figure& figure, const Inputs& in, const Results& out) {
    const QRectF area = figure.area();
    const QRectF top = area.adjusted(0, 0, 0, -0.64 * area.height());
    drawPieces(figure, figure.heading(top, Tr::tr("Each term is a vector times its entry of the spectrum")),
               out);

    const QRectF bottom(QPointF(area.left(), top.bottom() + 16), area.bottomRight());
    const QRectF left = figure.heading(bottom.adjusted(0, 0, -0.42 * area.width(), 0),
                                       Tr::tr("The sum of %1 of the %2").arg(out.terms).arg(out.kept.size()));
    drawRebuilt(figure, left - axisMargins, in.g, out.partial, out.partialResidual, out.partials);
    drawErrors(
        figure,
        figure.heading(bottom.adjusted(0.61 * area.width(), 0, 0, 0), Tr::tr("What is still missing")) -
            axisMargins,
        out);
}

} // namespace hillock::basis
