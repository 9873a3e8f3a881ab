#include "tests/bench/lesson_frames.h"
#include "tests/bench/timing.h"
#include "ui/theme/theme.h"

#include <QApplication>

#include <iostream>

int main(int argc, char** argv) {
    using namespace hillock;
    const QApplication application(argc, argv);
    setTheme({});
    for (const QString& workload : QApplication::arguments().mid(1)) {
        try {
            if (!workload.startsWith("lesson:"))
                throw std::runtime_error("no such workload; use lesson:ID");
            bench::report(workload, bench::timeLesson(workload.section(':', 1)));
        } catch (const std::exception& failure) {
            std::cerr << qPrintable(workload) << ": " << failure.what() << '\n';
            return 1;
        }
    }
}
