#include "core/files/read_file.h"
#include "core/files/write_file.h"
#include "tests/core/support.h"

#include <QFile>
#include <QTemporaryDir>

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
