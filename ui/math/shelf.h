#pragma once

#include "ui/math/typeset.h"

#include <QMap>

namespace hillock {

/// Formulas that were set when Hillock was built. Loading MathJax takes 0.3 s, which would be most of an
/// export's time, and a lesson would open on rough formulas.
class Shelf {
public:
    using Key = std::pair<QString, bool>; ///< The TeX, and whether it is set as a display.

    /// From what bytes() gave.
    explicit Shelf(const QByteArray& bytes = {});
    QByteArray bytes() const;

    std::optional<Typeset> find(const Key& key) const;
    void add(const Key& key, const Typeset& set);

private:
    QMap<Key, QByteArray> m_packed;
};

} // namespace hillock
