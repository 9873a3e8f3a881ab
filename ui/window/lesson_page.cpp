#include "ui/window/lesson_page.h"

#include "ui/lessons/views.h"
#include "ui/theme/column.h"
#include "ui/theme/rule.h"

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
}

void LessonPage::resizeEvent(QResizeEvent*) {
    m_controls->setFixedWidth(std::clamp(window()->width() * 17 / 100, 224, 300));
}

} // namespace hillock
