#include "core/formula/functions.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hillock::formula {
namespace {

/// Comparing would otherwise turn "no value" into a value.
double unlessMissing(const double* numbers, int count, double result) {
    return std::any_of(numbers, numbers + count, [](double x) { return std::isnan(x); }) ? NAN : result;
}

} // namespace

const QMap<QString, double (*)(double)>& functionsOfOne() {
    static const auto all = [] {
        QMap<QString, double (*)(double)> named{
            {"sin", [](double x) { return std::sin(x); }},
            {"cos", [](double x) { return std::cos(x); }},
            {"tan", [](double x) { return std::tan(x); }},
            {"asin", [](double x) { return std::asin(x); }},
            {"acos", [](double x) { return std::acos(x); }},
            {"atan", [](double x) { return std::atan(x); }},
            {"sinh", [](double x) { return std::sinh(x); }},
            {"cosh", [](double x) { return std::cosh(x); }},
            {"tanh", [](double x) { return std::tanh(x); }},
            {"exp", [](double x) { return std::exp(x); }},
            {"log", [](double x) { return std::log(x); }},
            {"log2", [](double x) { return std::log2(x); }},
            {"log10", [](double x) { return std::log10(x); }},
            {"sqrt", [](double x) { return std::sqrt(x); }},
            {"abs", [](double x) { return std::abs(x); }},
            {"floor", [](double x) { return std::floor(x); }},
            {"ceil", [](double x) { return std::ceil(x); }},
            {"round", [](double x) { return std::round(x); }},
            {"sign", [](double x) { return unlessMissing(&x, 1, x == 0 ? 0 : std::copysign(1.0, x)); }},
            {"step", [](double x) { return unlessMissing(&x, 1, x >= 0 ? 1 : 0); }},
        };
        for (const auto& [alias, name] :
             {std::pair("ln", "log"), {"arcsin", "asin"}, {"arccos", "acos"}, {"arctan", "atan"}})
            named.insert(alias, named.value(name));
        return named;
    }();
    return all;
}

const QMap<QString, double (*)(const double*, int)>& functionsOfMany() {
    static const QMap<QString, double (*)(const double*, int)> all{
        {"min", [](const double* x, int n) { return unlessMissing(x, n, *std::min_element(x, x + n)); }},
        {"max", [](const double* x, int n) { return unlessMissing(x, n, *std::max_element(x, x + n)); }},
        {"sum", [](const double* x, int n) { return std::accumulate(x, x + n, 0.0); }},
    };
    return all;
}

} // namespace hillock::formula
