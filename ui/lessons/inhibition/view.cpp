#include "ui/lessons/inhibition/view.h"

#include "ui/controls/player.h"
#include "ui/lessons/inhibition/pictures.h"

namespace hillock::inhibition {
namespace {

void draw(Figure& figure, const Inputs& in, const Results& out) {
    switch (in.view) {
    case View::Bands:
        figure.title = Tr::tr("An eye sharpens edges");
        drawBands(figure, in, out);
        break;
    case View::Settling:
        figure.title = out.stable ? Tr::tr("The eye settles") : Tr::tr("The feedback runs away");
        drawSettling(figure, in, out);
        break;
    case View::Edges:
        figure.title = Tr::tr("A field at every pixel");
        drawEdges(figure, in, out);
        break;
    }
    figure.readouts = readouts(figure, in, out);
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
