#include "ui/math/rough_tex.h"

#include "ui/text/markup.h"

#include <QHash>

namespace hillock {
namespace {

/// What stands for each command. %1 and %2 are its arguments; an unknown command stands for its name.
const QHash<QString, QString>& roughCommands() {
    static const QHash<QString, QString> commands = [] {
        QHash<QString, QString> all{{"frac", "(%1)/(%2)"},
                                    {"dfrac", "(%1)/(%2)"},
                                    {"tfrac", "(%1)/(%2)"},
                                    {"sqrt", "√(%1)"},
                                    {"mathbf", "{*%1}"},
                                    {"boldsymbol", "{*%1}"},
                                    {"hat", "%1\u0302"},
                                    {"bar", "%1\u0304"},
                                    {"mathbin", " %1 "},
                                    {"mathrel", " %1 "},
                                    {"times", " × "},
                                    {"approx", " ≈ "},
                                    {"le", " ≤ "},
                                    {"leq", " ≤ "},
                                    {"ge", " ≥ "},
                                    {"geq", " ≥ "},
                                    {"ne", " ≠ "},
                                    {"neq", " ≠ "},
                                    {"to", " → "},
                                    {"\\", "; "},
                                    {"begin", "["},
                                    {"end", "]"},
                                    {"xrightarrow", " (%1) → "}};
        const QStringList signs =
            QString("alpha α beta β gamma γ delta δ Delta Δ epsilon ε varepsilon ε eta η "
                    "theta θ lambda λ mu μ pi π rho ρ sigma σ tau τ phi φ omega ω sum Σ "
                    "int ∫ cdot · pm ± infty ∞ top T perp ⊥ circ ° dots … ldots … cdots … "
                    "sim ∼ | ‖ lVert ‖ rVert ‖ lvert | rvert | langle ⟨ rangle ⟩")
                .split(' ');
        for (int i = 0; i < signs.size(); i += 2)
            all[signs[i]] = signs[i + 1];
        for (const char* role : {"input", "weight", "output", "noise", "quiet"})
            all[role] = '{' + QString(role) + ":%1}";
        for (const char* space : {",", ";", ":", " ", "quad", "qquad"})
            all[space] = " ";
        for (const char* unseen :
             {"left", "right", "big", "bigl", "bigr", "Big", "mathrm", "mathsf", "mathit", "mathcal",
              "operatorname", "displaystyle", "textstyle", "nolimits", "!"})
            all[unseen] = "";
        return all;
    }();
    return commands;
}

class RoughReader {
public:
    explicit RoughReader(QStringView tex) : m_rest(tex) {}

    QString all() {
        QString markup;
        while (!m_rest.isEmpty())
            markup += group();
        return markup;
    }

private:
    QString take(qsizetype length) {
        const QString taken = m_rest.left(length).toString();
        m_rest = m_rest.mid(taken.size());
        return taken;
    }

    /// Up to and past the closing brace.
    QString group() {
        QString markup;
        while (!m_rest.isEmpty() && m_rest[0] != u'}')
            markup += item();
        take(1);
        return markup;
    }

    /// An argument as it is written, without any [option] before it.
    QString verbatim() {
        take(m_rest.indexOf(u'{') + 1);
        qsizetype length = 0;
        while (length < m_rest.size() && m_rest[length] != u'}')
            length += m_rest[length] == u'\\' ? 2 : 1;
        const QString text = take(length);
        take(1);
        return text;
    }

    QString item() {
        m_rest = m_rest.trimmed();
        if (m_rest.startsWith(u'}'))
            return {};
        const QString first = take(1);
        if (first == "{")
            return group();
        if (first == "\\")
            return command();
        if (first == "_" || first == "^")
            return first + '{' + item().remove(' ') + '}';
        if (first == "=" || first == "+" || first == "-" || first == "<" || first == ">")
            return ' ' + QString(first).replace('-', u'−') + ' ';
        return first == "&" ? " " : first == "," ? ", " : literal(first);
    }

    QString command() {
        qsizetype length = 0;
        while (length < m_rest.size() && m_rest[length].isLetter())
            ++length;
        const QString name = take(std::max<qsizetype>(length, 1));
        if (name == "live" || name == "text")
            return name == "live" ? verbatim() : literal(verbatim());
        if (name == "result")
            return "{mark:" + verbatim() + '}';
        if (name == "term" || name == "begin" || name == "end")
            verbatim();
        QString markup = name == "term" ? "%1" : roughCommands().value(name, literal(name));
        if (!markup.contains("%1"))
            return markup;
        const QString first = item();
        return markup.contains("%2") ? markup.arg(first, item()) : markup.arg(first);
    }

    QStringView m_rest;
};

} // namespace

QString roughMarkup(const QString& tex) {
    constexpr int mostRead = 2000; // Also bounds how deeply groups nest.
    return '$' + RoughReader(QStringView(tex).left(mostRead)).all().simplified() + '$';
}

QString roughMarkup(QStringList lines) {
    for (QString& line : lines)
        line = roughMarkup(line);
    return lines.join('\n');
}

} // namespace hillock
