#include "tests/bench/lesson_frames.h"
#include "tests/bench/peer_workloads.h"
#include "tests/bench/survey.h"
#include "tests/bench/timing.h"
#include "ui/theme/theme.h"

#include <QApplication>

#include <iostream>

int main(int argc, char** argv) {
    using namespace hillock;
    const QApplication application(argc, argv);
    setTheme({});
    bench::Workloads named = bench::frameWorkloads();
    named.merge(bench::numericWorkloads());
    for (const QString& workload : QApplication::arguments().mid(1)) {
        try {
            if (workload.startsWith("lesson:"))
                bench::report(workload, bench::timeLesson(workload.section(':', 1)));
            else if (workload.section(':', 0, 0) == "views")
                bench::reportViews(workload.section(':', 1));
            else if (workload == "actions")
                bench::reportActions();
            else if (workload == "start")
                bench::reportStart();
            else if (named.contains(workload))
                bench::report(workload, named.at(workload)());
            else
                throw std::runtime_error("no such workload; see docs/performance.md");
        } catch (const std::exception& failure) {
            std::cerr << qPrintable(workload) << ": " << failure.what() << '\n';
            return 1;
        }
    }
}
