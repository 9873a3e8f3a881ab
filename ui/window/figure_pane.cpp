#include "ui/window/figure_pane.h"

#include "core/tr.h"
#include "ui/lessons/state_figure.h"
#include "ui/numbers/mark_menus.h"
#include "ui/text/markup.h"
#include "ui/text/markup_label.h"
#include "ui/theme/text_scale.h"
#include "ui/window/tabs.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QTimer>

namespace hillock {

Canvas* newCanvas(LessonState& state) {
    auto* canvas = new Canvas(state.lesson(), [&state](Figure& figure) { describeState(figure, state); });
    QObject::connect(&state, &LessonState::figureChanged, canvas, &Canvas::redraw);
    QObject::connect(canvas, &Canvas::edited, &state,
                     [&state, canvas](const Edit& edit) { canvas->explain(state.edit(edit, canvas)); });
    QObject::connect(canvas, &Canvas::gestureEnded, &state, &LessonState::endGesture);
    offerMarkMenus(*canvas, state);
    return canvas;
}

namespace {

QWidget* newViewSwitch(LessonState& state, const Field& views) {
    auto* tabs = new Tabs(views.label, Tabs::Look::Segmented);
    tabs->setObjectName("views");
    for (const Choice& view : views.choices)
        tabs->addTab(plainText(view.label));
    const auto follow = [&state, &views, tabs] {
        tabs->setCurrentIndex(views.choiceIndex(state.values()[views.key].text()));
    };
    follow();
    QObject::connect(&state, &LessonState::valuesChanged, tabs, follow);
    QObject::connect(tabs, &QTabBar::currentChanged, &state, [&state, &views, follow](int index) {
        if (index != views.choiceIndex(state.values()[views.key].text()))
            state.edit({{views.key, views.choices.at(index).key}});
        follow();
    });
    return tabs;
}

} // namespace

QWidget* newProgressBar(const Runner& runner) {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(Tr::tr("Computing…"));
    bar->setTextVisible(false);
    bar->setFixedSize(96, 8);
    bar->hide();
    auto* timer = new QTimer(bar);
    QObject::connect(timer, &QTimer::timeout, bar, [&runner, bar, timer] {
        bar->setValue(qRound(runner.progress() * bar->maximum()));
        bar->show();
        timer->setInterval(50);
    });
    const auto follow = [bar, timer](bool busy) {
        bar->hide();
        if (busy)
            timer->start(300);
        else
            timer->stop();
    };
    follow(runner.isBusy());
    QObject::connect(&runner, &Runner::busyChanged, bar, follow);
    return bar;
}

FigurePane::FigurePane(LessonState& state) : m_canvas(newCanvas(state)), m_below(new QVBoxLayout) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    auto* title = new MarkupLabel({}, Role::Text, {.size = type::large, .bold = true, .fit = 1});
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    followFont(*title, [title] { title->setFixedHeight(scaledFor(title, 36)); });
    connect(m_canvas, &Canvas::titleChanged, title, &MarkupLabel::setMarkup);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(22, 14, 22, 6);
    header->setSpacing(12);
    header->addWidget(title, 1);
    header->addWidget(newProgressBar(state.runner()));
    if (state.values().contains("view"))
        header->addWidget(newViewSwitch(state, state.lesson().field("view")));

    m_below->setContentsMargins(22, 0, 22, 6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_canvas, 1);
    layout->addLayout(m_below);
}

} // namespace hillock
