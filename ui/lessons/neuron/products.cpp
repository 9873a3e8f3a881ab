#include "ui/lessons/neuron/pictures.h"

namespace hillock::neuron {
namespace {

struct Term {
    QString id;
    QString name;
    double value = 0;
};

std::vector<Term> termsOf(const Inputs& in, const Results& out) {
    const int count = static_cast<int>(out.products.size());
    const int singly = count > inputsDrawn ? inputsDrawn - 1 : count;
    std::vector<Term> terms;
    terms.reserve(singly + 2);
    for (int i = 0; i < singly; ++i)
        terms.push_back({QString("product %1").arg(i + 1), weightName(i) + inputName(i), out.products[i]});
    if (singly < count)
        terms.push_back({"other products", Tr::tr("rest"), out.products.tail(count - singly).sum()});
    terms.push_back({"bias", "$b$", in.bias});
    return terms;
}

/// A block that points the way it goes: positive terms climb the left column, negative ones come down the
/// right.
void drawTerm(Panel& stack, const Term& term, double from) {
    const bool climbs = term.value > 0;
    const double to = from + term.value;
    const double left = climbs ? 0.02 : 1.06;
    const double right = left + 0.92;
    const double unitsPerPage = stack.y.span() / stack.box.height();
    const double shoulder = to - std::copysign(std::min(9 * unitsPerPage, std::abs(term.value)), term.value);
    stack
        .add(
            Area{
                {{left, from}, {left, shoulder}, {(left + right) / 2, to}, {right, shoulder}, {right, from}}},
            fill(Role::Quiet, climbs ? 0.14 : 0).opaque().outlined(1.3))
        .known(term.id)
        .named(term.name)
        .tip(withSign(term.value));

    const double height = std::abs(term.value) / unitsPerPage;
    const QString value = '*' + withSign(term.value, 3) + '*';
    const QPointF middle((left + right) / 2, (from + shoulder) / 2);
    if (height > 24 && stack.y.contains(middle.y()))
        stack.label(middle, height > 52 ? term.name + '\n' + value : value,
                    {.optional = true, .fit = 0.44 * stack.box.width()});
}

} // namespace

QPointF drawProducts(Figure& figure, const QRectF& box, const Inputs& in, const Results& out) {
    std::vector<Term> terms = termsOf(in, out);
    std::erase_if(terms, [](const Term& term) { return term.value == 0; });
    std::ranges::stable_partition(terms, [](const Term& term) { return term.value > 0; });
    double peak = 0;
    for (const Term& term : terms)
        peak += std::max(term.value, 0.0);

    Panel& page = figure.page();
    page.label({box.center().x(), box.top() + 14}, Tr::tr("products"), {.role = Role::Quiet});
    Panel& stack = figure.panel("products", box.adjusted(0, 44, 0, -8), {0, 2},
                                roundRange(Range{0, 4}.including(peak).including(out.sum)));
    double level = 0;
    for (const Term& term : terms) {
        drawTerm(stack, term, level);
        level += term.value;
    }
    stack.rule({0, 0}, {2, 0}, line(Role::Axis, 1));
    page.label(stack.toPage(QPointF(0, 0)), "0",
               {.role = Role::Quiet, .size = type::body - 1, .side = side::left, .gap = 6, .optional = true});
    if (peak > out.sum)
        stack.rule({0.48, peak}, {1.06, peak}, line(Role::Quiet, 1));
    return clampedTo(stack.box, stack.toPage(QPointF(peak > out.sum ? 1.52 : 0.48, out.sum)));
}

} // namespace hillock::neuron
