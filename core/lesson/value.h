#pragma once

#include "core/lesson/picture.h"
#include "core/math/vectors.h"

#include <QList>
#include <QMap>
#include <QStringList>

#include <memory>
#include <variant>

namespace hillock {

/// Any input or result, for code that serves every lesson. Copies share their data, so undo steps stay small.
class Value {
public:
    using Content = std::variant<bool, double, QString, QStringList, Vector, Matrix, Picture>;

    Value() : Value(false) {}
    Value(bool truth) : Value(std::in_place, truth) {}
    Value(double number) : Value(std::in_place, number) {}
    Value(int number) : Value(static_cast<double>(number)) {}
    Value(const char* text) : Value(QString(text)) {}
    Value(QString text) : Value(std::in_place, std::move(text)) {}
    Value(QStringList names) : Value(std::in_place, std::move(names)) {}
    Value(Picture picture) : Value(std::in_place, std::move(picture)) {}
    Value(Matrix&& numbers) : Value(std::in_place, std::move(numbers)) {}
    Value(const QList<int>& numbers);
    template <class Expression>
    Value(const Eigen::MatrixBase<Expression>& numbers)
        : Value(std::in_place,
                std::conditional_t<Expression::ColsAtCompileTime == 1, Vector, Matrix>(numbers)) {}

    bool truth() const { return std::get<bool>(content()); }
    double number() const { return std::get<double>(content()); }
    const QString& text() const { return std::get<QString>(content()); }
    const QStringList& names() const { return std::get<QStringList>(content()); }
    const Vector& vector() const { return std::get<Vector>(content()); }
    const Matrix& matrix() const { return std::get<Matrix>(content()); }
    const Picture& picture() const { return std::get<Picture>(content()); }
    QList<int> indices() const { return {vector().begin(), vector().end()}; }
    /// A number, vector or matrix seen as rows and columns; a vector is a column. Anything else is empty.
    Eigen::Map<const Matrix> cells() const;

    const Content& content() const { return *m_content; }
    /// Knows this value and its copies again, without keeping their data alive.
    std::weak_ptr<const Content> watch() const { return m_content; }
    bool operator==(const Value& other) const;

private:
    Value(std::in_place_t, Content content);

    std::shared_ptr<const Content> m_content;
};

/// A lesson's inputs by key.
using Values = QMap<QString, Value>;

/// A new value for an input or, if `row` is given (from 0), for one entry of a vector or matrix.
struct Change {
    QString key;
    Value value;
    int row = -1;
    int column = 0;
};

/// Changes that are applied together or not at all.
using Edit = std::vector<Change>;

} // namespace hillock
