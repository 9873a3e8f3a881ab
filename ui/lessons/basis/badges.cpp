#include "ui/lessons/basis/pictures.h"

namespace hillock::basis {
namespace {

struct Badge {
    QString id;
    bool holds = false;
    QString name;
    QString why;
    QString meaning;
};

QString whyOrthonormal(const Results& out) {
    if (out.orthonormal)
        return Tr::tr("and each is 1 long");
    if (!out.orthogonal)
        return Tr::tr("needs right angles first");
    // Enough digits to show that a length near 1 is not 1.
    const double length = out.worstLength.value;
    return Tr::tr("%1 is %2 long")
        .arg(vectorName(out.worstLength.first - 1), brief(length, std::abs(length - 1) < 0.01 ? 11 : 3));
}

std::vector<Badge> badgesOf(const Inputs& in, const Results& out) {
    const Flaw& pair = out.worstPair;
    return {
        {"orthogonal", out.orthogonal, out.orthogonal ? Tr::tr("Orthogonal") : Tr::tr("Not orthogonal"),
         out.orthogonal
             ? Tr::tr("all pairs at right angles")
             : Tr::tr("%1$·$%2 = %3, not 0")
                   .arg(vectorName(pair.first - 1), vectorName(pair.second - 1), brief(pair.value, 2)),
         Tr::tr("Orthogonal: the dot product of any two different vectors is 0.")},
        {"orthonormal", out.orthonormal, out.orthonormal ? Tr::tr("Orthonormal") : Tr::tr("Not orthonormal"),
         whyOrthonormal(out),
         Tr::tr("Orthonormal: orthogonal, and each of length 1. Then the transpose does the inverse’s job.")},
        {"complete", out.complete, out.complete ? Tr::tr("Complete") : Tr::tr("Not complete"),
         Tr::tr("%1 of %2 dimensions").arg(out.rank).arg(in.g.size()),
         Tr::tr("Complete: every pattern is some weighted sum of the vectors.")},
        {"independent", out.independent, out.independent ? Tr::tr("Independent") : Tr::tr("Dependent"),
         out.independent ? Tr::tr("no vector is spare")
                         : Tr::tr("%1 would do, not %2").arg(out.rank).arg(out.kept.size()),
         Tr::tr("Independent: no vector is a weighted sum of the others.")},
    };
}

} // namespace

QRectF drawBadges(Figure& figure, const Inputs& in, const Results& out) {
    constexpr double height = 52;
    constexpr double gap = 8;
    Panel& page = figure.page();
    const QRectF area = figure.area();
    QRectF card(area.left(), area.bottom() - height, (area.width() - 3 * gap) / 4, height);
    for (const Badge& badge : badgesOf(in, out)) {
        const Role role = badge.holds ? Role::Output : Role::Noise;
        page.add(Box{card, 8}, badge.holds ? fill(role, 0.1).opaque() : line(role, 1.5))
            .known(badge.id)
            .named(badge.name)
            .tip(badge.meaning);
        const QPointF sign = card.topLeft() + QPointF(16, 16);
        const Segments tick{
            {{sign + QPointF(-6, 0), sign + QPointF(-2, 4)}, {sign + QPointF(-2, 4), sign + QPointF(5, -5)}}};
        const Segments cross{
            {{sign - QPointF(4, 4), sign + QPointF(4, 4)}, {sign - QPointF(4, -4), sign + QPointF(4, -4)}}};
        page.add(badge.holds ? tick : cross, line(role, 2));
        page.label(sign, badge.name,
                   {.role = role, .bold = true, .side = side::right, .gap = 12, .fit = card.width() - 32});
        page.label(card.topLeft() + QPointF(10, 37), badge.why,
                   {.role = Role::Quiet, .size = type::small, .side = side::right, .fit = card.width() - 14});
        card.translate(card.width() + gap, 0);
    }
    return area.adjusted(0, 0, 0, -height - gap);
}

} // namespace hillock::basis
