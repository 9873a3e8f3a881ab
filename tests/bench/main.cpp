#include "core/math/image_transforms.h"
#include "tests/bench/lesson_frames.h"
#include "tests/bench/timing.h"
#include "tests/bench/transforms.h"
#include "ui/theme/theme.h"

#include <QApplication>

#include <iostream>

int main(int argc, char** argv) {
    using namespace hillock;
    const QApplication application(argc, argv);
    setTheme({});
    for (const QString& workload : QApplication::arguments().mid(1)) {
        try {
            if (workload.startsWith("lesson:"))
                bench::report(workload, bench::timeLesson(workload.section(':', 1)));
            else if (workload == "walsh-2d")
                bench::report(workload, bench::timeTransform(walshTransform));
            else if (workload == "dct-2d")
                bench::report(workload, bench::timeTransform(cosineTransform));
            else
                throw std::runtime_error("no such workload; use lesson:ID, walsh-2d or dct-2d");
        } catch (const std::exception& failure) {
            std::cerr << qPrintable(workload) << ": " << failure.what() << '\n';
            return 1;
        }
    }
}
