#include "core/lessons/lessons.h"

#include "core/lesson/find_by_key.h"
#include "core/lessons/basis/basis.h"
#include "core/lessons/codes/codes.h"
#include "core/lessons/images/images.h"
#include "core/lessons/inhibition/inhibition.h"
#include "core/lessons/memory/memory.h"
#include "core/lessons/network/network.h"
#include "core/lessons/neuron/neuron.h"
#include "core/lessons/noise/noise.h"
#include "core/lessons/projection/projection.h"
#include "core/lessons/sampling/sampling.h"
#include "core/lessons/similarity/similarity.h"
#include "core/lessons/spiking/spiking.h"
#include "core/lessons/state_space/state_space.h"
#include "core/tr.h"

namespace hillock {

const std::vector<Lesson>& lessons() {
    static const std::vector<Lesson> all{
        // clang-format off: one to a line, in the order of the tabs
        neuron::lesson(),
        noise::lesson(),
        sampling::lesson(),
        network::lesson(),
        state_space::lesson(),
        projection::lesson(),
        similarity::lesson(),
        codes::lesson(),
        basis::lesson(),
        images::lesson(),
        inhibition::lesson(),
        memory::lesson(),
        spiking::lesson(),
        // clang-format on
    };
    return all;
}

const Lesson& findLesson(QAnyStringView id) {
    return findByKey(lessons(), &Lesson::id, id.toString(),
                     [] { return Tr::tr("There is no lesson %1. Use one of %2."); });
}

} // namespace hillock
