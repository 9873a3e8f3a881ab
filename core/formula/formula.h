#pragma once

#include <QStringList>

#include <memory>
#include <span>

namespace hillock {

/// A formula as a student types it: `cos(2t)`, `Cos[2*t]`, `t**2`, `−3^2`, `2pi`, `e^-t`. `log` is natural.
/// It can only compute a number. Give each thread its own.
class Formula {
public:
    /// A goal also knows < <= > >= == != && and ||, which give 1 for true and 0 for false.
    enum class Mode { Number, Goal };

    /// Throws BadInput, with the cause and how to mend it. A variable hides a constant of the same name,
    /// and a function too, except in front of a bracket.
    Formula(const QString& text, const QStringList& variables, Mode mode = Mode::Number);
    Formula(Formula&&) noexcept;
    Formula& operator=(Formula&&) noexcept;
    ~Formula();

    /// The variables that it names, each once, in the order in which they appear.
    const QStringList& used() const;

    /// Its value, given one number for each of used(). It is not finite where the formula has no value.
    double operator()(std::span<const double> values) const;
    /// The same, with that number for whichever variable it uses.
    double operator()(double value) const;

private:
    struct Parsed; // Keeps muparser out of this header.
    std::unique_ptr<Parsed> m_parsed;
};

} // namespace hillock
