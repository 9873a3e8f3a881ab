#include "core/lessons/lessons.h"
#include "tests/bench/lesson_frames.h"
#include "tests/bench/survey.h"
#include "tests/bench/timing.h"
#include "tests/extremes.h"
#include "tests/ui/support.h"

#include <QDeadlineTimer>

namespace hillock::bench {
namespace {

using testing::App;
using testing::Scene;

/// Heavy results arrive whenever they are ready, so these are the times for which the window is held up.
std::vector<double> timeGesture(const std::function<void()>& step) {
    std::vector<double> milliseconds;
    for (const QDeadlineTimer end(250); !end.hasExpired() || milliseconds.size() < 10;)
        milliseconds.push_back(timeUntilShown(step));
    return milliseconds;
}

void show(App& app, const Values& values) {
    app.state().replace(values, {});
    app.figure();
}

void reportGestures(App& app, const QString& name, const Values& values) {
    show(app, values);
    if (const auto step = sliderStep(app.window))
        report("slider:" + name, timeGesture(step));

    show(app, values);
    const std::vector<Hit> handles = handlesOf(app.figure());
    const auto dragged = std::ranges::find_if(
        handles, [](const Hit& hit) { return hit.mark->handle->move || hit.mark->handle->paint; });
    if (dragged == handles.end())
        return;
    const QPoint grip = app.pointOf(QString(dragged->mark->id));
    app.press(grip);
    double angle = 0;
    report("drag:" + name, timeGesture([&] {
               angle += 0.7;
               app.moveTo(grip + (60 * QPointF(std::cos(angle), std::sin(angle))).toPoint());
           }));
    app.release(grip);
}

Scene slowestScene(App& app, const Edit& view) {
    const Lesson& lesson = app.state().lesson();
    std::map<double, Scene> byTime;
    for (const Scene& scene : testing::scenesOf(lesson)) {
        const Values values = lesson.edited(scene.values, view);
        const double computing = timeUntilShown([&] { app.state().replace(values, {}); });
        app.figure();
        byTime[computing + timeUntilShown([&] { app.canvas().redraw(); })] = {scene.name, values};
    }
    return byTime.rbegin()->second;
}

} // namespace

void reportViews(const QString& lessonId) {
    for (const Lesson& lesson : lessons()) {
        if (!lessonId.isEmpty() && &lesson != &findLesson(lessonId))
            continue;
        App app(lesson.id);
        fillDisplay(app.window);
        for (const Edit& view : testing::viewsOf(lesson)) {
            const QString name = view.empty() ? lesson.id : lesson.id + ':' + view[0].value.text();
            reportGestures(app, name, lesson.with(view));
            const Scene slowest = slowestScene(app, view);
            reportGestures(app, name + " at " + slowest.name, slowest.values);
        }
    }
}

} // namespace hillock::bench
