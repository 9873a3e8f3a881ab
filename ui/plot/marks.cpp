#include "ui/plot/marks.h"

namespace hillock {
namespace {

Handle& handleOf(Mark& mark) {
    return mark.handle ? *mark.handle : mark.handle.emplace(Handle{.at = mark.anchor()});
}

} // namespace

Mark& Mark::known(QString asId) {
    id = std::move(asId);
    return *this;
}

Mark& Mark::named(QString markup) {
    name = std::move(markup);
    return *this;
}

Mark& Mark::tip(const QString& markup) {
    return tip([markup](Spot) { return markup; });
}

Mark& Mark::tip(std::function<QString(Spot)> markupAt) {
    tipAt = std::move(markupAt);
    return *this;
}

Mark& Mark::drags(QPointF step, std::function<Edit(QPointF)> move) {
    handleOf(*this).step = step;
    handle->move = std::move(move);
    return *this;
}

Mark& Mark::dragsBy(QPointF step, std::function<Edit(QPointF)> move) {
    handleOf(*this).staysInPanel = false;
    return drags(step, [start = handle->at, move = std::move(move)](QPointF to) { return move(to - start); });
}

Mark& Mark::clicks(std::function<Edit(Spot)> click) {
    handleOf(*this).click = std::move(click);
    return *this;
}

Mark& Mark::clicks(const Edit& edit) {
    return clicks([edit](Spot) { return edit; });
}

Mark& Mark::zooms(std::function<Edit(double)> zoom) {
    handleOf(*this).zoom = std::move(zoom);
    return *this;
}

Mark& Mark::paints(const QString& key) {
    return paints([key](int row, int column, double value) { return Change{key, value, row, column}; });
}

Mark& Mark::paints(std::function<Change(int, int, double)> change) {
    handleOf(*this).paint = std::move(change);
    return id.isEmpty() ? known(paintedKey()) : *this;
}

QString Mark::paintedKey() const {
    return handle && handle->paint ? handle->paint(0, 0, 0).key : QString();
}

QPointF Mark::anchor() const {
    return std::visit(
        [](const auto& s) -> QPointF {
            if constexpr (requires { s.at; })
                return s.at;
            else if constexpr (requires { s.to; })
                return s.to;
            else if constexpr (requires { s.rect; })
                return s.rect.center();
            else if constexpr (requires { s.centres; })
                return s.centres.value(0);
            else if constexpr (std::is_same_v<decltype(s), const Curve&>)
                return s.points.value(s.points.size() / 2);
            else
                return {};
        },
        shape);
}

bool Mark::isGrip() const {
    return std::holds_alternative<Knob>(shape) || std::holds_alternative<Pill>(shape);
}

} // namespace hillock
