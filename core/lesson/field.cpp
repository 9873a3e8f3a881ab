#include "core/lesson/field.h"

#include "core/bad_input.h"
#include "core/text/format.h"
#include "core/text/read_numbers.h"
#include "core/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

#include <cmath>

namespace hillock {
namespace {

[[noreturn]] void refuse(const Field& field, const QString& cause) {
    throw BadInput(field.key, Tr::tr("%1 Use %2.").arg(cause, field.allowed()));
}

template <class Numbers>
QString commaSeparated(const Numbers& numbers) {
    QStringList texts;
    for (const double number : numbers)
        texts << exact(number);
    return texts.join(", ");
}

QString keysOf(const std::vector<Choice>& choices) {
    QStringList keys;
    for (const Choice& choice : choices)
        keys << choice.key;
    return keys.join(", ");
}

bool readTruth(const QString& text) {
    const QString word = text.toLower();
    if (QStringList{"true", "yes", "on", "1"}.contains(word))
        return true;
    if (QStringList{"false", "no", "off", "0"}.contains(word))
        return false;
    throw BadInput(Tr::tr("%1 is neither true nor false.").arg(quoted(text)));
}

/// Text stands for itself, unless it is a JSON string.
QString readText(const QString& text) {
    const QJsonArray parsed = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
    return parsed.size() == 1 ? parsed.first().toString(text) : text;
}

QStringList readNames(const QString& text) {
    if (const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8()); json.isArray())
        return json.toVariant().toStringList();
    QStringList names = text.isEmpty() ? QStringList() : text.split(',');
    for (QString& name : names)
        name = name.trimmed();
    return names;
}

QString writeNames(const QStringList& names) {
    const QString plain = names.join(", ");
    if (readNames(plain) == names)
        return plain;
    return QJsonDocument(QJsonArray::fromStringList(names)).toJson(QJsonDocument::Compact);
}

Value readAs(Kind kind, const QString& text) {
    switch (kind) {
    case Kind::Switch:
        return readTruth(text.trimmed());
    case Kind::Number:
        return readNumber(text);
    case Kind::Choice:
        return readText(text.trimmed()).toLower();
    case Kind::Text:
        return readText(text.trimmed());
    case Kind::Picture:
        return Picture::fromText(readText(text.trimmed()));
    case Kind::Names:
        return readNames(text.trimmed());
    case Kind::List:
    case Kind::Indices:
        return readVector(text);
    case Kind::Table:
        break;
    }
    return readMatrix(text);
}

void checkLength(const Field& field, qsizetype length) {
    if (!field.length.contains(length))
        refuse(field,
               (length < field.length.min ? Tr::tr("Too few entries: %1.") : Tr::tr("Too many entries: %1."))
                   .arg(length));
}

void checkText(const Field& field, const QString& text) {
    if (text.trimmed().isEmpty())
        refuse(field, Tr::tr("The text is empty."));
    if (text.size() > limits::characters)
        refuse(field, Tr::tr("%1 characters are too many.").arg(text.size()));
}

QString placeOf(const Field& field, int row, int column) {
    if (field.kind == Kind::Table)
        return Tr::tr(" in row %1, column %2").arg(row + 1).arg(column + 1);
    return field.kind == Kind::Number ? QString() : Tr::tr(" in entry %1").arg(row + 1);
}

void checkNumbers(const Field& field, const Eigen::Map<const Matrix>& cells) {
    for (int column = 0; column < cells.cols(); ++column) {
        for (int row = 0; row < cells.rows(); ++row) {
            const double number = cells(row, column);
            if (!std::isfinite(number))
                refuse(field, Tr::tr("There is no number%1.").arg(placeOf(field, row, column)));
            if (!field.range.contains(number) || (field.whole && number != std::round(number)) ||
                (field.onlyStops && !std::ranges::binary_search(field.slider, number)))
                refuse(field, Tr::tr("%1%2 is not allowed.").arg(exact(number), placeOf(field, row, column)));
        }
    }
}

} // namespace

