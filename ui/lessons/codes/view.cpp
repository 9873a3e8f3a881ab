#include "ui/lessons/codes/view.h"

#include "ui/lessons/codes/name_control.h"
#include "ui/lessons/codes/pictures.h"

namespace hillock::codes {
namespace {

void draw(Figure& figure, const Inputs& in, const Results& out) {
    switch (in.view) {
    case View::Electrodes:
    case View::Lesions:
        drawProbing(figure, in, out);
        break;
    case View::Noise:
        drawNoise(figure, in, out);
        break;
    case View::Waves:
        drawWaves(figure, in, out);
        break;
    case View::Products:
        drawProducts(figure, in, out);
        break;
    }
}

Button clearing(const QString& label, const QString& key) {
    return {label, [key](const Values&) { return Edit{{key, QList<int>()}}; },
            [key](const Values& values) { return values[key].vector().size() > 0; }};
}

void controls(Controls& c) {
    const auto relatives = [](const Values& v) { return linearStops(1, v["size"].number(), 1); };
    const auto lesionsMatter = [](const Values& v) {
        const QString view = v["view"].text();
        return view == "lesions" || view == "noise" ||
               (view == "electrodes" && v["lesions"].vector().size() > 0);
    };
    c.add("code").onlyWhen("view", {"products"});
    c.add("order").onlyWhen("view", {"waves"});
    c.add("sigma", Role::Noise).onlyWhen("view", {"noise"});
    c.newDraws(Tr::tr("Look again")).onlyWhen("view", {"noise"});
    c.slider("item", Role::Input).stopsFrom(relatives);
    c.slider("other", Role::Input).stopsFrom(relatives).onlyWhen("view", {"products"});
    c.add("electrodes").onlyWhen("view", {"electrodes"});
    c.buttons({clearing(Tr::tr("Take them all out"), "electrodes")}).onlyWhen("view", {"electrodes"});
    c.add("lesions").onlyWhen(lesionsMatter);
    c.buttons({clearing(Tr::tr("Heal them all"), "lesions")}).onlyWhen(lesionsMatter);
    c.more(Tr::tr("Number of neurons, names"));
    c.add("size");
    c.add(new NameControl(c.state()));
    c.add("names");
    c.add("seed").onlyWhen("view", {"noise"});
}

} // namespace

LessonView view() {
    return {
        .id = "codes",
        .draw = typed(draw),
        .controls = controls,
        .idea = Tr::tr(
            "Eight neurons stand for eight relatives. In a *grandmother code*, one neuron tells who is "
            "{input:*in view*}. In a distributed *Walsh code* each neuron is above or below its resting "
            "rate, and only the whole {output:*pattern*} tells."),
        .tries = {
            Tr::tr(
                "Click another face. Then click neurons to add electrodes until each code gives the answer."),
            Tr::tr(
                "In Lesions, try to lose a relative from the Walsh code with three lesions. Then try four."),
            Tr::tr("In Noise, see which code suffers more."),
            Tr::tr("In Products, point at a 0 to see why it is 0.")}};
}

} // namespace hillock::codes
