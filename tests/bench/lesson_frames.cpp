#include "tests/bench/lesson_frames.h"

#include "core/lessons/lessons.h"
#include "tests/bench/timing.h"

#include <QSlider>

#include <numeric>

namespace hillock::bench {

std::function<void()> sliderStep(MainWindow& window) {
    const auto sliders = window.page().findChildren<QSlider*>();
    const auto found = std::ranges::find_if(sliders, [&](const QSlider* slider) {
        return slider->isVisibleTo(&window) && slider->maximum() > 0;
    });
    if (found == sliders.end())
        return {};
    // Long strides that visit every stop, so that a short run covers the whole range.
    const int stops = (*found)->maximum() + 1;
    int stride = std::max(1, stops * 37 / 100);
    while (std::gcd(stride, stops) != 1)
        ++stride;
    return [slider = *found, stride, stops] { slider->setValue((slider->value() + stride) % stops); };
}

std::vector<double> timeLesson(const QString& scene) {
    const Lesson& lesson = findLesson(scene.section(':', 0, 0));
    Edit edit;
    for (const QString& setting : scene.split(':').mid(1)) {
        const Field& field = lesson.field(setting.section('=', 0, 0));
        edit.push_back({field.key, field.read(setting.section('=', 1))});
    }
    Session session;
    session.show(lesson);
    session.current().replace(lesson.with(edit), {});
    MainWindow window(session);
    const auto step = sliderStep(window);
    if (!step)
        throw std::runtime_error("this view has no slider");
    return timeFrames(window, window.page().canvas(), step);
}

} // namespace hillock::bench
