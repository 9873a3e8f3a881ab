#include "ui/math/typesetter.h"

#include "ui/math/mathjax.h"

#include <QCoreApplication>
#include <QLoggingCategory>
#include <QResource>
#include <QThreadStorage>

#include <utility>

namespace hillock {

Typesetter& Typesetter::instance() {
    static Typesetter* only = nullptr;
    if (only == nullptr) {
        only = new Typesetter;
        // The worker must stop while there still are fonts and an application.
        qAddPostRoutine([] { delete std::exchange(only, nullptr); });
    }
    return *only;
}

Typesetter::Typesetter() : m_shelf(QResource(":/formulas.shelf").uncompressedData()), m_done(4 << 20) {
    // Qt remarks on the style of minified scripts.
    QLoggingCategory::setFilterRules("qt.qml.compiler.warning=false\nqt.qml.usedbeforedeclared=false");
    m_worker.setMaxThreadCount(1);
    m_worker.setThreadPriority(QThread::LowPriority);
    m_worker.setStackSize(8 << 20);   // Deep braces must reach the engine's limit before the stack's.
    m_worker.setExpiryTimeout(15000); // The engine ends with its thread.
    // Formulas that are done at about the same time cause one new layout.
    m_announcement.setSingleShot(true);
    m_announcement.setInterval(20);
    m_announcement.callOnTimeout([this] {
        {
            const QMutexLocker lock(&m_mutex);
            m_hasNews = false;
        }
        emit progressed();
    });
}

Typesetter::~Typesetter() {
    m_worker.clear();
    m_worker.waitForDone();
}

std::shared_ptr<const Typeset> Typesetter::find(const QString& tex, Order order) {
    const Key key(tex, order.display);
    const QMutexLocker lock(&m_mutex);
    if (auto shelved = m_done.contains(key) ? std::nullopt : m_shelf.find(key))
        remember(key, std::move(*shelved));
    while (!m_done.contains(key)) {
        if (!m_waiting.contains(key)) {
            m_waiting.insert(key);
            m_worker.start([this, key] { work(key); }, ++m_orders); // The latest is what is on screen.
        }
        if (!order.wait)
            return nullptr;
        m_oneDone.wait(&m_mutex);
    }
    return *m_done.object(key);
}

void Typesetter::work(const Key& key) {
    static QThreadStorage<MathJax*> engine;
    if (!engine.hasLocalData())
        engine.setLocalData(new MathJax);
    Typeset set = engine.localData()->typeset(key.first, key.second);

    const QMutexLocker lock(&m_mutex);
    if (m_shelving)
        m_shelf.add(key, set);
    remember(key, std::move(set));
    m_waiting.remove(key);
    m_oneDone.wakeAll();
    if (!std::exchange(m_hasNews, true))
        QMetaObject::invokeMethod(&m_announcement, "start", Qt::QueuedConnection);
}

void Typesetter::remember(const Key& key, Typeset set) {
    const qsizetype cost = set.svg.size() + 1000;
    m_done.insert(key, new std::shared_ptr(std::make_shared<const Typeset>(std::move(set))), cost);
}

bool Typesetter::finish() {
    QMutexLocker lock(&m_mutex);
    while (!m_waiting.isEmpty())
        m_oneDone.wait(&m_mutex);
    const bool hadNews = std::exchange(m_hasNews, false);
    lock.unlock();
    if (hadNews)
        emit progressed();
    return hadNews;
}

} // namespace hillock
