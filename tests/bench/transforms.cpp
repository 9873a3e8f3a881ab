#include "tests/bench/transforms.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace hillock::bench {

std::vector<double> timeTransform(void (*transform)(Matrix&)) {
    const Matrix picture = Matrix::Random(1024, 1024);
    std::vector<double> milliseconds;
    for (const QDeadlineTimer end(700); !end.hasExpired();) {
        QElapsedTimer clock;
        clock.start();
        Matrix spectrum = picture;
        transform(spectrum);
        milliseconds.push_back(clock.nsecsElapsed() / 1e6);
    }
    return milliseconds;
}

} // namespace hillock::bench
