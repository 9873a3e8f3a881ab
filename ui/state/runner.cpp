#include "ui/state/runner.h"

#include <QEventLoop>
#include <QtConcurrentRun>

namespace hillock {
namespace {

constexpr int progressSteps = 1000;

struct Unwanted {};

/// One thread runs every job. The allocator keeps freed memory by thread, so each further thread would hold
/// on to a set of large pictures.
QThreadPool* worker() {
    static QThreadPool pool;
    pool.setMaxThreadCount(1);
    return &pool;
}

void computeInBackground(QPromise<std::shared_ptr<const Outcome>>& promise, const Lesson* lesson,
                         const Values& values) {
    promise.setProgressRange(0, progressSteps);
    try {
        promise.addResult(std::make_shared<const Outcome>(lesson->compute(values, [&](double share) {
            if (promise.isCanceled())
                throw Unwanted();
            promise.setProgressValue(qRound(share * progressSteps));
        })));
    } catch (const Unwanted&) {
        return;
    } catch (const std::bad_alloc&) {
        promise.addResult(std::shared_ptr<const Outcome>()); // No figure is better than a stale one.
    }
}

} // namespace

Runner::Runner(const Lesson& lesson) : m_lesson(lesson) {
    connect(&m_job, &QFutureWatcherBase::finished, this, &Runner::jobEnded);
}

Runner::~Runner() {
    m_job.cancel();
    m_job.waitForFinished();
}

void Runner::request(const Values& values) {
    if (m_lesson.isHeavy(values)) {
        m_waiting = values;
        if (!m_running) {
            startWaitingJob();
            emit busyChanged(true);
        }
        return;
    }
    m_job.cancel();
    m_waiting.reset();
    m_light = values;
    emit outcomeChanged();
}

std::shared_ptr<const Outcome> Runner::outcome() {
    if (const auto values = std::exchange(m_light, std::nullopt))
        m_outcome = std::make_shared<const Outcome>(m_lesson.compute(*values, ignoreProgress));
    return m_outcome;
}

void Runner::waitUntilDone() const {
    QEventLoop loop;
    connect(this, &Runner::busyChanged, &loop, &QEventLoop::quit);
    while (isBusy())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
}

double Runner::progress() const {
    return static_cast<double>(m_job.progressValue()) / progressSteps;
}

void Runner::startWaitingJob() {
    m_running = true;
    m_job.setFuture(
        QtConcurrent::run(worker(), computeInBackground, &m_lesson, *std::exchange(m_waiting, std::nullopt)));
}

void Runner::jobEnded() {
    m_running = false;
    // A job is cancelled when later, light inputs have overtaken it.
    const bool wanted = !m_job.isCanceled();
    if (wanted) {
        m_outcome = m_job.result();
        m_light.reset();
    }
    if (m_waiting)
        startWaitingJob();
    else
        emit busyChanged(false);
    if (wanted)
        emit outcomeChanged();
}

} // namespace hillock
