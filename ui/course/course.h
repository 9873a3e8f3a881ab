#pragma once

#include "core/practice/practice.h"
#include "ui/course/guide.h"

namespace hillock {

/// A deck that the user has opened or is writing. Its text is the document.
struct Document {
    QString path;      ///< Empty until it is saved.
    QString text;      ///< May be ahead of the guide's deck, while it has a fault.
    QString savedText; ///< As last read from or written to `path`.

    bool isModified() const { return text != savedText; }
};

/// What goes on beside the figure: a guide or an open deck, free exploration, or practice.
class Course : public QObject {
    Q_OBJECT

public:
    enum class Mode { Guide, Explore, Practice };
    using Places = std::map<QString, Place>; ///< By lesson id.

    explicit Course(Session& session);

    Session& session() const { return m_session; }
    Mode mode() const { return m_mode; }
    void setMode(Mode mode);

    /// Of the open deck if there is one, or else of the lesson on show.
    Guide& guide();
    /// In the lesson on show.
    Place& place() { return m_places[m_session.current().lesson().id]; }
    const Places& places() const { return m_places; }
    void setPlaces(Places places);
    /// Forgets what is done. Each guide stays on its step, as its figure does.
    void clearProgress();

    const std::optional<Document>& document() const { return m_document; }
    /// `deck` is what the document's text read as, when it last had no fault. The figure stays as it is.
    void openDocument(Document document, Deck deck, Place place = {});
    const Place& documentPlace() const { return m_documentPlace; }
    /// Keeps the text whatever it says. The guide keeps its deck until it is given another.
    void editDocument(const QString& text);
    /// The file at `path` now holds `text`.
    void markSaved(const QString& path, const QString& text);
    void closeDocument();

    Problem problem();
    /// While this is true the figure is hidden, for it would give the answer away.
    bool awaitsAnswer() const { return m_mode == Mode::Practice && !m_wasRight; }
    bool wasRight() const { return m_wasRight.value_or(false); }
    /// Shows the worked answer in the figure.
    void closeProblem(bool right);
    void nextProblem();

signals:
    /// The mode, the guide or the problem is another one.
    void changed();
    /// Something that is worth remembering has happened within the guide, or to the document.
    void progressed();

private:
    std::unique_ptr<Guide> newGuide(Deck deck, Place& place);
    void refresh();

    Session& m_session;
    Mode m_mode = Mode::Guide;
    Places m_places;
    std::map<QString, std::unique_ptr<Guide>> m_guides;
    std::optional<Document> m_document;
    Place m_documentPlace;
    std::unique_ptr<Guide> m_documentGuide;
    std::optional<bool> m_wasRight;
};

} // namespace hillock
