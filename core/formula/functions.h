#pragma once

#include <QMap>

namespace hillock::formula {

/// The functions of one number that a formula may call, by their names in lower case.
const QMap<QString, double (*)(double)>& functionsOfOne();
/// Those of any count of numbers, such as max.
const QMap<QString, double (*)(const double*, int)>& functionsOfMany();

} // namespace hillock::formula
