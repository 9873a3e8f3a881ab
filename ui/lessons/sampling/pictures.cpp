#include "ui/lessons/sampling/pictures.h"

#include <QLocale>

namespace hillock::sampling {

void labelDrawn(Panel& panel, QPointF drawn) {
    LabelStyle style{.role = Role::Quiet,
                     .size = type::body - 1,
                     .side = side::left,
                     .gap = 34,
                     .fit = panel.box.width() / 2 - 36};
    panel.label(drawn, Tr::tr("just drawn,"), style);
    style.side = side::right;
    panel.label(drawn, Tr::tr("then put back"), style);
}

bool isJar(const Inputs& in) {
    return in.source == Source::Hat && in.jar && in.slips.size() == 2;
}

bool drawsWholeNumbers(const Inputs& in) {
    return in.source == Source::Hat || in.source == Source::Spikes;
}

Role marbleRole(double kind) {
    return kind == 1 ? Role::Weight : Role::Input;
}

Style marbleStyle(double kind) {
    return fill(marbleRole(kind), kind == 1 ? 1 : 0.3).opaque().outlined(2);
}

QString marbleName(double kind) {
    return kind == 1 ? Tr::tr("red") : Tr::tr("blue");
}

int decimalsFor(double size) {
    return size > 0 ? std::clamp(1 - static_cast<int>(std::floor(std::log10(size))), 0, 8) : 2;
}

QString drawText(const Inputs& in, const Results& out, double draw) {
    if (isJar(in))
        return marbleName(draw);
    return fixed(draw, drawsWholeNumbers(in) ? 0 : decimalsFor(std::sqrt(out.trueVariance)));
}

QString countText(double count) {
    return QLocale(QLocale::English).toString(count, 'f', 0);
}

} // namespace hillock::sampling
