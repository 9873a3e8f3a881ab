#include "core/bad_input.h"
#include "core/deck/deck.h"
#include "core/formula/formula.h"
#include "core/lessons/lessons.h"
#include "core/text/read_numbers.h"

#include <cstdint>
#include <cstdlib>

namespace {

using namespace hillock;

void readAsValues(const QString& text) {
    const Field field{.key = "W", .kind = Kind::Table};
    const Value value = field.read(text);
    if (field.read(field.write(value)) != value)
        std::abort();
}

void readAsDeck(const QString& text) {
    const Step step = readDeck(text, "deck").steps.back();
    if (readDeck(writeScene(*step.lesson, step.scene), "scene").steps.front().scene != step.scene)
        std::abort();
}

} // namespace

/// The first byte names a reader, and the rest is its text. Anything but a result or BadInput is a fault.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, size_t size) {
    if (size == 0)
        return 0;
    const QString text = QString::fromUtf8(reinterpret_cast<const char*>(bytes) + 1, size - 1);
    try {
        switch (bytes[0]) {
        case 'n':
            readNumber(text);
            break;
        case 'v':
            readVector(text);
            break;
        case 'm':
            readAsValues(text);
            break;
        case 'f':
            Formula(text, {"t"})(0.5);
            break;
        case 'g':
            Goal(lessons().front(), text)
                .isMet(lessons().front().compute(lessons().front().defaults, ignoreProgress));
            break;
        case 'd':
            readAsDeck(text);
            break;
        default:
            return -1;
        }
    } catch (const BadInput&) {
        return 0;
    }
    return 0;
}
