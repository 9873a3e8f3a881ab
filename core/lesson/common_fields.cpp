#include "core/lesson/common_fields.h"

#include "core/tr.h"

#include <climits>

namespace hillock::fields {

Field view(std::vector<Choice> views) {
    return {.key = "view",
            .label = Tr::tr("View"),
            .help = Tr::tr("Which picture is shown."),
            .choices = std::move(views),
            .keptByPresets = true};
}

Field seed() {
    return {.key = "seed",
            .label = Tr::tr("Random seed"),
            .help = Tr::tr("The same seed gives the same random draws."),
            .range = {0, INT_MAX}};
}

Field sigma(const QString& help) {
    return {.key = "sigma",
            .label = Tr::tr("Noise {noise:$σ$}"),
            .help = help,
            .range = {0, limits::size},
            .slider = linearStops(0, 1, 0.01)};
}

Field nonlinearity() {
    return {.key = "nonlinearity",
            .label = Tr::tr("Non-linearity $f$"),
            .help = Tr::tr("The curve that turns a sum into an output."),
            .choices = {{"logistic", Tr::tr("Logistic")},
                        {"arctan", Tr::tr("Arctan")},
                        {"semilinear", Tr::tr("Semilinear")},
                        {"relu", Tr::tr("ReLU")},
                        {"step", Tr::tr("Step")},
                        {"linear", Tr::tr("Linear")}}};
}

Field steepness() {
    return {.key = "steepness",
            .label = Tr::tr("Steepness $k$"),
            .help = Tr::tr("Multiplies the sum before it is squashed."),
            .range = {0.1, 100},
            .slider = logarithmicStops(0.1, 100)};
}

Field bias() {
    return {.key = "bias",
            .label = Tr::tr("Bias $b$"),
            .help = Tr::tr("Added to the weighted sum. A negative bias is a threshold to overcome."),
            .slider = linearStops(-10, 10, 0.1)};
}

} // namespace hillock::fields
