#include "ui/course/autosave.h"

#include "core/bad_input.h"
#include "core/files/write_file.h"
#include "core/tr.h"
#include "ui/course/snapshot.h"

#include <QDateTime>
#include <QDir>
#include <QtConcurrentRun>

namespace hillock {
namespace {

QString saveSnapshot(const QString& path, const Snapshot& snapshot) {
    try {
        writeFile(path, writeSnapshot(snapshot));
        return {};
    } catch (const WriteFailed& failure) {
        return failure.what();
    }
}

} // namespace

Autosave::Autosave(Course& course, const QString& folder) : m_course(course) {
    QDir().mkpath(folder);
    for (int copy = 1; !m_lock || m_lock->error() == QLockFile::LockFailedError; ++copy) {
        m_path =
            QDir(folder).filePath(copy == 1 ? QString("state.json") : QString("state-%1.json").arg(copy));
        m_lock.emplace(m_path + ".lock");
        m_lock->setStaleLockTime(0); // Only the death of its process frees a lock.
        m_lock->tryLock();
    }
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::saveInBackground);
    connect(&course, &Course::progressed, this, &Autosave::saveSoon);
    connect(&course.session(), &Session::figureChanged, this, &Autosave::saveSoon);
    connect(&course.session(), &Session::currentChanged, this, &Autosave::saveSoon);
    connect(&m_writing, &QFutureWatcherBase::finished, this, [this] {
        const QString failure = m_writing.result();
        if (!std::exchange(m_failed, !failure.isEmpty()) && m_failed)
            emit notice(Tr::tr("Your progress is not being kept. %1").arg(failure));
    });
}

Autosave::~Autosave() {
    m_writing.waitForFinished();
    if (const QString failure = saveSnapshot(m_path, snapshotOf(m_course)); !failure.isEmpty())
        qWarning().noquote() << failure;
}

void Autosave::resume() {
    QFile file(m_path);
    if (!m_path.endsWith("state.json"))
        emit notice(Tr::tr("Hillock is already running, so this window keeps a record of its own."));
    if (!file.exists())
        return;
    try {
        if (!file.open(QIODevice::ReadOnly))
            throw BadInput(file.errorString());
        restore(m_course, readSnapshot(file.readAll()));
    } catch (const BadInput& bad) {
        file.rename(m_path + QDateTime::currentDateTime().toString(".yyyyMMdd-HHmmsszzz") + ".damaged");
        emit notice(Tr::tr("The record of your last visit could not be read. %1 It is kept as %2.")
                        .arg(bad.message(), QDir::toNativeSeparators(file.fileName())));
    }
}

void Autosave::saveSoon() {
    if (!m_delay.isActive())
        m_delay.start();
}

void Autosave::saveInBackground() {
    if (m_writing.isRunning())
        saveSoon();
    else
        m_writing.setFuture(QtConcurrent::run(saveSnapshot, m_path, snapshotOf(m_course)));
}

} // namespace hillock
