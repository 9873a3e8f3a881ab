#include "core/formula/translate.h"

#include "core/bad_input.h"
#include "core/formula/functions.h"
#include "core/limits.h"
#include "core/text/format.h"
#include "core/tr.h"

#include <QRegularExpression>

#include <numbers>

namespace hillock::formula {
namespace {

QStringList tokensOf(QString text) {
    // What textbooks, Python and Mathematica write.
    static const std::vector<std::pair<QString, QString>> spellings{
        {"**", "^"}, {"−", "-"},  {"–", "-"},  {"×", "*"},     {"·", "*"},   {"⋅", "*"},
        {"÷", "/"},  {"[", "("},  {"]", ")"},  {"²", "^2 "},   {"³", "^3 "}, {"π", " pi "},
        {"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"√", " sqrt "}};
    for (const auto& [typed, plain] : spellings)
        text.replace(typed, plain);
    static const QRegularExpression token(
        R"((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|\p{L}[\p{L}0-9_]*|[<>=!]=|&&|\|\||[^\s\p{Z}])");
    QStringList tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(text))
        tokens << match.captured();
    return tokens;
}

bool isNumber(const QString& token) {
    return token[0].isDigit() || (token.size() > 1 && token[0] == '.');
}

bool isFunction(const QString& name) {
    return functionsOfOne().contains(name) || functionsOfMany().contains(name);
}

/// Reads a formula from left to right, always knowing whether a value or an operator is due.
class Translator {
public:
    Translator(const QStringList& variables, Formula::Mode mode) : m_variables(variables), m_mode(mode) {}

    Translation read(const QStringList& tokens) {
        for (qsizetype i = 0; i < tokens.size(); ++i) {
            if (isNumber(tokens[i]))
                readNumber(tokens[i]);
            else if (tokens[i][0].isLetter())
                readName(tokens[i], tokens.value(i + 1) == "(");
            else
                readSymbol(tokens[i]);
            m_previous = tokens[i];
        }
        if (tokens.isEmpty())
            throw BadInput(Tr::tr("The formula is empty."));
        if (!m_afterValue)
            throw BadInput(Tr::tr("Something is missing after the last %1.").arg(quoted(m_previous)));
        if (m_levels.size() > 1)
            throw BadInput(Tr::tr("A bracket is opened and never closed."));
        return m_result;
    }

private:
    /// The whole formula, or the inside of a pair of brackets.
    struct Level {
        bool takesList = false;
        bool compared = false;
    };

    void write(const QString& strict, bool isValue) {
        m_result.strict += strict;
        m_afterValue = isValue;
    }

    /// Things that stand side by side are multiplied, as in 2t.
    void writeFactor(const QString& strict, bool isValue) {
        write(m_afterValue ? '*' + strict : strict, isValue);
    }
    void writeNumber(double number) { writeFactor(QString::number(number, 'g', 17), true); }

    void readNumber(const QString& token) {
        if (m_afterValue && isNumber(m_previous))
            throw BadInput(Tr::tr("Put an operator, such as * or +, between %1 and %2.")
                               .arg(quoted(m_previous), quoted(token)));
        bool fits = false;
        const double number = token.toDouble(&fits);
        if (!fits)
            throw BadInput(Tr::tr("The number %1 is too large or too small.").arg(quoted(token)));
        writeNumber(number);
    }

    void readName(const QString& name, bool beforeBracket) {
        const QString lower = name.toLower();
        if (beforeBracket && isFunction(lower)) {
            m_result.functions << lower;
            writeFactor(lower, false);
        } else if (m_variables.contains(name)) {
            if (!m_result.used.contains(name))
                m_result.used << name;
            writeFactor('v' + QString::number(m_result.used.indexOf(name)), true);
        } else if (lower == "pi" || lower == "e") {
            writeNumber(lower == "pi" ? std::numbers::pi : std::numbers::e);
        } else if (isFunction(lower)) {
            throw BadInput(Tr::tr("%1 needs brackets right after it, as in %1(2) or %1(2)^2.").arg(lower));
        } else {
            refuseName(name, beforeBracket);
        }
    }

    [[noreturn]] void refuseName(const QString& name, bool beforeBracket) const {
        if (beforeBracket)
            throw BadInput(
                Tr::tr("There is no function %1. Use one of %2.")
                    .arg(quoted(name), (functionsOfOne().keys() + functionsOfMany().keys()).join(", ")));
        constexpr int most = 40;
        QStringList known = m_variables.mid(0, most);
        known << (m_variables.size() > most ? "… pi" : "pi") << "e";
        throw BadInput(Tr::tr("The name %1 is unknown. Use %2, or a function with brackets, such as cos(…).")
                           .arg(quoted(name), known.join(", ")));
    }

    void readSymbol(const QString& symbol) {
        if (symbol == "(") {
            m_levels.push_back(
                {.takesList = !m_afterValue && functionsOfMany().contains(m_previous.toLower())});
            writeFactor(symbol, false);
            return;
        }
        if (!m_afterValue && (symbol == "-" || symbol == "+")) {
            readSign(symbol);
            return;
        }
        checkOperator(symbol);
        if (!m_afterValue)
            throw BadInput(Tr::tr("Something is missing in front of %1.").arg(quoted(symbol)));
        write(symbol, symbol == ")");
    }

    /// muparser takes only one sign in front of a value, so a run of them is folded into one.
    void readSign(const QString& sign) {
        if (sign == "+")
            return;
        if (m_result.strict.endsWith('-') && m_result.strict.size() == m_signEnd) {
            m_result.strict.chop(1);
        } else {
            write(sign, false);
            m_signEnd = m_result.strict.size();
        }
    }

    void checkOperator(const QString& symbol) {
        static const QStringList comparisons{"<", "<=", ">", ">=", "==", "!="};
        const bool isGoal = m_mode == Formula::Mode::Goal;
        Level& level = m_levels.back();
        if (symbol == ")") {
            if (m_levels.size() == 1)
                throw BadInput(Tr::tr("A bracket is closed that was never opened."));
            m_levels.pop_back();
        } else if (symbol == ",") {
            if (!level.takesList)
                throw BadInput(Tr::tr("A comma would make a list. Write decimals with a point, as in 0.5."));
            level.compared = false;
        } else if (symbol == "=") {
            throw BadInput(
                isGoal ? Tr::tr("A goal cannot set anything. Use == to compare.")
                       : Tr::tr("A formula cannot set anything. Write only what follows the = sign."));
        } else if (isGoal && comparisons.contains(symbol)) {
            if (std::exchange(level.compared, true))
                throw BadInput(Tr::tr("Compare two things at a time, as in 0 < a && a < 1."));
        } else if (isGoal && (symbol == "&&" || symbol == "||")) {
            level.compared = false;
        } else if (symbol.size() > 1 || !QStringView(u"+-*/^").contains(symbol)) {
            throw BadInput(
                Tr::tr("%1 has no meaning here. Use %2, brackets, and functions such as abs or step.")
                    .arg(quoted(symbol), isGoal ? "+ - * / ^ < <= > >= == != && ||" : "+ - * / ^"));
        }
    }

    const QStringList& m_variables;
    Formula::Mode m_mode;
    Translation m_result;
    std::vector<Level> m_levels{1};
    QString m_previous;
    bool m_afterValue = false;
    qsizetype m_signEnd = -1; ///< Where the last minus sign in front of a value was written.
};

} // namespace

Translation translate(const QString& text, const QStringList& variables, Formula::Mode mode) {
    if (text.size() > limits::characters)
        throw BadInput(Tr::tr("%1 characters are too many for a formula. Use at most %2.")
                           .arg(text.size())
                           .arg(limits::characters));
    return Translator(variables, mode).read(tokensOf(text));
}

} // namespace hillock::formula
