#include "ui/plot/readout.h"

#include "ui/math/rough_tex.h"

namespace hillock {

QString Readout::markup() const {
    return tex.isEmpty() ? text : roughMarkup(tex);
}

Readout texReadout(const QString& caption, const QStringList& lines, double share) {
    return {.caption = caption, .share = share, .tex = lines};
}

Tie::Tie(const QString& written) : markId(written.section('#', 0, 0).trimmed()) {
    if (written.contains('#'))
        part = std::max(0, written.section('#', 1).toInt());
}

} // namespace hillock
