#include "ui/math/prose_document.h"

#include "ui/math/rough_tex.h"
#include "ui/math/typesetter.h"

#include <QRegularExpression>
#include <QTextCursor>
#include <QTextTable>

#include <ranges>

namespace hillock {
namespace {

/// Qt may break a line after any formula, even at a word joiner. So the comma or stop that follows one is
/// set as part of it. Takes those out of the words, and returns one for each run.
QStringList takeStops(ProseRuns& runs) {
    static const QRegularExpression punctuation("^[,.;:?!)]+");
    QStringList stops(std::ssize(runs));
    for (int i = 0; i + 1 < stops.size(); ++i) {
        if (runs[i].form == ProseRun::Form::Tex && runs[i + 1].form == ProseRun::Form::Words) {
            stops[i] = punctuation.match(runs[i + 1].text).captured();
            runs[i + 1].text.remove(0, stops[i].size());
        }
    }
    return stops;
}

/// Starts a paragraph, unless the cursor is in one that is still empty.
void startParagraph(QTextCursor& cursor, QTextBlockFormat format) {
    if (cursor.atStart())
        format.setTopMargin(0);
    if (cursor.block().length() > 1)
        cursor.insertBlock(format);
    else
        cursor.setBlockFormat(format);
}

} // namespace

ProseDocument::ProseDocument(Prose prose, ProseStyle style, Theme colours, bool wait)
    : m_prose(std::move(prose)), m_style(style), m_colours(colours), m_wait(wait) {
    setUndoRedoEnabled(false);
    setDefaultFont(textFont(style.size));
    setUseDesignMetrics(true);
    auto* formulas = new FormulaObject;
    formulas->setParent(this);
    documentLayout()->registerHandler(FormulaObject::type, formulas);
    build();
}

bool ProseDocument::refresh() {
    bool changed = false;
    for (auto&& [key, set] : m_formulas.asKeyValueRange()) {
        if (set)
            continue;
        set = Typesetter::instance().find(key.first, {.display = key.second});
        changed = changed || set;
    }
    if (changed)
        build();
    return changed;
}

void ProseDocument::build() {
    clear();
    setDocumentMargin(0);
    QTextCursor cursor(this);
    cursor.beginEditBlock();
    for (const ProseBlock& block : m_prose.blocks)
        addBlock(cursor, block);
    cursor.endEditBlock();
}

void ProseDocument::addBlock(QTextCursor& cursor, const ProseBlock& block) {
    using Form = ProseBlock::Form;
    if (block.form == Form::Table) {
        addTable(cursor, block);
        return;
    }
    const double indent = 1.4 * m_style.size;
    QTextBlockFormat format;
    format.setTopMargin((block.bullet.isEmpty() ? 0.7 : 0.35) * m_style.size);
    format.setLeftMargin(std::min(block.depth, 4) * indent);
    format.setLineHeight(0.22 * m_style.size, QTextBlockFormat::LineDistanceHeight);
    if (!block.bullet.isEmpty()) {
        format.setTextIndent(-indent);
        format.setTabPositions({{indent, QTextOption::LeftTab}});
    }
    if (block.form == Form::Rule)
        format.setProperty(QTextFormat::BlockTrailingHorizontalRulerWidth,
                           QTextLength(QTextLength::PercentageLength, 100));
    startParagraph(cursor, format);

    const ProseStyle style{m_style.size, block.quotation ? Role::Quiet : m_style.role,
                           m_style.bold || block.form == Form::Heading};
    if (!block.bullet.isEmpty() || block.form == Form::Rule)
        cursor.insertText(block.bullet + '\t', formatOf({}, style));
    addRuns(cursor, block.runs, style);
}

void ProseDocument::addTable(QTextCursor& cursor, const ProseBlock& block) {
    QTextTableFormat format;
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(m_colours[Role::Rule]);
    format.setCellPadding(0.3 * m_style.size);
    format.setTopMargin(0.7 * m_style.size);
    QTextTable* table = cursor.insertTable(block.rows.size(), block.rows.front().size(), format);
    for (int row = 0; row < table->rows(); ++row) {
        for (int column = 0; column < std::min<int>(table->columns(), block.rows[row].size()); ++column) {
            QTextCursor cell = table->cellAt(row, column).firstCursorPosition();
            addRuns(cell, block.rows[row][column], {m_style.size, m_style.role, row == 0});
        }
    }
    cursor.movePosition(QTextCursor::End);
}

void ProseDocument::addRuns(QTextCursor& cursor, ProseRuns runs, ProseStyle style) {
    using Form = ProseRun::Form;
    QTextBlockFormat carryOn = cursor.blockFormat();
    carryOn.setTextIndent(0);
    carryOn.setTopMargin(0.5 * style.size);
    QTextBlockFormat centred = carryOn;
    centred.setAlignment(Qt::AlignHCenter);

    Form before = Form::Words;
    const QStringList stops = takeStops(runs);
    for (const auto& [run, stop] : std::views::zip(runs, stops)) {
        QString text = run.text;
        if (before == Form::DisplayTex && run.form == Form::Words && text.startsWith(' '))
            text.remove(0, 1);
        if (text.isEmpty())
            continue;
        if (before == Form::DisplayTex || run.form == Form::DisplayTex)
            startParagraph(cursor, run.form == Form::DisplayTex ? centred : carryOn);
        if (run.form == Form::Tex || run.form == Form::DisplayTex)
            addFormula(cursor, run, stop, style);
        else
            cursor.insertText(text.replace('\n', QChar::LineSeparator), formatOf(run, style));
        before = run.form;
    }
}

void ProseDocument::addFormula(QTextCursor& cursor, const ProseRun& run, const QString& stop,
                               ProseStyle style) {
    const bool display = run.form == ProseRun::Form::DisplayTex;
    const QString tex = stop.isEmpty() ? run.text : run.text + "\\text{" + stop + '}';
    std::shared_ptr<const Typeset>& set = m_formulas[{tex, display}];
    if (!set)
        set = Typesetter::instance().find(tex, {display, m_wait});
    if (set && !set->error.isEmpty()) {
        cursor.insertText(run.text.simplified(), formatOf({.form = ProseRun::Form::Code}, style));
        cursor.insertText(" (" + set->error + ')' + stop,
                          formatOf({.italic = true}, {style.size, Role::Quiet}));
        return;
    }
    const TextBlock rough = set ? TextBlock() : TextBlock(roughMarkup(tex), {.size = style.size});
    cursor.insertText(QChar(QChar::ObjectReplacementCharacter),
                      FormulaObject::formatOf({set, rough, m_colours, style.role}, textFont(style.size)));
    // An unseen letter gives a line that holds only formulas its room below the baseline.
    cursor.insertText(QChar(0x2060), formatOf({}, style));
}

QTextCharFormat ProseDocument::formatOf(const ProseRun& run, ProseStyle style) const {
    QFont font = textFont(style.size, style.bold || run.bold);
    font.setItalic(run.italic);
    QTextCharFormat format;
    if (run.form == ProseRun::Form::Code) {
        font.setFamilies({"monospace"});
        font.setStyleHint(QFont::Monospace, font.styleStrategy());
        font.setPixelSize(style.size - 1);
        format.setBackground(m_colours[Role::Grid]);
    }
    format.setFont(font);
    format.setForeground(m_colours[style.role]);
    return format;
}

} // namespace hillock
