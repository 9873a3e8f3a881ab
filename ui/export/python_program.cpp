#include "ui/export/python_program.h"

#include "core/files/read_file.h"
#include "core/formula/translate.h"
#include "core/pictures/pictures.h"
#include "core/text/format.h"

#include <QRegularExpression>
#include <QtEndian>

#include <numbers>

namespace hillock {
namespace {

constexpr int programColumns = 100;

QString shortestDigits(double number) {
    return exact(number).replace(u'−', '-');
}

QString pythonFloat(double number) {
    const QString digits = shortestDigits(number);
    return digits.contains('.') || digits.contains('e') ? digits : digits + ".0";
}

/// All but plain ASCII is escaped, so that no name can end its string or its line.
QString pythonString(const QString& text) {
    QString escaped;
    for (const uint code : text.toUcs4()) {
        if (code == '"' || code == '\\')
            escaped += '\\';
        if (code >= ' ' && code <= '~')
            escaped += QChar(code);
        else
            escaped +=
                QString(code > 0xffff ? "\\U%1" : "\\u%1").arg(code, code > 0xffff ? 8 : 4, 16, QChar('0'));
    }
    return '"' + escaped + '"';
}

/// A list that starts at `column`, and goes on beneath itself where it would pass the margin.
QString pythonList(const QStringList& entries, qsizetype column) {
    QString list = "[";
    qsizetype reached = column + 1;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (i > 0) {
            const bool wraps = reached + entries[i].size() > programColumns || entries[i].startsWith('[');
            list += wraps ? ",\n" + QString(column + 1, ' ') : ", ";
            reached = wraps ? column + 1 : reached + 2;
        }
        list += entries[i];
        reached += entries[i].size();
    }
    return list + ']';
}

QString pythonNumbers(const Vector& numbers, qsizetype column) {
    QStringList entries;
    for (const double number : numbers)
        entries << shortestDigits(number);
    return pythonList(entries, column);
}

QString pythonArray(const Value& value, Kind kind, qsizetype column) {
    const QString call = "np.array(";
    column += call.size();
    if (kind == Kind::List)
        return call + pythonNumbers(value.vector(), column) + ", dtype=float)";
    QStringList rows;
    for (const auto& row : value.matrix().rowwise())
        rows << pythonNumbers(row, column + 1);
    return call + pythonList(rows, column) + ", dtype=float)";
}

/// What stands before and after a function's arguments. Plain brackets have no name.
std::pair<QString, QString> pythonCall(const QString& name) {
    static const QMap<QString, std::pair<QString, QString>> unlikeNumPy{{"", {"(", ")"}},
                                                                        {"asin", {"np.arcsin(", ")"}},
                                                                        {"acos", {"np.arccos(", ")"}},
                                                                        {"atan", {"np.arctan(", ")"}},
                                                                        {"ln", {"np.log(", ")"}},
                                                                        {"round", {"nearest(", ")"}},
                                                                        {"step", {"np.heaviside(", ", 1)"}},
                                                                        {"min", {"np.min([", "])"}},
                                                                        {"max", {"np.max([", "])"}},
                                                                        {"sum", {"np.sum([", "])"}}};
    return unlikeNumPy.value(name, {"np." + name + '(', ")"});
}

/// Numbers are floats, since Python would work out 9^9^9 to the last digit.
QString pythonConstant(double number) {
    if (number == std::numbers::pi)
        return "np.pi";
    return number == std::numbers::e ? "np.e" : pythonFloat(number);
}

/// Made from the strict spelling, which holds only numbers, operators, known functions and the variable.
QString pythonFormula(const QString& text) {
    static const QRegularExpression token(R"((\w*)\(|v0|[0-9.]+(?:e[-+]?[0-9]+)?|.)");
    const QString strict = formula::translate(text, {"t"}, Formula::Mode::Number).strict;
    QString python = "lambda t: ";
    QStringList closings;
    bool afterValue = false;
    for (const QRegularExpressionMatch& match : token.globalMatch(strict)) {
        const QString part = match.captured();
        if (part.endsWith('(')) {
            const auto [opening, closing] = pythonCall(match.captured(1));
            python += opening;
            closings << closing;
        } else if (part == ")") {
            python += closings.takeLast();
        } else if (part == "v0") {
            python += 't';
        } else if (part[0].isDigit()) {
            python += pythonConstant(part.toDouble());
        } else if (part == "^" || part == ",") {
            python += part == "^" ? "**" : ", ";
        } else {
            python += afterValue ? ' ' + part + ' ' : part;
        }
        afterValue = part == ")" || part.back().isDigit();
    }
    return python;
}

/// Row after row as little-endian doubles, through zlib and base64.
QString pythonPixels(const Matrix& greys) {
    const Matrix byRows = greys.transpose();
    QByteArray bytes(byRows.size() * qsizetype{sizeof(double)}, 0);
    qToLittleEndian<double>(byRows.data(), byRows.size(), bytes.data());
    constexpr int lengthBytes = 4; // qCompress puts the length in front of a plain zlib stream.
    return '"' + QString::fromLatin1(qCompress(bytes, 1).sliced(lengthBytes).toBase64()) + '"';
}

QString pythonLiteral(const Field& field, const Values& values, qsizetype column) {
    const Value value = values[field.key];
    switch (field.kind) {
    case Kind::Switch:
        return value.truth() ? "True" : "False";
    case Kind::Number:
        return field.whole ? shortestDigits(value.number()) : pythonFloat(value.number());
    case Kind::Choice:
        return pythonString(value.text());
    case Kind::Text:
        return pythonFormula(value.text());
    case Kind::Names: {
        QStringList names;
        std::ranges::transform(value.names(), std::back_inserter(names), pythonString);
        return pythonList(names, column);
    }
    case Kind::Indices:
        return pythonNumbers(value.vector(), column);
    case Kind::Picture:
        return pythonPixels(pixelsOf(value.picture(), static_cast<int>(values["size"].number())).matrix());
    case Kind::List:
    case Kind::Table:
        break;
    }
    return pythonArray(value, field.kind, column);
}

} // namespace

QByteArray pythonProgram(const Lesson& lesson, const Values& values) {
    static const QRegularExpression assignment(R"(^((\w+?)_?(?:: \S+)? = ).*?(  # .*)?$)");
    QStringList lines = readTextFile(":/python/" + lesson.id + ".py").remove('\r').split('\n');
    for (qsizetype i = lines.indexOf("# Inputs") + 1; !lines[i].isEmpty(); ++i) {
        const QRegularExpressionMatch match = assignment.match(lines[i]);
        const QString start = match.captured(1);
        lines[i] =
            start + pythonLiteral(lesson.field(match.captured(2)), values, start.size()) + match.captured(3);
    }
    return lines.join('\n').toUtf8();
}

} // namespace hillock
