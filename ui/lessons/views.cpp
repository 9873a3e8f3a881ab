#include "ui/lessons/views.h"

#include "core/lesson/find_by_key.h"
#include "ui/lessons/basis/view.h"
#include "ui/lessons/codes/view.h"
#include "ui/lessons/images/view.h"
#include "ui/lessons/inhibition/view.h"
#include "ui/lessons/memory/view.h"
#include "ui/lessons/network/view.h"
#include "ui/lessons/neuron/view.h"
#include "ui/lessons/noise/view.h"
#include "ui/lessons/projection/view.h"
#include "ui/lessons/sampling/view.h"
#include "ui/lessons/similarity/view.h"
#include "ui/lessons/spiking/view.h"
#include "ui/lessons/state_space/view.h"

namespace hillock {

const LessonView& viewOf(const Lesson& lesson) {
    static const std::vector<LessonView> all{
        // clang-format off: one to a line, in the order of the tabs
        neuron::view(),
        noise::view(),
        sampling::view(),
        network::view(),
        state_space::view(),
        projection::view(),
        similarity::view(),
        codes::view(),
        basis::view(),
        images::view(),
        inhibition::view(),
        memory::view(),
        spiking::view(),
        // clang-format on
    };
    return findByKey(all, &LessonView::id, lesson.id,
                     [] { return Tr::tr("Lesson %1 has no view. These have: %2."); });
}

} // namespace hillock
