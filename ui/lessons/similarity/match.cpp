#include "ui/lessons/similarity/pictures.h"

#include <array>
#include <set>

namespace hillock::similarity {
namespace {

constexpr int candidatesDrawn = 6;

struct Measure {
    QString id;
    QString name;
    QString formula;
    QString tex; ///< With %1 for the template and %2 for the candidate.
    QString rule;
    const Ranking& ranking;
    const Maybe<double>& winner;
};

std::array<Measure, 3> measuresOf(const Results& out) {
    return {{{"dot", Tr::tr("Dot product"), "${weight:*t*}·{input:*c*}$", R"(%1 \cdot %2)",
              Tr::tr("Greatest dot product"), out.contest.byDot, out.bestDot},
             {"cosine", Tr::tr("Cosine"), "$cos θ$", R"(\dfrac{%1 \cdot %2}{|%1| \, |%2|})",
              Tr::tr("Greatest cosine"), out.contest.byCosine, out.bestCosine},
             {"distance", Tr::tr("Distance"), "$|{weight:*t*} − {input:*c*}|$", "|%1 - %2|",
              Tr::tr("Least distance"), out.contest.byDistance, out.bestDistance}}};
}

/// "c₃", or "2 c₃" if it is stretched, for i from 0.
QString candidateName(const Inputs& in, int i) {
    const bool stretched = !in.equalLength && i + 1 == in.stretched && in.stretch != 1;
    return QString("$%1{input:*c*_{%2}}$").arg(stretched ? brief(in.stretch, 3) + ' ' : QString()).arg(i + 1);
}

Readout verdictOf(const Inputs& in, const Measure& measure) {
    const QString wanted = R"(\term{template}{\weight{\mathbf{t}}})";
    const QString candidate = R"(\input{\mathbf{c}})";
    if (!measure.winner)
        return texReadout(Tr::tr("%1: no single winner").arg(measure.name),
                          {measure.tex.arg(wanted, candidate)});
    const int i = static_cast<int>(*measure.winner) - 1;
    return texReadout(Tr::tr("%1: %2").arg(measure.rule, candidateName(in, i)),
                      {measure.tex.arg(wanted, tex::term(QString("candidate %1").arg(i + 1), candidate)) +
                       QString(R"(= \term{%1 %2}{\output{\result{%3}}})")
                           .arg(measure.id)
                           .arg(i + 1)
                           .arg(legible(measure.ranking.scores[i]))});
}

/// The winners, the stretched one, and then as many as fit from the top.
std::set<int> candidatesToDraw(const Inputs& in, const Results& out) {
    const int count = static_cast<int>(in.candidates.rows());
    std::set<int> rows{std::min(in.stretched, count) - 1};
    for (const Measure& measure : measuresOf(out))
        if (measure.winner)
            rows.insert(static_cast<int>(*measure.winner) - 1);
    for (int i = 0; i < count && rows.size() < candidatesDrawn; ++i)
        rows.insert(i);
    return rows;
}

/// A name and a length on the left of a row, and beside them the panel for its bars.
Panel& drawEntrant(Figure& figure, const QRectF& box, const Pattern& pattern, Range heights) {
    constexpr double nameWidth = 80;
    const QPointF middle(box.left(), box.center().y());
    figure.page().label(middle - QPointF(0, 12), pattern.name,
                        {.size = type::large, .side = side::right, .fit = nameWidth - 4});
    figure.page().label(
        middle + QPointF(0, 15), Tr::tr("length %1").arg(brief(normOf(pattern.entries), 3)),
        {.role = Role::Quiet, .size = type::small, .side = side::right, .fit = nameWidth - 4});
    return figure.panel(pattern.id + " bars", box.adjusted(nameWidth, 0, 0, 0),
                        {0.5, pattern.entries.size() + 0.5}, heights);
}

void drawCandidate(Figure& figure, const QRectF& box, const Inputs& in, const Contest& contest, int i,
                   Range heights) {
    const double gain = contest.gains[i];

    const Pattern pattern{QString("candidate %1").arg(i + 1), candidateName(in, i), contest.patterns.row(i),
                          Role::Input};
    Panel& panel = drawEntrant(figure, box, pattern, heights);
    addPatternBars(panel, pattern).paints([i, gain](int entry, int, double value) {
        return Change{"candidates", gain > 0 ? value / gain : value, i, entry};
    });
    Segments wanted;
    for (Eigen::Index j = 0; j < in.wanted.size(); ++j)
        wanted.lines << QLineF(j + 0.55, in.wanted[j], j + 1.45, in.wanted[j]);
    panel.add(wanted, line(Role::Weight, 2));
}

/// Candidate i's score as a bar, under its number and its place.
void drawScore(Figure& figure, const QRectF& cell, const Inputs& in, const Measure& measure, int i) {
    const Maybe<double>& score = measure.ranking.scores[i];
    const int place = measure.ranking.places[i];
    const bool wins = place == 1;
    const Role role = wins ? Role::Output : Role::Quiet;
    const QString id = QString("%1 %2").arg(measure.id).arg(i + 1);
    figure.panel(id + " cell", cell, {0, 1}, {0, 1})
        .add(Box{{0, 0, 1, 1}}, fill(Role::Output, wins ? 0.12 : 0).opaque())
        .known(id)
        .named(Tr::tr("%1 of %2").arg(measure.name, candidateName(in, i)))
        .tip(score ? Tr::tr("%1\n{quiet:place} %2").arg(brief(*score)).arg(place) : score.reason());
    const QRectF inner = rectAround(cell.center(), {cell.width() - 16, 50});
    figure.page().label(inner.topLeft() + QPointF(0, 11), legible(score),
                        {.role = wins ? Role::Output : Role::Text,
                         .size = type::heading,
                         .bold = wins,
                         .side = side::right,
                         .fit = inner.width() - (score ? 34 : 0)});
    if (!score)
        return;
    figure.page().label(
        inner.topRight() + QPointF(0, 11), wins ? Tr::tr("best") : QString("#%1").arg(place),
        {.role = role, .size = type::small, .bold = wins, .side = side::left, .optional = true});
    Range scores{0, 0};
    for (const Maybe<double>& each : measure.ranking.scores)
        scores = scores.including(each ? *each : 0);
    Panel& panel = figure.panel(id, inner.adjusted(0, 28, 0, 0),
                                measure.id == "cosine" ? Range{-1, 1} : roundRange(scores), {-1, 1});
    panel.add(Bars{.tops = {{*score, 0}}, .width = 1.3, .sideways = true},
              fill(role, wins ? 1 : 0.4).opaque());
    panel.rule({0, -1}, {0, 1}, line(Role::Axis, 1));
}

} // namespace

void drawMatch(Figure& figure, const Inputs& in, const Results& out) {
    figure.title = Tr::tr("Find the match");
    const std::set<int> drawn = candidatesToDraw(in, out);
    const int rows = 1 + static_cast<int>(std::max<size_t>(drawn.size(), 3));
    const QRectF area = figure.area();
    const QRectF left = area.adjusted(0, 0, -0.54 * area.width(), 0);
    const double reach = std::max(largestEntry(in.wanted), largestEntry(out.contest.patterns));
    const Range heights = roundRange({-reach, reach});

    const Pattern wanted{"template", "{weight:$*t*$}", in.wanted, Role::Weight};
    addPatternBars(drawEntrant(figure, rowOf(left, 0, rows), wanted, heights), wanted).paints("template");
    for (int row = 1; const int i : drawn) {
        const QRectF box = rowOf(left, row++, rows);
        figure.page().rule({area.left(), box.top() - 7}, {area.right(), box.top() - 7}, line(Role::Rule, 1));
        drawCandidate(figure, box, in, out.contest, i, heights);
    }

    const QRectF right = area.adjusted(left.width() + 16, 0, 0, 0);
    const QString note =
        std::ssize(drawn) < in.candidates.rows()
            ? Tr::tr("%1 of the %2 candidates, with the winners").arg(drawn.size()).arg(in.candidates.rows())
            : Tr::tr("Which candidate {input:$*c*$} is most like the template {weight:$*t*$}?");
    figure.page().label(right.topLeft() + QPointF(8, 13), note,
                        {.role = Role::Quiet, .side = side::right, .fit = right.width() - 8});
    QRectF column(right.topLeft(), QSizeF(right.width() / 3 - 4, right.height()));
    for (const Measure& measure : measuresOf(out)) {
        figure.readouts.push_back(verdictOf(in, measure));
        figure.page().label(rowOf(column, 0, rows).bottomLeft() + QPointF(8, 0),
                            QString("*%1*\n%2").arg(measure.name, measure.formula),
                            {.size = 16, .side = side::aboveRight, .fit = column.width() - 8});
        for (int row = 1; const int i : drawn)
            drawScore(figure, rowOf(column, row++, rows), in, measure, i);
        column.translate(column.width() + 6, 0);
    }
}

} // namespace hillock::similarity
