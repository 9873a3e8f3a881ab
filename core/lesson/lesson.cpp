#include "core/lesson/lesson.h"

#include "core/lesson/find_by_key.h"
#include "core/tr.h"

namespace hillock {
namespace {

/// Sets single entries in one pass, so that a long paint stroke copies a large matrix only once.
void setEntries(const Lesson& lesson, Values& values, const Edit& edit) {
    QMap<QString, Matrix> touched;
    for (const Change& change : edit) {
        if (change.row < 0)
            continue;
        if (!touched.contains(change.key))
            touched[change.key] = values[change.key].cells();
        // A picture that lags behind a long computation can still show an entry that has gone.
        if (Matrix& cells = touched[change.key]; change.row < cells.rows() && change.column < cells.cols())
            cells(change.row, change.column) = change.value.number();
    }
    for (const auto& [key, cells] : touched.asKeyValueRange())
        values[key] = lesson.field(key).kind == Kind::Table ? Value(cells) : Value(cells.col(0));
}

Values changed(const Lesson& lesson, Values values, const Edit& edit) {
    QStringList keys;
    for (const Change& change : edit) {
        keys << lesson.field(change.key).key;
        if (change.row < 0)
            values[change.key] = change.value;
    }
    setEntries(lesson, values, edit);
    keys.removeDuplicates();
    for (const QString& key : keys)
        lesson.field(key).check(values[key]);
    return values;
}

} // namespace

const Field& Lesson::field(const QString& key) const {
    return findByKey(fields, &Field::key, key, [] { return Tr::tr("There is no input %1. Use one of %2."); });
}

const ResultField& Lesson::result(const QString& key) const {
    return findByKey(results, &ResultField::key, key,
                     [] { return Tr::tr("There is no result %1. Use one of %2."); });
}

Values Lesson::with(const Edit& edit) const {
    Values values = changed(*this, defaults, edit);
    checkTogether(values);
    return values;
}

Values Lesson::edited(const Values& before, const Edit& edit) const {
    const Values asked = changed(*this, before, edit);
    Values values = adjust(asked, before);
    for (const Field& each : fields) {
        Value& value = values[each.key];
        if (value == asked[each.key])
            value = asked[each.key]; // Shares its data with the undo history.
        else
            each.check(value);
    }
    checkTogether(values);
    return values;
}

Values Lesson::withPreset(const Values& before, const Preset& preset) const {
    Edit edit;
    for (const Field& each : fields)
        if (each.keptByPresets)
            edit.push_back({each.key, before[each.key]});
    edit.insert(edit.end(), preset.changes.begin(), preset.changes.end());
    return with(edit);
}

} // namespace hillock
