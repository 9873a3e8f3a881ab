#pragma once

#include <QByteArray>
#include <QMap>

#include <vector>

namespace hillock {

/// The TOML between two fences.
struct Fenced {
    int line = 0; ///< Of the opening fence.
    QByteArrayView toml;
};

/// The lines from one # heading to the next.
struct Section {
    int line = 1;
    QByteArrayView heading;
    QByteArray markdown;             ///< All but the heading and the blocks.
    QMap<QByteArray, Fenced> blocks; ///< By name: hillock, scene, predict or challenge.
};

/// The first section is what comes before any heading. They point into `text`. Throws BadLine.
std::vector<Section> splitSections(QByteArrayView text);

} // namespace hillock
