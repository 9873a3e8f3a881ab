#include "ui/course/course.h"

#include "core/tr.h"

namespace hillock {

Course::Course(Session& session) : m_session(session) {
    connect(&session, &Session::currentChanged, this, [this] {
        if (!m_document || m_mode != Mode::Guide)
            setMode(m_mode);
    });
    refresh();
}

void Course::setMode(Mode mode) {
    m_mode = mode == Mode::Practice && !hasPractice(m_session.current().lesson()) ? Mode::Guide : mode;
    m_wasRight.reset();
    refresh();
}

void Course::refresh() {
    for (const auto& [id, each] : m_guides)
        each->setWatching(false);
    guide().setWatching(m_mode == Mode::Guide);
    emit changed();
    emit progressed();
}

std::unique_ptr<Guide> Course::newGuide(Deck deck, Place& place) {
    auto made = std::make_unique<Guide>(m_session, std::move(deck), place);
    connect(made.get(), &Guide::stepChanged, this, &Course::progressed);
    connect(made.get(), &Guide::answered, this, &Course::progressed);
    return made;
}

Guide& Course::guide() {
    if (m_documentGuide)
        return *m_documentGuide;
    const Lesson& lesson = m_session.current().lesson();
    if (!m_guides.contains(lesson.id))
        m_guides.emplace(lesson.id, newGuide(openDeck(guidePath(lesson)), place()));
    return *m_guides.at(lesson.id);
}

void Course::setPlaces(Places places) {
    m_guides.clear();
    m_places = std::move(places);
    setMode(m_mode);
}

void Course::clearProgress() {
    const auto clear = [](Place& each) { each = {.step = each.step, .choice = each.choice}; };
    for (auto& [id, each] : m_places)
        clear(each);
    clear(m_documentPlace);
    setMode(m_mode);
}

void Course::openDocument(Document document, Deck deck, Place place) {
    m_document = std::move(document);
    m_documentPlace = std::move(place);
    m_documentGuide = newGuide(std::move(deck), m_documentPlace);
    setMode(Mode::Guide);
}

void Course::editDocument(const QString& text) {
    m_document->text = text;
    emit progressed();
}

void Course::markSaved(const QString& path, const QString& text) {
    m_document->path = path;
    m_document->savedText = text;
    emit progressed();
}

void Course::closeDocument() {
    m_document.reset();
    m_documentGuide.reset();
    refresh();
}

Problem Course::problem() {
    return practiceProblem(m_session.current().lesson(), place().problem - (m_wasRight ? 1 : 0));
}

void Course::closeProblem(bool right) {
    m_session.current().replace(problem().scene, Tr::tr("Answer"));
    m_wasRight = right;
    ++place().problem;
    place().problemsSolved += right ? 1 : 0;
    refresh();
}

void Course::nextProblem() {
    setMode(Mode::Practice);
}

} // namespace hillock
