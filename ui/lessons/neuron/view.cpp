#include "ui/lessons/neuron/view.h"

namespace hillock::neuron {

LessonView view() {
    return {.id = "neuron"};
}

} // namespace hillock::neuron
