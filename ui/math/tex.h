#pragma once

#include "core/math/vectors.h"

#include <QStringList>

// The TeX of a readout (see texReadout). Besides ordinary TeX it knows:
//   \input{…}          in a role's colour: \input, \weight, \output, \noise or \quiet
//   \live{1.25}        text that changes from frame to frame; a user's text goes through literal()
//   \live[−0.00]{1.25} the same, with room kept for the widest that it usually gets
//   \result{1.25}      live, bold and highlighted
//   \term{a,b}{…}      tied to the marks with ids a and b, so that pointing at either lights the other.
//                      "a#2" is only bar, dot or cell 2 of mark a, counted as Spot::index is
// Whatever is not live is typeset anew when it changes, so make every number live, subscripts included, and
// prefer fixed(). Each line is set in TeX's inline style, and all shrink together to fit.
//
//   texReadout(caption, {R"(\term{sum}{s} = \weight{\mathbf{w}} \cdot \input{\mathbf{x}})",
//                        QString(R"(= %1 = \result{%2})").arg(tex::sum(w, x), fixed(s))})
namespace hillock::tex {

QString live(const QString& text);
/// With no ids it is just `tex`.
QString term(const QString& markIds, const QString& tex);
/// " + 1.5" or " − 1.5", to follow another term.
QString plus(double value, const QString& markIds = {});
/// "2.0×1.0 − 1.0×(−3.0)" in the colours of weights and inputs, cut short with "…" if it is long.
/// In `markIds`, %1 stands for the number of the product, from 1, and %0 for its index, from 0.
QString sum(const Vector& w, const Vector& x, const QString& markIds = {});
/// "(0.85, 1.70)", cut short with "…" if it is long.
QString tuple(const Vector& v, int decimals = 2);

} // namespace hillock::tex
