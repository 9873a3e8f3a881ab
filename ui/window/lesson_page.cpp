#include "ui/window/lesson_page.h"

#include "ui/lessons/views.h"
#include "ui/theme/column.h"
#include "ui/theme/rule.h"
#include "ui/theme/text_scale.h"

#include <QBoxLayout>

namespace hillock {

LessonPage::LessonPage(LessonState& state)
    : m_pane(new FigurePane(state)),
      m_controls(new Column(new Controls(state, m_pane->belowFigure(), viewOf(state.lesson()).controls))) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_pane, 1);
    layout->addWidget(new Rule(Qt::Vertical));
    layout->addWidget(m_controls);
    followFont(*this, [this] { fitControls(); });
}

void LessonPage::resizeEvent(QResizeEvent*) {
    fitControls();
}

void LessonPage::fitControls() {
    m_controls->setFixedWidth(sideWidth(*window(), 0.17, 224, 300));
}

} // namespace hillock
