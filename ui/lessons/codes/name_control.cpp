#include "ui/lessons/codes/name_control.h"

#include "core/lessons/codes/names.h"
#include "core/tr.h"
#include "ui/controls/text_field.h"
#include "ui/text/markup_label.h"

#include <QBoxLayout>

namespace hillock::codes {

NameControl::NameControl(LessonState& state)
    : Control(state, {}), m_name(new TextField(Tr::tr("Name"), [this](const QString& name) {
          const Values& values = this->state().values();
          return propose(
              {{"names", renamed(values["names"].names(), qRound(values["item"].number()), name)}});
      })) {
    m_name->setObjectName("name");
    auto* row = new QHBoxLayout;
    row->addWidget(new MarkupLabel(Tr::tr("Name")), 1);
    row->addWidget(m_name, 2);
    rows().addLayout(row);
}

void NameControl::display(const Values& values) {
    m_name->display(nameOf(values["names"].names(), qRound(values["item"].number())));
}

} // namespace hillock::codes
