#include "ui/lessons/network/view.h"

#include "ui/lessons/network/pictures.h"

namespace hillock::network {
namespace {

void draw(Figure& figure, const Inputs& in, const Results& out) {
    figure.readouts = readoutsOf(in, out);
    switch (in.view) {
    case View::Layer:
        figure.title = Tr::tr("A layer is a matrix");
        drawLayer(figure, in, out);
        break;
    case View::Products:
        figure.title = Tr::tr("One product, two readings");
        drawProducts(figure, in, out);
        break;
    case View::NullSpace:
        figure.title =
            out.nullity > 0 ? Tr::tr("What the layer cannot see") : Tr::tr("This layer misses nothing");
        drawSlide(figure, in, out);
        break;
    }
}

/// Adds or removes W's last row or column. New synapses are silent.
Button reshapes(const QString& label, int rows, int columns) {
    return {label,
            [=](const Values& values) {
                Matrix W = values["W"].matrix();
                W.conservativeResizeLike(Matrix::Zero(W.rows() + rows, W.cols() + columns));
                return Edit{{"W", W}};
            },
            [=](const Values& values) {
                const Range allowed{1, limits::entries};
                const auto W = values["W"].cells();
                return allowed.contains(W.rows() + rows) && allowed.contains(W.cols() + columns);
            }};
}

void controls(Controls& c) {
    c.add("slide").onlyWhen("view", {"null-space"});
    c.buttons({reshapes(Tr::tr("+ Neuron"), 1, 0), reshapes(Tr::tr("− Neuron"), -1, 0)});
    c.buttons({reshapes(Tr::tr("+ Input"), 0, 1), reshapes(Tr::tr("− Input"), 0, -1)});
    c.add("x", Role::Input);
    c.add("bias");
    c.add("nonlinearity").onlyWhen("view", {"layer", "null-space"});
    c.more(Tr::tr("Your own matrix, steepness, noise, selection"));
    c.add("W", Role::Weight);
    c.add("steepness");
    c.add("sigma", Role::Noise).onlyWhen("view", {"layer"});
    c.newDraws(Tr::tr("Run a new trial")).onlyWhen("view", {"layer"});
    c.add("grouping").onlyWhen("view", {"products"});
    c.add("null_vector").onlyWhen("view", {"null-space"});
}

} // namespace

LessonView view() {
    return {
        .id = "network",
        .draw = typed(draw),
        .controls = controls,
        .idea = Tr::tr(
            "Several neurons share the same {input:*inputs*}. Write each neuron’s {weight:*weights*} as a "
            "row, and the whole "
            "wiring is one matrix. A row is what one neuron listens to; a column is where one input goes."),
        .tries = {Tr::tr("Click a neuron, then an input. Which part of the matrix lights up?"),
                  Tr::tr("Drag a weight, and watch its wire. Which outputs change?"),
                  Tr::tr("In Rows or columns, choose 2\u00a0×\u00a03 and regroup the products."),
                  Tr::tr("In Null space, slide the input. Then remove an input and try again.")}};
}

} // namespace hillock::network
