#include "ui/handout/pages.h"

#include "core/tr.h"
#include "ui/text/markup.h"
#include "ui/text/text_block.h"

#include <QAbstractTextDocumentLayout>
#include <QPagedPaintDevice>
#include <QTextBlock>

namespace hillock {
namespace {

constexpr double columnPixelsPerInch = 96;
constexpr QMarginsF paperMargins{64, 56, 64, 72};

/// The heights at which a page may end, in rising order: the tops of lines that have no other line beside
/// them, as they may in a table.
std::vector<double> breaksIn(const QTextDocument& text) {
    std::vector<std::pair<double, double>> lines;
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        const double top = text.documentLayout()->blockBoundingRect(block).top();
        for (int i = 0; i < block.layout()->lineCount(); ++i) {
            const QTextLine line = block.layout()->lineAt(i);
            lines.emplace_back(top + line.y(), top + line.y() + line.height());
        }
    }
    std::ranges::sort(lines);
    std::vector<double> breaks;
    double reached = 0;
    for (const auto& [top, bottom] : lines) {
        if (top >= reached && reached > 0)
            breaks.push_back(top);
        reached = std::max(reached, bottom);
    }
    breaks.push_back(text.size().height());
    return breaks;
}

} // namespace

Pages::Pages(QPagedPaintDevice& device, QString footer) : m_device(device), m_footer(std::move(footer)) {
    if (!m_painter.begin(&device))
        throw std::runtime_error(
            Tr::tr("The pages could not be started. Is the printer ready?").toStdString());
    const double scale = device.logicalDpiX() / columnPixelsPerInch;
    m_painter.scale(scale, scale);
    m_column = QRectF(0, 0, device.width() / scale, device.height() / scale) - paperMargins;
    paintFooter();
}

void Pages::keepTogether(double height) {
    if (!isAtTop() && m_used + height > m_column.height())
        turn();
}

void Pages::skip(double height) {
    if (!isAtTop())
        advance(height);
}

void Pages::flow(QTextDocument& text, double indent) {
    const std::vector<double> breaks = breaksIn(text);
    for (double from = 0; from < breaks.back();) {
        const double limit = from + height() - m_used;
        const auto beyond = std::ranges::upper_bound(breaks, limit);
        const bool aLineFits = beyond != breaks.begin() && *(beyond - 1) > from;
        if (!aLineFits && !isAtTop()) {
            turn();
            continue;
        }
        const double to = aLineFits ? *(beyond - 1) : limit; // A line can be taller than a page.
        m_painter.save();
        m_painter.translate(next() + QPointF(indent, -from));
        text.drawContents(&m_painter, {-2, from, width() - indent + 4, to - from - 0.1});
        m_painter.restore();
        advance(to - from);
        from = to;
    }
}

void Pages::turn() {
    m_device.newPage();
    m_used = 0;
    ++m_page;
    paintFooter();
}

void Pages::paintFooter() {
    const double top = m_column.bottom() + 22;
    const TextBlock number(QString::number(m_page), {.size = type::least});
    number.paint(m_painter, {m_column.right() - number.size().width(), top}, Theme(), Role::Quiet);
    TextBlock(literal(m_footer), {.size = type::least, .fit = width() - 60})
        .paint(m_painter, {m_column.left(), top}, Theme(), Role::Quiet);
}

} // namespace hillock
