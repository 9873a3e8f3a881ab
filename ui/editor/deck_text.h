#pragma once

#include "core/deck/draft.h"

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace hillock {

/// A deck's own text, for typing in. A photo or a huge array would take seconds to lay out, so it is shown
/// as a short stand-in, which can be moved, copied and deleted like any word.
class DeckText : public QPlainTextEdit {
public:
    DeckText();

    /// With nothing folded, and lines that end in '\n'.
    QString text() const;
    /// Starts afresh, with nothing to undo.
    void load(const QString& text);
    /// Changes only the part that differs, as one undo step.
    void change(const QString& text);
    void revise(const Revision& revision);

    /// Of the cursor, from 1.
    int line() const { return textCursor().blockNumber() + 1; }
    void goToLine(int line);
    /// 0 marks none.
    void markFault(int line);

protected:
    void changeEvent(QEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    QString shown() const;
    QString folded(QString text);
    QString unfolded(const QString& text) const;
    void showFromTop(const QTextCursor& cursor);

    QHash<QString, QString> m_folds; ///< By stand-in.
    QSyntaxHighlighter* m_highlighter;
    int m_faultLine = 0;
};

} // namespace hillock
