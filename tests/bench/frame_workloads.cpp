#include "core/lessons/lessons.h"
#include "core/math/distributions.h"
#include "core/math/image_transforms.h"
#include "core/math/nonlinearity.h"
#include "core/math/random.h"
#include "core/math/strongest.h"
#include "tests/bench/peer_workloads.h"
#include "tests/bench/timing.h"
#include "ui/canvas/canvas.h"

#include <QSlider>

#include <numbers>

namespace hillock::bench {
namespace {

using std::numbers::pi;
using Chart = std::function<void(Figure&, int v)>;

std::vector<double> timeChart(const Chart& chart) {
    QWidget window;
    auto* slider = new QSlider(Qt::Horizontal, &window);
    slider->setRange(1, 100);
    slider->setGeometry(0, 530, 320, 20);
    auto* canvas = new Canvas(lessons().front(), [&](Figure& figure) { chart(figure, slider->value()); });
    canvas->setParent(&window);
    canvas->setGeometry(320, 0, 1600, 1080);
    QObject::connect(slider, &QSlider::valueChanged, canvas, &Canvas::redraw);
    return timeFrames(window, *canvas, [slider] { slider->setValue((slider->value() + 36) % 100 + 1); });
}

Panel& wholePlot(Figure& figure, Range x, Range y) {
    return figure.plot("chart", QRectF({0, 0}, figure.pageSize()).marginsRemoved({42, 8, 12, 28}), {x}, {y});
}

Style twoPixels(const Figure& figure, Role role) {
    return line(role, 2 / figure.scale());
}

Curve sampled(Range x, const std::function<double(double)>& f) {
    Curve curve;
    for (int i = 0; i < 512; ++i)
        curve.points << QPointF(x.at(i / 511.0), f(x.at(i / 511.0)));
    return curve;
}

void sigmoid(Figure& figure, int v) {
    Panel& plot = wholePlot(figure, {-10, 10}, {0, 1});
    const std::array<std::tuple<double, Role, const char*>, 3> curves{
        {{40, Role::Input, "low gain"}, {20, Role::Weight, "medium gain"}, {10, Role::Output, "high gain"}}};
    for (int row = 0; const auto& [divisor, role, name] : curves) {
        const double gain = v / divisor;
        plot.add(sampled(plot.x, [gain](double x) { return squash(Nonlinearity::Logistic, gain * x); }),
                 twoPixels(figure, role))
            .named(name);
        const double y = 0.96 - 0.04 * row++;
        plot.rule({-9.7, y}, {-9.2, y}, twoPixels(figure, role));
        plot.label({-9.1, y}, name, {.side = side::right});
    }
}

void poisson(Figure& figure, int v) {
    const double last = std::ceil(v + 5 * std::sqrt(v));
    Bars bars;
    for (int k = 0; k <= last; ++k)
        bars.tops << QPointF(k, poissonProbability(v, k));
    Panel& plot = wholePlot(figure, {-0.5, last + 0.5}, {0, 1.1 * bars.tops[v].y()});
    plot.add(bars, fill(Role::Output, 0.4).opaque());
    plot.add(sampled({0, last}, [v](double x) { return gaussianDensity(v, std::sqrt(v), x); }),
             twoPixels(figure, Role::Noise));
}

Chart raster() {
    return [random = Random(1)](Figure& figure, int v) mutable {
        Segments ticks;
        for (int row = 0; row < 100; ++row) {
            for (auto spikes = static_cast<int>(random.poisson(45 + v / 10.0)); spikes > 0; --spikes) {
                const double t = random.uniform();
                ticks.lines << QLineF(t, row + 0.1, t, row + 0.9);
            }
        }
        wholePlot(figure, {0, 1}, {0, 100}).add(ticks, twoPixels(figure, Role::Input));
    };
}

Chart trajectory() {
    const Eigen::ArrayXd t = Eigen::ArrayXd::LinSpaced(2000, 0, 1);
    Matrix spiral(t.size(), 3);
    spiral << (1 - 0.8 * t) * (20 * pi * t).cos(), (1 - 0.8 * t) * (20 * pi * t).sin(), 2 * t - 1;
    return [spiral](Figure& figure, int v) {
        const double c = std::cos(pi * v / 50);
        const double s = std::sin(pi * v / 50);
        const Vector x = spiral * vec({-s, c, 0});
        const Vector y = spiral * vec({-c / 2, -s / 2, std::sqrt(0.75)});
        Curve curve;
        for (int i = 0; i < x.size(); ++i)
            curve.points << QPointF(x[i], y[i]);
        Panel& plot = wholePlot(figure, {-1.5, 1.5}, {-1.5, 1.5});
        plot.add(curve, twoPixels(figure, Role::Input));
        plot.add(Dots{{curve.points[20 * v - 1]}, 7 / figure.scale()}, fill(Role::Weight));
    };
}

Chart image() {
    Random random(1);
    const Value original(Matrix::NullaryExpr(512, 512, [&](Eigen::Index row, Eigen::Index column) {
        const double x = column / 255.5 - 1;
        const double y = row / 255.5 - 1;
        return 100 + 60 * std::sin(9 * x + 5 * y * y) + (x * x + y * y < 0.3 ? 70 : 0) +
               20 * random.uniform();
    }));
    return [original](Figure& figure, int v) {
        Matrix spectrum = original.matrix();
        walshTransform(spectrum);
        Matrix kept = strongest(std::move(spectrum), 500 * v);
        const Value sizes(kept.unaryExpr([](double s) { return s == 0 ? 0 : std::log(1 + std::abs(s)); }));
        walshTransform(kept);
        const Value rebuilt(std::move(kept));
        const double side = figure.pageSize().width() / 3 - 8;
        const double top = (figure.pageSize().height() - side) / 2;
        for (int i = 0; const auto& [picture, white] :
                        {std::pair(original, 255.0), std::pair(sizes, 8.0), std::pair(rebuilt, 255.0)})
            figure.page().add(Grid{.rect = {4 + i++ * (side + 8), top, side, side},
                                   .matrix = picture,
                                   .range = {0, white},
                                   .isPicture = true},
                              {});
    };
}

} // namespace

Workloads frameWorkloads() {
    return {{"sigmoid", [] { return timeChart(sigmoid); }},
            {"poisson", [] { return timeChart(poisson); }},
            {"raster", [] { return timeChart(raster()); }},
            {"trajectory", [] { return timeChart(trajectory()); }},
            {"image", [] { return timeChart(image()); }}};
}

} // namespace hillock::bench