Value Field::read(const QString& text) const {
    Value value;
    try {
        value = readAs(kind, text);
    } catch (const BadInput& bad) {
        refuse(*this, bad.message());
    }
    check(value);
    return value;
}

QString Field::write(const Value& value) const {
    switch (kind) {
    case Kind::Switch:
        return value.truth() ? "true" : "false";
    case Kind::Choice:
    case Kind::Text:
        return value.text();
    case Kind::Picture:
        return value.picture().text();
    case Kind::Names:
        return writeNames(value.names());
    case Kind::Number:
    case Kind::List:
    case Kind::Indices:
        return commaSeparated(value.cells().col(0));
    case Kind::Table:
        break;
    }
    QStringList rows;
    for (const auto& row : value.matrix().rowwise())
        rows << '[' + commaSeparated(row) + ']';
    return '[' + rows.join(", ") + ']';
}

void Field::check(const Value& value) const {
    switch (kind) {
    case Kind::Switch:
    case Kind::Number:
        break;
    case Kind::Choice:
        if (choiceIndex(value.text()) < 0)
            refuse(*this, Tr::tr("%1 is not a choice.").arg(quoted(value.text())));
        break;
    case Kind::Picture:
        if (!value.picture().isPhoto() && choiceIndex(value.picture().name()) < 0)
            refuse(*this, Tr::tr("%1 is not a built-in picture.").arg(quoted(value.picture().name())));
        break;
    case Kind::Text:
        checkText(*this, value.text());
        break;
    case Kind::Names:
        checkLength(*this, value.names().size());
        for (const QString& name : value.names())
            checkText(*this, name);
        break;
    case Kind::Indices:
        if (QSet<double>(value.vector().begin(), value.vector().end()).size() < value.vector().size())
            refuse(*this, Tr::tr("A number appears twice."));
        [[fallthrough]];
    case Kind::List:
        checkLength(*this, value.vector().size());
        break;
    case Kind::Table:
        checkLength(*this, value.matrix().rows());
        checkLength(*this, value.matrix().cols());
        break;
    }
    checkNumbers(*this, value.cells());
}

QString Field::allowed() const {
    const QString between = Tr::tr("from %1 to %2").arg(exact(range.min), exact(range.max));
    const QString count =
        length.span() == 0 ? exact(length.min) : Tr::tr("%1 to %2").arg(exact(length.min), exact(length.max));
    const QString numbers = (whole ? Tr::tr("whole numbers %1") : Tr::tr("numbers %1")).arg(between);
    switch (kind) {
    case Kind::Switch:
        return Tr::tr("true or false");
    case Kind::Number:
        if (onlyStops)
            return Tr::tr("one of %1").arg(commaSeparated(slider));
        return (whole ? Tr::tr("a whole number %1") : Tr::tr("a number %1")).arg(between);
    case Kind::Choice:
        return Tr::tr("one of %1").arg(keysOf(choices));
    case Kind::Picture:
        return Tr::tr("a JPEG, PNG, WebP or TIFF photo, or one of %1").arg(keysOf(choices));
    case Kind::Text:
        return Tr::tr("1 to %1 characters").arg(limits::characters);
    case Kind::Names:
        return Tr::tr("%1 names with commas between them").arg(count);
    case Kind::List:
        return Tr::tr("%1 %2").arg(count, numbers);
    case Kind::Indices:
        return Tr::tr("a list of different %1").arg(numbers);
    case Kind::Table:
        break;
    }
    return Tr::tr("%1 rows of %1 %2").arg(count, numbers);
}

int Field::choiceIndex(const QString& choice) const {
    const auto found = std::ranges::find(choices, choice, &Choice::key);
    return found == choices.end() ? -1 : static_cast<int>(found - choices.begin());
}

} // namespace hillock
