#include "core/lesson/report.h"

#include "core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hillock {
namespace {

struct JsonOf {
    QJsonValue operator()(bool truth) const { return truth; }
    QJsonValue operator()(double number) const { return number + 0.0; } // Adding 0 turns −0 into 0.
    QJsonValue operator()(const QString& text) const { return text; }
    QJsonValue operator()(const QStringList& names) const { return QJsonArray::fromStringList(names); }
    QJsonValue operator()(const Picture& picture) const { return picture.text(); }
    QJsonValue operator()(const Vector& v) const {
        QJsonArray entries;
        for (const double entry : v)
            entries.append((*this)(entry));
        return entries;
    }
    QJsonValue operator()(const Matrix& m) const {
        QJsonArray rows;
        for (const auto& row : m.rowwise())
            rows.append((*this)(Vector(row)));
        return rows;
    }
};

} // namespace

QJsonValue toJson(const Value& value) {
    return std::visit(JsonOf{}, value.content());
}

QByteArray compactJson(const QJsonValue& value) {
    // Qt writes only arrays and objects, so the brackets have to come off again.
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

QJsonObject describe(const Lesson& lesson) {
    QJsonArray inputs;
    for (const Field& field : lesson.fields)
        inputs.append(QJsonObject{{"key", field.key},
                                  {"default", toJson(lesson.defaults[field.key])},
                                  {"allowed", field.allowed()},
                                  {"help", field.help}});
    QJsonArray results;
    QJsonObject help;
    for (const ResultField& result : lesson.results) {
        results.append(result.key);
        help[result.key] = result.help;
    }
    return {{"id", lesson.id},
            {"title", lesson.title},
            {"inputs", inputs},
            {"results", results},
            {"result_help", help}};
}

QJsonObject report(const Lesson& lesson, const Outcome& outcome, const QStringList& only) {
    QJsonObject results;
    QJsonObject undefined;
    for (const ResultField& field : lesson.results) {
        if (!only.isEmpty() && !only.contains(field.key))
            continue;
        Maybe<Value> result = field.get(outcome);
        // QJsonDocument would write an overflow as null, with no reason.
        if (result && !result->cells().allFinite())
            result = Undefined{Tr::tr("It is too large to hold as a number.")};
        results[field.key] = result ? toJson(*result) : QJsonValue();
        if (!result)
            undefined[field.key] = result.reason();
    }
    QJsonObject all{{"lesson", lesson.id}, {"results", results}, {"undefined", undefined}};
    if (only.isEmpty()) {
        QJsonObject inputs;
        for (const auto& [key, value] : outcome.values.asKeyValueRange())
            inputs[key] = toJson(value);
        all["inputs"] = inputs;
    }
    return all;
}

} // namespace hillock
