#include "core/formula/formula.h"

#include "core/bad_input.h"
#include "core/formula/functions.h"
#include "core/formula/translate.h"
#include "core/tr.h"

#include <muParser.h>

#include <ranges>

namespace hillock {

struct Formula::Parsed {
    QStringList used;
    std::vector<double> values; ///< muparser reads the variables from here.
    mu::Parser parser;
};

Formula::Formula(const QString& text, const QStringList& variables, Mode mode)
    : m_parsed(std::make_unique<Parsed>()) {
    const formula::Translation translation = formula::translate(text, variables, mode);
    m_parsed->used = translation.used;
    m_parsed->values.resize(translation.used.size());
    mu::Parser& parser = m_parsed->parser;
    try {
        // Its optimiser regroups sums and products, which changes their rounding and so moves a pole.
        parser.EnableOptimizer(false);
        for (const QString& name : translation.functions) {
            if (formula::functionsOfOne().contains(name))
                parser.DefineFun(name.toStdString(), formula::functionsOfOne()[name]);
            else
                parser.DefineFun(name.toStdString(), formula::functionsOfMany()[name]);
        }
        for (auto&& [i, value] : std::views::enumerate(m_parsed->values))
            parser.DefineVar('v' + std::to_string(i), &value);
        parser.SetExpr(translation.strict.toStdString());
        parser.Eval(); // It parses only now.
    } catch (const mu::ParserError&) {
        throw BadInput(Tr::tr("This cannot be read as a formula. Check its numbers and operators."));
    }
}

Formula::Formula(Formula&&) noexcept = default;
Formula& Formula::operator=(Formula&&) noexcept = default;
Formula::~Formula() = default;

const QStringList& Formula::used() const {
    return m_parsed->used;
}

double Formula::operator()(std::span<const double> values) const {
    if (values.size() != m_parsed->values.size())
        throw std::invalid_argument("a formula needs one value for each variable that it uses");
    std::ranges::copy(values, m_parsed->values.begin());
    return m_parsed->parser.Eval();
}

double Formula::operator()(double value) const {
    std::ranges::fill(m_parsed->values, value);
    return m_parsed->parser.Eval();
}

} // namespace hillock
