#pragma once

#include "core/lesson/lesson.h"

#include <QFutureWatcher>

namespace hillock {

/// Computes a lesson's results: light ones when they are first needed, heavy ones off the GUI thread.
/// One heavy job runs and one waits, so a long drag keeps showing results and ends on the right ones.
class Runner : public QObject {
    Q_OBJECT

public:
    explicit Runner(const Lesson& lesson);
    ~Runner() override;

    void request(const Values& values);
    std::shared_ptr<const Outcome> outcome();
    bool isBusy() const { return m_running || m_waiting; }
    /// Returns when the results are those of the latest inputs. The window keeps painting meanwhile.
    void waitUntilDone() const;
    /// Of the running job, from 0 to 1.
    double progress() const;

signals:
    void outcomeChanged();
    void busyChanged(bool busy);

private:
    void startWaitingJob();
    void jobEnded();

    const Lesson& m_lesson;
    std::shared_ptr<const Outcome> m_outcome;
    std::optional<Values> m_light;
    std::optional<Values> m_waiting;
    QFutureWatcher<std::shared_ptr<const Outcome>> m_job;
    bool m_running = false;
};

} // namespace hillock
