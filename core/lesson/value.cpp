#include "core/lesson/value.h"

namespace hillock {

Value::Value(std::in_place_t, Content content)
    : m_content(std::make_shared<const Content>(std::move(content))) {}

Value::Value(const QList<int>& numbers)
    : Value(Eigen::Map<const Eigen::VectorXi>(numbers.data(), numbers.size()).cast<double>()) {}

Eigen::Map<const Matrix> Value::cells() const {
    if (const auto* single = std::get_if<double>(&content()))
        return {single, 1, 1};
    if (const auto* v = std::get_if<Vector>(&content()))
        return {v->data(), v->size(), 1};
    if (const auto* m = std::get_if<Matrix>(&content()))
        return {m->data(), m->rows(), m->cols()};
    return {nullptr, 0, 0};
}

bool Value::operator==(const Value& other) const {
    // Eigen compares only equal shapes.
    const bool sameShape = cells().rows() == other.cells().rows() && cells().cols() == other.cells().cols();
    return m_content == other.m_content || (sameShape && content() == other.content());
}

} // namespace hillock
