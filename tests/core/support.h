#pragma once

#include "core/bad_input.h"
#include "core/math/vectors.h"

#include <QTest>
#include <rapidcheck.h>

#include <cmath>

/// Checks that two numbers differ by no more than `tolerance`, and prints both if they do.
#define COMPARE_NEAR(actual, expected, tolerance)                                                            \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                 \
             qPrintable(                                                                                     \
                 QString("%1 is not %2").arg(double(actual), 0, 'g', 17).arg(double(expected), 0, 'g', 17)))

namespace hillock::testing {

/// The message of the BadInput that `action` throws, or nothing if it throws none.
template <class Action>
QString refusalOf(Action action) {
    try {
        action();
    } catch (const BadInput& bad) {
        return bad.message();
    }
    return {};
}

/// Runs a RapidCheck property from a fixed seed. Set RC_PARAMS="seed=N" to try others.
template <class Property>
bool holds(Property property) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");
    return rc::check(property);
}

/// Inside a property: a whole number from min to max, both included.
inline int anyInt(int min, int max) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(min, max + 1));
}

/// Inside a property: entries as a student would type them, from −10 to 10 with two decimals.
inline Matrix anyMatrix(int rows, int columns) {
    return Matrix::NullaryExpr(rows, columns, [] { return anyInt(-1000, 1000) / 100.0; });
}

inline Vector anyVector(int size) {
    return anyMatrix(size, 1);
}

} // namespace hillock::testing
