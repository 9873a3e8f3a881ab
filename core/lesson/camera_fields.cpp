#include "core/lesson/camera_fields.h"

#include "core/tr.h"

namespace hillock::fields {

Field azimuth() {
    return {.key = "azimuth",
            .label = Tr::tr("Turn, in degrees"),
            .help = Tr::tr("How far the eye has gone round the room, from axis 1 towards axis 2."),
            .range = {-180, 180},
            .slider = linearStops(-180, 180, 1),
            .keptByPresets = true};
}

Field elevation() {
    return {.key = "elevation",
            .label = Tr::tr("Tilt, in degrees"),
            .help = Tr::tr("How steeply the eye looks down into the room."),
            .range = {-90, 90},
            .slider = linearStops(-90, 90, 1),
            .keptByPresets = true};
}

Field zoom() {
    return {.key = "zoom",
            .label = Tr::tr("Zoom"),
            .help = Tr::tr("At 1 the whole room is in view."),
            .range = zoomRange,
            .slider = linearStops(zoomRange.min, zoomRange.max, 0.05),
            .keptByPresets = true};
}

} // namespace hillock::fields
