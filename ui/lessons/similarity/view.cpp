#include "ui/lessons/similarity/view.h"

#include "ui/lessons/similarity/pictures.h"

namespace hillock::similarity {
namespace {

void draw(Figure& figure, const Inputs& in, const Results& out) {
    switch (in.view) {
    case View::Compare:
        drawCompare(figure, in, out);
        break;
    case View::Add:
        drawAdd(figure, in, out);
        break;
    case View::Length:
        drawLength(figure, in, out);
        break;
    case View::Match:
        drawMatch(figure, in, out);
        break;
    case View::GramSchmidt:
        drawGramSchmidt(figure, in, out);
        break;
    }
}

Control& addAngleSlider(Controls& c) {
    const auto angle = [](const Values& v) { return angleBetween(v["a"].vector(), v["b"].vector()); };
    const Field field{.key = "angle",
                      .label = Tr::tr("Angle $θ$ (°)"),
                      .help = Tr::tr("Turns b in the plane of a and b, and keeps its length."),
                      .range = {0, 180},
                      .slider = linearStops(0, 180, 1)};
    return c
        .add(new SliderControl(
            c.state(), field, Role::Input, [angle](const Values& v) { return snap(*angle(v), 0.1); },
            [](const Values& v, double degrees) {
                return Edit{{"b", turnedB(v["a"].vector(), v["b"].vector(), degrees, v["towards"].vector())}};
            }))
        .onlyWhen([angle](const Values& v) { return v["a"].vector().size() > 1 && angle(v); });
}

Button stepButton(const QString& label, int by, Step last) {
    return {label, [by](const Values& v) { return Edit{{"step", v["step"].number() + by}}; },
            [last](const Values& v) { return v["step"].number() != static_cast<int>(last); }};
}

void controls(Controls& c) {
    const auto lengthsAreFree = [](const Values& v) {
        return v["view"].text() == "match" && !v["equal_length"].truth();
    };
    addAngleSlider(c).onlyWhen("view", {"compare"});
    c.add("scale", Role::Output).onlyWhen("view", {"add"});
    c.add("p", Role::Output).onlyWhen("view", {"length"});
    c.add("equal_length").onlyWhen("view", {"match"});
    c.add("stretch", Role::Input).onlyWhen(lengthsAreFree);
    c.slider("stretched")
        .stopsFrom([](const Values& v) { return linearStops(1, v["candidates"].matrix().rows(), 1); })
        .onlyWhen(lengthsAreFree);
    c.add("step").onlyWhen("view", {"gram-schmidt"});
    c.buttons({stepButton(Tr::tr("Back"), -1, Start), stepButton(Tr::tr("Next step"), 1, SecondUnit)})
        .onlyWhen("view", {"gram-schmidt"});
    c.more(Tr::tr("Type or paste your own patterns"));
    const QStringList ofThePair{"compare", "add", "length", "gram-schmidt"};
    c.add("a", Role::Weight).onlyWhen("view", ofThePair);
    c.add("b", Role::Input).onlyWhen("view", ofThePair);
    c.add("towards").onlyWhen("view", ofThePair).onlyWhen([](const Values& v) {
        return v["towards"].vector().size() > 0;
    });
    c.add("template", Role::Weight).onlyWhen("view", {"match"});
    c.add("candidates", Role::Input).onlyWhen("view", {"match"});
}

} // namespace

LessonView view() {
    return {.id = "similarity",
            .draw = typed(draw),
            .controls = controls,
            .idea = Tr::tr(
                "A pattern of activity is a vector, with one entry for each neuron. However many there "
                "are, two patterns {weight:$*a*$} and {input:$*b*$} lie in one plane, where they have "
                "lengths, an angle and a distance."),
            .tries = {
                Tr::tr("Paint {input:$*b*$} until it looks like {weight:$*a*$}. What happens to the angle?"),
                Tr::tr("Set the angle to 90°, and see the products cancel."),
                Tr::tr("In Length, find the $p$ at which both are equally long."),
                Tr::tr("In Match, the dot product picks the wrong pattern. Make the lengths equal.")}};
}

} // namespace hillock::similarity
