#include "ui/math/live_formula.h"

#include "ui/math/rough_tex.h"
#include "ui/math/typesetter.h"
#include "ui/text/markup.h"

#include <QDeadlineTimer>
#include <QPainter>
#include <QRegularExpression>

#include <cmath>
#include <ranges>

namespace hillock {
namespace {

constexpr double largestEm = 23;
constexpr double slotHeight = 0.7; ///< In ems: a digit's.
/// A slot stays as it is while its number leaves no more than this free: a sign, a point and a digit.
constexpr double mostSpareEms = 1.5;

/// TextBlock sets mathematics 1.15 times as large as the size it is given.
TextBlock numberAt(const QString& markup, double em) {
    return {markup, {.size = std::max(1, qRound(em / 1.15))}};
}

double emsOf(const QString& markup) {
    return std::ceil(numberAt(markup, largestEm).size().width() / largestEm * 20) / 20;
}

/// The line as it was last shown.
struct Fitted {
    QList<double> widths;
    std::shared_ptr<const Typeset> set;
    QStringList numbers;
    QDeadlineTimer moving; ///< Runs out once the numbers have been at rest for a while.
};

} // namespace

/// One line, taken apart into what changes from frame to frame and what does not.
struct LiveFormula::Source {
    struct Slot {
        QString markup;
        double width = 0;
        double indent = 0.5; ///< The share of its spare room that lies before the number.
    };

    QStringList around{QString()}; ///< The TeX before, between and after the slots.
    std::vector<Slot> numbers;
    QList<QStringList> ties;
    std::shared_ptr<const Typeset> set;

    Source(const QString& tex, bool wait) {
        split(tex);
        fit(wait);
    }

    void split(const QString& tex) {
        static const QRegularExpression ours(
            R"(\\(live|result|term)(?:\[([^\]]*)\])?\{((?:\\.|[^{}\\])*)\})");
        qsizetype from = 0;
        for (const QRegularExpressionMatch& match : ours.globalMatch(tex)) {
            around.last() += tex.mid(from, match.capturedStart() - from);
            from = match.capturedEnd();
            if (match.capturedView(1) == u"term") {
                around.last() += QString("\\class{term-%1}").arg(ties.size());
                ties << match.captured(3).split(',');
                continue;
            }
            const bool isResult = match.capturedView(1) == u"result";
            const auto markup = [&](int i) {
                return QString(isResult ? "{mark:$%1$}" : "$%1$").arg(match.captured(i));
            };
            numbers.push_back({markup(3),
                               std::max(emsOf(markup(3)), match.hasCaptured(2) ? emsOf(markup(2)) : 0),
                               isResult               ? 0
                               : match.hasCaptured(2) ? 1
                                                      : 0.5});
            around << QString();
        }
        around.last() += tex.mid(from);
    }

    QString withSlots(const QList<double>& widths) const {
        QString tex = around[0];
        for (int i = 0; i < widths.size(); ++i)
            tex += QString(R"({\class{slot-%1}{\Rule{%2em}{%3em}{0em}}})")
                       .arg(i)
                       .arg(widths[i])
                       .arg(slotHeight) +
                   around[i + 1];
        return tex;
    }

    /// Keeps the slots that were last shown while they will do, so that nothing jumps in a drag. Numbers
    /// at rest get slots that just fit. So does an export, which must not depend on what came before.
    void fit(bool wait) {
        static QCache<QStringList, Fitted> shown(200);
        const Fitted* before = wait ? nullptr : shown.object(around);
        const auto markups = numbers | std::views::transform(&Slot::markup) | std::ranges::to<QStringList>();
        const bool keeps = before != nullptr && !before->moving.hasExpired();
        QList<double> widths;
        for (const Slot& slot : numbers) {
            const double had = keeps ? before->widths[widths.size()] : 0;
            widths << (had > slot.width && had <= slot.width + mostSpareEms ? had : slot.width);
        }
        set = before != nullptr && widths == before->widths
                  ? before->set
                  : Typesetter::instance().find(withSlots(widths), {.wait = wait});
        const bool same = before != nullptr && before->numbers == markups;
        if (set && !wait)
            shown.insert(around,
                         new Fitted{widths, set, markups, same ? before->moving : QDeadlineTimer(restTime)});
        else if (before != nullptr)
            set = before->set;
    }

    double ascent() const { return std::max(0.9, -set->box.top()); }
    double height() const { return ascent() + std::max(0.35, set->box.bottom()) + 0.1; }
};

LiveFormula::LiveFormula(const QStringList& lines, QSizeF room, bool wait) {
    std::vector<Source> sources;
    for (const QString& tex : lines)
        sources.emplace_back(tex, wait);
    QSizeF ems(0, 0);
    for (int i = 0; i < lines.size(); ++i) {
        const Source& source = sources[i];
        if (!source.set || !source.set->error.isEmpty()) {
            m_error = source.set ? source.set->error + '\n' + lines[i] : QString();
            showInstead(source.set
                            ? TextBlock(literal(m_error), {.size = type::least, .wrap = room.width()})
                            : TextBlock(roughMarkup(lines), {.size = type::large - 2, .fit = room.width()}));
            return;
        }
        ems = {std::max(ems.width(), source.set->box.width()), ems.height() + source.height()};
    }

    m_em = std::min({largestEm, room.width() / ems.width(), room.height() / ems.height()});
    m_size = ems * m_em;
    double top = 0;
    for (const Source& source : sources) {
        place(source, {0, top + source.ascent() * m_em});
        top += source.height() * m_em;
    }
}

void LiveFormula::showInstead(const TextBlock& text) {
    m_texts.push_back({text});
    m_size = text.size();
}

void LiveFormula::place(const Source& source, QPointF origin) {
    m_lines.push_back({source.set, origin});
    const auto onPage = [&](const QRectF& box) {
        return QRectF(origin + box.topLeft() * m_em, box.size() * m_em);
    };
    for (const auto& [i, number] : std::views::enumerate(source.numbers)) {
        const Typeset::Part part = source.set->parts.value(QString("slot-%1").arg(i));
        const QRectF slot = onPage(part.box);
        const TextBlock block = numberAt(number.markup, slot.height() / slotHeight);
        const double width = block.size().width();
        const double squeeze = width > 1.1 * slot.width() ? slot.width() / width : 1;
        const double indent = number.indent * (slot.width() - width * squeeze);
        m_texts.push_back({block, slot.bottomLeft() + QPointF(indent, -block.baseline()),
                           part.role.value_or(Role::Text), squeeze});
    }
    for (int i = 0; i < source.ties.size(); ++i) {
        const Typeset::Part part = source.set->parts.value(QString("term-%1").arg(i));
        // A small letter is as easy to point at as a tall one.
        const QRectF box = part.box.adjusted(-0.1, -std::max(0.17, 0.87 - part.box.height()), 0.1, 0.2);
        m_terms.push_back({source.ties[i], onPage(box), part.role.value_or(Role::Text)});
    }
}

void LiveFormula::paint(QPainter& painter, QPointF topLeft, Theme colours) const {
    for (const Line& line : m_lines)
        line.set->paint(painter, topLeft + line.origin, m_em, colours, Role::Text);
    const QTransform page = painter.transform();
    for (const Text& text : m_texts) {
        const QPointF at = topLeft + text.topLeft;
        painter.setTransform(QTransform(text.squeeze, 0, 0, 1, at.x(), at.y()) * page);
        text.block.paint(painter, {}, colours, text.role);
    }
    painter.setTransform(page);
}

} // namespace hillock
