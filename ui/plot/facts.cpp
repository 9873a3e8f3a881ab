#include "ui/plot/facts.h"

namespace hillock {

Fact factOf(const QString& name, const Maybe<double>& value, const QString& meaning,
            QString (*written)(const Maybe<double>&)) {
    return {name, written(value), value ? meaning : value.reason()};
}

QRectF addFacts(Figure& figure, const QRectF& box, const std::vector<Fact>& facts) {
    constexpr double rowHeight = 36;
    const QRectF above = box.adjusted(0, 0, 0, -rowHeight * std::ssize(facts));
    QRectF row(above.bottomLeft(), QSizeF(box.width(), rowHeight));
    Panel& page = figure.page();
    for (const Fact& fact : facts) {
        page.rule(row.topLeft(), row.topRight(), line(Role::Rule, 1));
        page.add(Box{row}, {}).named(fact.name).tip(fact.meaning);
        const double taken =
            page.label({row.right(), row.center().y()}, fact.value,
                       {.size = type::heading, .side = side::left, .fit = 0.62 * row.width()})
                .bounds.width();
        page.label({row.left(), row.center().y()}, fact.name,
                   {.role = Role::Quiet, .side = side::right, .fit = row.width() - taken - 8});
        row.translate(0, rowHeight);
    }
    return above;
}

} // namespace hillock
