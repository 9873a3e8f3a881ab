#include "ui/lessons/images/view.h"

#include "ui/lessons/images/pictures.h"

namespace hillock::images {
namespace {

void draw(Figure& figure, const Inputs& in, const Results& out) {
    figure.readouts = readoutsOf(figure, in, out);
    switch (in.view) {
    case View::Neurons:
        figure.title = Tr::tr("A picture as neurons");
        drawNeurons(figure, in, out);
        break;
    case View::Compare:
        figure.title = Tr::tr("Which code needs fewest?");
        drawCompare(figure, in, out);
        break;
    case View::Build:
        figure.title = Tr::tr("Build a picture from patches");
        drawBuild(figure, in, out);
        break;
    }
}

void controls(Controls& c) {
    const QStringList photoViews{"neurons", "compare"};
    const auto hasPatches = [](const Values& v) {
        return v["view"].text() == "build" || v["basis"].text() == "patches";
    };
    const auto sizeOf = [](const Values& v) { return static_cast<int>(v["size"].number()); };
    c.slider("keep", Role::Output)
        .stopsFrom([=](const Values& v) { return keepStops(sizeOf(v)); })
        .onlyWhen("view", photoViews);
    c.add("basis").onlyWhen("view", photoViews);
    c.add("overlap", Role::Weight).onlyWhen(hasPatches);
    c.add("analysis").onlyWhen(hasPatches);
    c.add("image").onlyWhen("view", photoViews);
    c.more(Tr::tr("Size, the chosen neuron, amounts"));
    c.add("size", Role::Input).onlyWhen("view", photoViews);
    for (const char* key : {"neuron_row", "neuron_column"})
        c.slider(key).onlyWhen("view", {"neurons"});
    c.add("amounts", Role::Output).onlyWhen("view", {"build"});
}

} // namespace

QString percent(const Maybe<double>& share) {
    if (!share)
        return fixed(share);
    const double fromEnd = std::min(*share, 1 - *share);
    if (fromEnd < 1e-12)
        return fixed(100 * *share, 0) + '%';
    if (fromEnd < 1e-4)
        return *share < 0.5 ? "< 0.01%" : "> 99.99%";
    return fixed(100 * *share, fromEnd < 0.01 ? 2 : 1) + '%';
}

LessonView view() {
    return {.id = "images",
            .draw = typed(draw),
            .controls = controls,
            .idea = Tr::tr(
                "A {input:*picture*} is a weighted sum of {weight:*features*}. Each neuron finds its own "
                "{output:*amount*} through a receptive field. With well-chosen features, a few neurons "
                "hold nearly the whole picture."),
            .tries = {Tr::tr("Drop your own photo on the window. How few neurons still show what it is?"),
                      Tr::tr("Point at neurons in the neural image, from its top left corner outwards."),
                      Tr::tr("In Compare, try white noise. Does any code do well?"),
                      Tr::tr("In Build, let the patches overlap, and read them with the transpose.")}};
}

} // namespace hillock::images
