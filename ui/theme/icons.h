#pragma once

#include <QIcon>

namespace hillock {

/// resources/icons/NAME.svg, in the text colour of whichever theme is shown.
QIcon themedIcon(const QString& name);

} // namespace hillock
