#pragma once

#include "ui/math/typeset.h"

#include <QJSEngine>

namespace hillock {

/// MathJax in a script engine, which can reach neither files nor the network. It is slow to make and to
/// use, and belongs to the thread that made it: go through Typesetter.
class MathJax {
public:
    MathJax();

    Typeset typeset(const QString& tex, bool display);

private:
    QJSValue callWithDeadline(const QJSValueList& arguments);

    QJSEngine m_engine;
    QJSValue m_typeset;
};

} // namespace hillock
