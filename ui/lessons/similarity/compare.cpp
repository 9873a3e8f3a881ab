#include "ui/lessons/similarity/pictures.h"
#include "ui/plot/facts.h"

namespace hillock::similarity {
namespace {

std::vector<Readout> comparingReadouts(const Inputs& in, const Results& out) {
    const QString product = QString(R"(%1^\top %2)").arg(aTerm, bTerm);
    const QString working =
        out.cosine
            ? QString(
                  R"(= \dfrac{\term{products}{\output{\live{%1}}}})"
                  R"({\term{a tip arrow}{\weight{\live{%2}}} {\times} \term{b tip arrow}{\input{\live{%3}}}})"
                  R"(= \term{angle}{\result{%4}})")
                  .arg(legible(out.dot), legible(normOf(in.a)), legible(normOf(in.b)), legible(out.cosine))
            : R"(\quad \quiet{\text{)" + Tr::tr("is undefined") + "}}";
    // Of a long pattern, two products show the idea and leave the type large.
    const bool isLong = in.a.size() > 4;
    const Eigen::Index written = isLong ? 2 : in.a.size();
    const QString products = tex::sum(in.a.head(written), in.b.head(written), "a#%0,b#%0,products#%0");
    return {
        texReadout(Tr::tr("A row times a column is the dot product"),
                   {product + QString(R"(= \term{products}{\sum_i \weight{a_i} \input{b_i}})"
                                      R"(= \term{products}{\output{\result{%1}}})")
                                  .arg(legible(out.dot)),
                    "= " + products + (isLong ? R"( + \cdots)" : "")},
                   isLong ? 1 : 1.3),
        texReadout(
            Tr::tr("Without the lengths, it is a cosine"),
            {QString(R"(\term{angle}{\cos\theta} = \dfrac{%1}{|%2| \, |%3|})").arg(product, aTerm, bTerm) +
             working})};
}

std::vector<Fact> comparingFacts(const Results& out) {
    return {
        factOf(Tr::tr("Angle $θ$"), out.angle, Tr::tr("It ignores how strong the patterns are."), inDegrees),
        factOf(Tr::tr("Distance $|{weight:*a*} − {input:*b*}|$"), out.distance,
               Tr::tr("From tip to tip. It is 0 only for equal patterns.")),
        factOf(Tr::tr("Correlation distance $1 − r$"), out.correlationDistance,
               Tr::tr("1 less the cosine, once each pattern has lost its mean. It ignores both strength "
                      "and background."))};
}

void drawTriangle(Figure& figure, const QRectF& box, const Results& out) {
    const QPointF a = asPoint(out.plane.a);
    const QPointF b = asPoint(out.plane.b);
    // Room for b to turn a little past a right angle before the axes have to follow.
    const double reach = lengthOf(b);
    Panel& panel = drawSpan(figure, box, {a, b, {-0.4 * reach, 0}, {reach, reach}});
    panel.add(Curve{circleOf(reach, 180)}, line(Role::Input, 1.3).faint(0.3))
        .named(Tr::tr("Patterns as long as {input:$*b*$}"))
        .tip(legible(reach));
    panel.rule(a, b, line(Role::Quiet, 1.6).dashed())
        .known("distance")
        .named(Tr::tr("The distance"))
        .tip(legible(out.distance));
    if (out.angle)
        addAngle(panel, a, b, *out.angle);
    drawArrowsOfBoth(panel, out.plane);
    // Above a flat triangle, the angle needs the room.
    const bool flat = out.angle && *out.angle > 135;
    panel.label(flat ? QPointF((a.x() + b.x()) / 2, 0) : (a + b) / 2,
                Tr::tr("distance\n*%1*").arg(legible(out.distance)),
                {.role = Role::Quiet,
                 .side = flat ? side::below : side::aboveRight,
                 .gap = flat ? 26.0 : 5.0,
                 .avoid = true,
                 .optional = true});
}

} // namespace

void drawCompare(Figure& figure, const Inputs& in, const Results& out) {
    figure.title = Tr::tr("How alike?");
    figure.readouts = comparingReadouts(in, out);
    const QRectF area = figure.area();
    const QRectF left = area.adjusted(0, 0, -0.56 * area.width(), 0);
    drawBoth(figure, rowOf(left, 0, 3), rowOf(left, 1, 3), in,
             heightsFor(std::max(largestEntry(in.a), largestEntry(in.b))));
    drawPattern(figure, rowOf(left, 2, 3),
                {"products", Tr::tr("Products ${weight:a_i} {input:b_i}$"), out.products},
                heightsFor(largestEntry(out.products)));

    const QRectF right =
        figure.heading(area.adjusted(left.width() + 28, 0, 0, 0),
                       out.orthonormal ? Tr::tr("The plane that they span, with the true angle")
                                       : Tr::tr("They lie on one line"));
    drawTriangle(figure, addFacts(figure, right, comparingFacts(out)).adjusted(0, 0, 0, -12), out);
}

} // namespace hillock::similarity
