#pragma once

#include <QString>

#include <concepts>
#include <optional>

namespace hillock {

/// Why a result does not exist, in words for a student.
struct Undefined {
    QString reason;
};

/// A result that may not exist, such as the angle to a zero vector.
template <class T>
class Maybe {
public:
    Maybe() = default;
    Maybe(Undefined undefined) : m_reason(std::move(undefined.reason)) {}
    template <std::convertible_to<T> From>
        requires(!std::same_as<From, Maybe>)
    Maybe(From value) : m_value(std::move(value)) {}

    explicit operator bool() const { return m_value.has_value(); }
    const T& operator*() const { return m_value.value(); }
    const T* operator->() const { return &m_value.value(); }
    const QString& reason() const { return m_reason; }

private:
    std::optional<T> m_value;
    QString m_reason;
};

} // namespace hillock
