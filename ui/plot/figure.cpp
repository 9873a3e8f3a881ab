#include "ui/plot/figure.h"

#include "ui/math/live_formula.h"
#include "ui/plot/axis_marks.h"
#include "ui/plot/label_placement.h"
#include "ui/plot/least_page.h"

namespace hillock {
namespace {

constexpr double pageMargin = 24;
constexpr double stripHeight = 112;

} // namespace

Figure::Figure(QSizeF pageSize, double scale, Attention attention)
    : m_pageSize(pageSize), m_scale(scale), m_attention(std::move(attention)) {
    m_panels.push_back({"page", {{0, 0}, pageSize}, {0, pageSize.width()}, {pageSize.height(), 0}, scale});
}

QRectF Figure::area() const {
    return QRectF({0, 0}, m_pageSize).adjusted(pageMargin, 8, -pageMargin, -stripHeight - 12);
}

Panel& Figure::panel(const QString& id, const QRectF& box, Range x, Range y) {
    std::tie(x, y) = m_attention.heldAxes.value(id, {x, y});
    return *m_panels.insert(std::prev(m_panels.end()), {id, box, x, y, m_scale});
}

Panel& Figure::plot(const QString& id, const QRectF& box, const Axis& x, const Axis& y, Axes axes) {
    Panel& added = panel(id, box, x.range, y.range);
    added.xName = x.name;
    added.yName = y.name;
    added.hasAxes = true;
    added.xLogBase = x.logBase;
    addAxisMarks(added, page(), x, y, axes == Axes::ThroughOrigin);
    return added;
}

QRectF Figure::heading(const QRectF& box, const QString& markup) {
    page().label(box.topLeft() + QPointF(0, 13), markup,
                 {.size = 16, .bold = true, .side = side::right, .fit = box.width()});
    page().rule(box.topLeft() + QPointF(0, 32), box.topRight() + QPointF(0, 32), line(Role::Rule, 1));
    return box.adjusted(0, 42, 0, 0);
}

std::optional<Spot> Figure::pointedAt(const QString& markId) const {
    return markId == m_attention.markId ? std::optional(m_attention.spot) : std::nullopt;
}

Panel* Figure::findPanel(const QString& id) {
    const auto found = std::ranges::find(m_panels, id, &Panel::id);
    return found == m_panels.end() ? nullptr : &*found;
}

AxesByPanel Figure::axes() const {
    AxesByPanel ranges;
    for (const Panel& each : m_panels)
        ranges[each.id] = {each.x, each.y};
    return ranges;
}

void Figure::addReadouts() {
    if (readouts.empty())
        return;
    const double top = m_pageSize.height() - stripHeight;
    page().rule({area().left(), top}, {area().right(), top}, line(Role::Rule, 1));
    double shares = 0;
    for (const Readout& readout : readouts)
        shares += readout.share;
    // Columns are fixed by their shares, so nothing moves sideways as the numbers change.
    constexpr double gutter = 24;
    double left = area().left();
    for (const Readout& readout : readouts) {
        const double width = (area().width() + gutter) * readout.share / shares - gutter;
        page().label({left, top + 22}, readout.caption,
                     {.role = Role::Quiet, .size = type::body - 1, .side = side::right, .fit = width});
        if (!readout.tex.isEmpty())
            addFormula(readout.tex, {left, top + 34, width, 72});
        else
            page().label({left, top + 68}, readout.text,
                         {.size = type::large - 1, .side = side::right, .fit = width});
        left += width + gutter;
    }
}

void Figure::addFormula(const QStringList& tex, const QRectF& room) {
    const auto formula = std::make_shared<const LiveFormula>(tex, room.size(), waitsForTex);
    const QPointF corner(room.left(), room.center().y() - formula->size().height() / 2);
    const auto isPointedAt = [this](const Tie& tie) {
        const std::optional<Spot> spot = pointedAt(tie.markId);
        return spot && tie.part.value_or(spot->index) == spot->index;
    };
    for (const LiveFormula::Term& term : formula->terms()) {
        const QString id = "term " + term.markIds.join(',');
        const std::vector<Tie> ties(term.markIds.begin(), term.markIds.end());
        if (pointedAt(id))
            m_lit = ties;
        const bool lit = pointedAt(id) || std::ranges::any_of(ties, isPointedAt);
        const Style style = lit ? fill(term.role, 0.13).outlined(1.3).faint(0.6) : Style();
        page().add(Box{term.box.translated(corner), 5}, style).known(id);
    }
    page().add(Equation{{corner, formula->size()}, formula}, {});
}

void Figure::finish() {
    addReadouts();
    placeLabels(m_panels);
}

double pageScale(QSizeF pixels) {
    // Type grows with the figure. In a small window the layout gives way first, down to the least page.
    return std::max(scaleToFit({930, 770}, pixels), std::min(0.85, scaleToFit(leastPage, pixels)));
}

} // namespace hillock
