#include "core/lesson/report.h"
#include "core/lessons/lessons.h"
#include "tests/core/support.h"
#include "tests/extremes.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

using namespace hillock;
using namespace hillock::testing;

namespace {

bool agrees(const QJsonValue& got, const QJsonValue& wanted, double tolerance) {
    if (wanted.isArray())
        return got.isArray() &&
               std::ranges::equal(got.toArray().toVariantList(), wanted.toArray().toVariantList(),
                                  [&](const QVariant& a, const QVariant& b) {
                                      return agrees(a.toJsonValue(), b.toJsonValue(), tolerance);
                                  });
    if (!wanted.isDouble())
        return got == wanted;
    return got.isDouble() && std::abs(got.toDouble() - wanted.toDouble()) <=
                                 tolerance * std::max(1.0, std::abs(wanted.toDouble()));
}

QString asTyped(const QJsonValue& value) {
    return value.isString()
               ? value.toString()
               : QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace

class EveryLessonTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("id");
        for (const Lesson& each : lessons())
            QTest::newRow(qPrintable(each.id)) << each.id;
    }

    void givesTheLecturesWorkedNumbers() {
        QFile file(TEST_DATA "/examples.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        int checked = 0;
        for (const QJsonValue example : QJsonDocument::fromJson(file.readAll()).array()) {
            if (example["lesson"] != lesson().id)
                continue;
            Edit edit;
            for (const QString& key : example["inputs"].toObject().keys())
                edit.push_back({key, lesson().field(key).read(asTyped(example["inputs"][key]))});
            const QJsonValue results =
                report(lesson(), lesson().compute(lesson().with(edit), ignoreProgress))["results"];
            for (const QString& key : example["results"].toObject().keys()) {
                QVERIFY2(
                    agrees(results[key], example["results"][key], example["tolerance"].toDouble(1e-5)),
                    qPrintable(
                        QString("%1: %2 is %3").arg(example["name"].toString(), key, asTyped(results[key]))));
                ++checked;
            }
        }
        QVERIFY(checked > 0);
    }

    void everyResultIsFiniteOrHasAReason() {
        for (const Scene& scene : scenesOf(lesson())) {
            const Outcome outcome = lesson().compute(scene.values, ignoreProgress);
            for (const ResultField& field : lesson().results) {
                const Maybe<Value> result = field.get(outcome);
                QVERIFY2(result ? result->cells().allFinite() : !result.reason().isEmpty(),
                         qPrintable(scene.name + ": " + field.key));
            }
        }
    }

    void writtenInputsReadBackTheSame() {
        for (const Scene& scene : scenesOf(lesson()))
            for (const Field& field : lesson().fields)
                if (const Value& value = scene.values[field.key];
                    scene.name == "defaults" || value != lesson().defaults[field.key])
                    QVERIFY2(field.read(field.write(value)) == value,
                             qPrintable(scene.name + ": " + field.key));
    }

    void sameInputsGiveSameResults() {
        const auto results = [] {
            return report(lesson(), lesson().compute(lesson().defaults, ignoreProgress));
        };
        QCOMPARE(results(), results());
    }

    void numbersPastTheLimitsAreRefusedByKey() {
        for (const Field& field : lesson().fields) {
            if (field.kind != Kind::Number)
                continue;
            for (const double number : {field.range.min - 1, 2 * field.range.max + 1, std::nan("")}) {
                const QString refusal = refusalOf([&] { lesson().with({{field.key, number}}); });
                QVERIFY2(refusal.startsWith(field.key + ':') && refusal.contains(field.allowed()),
                         qPrintable(field.key));
            }
            for (const double stop : field.slider)
                QCOMPARE(refusalOf([&] { field.check(stop); }), "");
        }
    }

    void everyKeyIsExplained() {
        for (const Field& field : lesson().fields)
            QVERIFY2(!field.label.isEmpty() && !field.help.isEmpty(), qPrintable(field.key));
        for (const ResultField& result : lesson().results)
            QVERIFY2(!result.help.isEmpty(), qPrintable(result.key));
    }

private:
    static const Lesson& lesson() {
        QFETCH_GLOBAL(QString, id);
        return findLesson(id);
    }
};

QTEST_GUILESS_MAIN(EveryLessonTest)
#include "every_lesson_test.moc"
