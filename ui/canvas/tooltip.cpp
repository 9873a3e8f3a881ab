#include "ui/canvas/tooltip.h"

#include "core/text/format.h"
#include "core/tr.h"
#include "ui/plot/geometry.h"

namespace hillock {
namespace {

QString valueAt(const Hit& hit) {
    if (const auto* arrow = std::get_if<Arrow>(&hit.mark->shape)) {
        const QPointF v = arrow->to - arrow->from;
        return Tr::tr("(%1, %2)\n{quiet:length} %3").arg(fixed(v.x()), fixed(v.y()), fixed(lengthOf(v)));
    }
    if (const auto* grid = std::get_if<Grid>(&hit.mark->shape)) {
        const auto cells = grid->matrix.cells();
        const auto [row, column] = std::div(hit.spot.index, static_cast<int>(cells.cols()));
        return Tr::tr("{quiet:row %1, column %2:} %3")
            .arg(row + 1)
            .arg(column + 1)
            .arg(brief(cells(row, column)));
    }
    if (hit.panel->id == "page")
        return {};
    return QString("{quiet:%1} %2\n{quiet:%3} %4")
        .arg(hit.panel->xName, brief(hit.spot.at.x()), hit.panel->yName, brief(hit.spot.at.y()));
}

} // namespace

QString tooltipOf(const Hit& hit) {
    if (!hit || (hit.mark->name.isEmpty() && !hit.mark->tipAt))
        return {};
    const QString value = hit.mark->tipAt ? hit.mark->tipAt(hit.spot) : valueAt(hit);
    if (hit.mark->name.isEmpty())
        return value;
    return "{*" + hit.mark->name + '}' + (value.isEmpty() ? "" : '\n' + value);
}

void paintTooltip(Brush& brush, const QString& markup, const QRectF& beside, QSizeF page) {
    if (markup.isEmpty())
        return;
    const TextBlock text(markup, {.size = type::body - 1, .wrap = 320, .fit = page.width() - 40});
    const QPointF padding(11, 7);
    QRectF box(beside.bottomRight(), text.size() + 2 * QSizeF(padding.x(), padding.y()));
    if (box.right() > page.width() - 4)
        box.moveLeft(std::max(4.0, beside.left() - box.width()));
    if (box.bottom() > page.height() - 4)
        box.moveTop(std::max(4.0, beside.top() - box.height()));
    brush.roundedRect(box, 8, fill(Role::Text));
    // On a ground of text colour, the other theme's colours are the readable ones.
    const Theme inverse{!brush.colours().dark};
    brush.onPage(
        [&](QPainter& painter) { text.paint(painter, box.topLeft() + padding, inverse, Role::Text); });
}

} // namespace hillock
