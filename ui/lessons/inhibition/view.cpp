#include "ui/lessons/inhibition/view.h"

#include "ui/controls/player.h"
#include "ui/lessons/inhibition/pictures.h"

namespace hillock::inhibition {
namespace {

Readout weightsReadout(const Inputs& in) {
    return {Tr::tr("K: inhibition from d places away"),
            QString("${weight:a} exp(−d / {weight:λ})$\n$= {weight:%1} exp(−d / {weight:%2})$")
                .arg(brief(in.strength), brief(in.spread))};
}

QString valueOf(const Maybe<Vector>& activity, int receptor) {
    return QString("${output:y_{%1}} =$ %2")
        .arg(receptor + 1)
        .arg(marked(Role::Output, activity ? fixed((*activity)[receptor], 3) : Tr::tr("undefined")));
}

void draw(Figure& figure, const Inputs& in, const Results& out) {
    const bool feedback = in.wiring == Wiring::Feedback;
    const QString inhibitor = feedback ? "{output:*y*}" : "{input:*e*}";
    switch (in.view) {
    case View::Bands:
        figure.title = Tr::tr("An eye sharpens edges");
        figure.readouts = {
            weightsReadout(in),
            {feedback ? Tr::tr("Responses inhibit") : Tr::tr("Lights inhibit"),
             QString("${output:*y*} = {input:*e*} − {weight:K} %1$\n%2")
                 .arg(inhibitor, valueOf(out.response, out.receptor)),
             0.9},
            {Tr::tr("Even light is scaled by"), marked(Role::Noise, fixed(out.evenGain, 3)), 0.8}};
        drawBands(figure, in, out);
        break;
    case View::Settling:
        figure.title = out.stable ? Tr::tr("The eye settles") : Tr::tr("The feedback runs away");
        figure.readouts = {
            {Tr::tr("From rest, with the light on at t = 0"),
             QString("$d{output:*y*}/d{text:t} = {input:*e*} − {weight:K} %1 − {output:*y*}$\n%2")
                 .arg(inhibitor, valueOf(out.state, out.receptor))},
            {Tr::tr("The least eigenvalue of I + K"),
             marked(Role::Weight, fixed(out.leastEigenvalue, 3)) + '\n' +
                 (!feedback    ? Tr::tr("no loop, so it settles")
                  : out.stable ? Tr::tr("positive, so it settles")
                               : Tr::tr("not positive: no steady state"))}};
        drawSettling(figure, in, out);
        break;
    case View::Edges:
        figure.title = Tr::tr("Fields that find edges");
        figure.readouts = {{Tr::tr("Each neuron weighs the pixels around it"),
                            Tr::tr("${output:y} = {weight:*w*}·{input:*e*}$\n%1 × %1 weights")
                                .arg(out.weights.matrix().rows())},
                           {Tr::tr("The weights add up to"),
                            marked(Role::Weight, fixed(out.weightSum)) + '\n' +
                                (out.weightSum == 0 ? Tr::tr("so even light gives nothing")
                                                    : Tr::tr("so even light still shows"))}};
        drawEdges(figure, in, out);
        break;
    }
}

void controls(Controls& c) {
    const QStringList row{"bands", "settling"};
    c.add("strength", Role::Weight).onlyWhen("view", row);
    c.add("spread", Role::Weight).onlyWhen("view", row);
    c.add("wiring").onlyWhen("view", row);
    c.underFigure(new Player(c.state(), "t", [](const Values&) {
         return Playback{{0, duration}, 1.5};
     })).onlyWhen("view", {"settling"});
    c.add("field").onlyWhen("view", {"edges"});
    c.add("surround", Role::Weight).onlyWhen("view", {"edges"}).onlyWhen("field", {"centre-surround"});
    c.add("orientation", Role::Weight).onlyWhen("view", {"edges"}).onlyWhen("field", {"oriented"});
    c.add("image").onlyWhen("view", {"edges"});
    c.more(Tr::tr("The light as numbers, sizes"));
    c.add("light", Role::Input).onlyWhen("view", row);
    c.add("receptor").onlyWhen("view", row);
    for (const char* key : {"field_width", "size", "slice"})
        c.add(key).onlyWhen("view", {"edges"});
}

} // namespace

LessonView view() {
    return {.id = "inhibition",
            .draw = typed(draw),
            .controls = controls,
            .idea =
                Tr::tr("In the horseshoe crab's eye, each receptor {weight:*inhibits*} its neighbours. Even "
                       "{input:*light*} is turned down, while the {output:*response*} to an edge stands out. "
                       "Your own eye does much the same. Activity below 0 is firing below the resting rate."),
            .tries = {Tr::tr("Each step of the grey strip is one even grey. Does it look even? Cover an edge "
                             "with a pencil."),
                      Tr::tr("Paint a spot of light, and compare the response with the receptive field."),
                      Tr::tr("In Settling, raise the strength until an eigenvalue falls below 0. Then play."),
                      Tr::tr("Drop a photo on the window, and take the surround away.")}};
}

} // namespace hillock::inhibition
