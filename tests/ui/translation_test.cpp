#include "core/lessons/lessons.h"
#include "tests/extremes.h"
#include "tests/ui/support.h"
#include "ui/text/markup.h"

#include <QLineEdit>
#include <QTranslator>

#include <clocale>

using namespace hillock;
using namespace hillock::testing;

namespace {

/// Makes every text half as long again, as German often does.
class Stretcher : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char*, int) const override {
        const QString text = QString::fromUtf8(source);
        if (qstrcmp(context, "hillock::Tr") != 0 || text.contains('\\'))
            return {};
        const QString lastLine = plainText(text.section('\n', -1));
        return text + QString("ungs ")
                          .repeated(static_cast<int>(lastLine.size()))
                          .left(lastLine.size() / 2)
                          .trimmed();
    }
};

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY(std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr);
        QLocale::setDefault(QLocale::German);
        QCoreApplication::installTranslator(&m_stretcher);
        QVERIFY(lessons().front().title.endsWith("ung"));
    }

    void longerLabelsStillFitASmallScreen() {
        QStringList faults;
        for (const Lesson& lesson : lessons()) {
            App app(lesson.id, {}, {1024, 768});
            for (const Edit& view : viewsOf(lesson)) {
                app.state().edit(view);
                for (const QString& fault : faultsOf(app.figure()))
                    faults << QString("%1 %2: %3").arg(lesson.id, app.figure().title, fault.simplified());
                QCOMPARE(app.window.size(), QSize(1024, 768));
            }
        }
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

    void numbersKeepTheirPoint() {
        App app("neuron");
        app.type("bias", "0,098");
        QCOMPARE(app.value("bias").number(), 0.098);
        QCOMPARE(app.widget<QLineEdit>("bias").text(), "0.098");
        QCOMPARE(readDeck(writeScene(app.state().lesson(), app.state().values()), "scene")
                     .steps[0]
                     .scene["bias"]
                     .number(),
                 0.098);
        QCOMPARE(Goal(app.state().lesson(), "bias > 0.097 && bias < 0.099").isMet(*app.state().outcome()),
                 true);
    }

private:
    Stretcher m_stretcher;
};

QTEST_MAIN(TranslationTest)
#include "translation_test.moc"
