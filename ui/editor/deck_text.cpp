#include "ui/editor/deck_text.h"

#include "core/tr.h"
#include "ui/editor/highlighter.h"
#include "ui/theme/theme.h"

#include <QMimeData>
#include <QRegularExpression>
#include <QScrollBar>

namespace hillock {
namespace {

QString replaceEach(const QString& text, const QRegularExpression& pattern,
                    const std::function<QString(const QString&)>& replacement) {
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        result += replacement(match.captured());
        done = match.capturedEnd();
    }
    return result.append(QStringView(text).sliced(done));
}

} // namespace

DeckText::DeckText() : m_highlighter(new DeckHighlighter(document())) {
    setAccessibleName(Tr::tr("The deck's text"));
    setFrameShape(QFrame::NoFrame);
    setTabChangesFocus(true);
    QFont typewriter = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    typewriter.setPixelSize(type::small);
    setFont(typewriter);
    document()->setDocumentMargin(10);
}

QString DeckText::folded(QString text) {
    static const QRegularExpression bulk(R"(grey16:\d+:[\w+/=]{200,}+|= ?\K\[.{10000,}+)");
    return replaceEach(text.replace("\r\n", "\n"), bulk, [this](const QString& content) {
        const QString standIn = QString("‹%1 %2›").arg(content.startsWith('[') ? "numbers" : "photo",
                                                       QString::number(qHash(content), 36));
        m_folds.insert(standIn, content);
        return standIn;
    });
}

QString DeckText::unfolded(const QString& text) const {
    static const QRegularExpression standIn(R"(‹\w+ \w+›)");
    if (m_folds.isEmpty())
        return text;
    return replaceEach(text, standIn, [this](const QString& found) { return m_folds.value(found, found); });
}

QString DeckText::shown() const {
    // toPlainText would turn an author's no-break spaces into plain ones.
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

QString DeckText::text() const {
    return unfolded(shown());
}

void DeckText::load(const QString& text) {
    m_folds.clear();
    setPlainText(folded(text));
}

void DeckText::change(const QString& text) {
    const QString before = shown();
    const QString after = folded(text);
    // Whole lines are replaced, so that no character is cut in two.
    const QStringView common(before.begin(), std::ranges::mismatch(before, after).in1);
    const qsizetype head = common.lastIndexOf('\n') + 1;
    qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
        before.rbegin();
    while (tail > 0 && before[before.size() - tail] != '\n')
        --tail;
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.setPosition(static_cast<int>(head));
    cursor.setPosition(static_cast<int>(before.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(after.sliced(head, after.size() - tail - head));
    cursor.endEditBlock();
}

void DeckText::revise(const Revision& revision) {
    if (revision.text != text())
        change(revision.text);
    const auto start = static_cast<int>(folded(revision.text.first(revision.selectionStart)).size());
    QTextCursor cursor(document());
    cursor.setPosition(start);
    cursor.setPosition(start + static_cast<int>(revision.selectionLength), QTextCursor::KeepAnchor);
    showFromTop(cursor);
}

void DeckText::goToLine(int line) {
    showFromTop(QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
}

void DeckText::showFromTop(const QTextCursor& cursor) {
    setTextCursor(cursor);
    verticalScrollBar()->setValue(cursor.block().firstLineNumber() - 1);
    ensureCursorVisible();
}

void DeckText::markFault(int line) {
    m_faultLine = line;
    if (line == 0) {
        setExtraSelections({});
        return;
    }
    QTextEdit::ExtraSelection band{
        QTextCursor(document()->findBlockByNumber(std::min(line, blockCount()) - 1)), {}};
    QTextEdit::ExtraSelection wave = band;
    band.format.setBackground(theme().faint(Role::Weight, 0.16));
    band.format.setProperty(QTextFormat::FullWidthSelection, true);
    wave.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    wave.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    wave.format.setUnderlineColor(theme()[Role::Weight]);
    setExtraSelections({band, wave});
}

void DeckText::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter->rehighlight();
        markFault(m_faultLine);
    }
}

QMimeData* DeckText::createMimeDataFromSelection() const {
    auto* copied = new QMimeData;
    copied->setText(unfolded(textCursor().selectedText().replace(QChar::ParagraphSeparator, '\n')));
    return copied;
}

bool DeckText::canInsertFromMimeData(const QMimeData* source) const {
    // A dropped file is for the window to open.
    return source->hasText() && !source->urls().value(0).isLocalFile();
}

void DeckText::insertFromMimeData(const QMimeData* source) {
    insertPlainText(folded(source->text()));
    ensureCursorVisible();
}

} // namespace hillock
