#include "core/lesson/blend.h"

#include "core/bad_input.h"

#include <cmath>

namespace hillock {
namespace {

Value between(const Field& field, const Value& from, const Value& to, double share) {
    const auto a = from.cells();
    const auto b = to.cells();
    if (from == to || b.size() == 0 || a.rows() != b.rows() || a.cols() != b.cols() || field.onlyStops ||
        field.kind == Kind::Indices || field.key == "seed")
        return to;
    Matrix mixed = a + share * (b - a);
    // A change by a large factor looks even when it goes by ratios.
    if (field.kind == Kind::Number && a(0) > 0 && b(0) > 0)
        mixed(0) = field.range.clamp(a(0) * std::pow(b(0) / a(0), share));
    if (field.whole)
        mixed = mixed.array().round();
    return field.kind == Kind::Number ? Value(mixed(0))
           : field.kind == Kind::List ? Value(mixed.col(0))
                                      : Value(mixed);
}

} // namespace

std::optional<Values> blend(const Lesson& lesson, const Values& from, const Values& to, double share) {
    Edit edit;
    for (const Field& field : lesson.fields)
        edit.push_back({field.key, between(field, from[field.key], to[field.key], share)});
    try {
        return lesson.with(edit);
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

} // namespace hillock
