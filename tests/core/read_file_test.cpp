#include "core/files/read_file.h"
#include "core/files/write_file.h"
#include "tests/core/support.h"

#include <QDir>
#include <QFile>
#include <QScopeGuard>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

using namespace hillock;
using namespace hillock::testing;

class ReadFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileWith(const QByteArray& bytes) {
        const QString path = m_folder.filePath("Übung 1.csv");
        writeFile(path, bytes);
        return path;
    }

    static bool refuses(const QString& path, const QString& cause) {
        const QString refusal = refusalOf([&] { readFile(path); });
        return refusal.contains(path) && refusal.contains(cause);
    }

private slots:
    void keepsEveryByte() {
        for (const QByteArray& bytes : {QByteArray(), QByteArray("a\0\r\n\xff", 5)})
            QCOMPARE(readFile(fileWith(bytes)), bytes);
    }

    void honoursByteOrderMarks() {
        // Python's "−1".encode(...) for utf-8, utf-8-sig, and utf-16 in both byte orders.
        for (const char* hex : {"e2889231", "efbbbfe2889231", "fffe12223100", "feff22120031"})
            QCOMPARE(readTextFile(fileWith(QByteArray::fromHex(hex))), QString("−1"));
    }

    void namesTheFileAndTheCause() {
        QVERIFY(refuses(m_folder.filePath("absent.csv"), "no such file"));
        QVERIFY(refuses(m_folder.path(), "folder"));
        const QString workbook = fileWith(QByteArray("PK\3\4\0\0", 6));
        QVERIFY(refusalOf([&] { readTextFile(workbook); }).contains("not plain text"));
    }

    void stopsAtTheLimit() {
        const QString path = fileWith("");
        QVERIFY(QFile::resize(path, mostFileBytes));
        QCOMPARE(readFile(path).size(), mostFileBytes);
        QVERIFY(QFile::resize(path, mostFileBytes + 1));
        QVERIFY(refuses(path, "limit of 64 MB"));
    }

    void aFullDiskKeepsTheOldFile() {
#ifdef Q_OS_UNIX
        const QString path = fileWith("old");
        const auto failsWhenFull = [&](qsizetype size) {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit full{100, usual.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            const auto lift = qScopeGuard([&] {
                setrlimit(RLIMIT_FSIZE, &usual);
                static_cast<void>(std::signal(SIGXFSZ, handler));
            });
            setrlimit(RLIMIT_FSIZE, &full);
            try {
                writeFile(path, QByteArray(size, 'x'));
                return false;
            } catch (const WriteFailed& failure) {
                return QString(failure.what()).contains(path);
            }
        };
        // The first fits Qt's buffer, and so fails only when it is flushed.
        for (const qsizetype size : {1000, 1000000}) {
            QVERIFY(failsWhenFull(size));
            QCOMPARE(readFile(path), "old");
            QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files).size(), 1);
        }
#else
        QSKIP("A limit on the size of files stands in for the full disk, and needs POSIX.");
#endif
    }

    void refusesAnUnreadableFile() {
        const QString path = fileWith("1");
        QVERIFY(QFile::setPermissions(path, QFile::WriteOwner));
        if (QFile(path).open(QIODevice::ReadOnly))
            QSKIP("This user may read any file.");
        QVERIFY(refuses(path, "Could not read"));
    }
};

QTEST_GUILESS_MAIN(ReadFileTest)
#include "read_file_test.moc"
