#pragma once

#include "core/deck/draft.h"
#include "ui/editor/tex_check.h"

#include <QDockWidget>
#include <QFutureWatcher>
#include <QPointer>
#include <QTimer>

class QLabel;
class QPushButton;

namespace hillock {

class Course;
class DeckText;
class MainWindow;

/// The open deck's text, docked under the figure, with the buttons that write the figure into it.
/// The guide panel is its preview: it follows the cursor, and leaves the figure as it is.
class DeckEditor : public QDockWidget {
public:
    using Operation = Revision (*)(const QString&, int, const Lesson&, const Values&);

    explicit DeckEditor(MainWindow& window);

    /// A deck must be open.
    void open();
    /// As above, with the words selected that a new deck invites its author to replace.
    void openAt(const Revision& start);
    void apply(Operation operation);

private:
    QWidget* newButtons();
    QWidget* newMessages();
    void followCourse();
    void takeText();
    void readInBackground();
    void showReading(Reading reading);
    void showFault(int line, const QString& cause);
    void followCursor();
    void showStatus();

    MainWindow& m_window;
    Course& m_course;
    DeckText* m_text;
    QLabel* m_headline;
    QLabel* m_message;
    QPushButton* m_goToFault;

    QPointer<QObject> m_guide; ///< Each document has its own, so this tells when another is opened.
    QString m_known;           ///< The document's text when the editor last agreed with it.
    int m_step = 0;            ///< Likewise the guide's step.
    bool m_changing = false;   ///< The text or the cursor is being moved by the program.
    bool m_endsLinesWithReturn = false;

    QTimer m_pause;
    QFutureWatcher<Reading> m_reader;
    TexCheck m_texCheck;
    int m_faultLine = 0;
    QString m_fault;
};

} // namespace hillock
