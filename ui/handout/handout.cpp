#include "ui/handout/handout.h"

#include "core/files/write_file.h"
#include "core/tr.h"
#include "ui/export/figure_picture.h"
#include "ui/handout/pages.h"
#include "ui/lessons/views.h"
#include "ui/math/prose_document.h"
#include "ui/theme/widget_style.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>

#include <list>

namespace hillock {
namespace {

constexpr Theme onPaper{.dark = false};
constexpr int printedSize = 14;
constexpr QSize printedFigure{820, 600}; ///< Before it is shrunk to the column.
constexpr double stepGap = 30;

Prose wordsOf(const QString& text) {
    return {{{.runs = {{text}}}}};
}

/// Something that the handout puts under the one before: text, or else a figure.
struct Piece {
    double gap = 0; ///< Above it.
    std::unique_ptr<ProseDocument> text;
    double indent = 0;
    std::function<void(QPointF)> paint; ///< At its top left: the figure, or what stands beside the text.
    double height = 0;
};

/// Pieces that stay on one page if they can.
using Passage = std::vector<Piece>;

double heightOf(const Passage& passage) {
    double height = 0;
    for (const Piece& piece : passage)
        height += piece.gap + piece.height;
    return height;
}

class Handout {
public:
    Handout(QPagedPaintDevice& device, const QString& title) : m_pages(device, title) {
        if (!title.isEmpty())
            place(text(0, wordsOf(title), {.size = 28, .bold = true}));
    }

    void addStep(const Step& step, int number, const Progress& progress) {
        std::list<Passage> passages;
        Prose heading = step.heading.empty() ? wordsOf(step.lesson->title) : step.heading;
        heading.blocks.front().runs.insert(heading.blocks.front().runs.begin(),
                                           {QString("%1. ").arg(number)});
        Passage& words = passages.emplace_back();
        words.push_back(text(stepGap, heading, {.size = 19, .bold = true}));
        words.push_back(text(6, step.prose, {printedSize}));
        // A step that only talks on is about the figure above it.
        if (number == 1 || step.hasOwnScene || step.prediction || step.challenge)
            passages.emplace_back().push_back(figure(step, progress));
        if (step.prediction)
            passages.push_back(prediction(*step.prediction));
        if (step.challenge)
            passages.push_back(question(Tr::tr("Your turn"), step.challenge->task));

        double whole = 0;
        for (const Passage& passage : passages)
            whole += heightOf(passage);
        // The first step stays under the deck's title. No heading is left alone at the foot of a page.
        if (number > 1)
            m_pages.keepTogether(whole <= m_pages.height() ? whole : m_pages.height() / 4);
        for (const Passage& passage : passages) {
            if (&passage != &words && heightOf(passage) <= m_pages.height())
                m_pages.keepTogether(heightOf(passage));
            for (const Piece& piece : passage)
                place(piece);
        }
    }

private:
    Piece text(double gap, const Prose& prose, ProseStyle style, double indent = 0) const {
        if (prose.empty())
            return {};
        auto document = std::make_unique<ProseDocument>(prose, style, onPaper, true);
        document->setTextWidth(m_pages.width() - indent);
        const double height = document->size().height();
        return {.gap = gap, .text = std::move(document), .indent = indent, .height = height};
    }

    Piece figure(const Step& step, const Progress& progress) {
        const QSizeF size =
            QSizeF(printedFigure).scaled(m_pages.width(), 0.8 * m_pages.height(), Qt::KeepAspectRatio);
        const auto paint = [this, size, &step,
                            outcome = step.lesson->compute(step.scene, progress)](QPointF at) {
            QPainter& painter = m_pages.painter();
            painter.save();
            painter.translate(at);
            painter.scale(size.width() / printedFigure.width(), size.height() / printedFigure.height());
            paintTitledFigure(
                painter, [&](Figure& drawn) { viewOf(*step.lesson).draw(drawn, outcome); }, printedFigure,
                onPaper);
            painter.restore();
            paintBox(painter, QRectF(at, size).adjusted(-1, -1, 1, 1), Qt::transparent, onPaper[Role::Rule],
                     1, 3);
        };
        return {.gap = 12, .paint = paint, .height = size.height()};
    }

    Passage question(const QString& headline, const Prose& asked) const {
        Passage passage;
        passage.push_back(text(14, wordsOf(headline), {.size = printedSize, .bold = true}));
        passage.push_back(text(2, asked, {printedSize}));
        return passage;
    }

    Passage prediction(const Prediction& asked) {
        Passage passage = question(Tr::tr("Predict first"), asked.question);
        for (int i = 0; const Prose& choice : asked.choices) {
            passage.push_back(text(5, choice, {printedSize}, 44));
            passage.back().paint = [this, letter = QChar('A' + i++ % 26)](QPointF at) {
                paintBox(m_pages.painter(), {at + QPointF(0, 1.5), QSizeF(14, 14)}, Qt::transparent,
                         onPaper[Role::Text], 1, 2);
                TextBlock(letter, {.size = printedSize, .bold = true})
                    .paint(m_pages.painter(), at + QPointF(23, 0), onPaper, Role::Quiet);
            };
        }
        return passage;
    }

    void place(const Piece& piece) {
        m_pages.skip(piece.gap);
        m_pages.keepTogether(std::min(piece.height, 4.0 * printedSize));
        if (piece.paint)
            piece.paint(m_pages.next());
        if (piece.text)
            m_pages.flow(*piece.text, piece.indent);
        else
            m_pages.advance(piece.height);
    }

    Pages m_pages;
};

} // namespace

QPageLayout localPaper() {
    const auto territory = QLocale::system().territory();
    const bool letter =
        territory == QLocale::UnitedStates || territory == QLocale::Canada || territory == QLocale::Mexico;
    return {QPageSize(letter ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait, {}};
}

void paintHandout(QPagedPaintDevice& device, const Deck& deck, const Progress& progress) {
    Handout handout(device, deck.title);
    const auto count = static_cast<double>(deck.steps.size());
    for (int done = 0; const Step& step : deck.steps) {
        progress(done / count);
        handout.addStep(step, done + 1, [&](double share) { progress((done + share) / count); });
        ++done;
    }
    progress(1);
}

void writeHandout(const QString& path, const Deck& deck, const QPageLayout& paper, const Progress& progress) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Hillock");
    pdf.setTitle(deck.title);
    pdf.setPageLayout({paper.pageSize(), paper.orientation(), {}});
    paintHandout(pdf, deck, progress);
    writeFile(path, buffer.data());
}

} // namespace hillock
