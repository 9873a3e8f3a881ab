#pragma once

#include <QByteArray>

namespace hillock {

/// Markdown of the same length, with the inside of each formula blanked and every other dollar sign replaced.
/// md4c alone pairs any two dollars, and takes a formula's "|", "+" and "=" for tables, lists and headings.
/// As in Pandoc, $…$ has no space just inside either end, and no digit just after it.
QByteArray maskTex(QByteArray markdown);

} // namespace hillock
