#include "ui/lessons/codes/pictures.h"
#include "ui/math/tex.h"

// The table of dot products, and how one of its cells comes about.
namespace hillock::codes {
namespace {

struct Pair {
    int item = 1;
    int other = 1;
};

Pair pairAt(Spot spot, int size) {
    return {spot.index / size + 1, spot.index % size + 1};
}

Edit choosing(Pair pair) {
    return {{"item", pair.item}, {"other", pair.other}};
}

/// Every number in a small table, and only the diagonal in a middling one.
void writeEntries(Panel& table, const Matrix& gram) {
    const Eigen::Index size = gram.rows();
    for (int i = 0; i < size && size <= 16; ++i)
        for (int j = 0; j < size; ++j)
            if (size <= 8 || i == j)
                table.label(QPointF(j + 1, i + 1), brief(gram(i, j)),
                            {.role = i == j ? Role::Ground : Role::Quiet,
                             .size = size > 8 ? type::least : type::heading,
                             .bold = i == j});
}

void drawTable(Figure& figure, const QRectF& box, const Inputs& in, const Matrix& gram, Pair shown) {
    const double face = std::clamp(box.width() / (in.size + 1), 24.0, 52.0);
    const QRectF cells = box.adjusted(face + 4, face + 4, 0, -54);
    const double end = in.size + 0.5;
    Panel& table = figure.panel("table", cells, {0.5, end}, {end, 0.5});
    table
        .add(Grid{.rect = {0.5, 0.5, 1.0 * in.size, 1.0 * in.size},
                  .matrix = gram,
                  .range = {-gram(0, 0), gram(0, 0)}},
             fill(Role::Output))
        .known("gram")
        .tip([=](Spot spot) {
            const auto [item, other] = pairAt(spot, in.size);
            return QString("%1 · %2 = {output:*%3*}")
                .arg(nameIn(in, item), nameIn(in, other), brief(gram(item - 1, other - 1)));
        })
        .clicks([size = in.size](Spot spot) { return choosing(pairAt(spot, size)); });
    table.add(Box{{0.5, shown.item - 0.5, 1.0 * in.size, 1}}, fill(Role::Input, 0.1));
    table.add(Box{{shown.other - 0.5, 0.5, 1, 1.0 * in.size}}, fill(Role::Input, 0.1));
    QList<QLineF> rules;
    for (int i = 0; i <= in.size; i += in.size > 16 ? in.size : 1)
        rules << QLineF(0.5, i + 0.5, end, i + 0.5) << QLineF(i + 0.5, 0.5, i + 0.5, end);
    table.add(Segments{rules}, line(Role::Rule, 1));
    writeEntries(table, gram);

    Panel& page = figure.page();
    const double pitch = std::min(cells.width(), cells.height()) / in.size;
    for (int i = 1; i <= in.size; ++i) {
        const QPointF diagonal = table.toPage(QPointF(i, i));
        const QSizeF size = QSizeF(1, 1) * (in.size > 16 ? face : std::min(face, pitch));
        if (in.size <= 16 || i == shown.item)
            drawFace(page, rectAround({box.left() + face / 2, diagonal.y()}, size), in, i);
        if (in.size <= 16 || i == shown.other)
            drawFace(page, rectAround({diagonal.x(), box.top() + face / 2}, size), in, i);
    }
    table.add(Box{rectAround(QPointF(in.other, in.item), {1, 1})}, line(Role::Input, in.size > 16 ? 1.5 : 3))
        .known("pair")
        .named(QString("%1 · %2").arg(nameIn(in, in.item), nameIn(in, in.other)))
        .tip(Tr::tr("Drag, or use the arrow keys."))
        .drags({1, 1}, [size = in.size](QPointF to) {
            return choosing({std::clamp(qRound(to.y()), 1, size), std::clamp(qRound(to.x()), 1, size)});
        });
    page.label({cells.center().x(), cells.bottom() + 10},
               Tr::tr("Every pair of different relatives gives 0: the patterns are *orthogonal*."),
               {.role = Role::Quiet, .side = side::below, .wrap = cells.width()});
}

/// A bar for each neuron, up or down from a line.
void drawStrip(Figure& figure, const QString& id, const QRectF& box, const QString& name,
               const Vector& values) {
    figure.page().label(box.topLeft() + QPointF(0, 10), name, {.side = side::right, .fit = box.width()});
    Panel& strip = figure.panel(id, box.adjusted(0, 24, 0, -10), {0.4, values.size() + 0.6}, {-1.15, 1.15});
    strip.add(Box{{strip.x.min, strip.y.min, strip.x.span(), strip.y.span()}}, fill(Role::Panel));
    strip.xName = Tr::tr("neuron");
    strip.yName = Tr::tr("value");
    Bars up;
    Bars down;
    for (int i = 0; i < values.size(); ++i) {
        (values[i] < 0 ? down : up).tops << QPointF(i + 1, values[i]);
        if (values.size() <= 8)
            strip.label({i + 1.0, values[i] == 0 ? 0.3 : values[i] / 2}, withSign(values[i]),
                        {.role = values[i] > 0 ? Role::Ground : Role::Text,
                         .size = type::small,
                         .bold = values[i] != 0});
    }
    strip.add(up, fill(Role::Output)).known(id + "-up").named(name);
    strip.add(down, fill(Role::Axis, 0.35).opaque()).known(id + "-down").named(name);
    strip.rule({strip.x.min, 0}, {strip.x.max, 0}, line(Role::Axis, 1));
}

QString howTheyAdd(const Vector& terms) {
    const auto positive = (terms.array() > 0).count();
    const auto negative = (terms.array() < 0).count();
    if (negative > 0)
        return Tr::tr("%1 up and %2 down: they *cancel*.").arg(positive).arg(negative);
    return positive == 0 ? Tr::tr("No overlap: every product is *0*.")
                         : Tr::tr("Against itself, *nothing cancels*.");
}

Readout sumReadout(const Inputs& in, Pair pair, const Vector& terms, double dot) {
    constexpr int written = 8;
    QString sum;
    // Bars that go up and bars that go down are counted apart, as drawStrip draws them.
    int up = 0;
    int down = 0;
    for (int i = 0; i < std::min(in.size, written); ++i) {
        const bool negative = terms[i] < 0;
        if (i > 0 || negative)
            sum += R"(\mathbin{)" + tex::live(negative ? "−" : "+") + '}';
        sum += tex::term(negative ? QString("terms-down#%1").arg(down++) : QString("terms-up#%1").arg(up++),
                         tex::live(brief(std::abs(terms[i]))));
    }
    return texReadout(
        Tr::tr("%1 · %2, before any lesion").arg(nameIn(in, pair.item), nameIn(in, pair.other)),
        {QString(R"(\displaystyle \term{first-up,first-down}{\output{\mathbf{a}}} \cdot )"
                 R"(\term{second-up,second-down}{\output{\mathbf{b}}} = \sum_i \output{a_i} \, \output{b_i})"
                 R"( = %1 = \term{pair}{\result{%2}})")
             .arg(in.size > written ? sum + R"( + \cdots)" : sum, brief(dot))});
}

} // namespace

void drawProducts(Figure& figure, const Inputs& in, const Results& out) {
    figure.title = Tr::tr("Dot products");
    const auto pointed = figure.pointedAt("gram");
    const bool onTable = pointed && pointed->index < in.size * in.size;
    const Pair pair = onTable ? pairAt(*pointed, in.size) : Pair{in.item, in.other};
    const Analysis& code = out.of(in.code);

    const QRectF area = figure.area();
    const double tableWidth = std::min(0.56 * area.width(), area.height() - 96);
    drawTable(figure,
              figure.heading({area.topLeft(), QSizeF(tableWidth, area.height())},
                             Tr::tr("%1: each with each").arg(titleOf(in.code))),
              in, code.gram, pair);

    const QRectF box = figure.heading(area.adjusted(tableWidth + 36, 0, 0, 0), Tr::tr("Neuron by neuron"));
    const double height = (box.height() - 34) / 3;
    const auto place = [&](int row) {
        return QRectF(box.left(), box.top() + row * height, box.width(), height);
    };
    const Vector terms = products(code.patterns, pair.item, pair.other);
    drawStrip(figure, "first", place(0), "{output:$*a*$}: *" + nameIn(in, pair.item) + '*',
              code.patterns.row(pair.item - 1));
    drawStrip(figure, "second", place(1), "× {output:$*b*$}: *" + nameIn(in, pair.other) + '*',
              code.patterns.row(pair.other - 1));
    drawStrip(figure, "terms", place(2), Tr::tr("= *the products*"), terms);
    figure.page()
        .label({box.center().x(), box.bottom() - 12}, howTheyAdd(terms),
               {.size = type::heading, .fit = box.width()})
        .known("verdict");
    figure.readouts = {sumReadout(in, pair, terms, code.gram(pair.item - 1, pair.other - 1))};
}

} // namespace hillock::codes
