#pragma once

#include "ui/math/shelf.h"

#include <QCache>
#include <QMutex>
#include <QSet>
#include <QThreadPool>
#include <QTimer>
#include <QWaitCondition>

#include <memory>

namespace hillock {

/// Sets TeX on a worker thread, and remembers it. MathJax loads with the first formula, and is let go when
/// idle. \input{…}, \weight{…}, \output{…}, \noise{…} and \quiet{…} give their role's colour.
class Typesetter : public QObject {
    Q_OBJECT

public:
    struct Order {
        bool display = false; ///< As on a line of its own, with large sums and fractions.
        bool wait = false;    ///< For an export. A window never waits.
    };

    /// The application's one typesetter. Use it from the GUI thread.
    static Typesetter& instance();

    /// Null until it is set: ask again on progressed().
    std::shared_ptr<const Typeset> find(const QString& tex, Order order);
    /// Waits for every formula that was asked for, and tells its users, before a screenshot.
    /// Returns whether there was any; the users may then ask for more.
    bool finish();

    /// For the build: from now on, whatever is set goes on the shelf too.
    void startShelving() { m_shelving = true; }
    const Shelf& shelf() const { return m_shelf; }

signals:
    void progressed();

private:
    using Key = Shelf::Key;

    Typesetter();
    ~Typesetter() override;
    void work(const Key& key);
    void remember(const Key& key, Typeset set);

    QMutex m_mutex; ///< Guards the next four.
    Shelf m_shelf;
    QCache<Key, std::shared_ptr<const Typeset>> m_done;
    QSet<Key> m_waiting;
    bool m_hasNews = false;
    QWaitCondition m_oneDone;
    int m_orders = 0;
    bool m_shelving = false;
    QTimer m_announcement;
    QThreadPool m_worker;
};

} // namespace hillock
