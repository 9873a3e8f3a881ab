#include "ui/lessons/similarity/pictures.h"

#include <array>

namespace hillock::similarity {
namespace {

/// What one step of Gram-Schmidt makes.
struct Made {
    QString action;
    QString symbol;
    QString formula;
    Role role;
    Maybe<Vector> pattern;
};

std::array<Made, 4> madeBySteps(const Results& out) {
    const Maybe<Vector> second = out.orthonormal ? Maybe<Vector>(Vector(out.orthonormal->row(1)))
                                                 : Undefined{out.orthonormal.reason()};
    return {
        {{Tr::tr("Scale {weight:$*a*$} to length 1"), "{output:$*u*_1$}", "${weight:*a*} / |{weight:*a*}|$",
          Role::Output, out.unitA},
         {Tr::tr("Find the shadow of {input:$*b*$}"), "{quiet:$*z*$}",
          "$({input:*b*}·{output:*u*_1}) {output:*u*_1}$", Role::Quiet, out.shadow},
         {Tr::tr("Take the shadow away"), "$*r*$", "${input:*b*} − {quiet:*z*}$", Role::Text, out.remainder},
         {Tr::tr("Scale the rest to length 1"), "{output:$*u*_2$}", "$*r* / |*r*|$", Role::Output, second}}};
}

/// The formula of the step that was last taken, with what it made.
Readout stepReadout(int step, const Made& made) {
    const auto term = [](Step madeBy, const QString& symbol) {
        return tex::term(QString("arrow %1,step %1 result").arg(madeBy), symbol);
    };
    const QString u1 = term(FirstUnit, R"(\output{\mathbf{u}_1})");
    const QString z = term(Shadow, R"(\quiet{\mathbf{z}})");
    const QString r = term(Remainder, R"(\mathbf{r})");
    const QString u2 = term(SecondUnit, R"(\output{\mathbf{u}_2})");
    constexpr double share = 2.4;
    if (step == Start)
        return texReadout(Tr::tr("The aim: length 1, at a right angle, in the same plane"),
                          {QString(R"(|%1| = |%2| = 1 \qquad %1 \cdot %2 = 0)").arg(u1, u2)}, share);
    const QString scaling = R"(%1 = \dfrac{%2}{|%2|})";
    const std::array formulas{scaling.arg(u1, aTerm),
                              QString(R"(%1 = (%2 \cdot %3) \, %3)").arg(z, bTerm, u1),
                              QString("%1 = %2 - %3").arg(r, bTerm, z), scaling.arg(u2, r)};
    const QString result = QString(made.role == Role::Output ? R"(\output{\result{%1}})" : R"(\result{%1})")
                               .arg(legibleTuple(made.pattern));
    return texReadout(made.action, {formulas.at(step - 1) + " = " + term(static_cast<Step>(step), result)},
                      share);
}

std::vector<Readout> stepReadouts(const Inputs& in, const Results& out) {
    const auto steps = madeBySteps(out);
    const Made& made = steps.at(std::max(in.step, 1) - 1);
    // The pair so far: a or its unit, and what has been made of b.
    const bool firstMade = in.step >= FirstUnit && out.unitA;
    const bool secondMade = in.step >= Remainder && out.remainder;
    const Vector& first = firstMade ? *out.unitA : in.a;
    const Vector& second = !secondMade ? in.b : made.pattern ? *made.pattern : *out.remainder;
    return {stepReadout(in.step, made),
            texReadout(Tr::tr("The pair so far"),
                       {QString(R"(\text{%1 } \live{%2}, \live{%3})")
                            .arg(Tr::tr("lengths"), legible(normOf(first)), legible(normOf(second))),
                        QString(R"(\term{angle,right angle}{\text{%1 } \live{%2}})")
                            .arg(Tr::tr("angle"), inDegrees(angleBetween(first, second)))})};
}

/// A row for each step: its result once it is taken, and before that a place to click.
void drawSteps(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    Panel& page = figure.page();
    const auto steps = madeBySteps(out);
    // One scale for all, so that scaling shows.
    double reach = 0;
    for (const Made& made : steps)
        reach = std::max(reach, made.pattern ? largestEntry(*made.pattern) : 0);
    for (int step = FirstUnit; const Made& made : steps) {
        const QRectF row = rowOf(box, step - 1, SecondUnit);
        const bool taken = step <= in.step;
        const QString id = QString("step %1").arg(step);
        figure.panel(id, row, {0, 1}, {0, 1})
            .add(Box{{0, 0, 1, 1}, 8}, step == in.step ? line(Role::Text, 1.5) : line(Role::Rule, 1))
            .known(id)
            .named(made.action)
            .tip(made.symbol + " $=$ " + made.formula)
            .clicks(Edit{{"step", step}});
        page.label(row.topLeft() + QPointF(12, 18), QString("%1  %2").arg(step).arg(made.action),
                   {.role = taken ? Role::Text : Role::Quiet,
                    .bold = taken,
                    .side = side::right,
                    .fit = row.width() - 24});
        const QRectF rest = row.adjusted(48, 34, -10, -8);
        if (taken && made.pattern) {
            page.label({row.left() + 12, rest.center().y()}, made.symbol,
                       {.size = type::large, .side = side::right});

            addPatternBars(
                figure.panel(id + " bars", rest, {0.5, in.a.size() + 0.5}, roundRange({-reach, reach})),
                {id + " result", made.symbol, *made.pattern, made.role});
        } else {
            page.label({row.center().x(), rest.center().y()},
                       taken ? literal(made.pattern.reason()) : Tr::tr("click to go here"),
                       {.role = Role::Quiet, .size = type::small, .wrap = row.width() - 24});
        }
        ++step;
    }
}

void drawConstruction(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    const QPointF a = asPoint(out.plane.a);
    const QPointF b = asPoint(out.plane.b);
    const QPointF shadow(b.x(), 0);
    const QPointF remainder(0, b.y());
    Panel& panel = drawSpan(figure, box, {a, b, {-0.4, -0.4}, {1, 1}});
    addUnitCircle(panel);

    const auto steps = madeBySteps(out);
    const auto shows = [&](Step step) { return in.step >= step && steps.at(step - 1).pattern; };
    const auto name = [&](Mark& arrow, Step step, QPointF tip, QPointF direction) {
        const Made& made = steps.at(step - 1);
        arrow.known(QString("arrow %1").arg(step))
            .named(made.symbol + " $=$ " + made.formula)
            .tip(Tr::tr("{quiet:length} %1").arg(legible(normOf(*made.pattern))));
        nameBeside(panel, tip, direction, QPointF(1, 1) * panel.x.span(), made.symbol);
    };
    if (shows(Shadow)) {
        panel.rule(b, shadow, line(Role::Quiet, 1.5).dashed());
        name(addBroadArrow(panel, shadow, Role::Quiet), Shadow, shadow, {1, 0});
    }
    if (shows(FirstUnit))
        name(addBroadArrow(panel, {1, 0}, Role::Output), FirstUnit, {0.8, 0}, {1, 0});
    if (shows(SecondUnit))
        name(addBroadArrow(panel, {0, 1}, Role::Output), SecondUnit, {0, 0.8}, {0, 1});
    if (shows(Remainder)) {
        panel.add(Arrow{b, remainder}, line(Role::Quiet, 1.5))
            .named("$−{quiet:*z*}$")
            .tip(Tr::tr("The shadow, taken away."));
        name(panel.add(Arrow{{}, remainder}, line(Role::Text, 3.5)), Remainder, remainder, {0, 1});
    }
    if (shows(Remainder) && out.orthonormal)
        addRightAngle(panel, {}, a, remainder, 26);
    else if (out.angle)
        addAngle(panel, a, b, *out.angle);
    drawArrowsOfBoth(panel, out.plane);
}

} // namespace

void drawGramSchmidt(Figure& figure, const Inputs& in, const Results& out) {
    figure.title = Tr::tr("Tidy up a pair");
    figure.readouts = stepReadouts(in, out);
    const QRectF area = figure.area();
    const QRectF left = area.adjusted(0, 0, -0.63 * area.width(), 0);
    drawSteps(figure, left, in, out);
    drawConstruction(figure, area.adjusted(left.width() + 28, 0, 0, 0), in, out);
}

} // namespace hillock::similarity
