#include "ui/controls/controls.h"

#include "core/tr.h"
#include "ui/controls/plain_controls.h"
#include "ui/controls/presets_control.h"
#include "ui/numbers/numbers_control.h"
#include "ui/photo/picture_control.h"
#include "ui/text/markup_label.h"
#include "ui/theme/icons.h"
#include "ui/theme/rule.h"

#include <QBoxLayout>
#include <QToolButton>

namespace hillock {
namespace {

constexpr int controlSpacing = 12;

} // namespace

Controls::Controls(LessonState& state, QBoxLayout& belowFigure, const std::function<void(Controls&)>& arrange)
    : m_state(state), m_belowFigure(belowFigure), m_section(new QVBoxLayout(this)) {
    QBoxLayout* whole = m_section;
    whole->setContentsMargins(16, 18, 16, 18);
    whole->setSpacing(controlSpacing);
    add(new PresetsControl(state));
    whole->addWidget(new Rule(Qt::Horizontal));
    arrange(*this);
    for (const Field& field : state.lesson().fields) {
        if (m_covered.contains(field.key))
            continue;
        if (m_section == whole)
            more({});
        add(field.key);
    }
    whole->addStretch();
    for (Control* control : m_controls)
        control->refresh();
}

Control& Controls::add(const QString& key, Role role) {
    const Field& field = m_state.lesson().field(key);
    switch (field.kind) {
    case Kind::Number:
        return slider(key, role);
    case Kind::Choice:
        return add(newChoiceControl(m_state, field));
    case Kind::Switch:
        return add(newSwitchControl(m_state, field));
    case Kind::Picture:
        return add(new PictureControl(m_state, field));
    case Kind::List:
    case Kind::Table:
        return add(newNumbersControl(m_state, field, role));
    default:
        return add(newTextControl(m_state, field));
    }
}

SliderControl& Controls::slider(const QString& key, Role role) {
    auto* control = new SliderControl(m_state, key, role);
    add(control);
    return *control;
}

Control& Controls::buttons(std::vector<Button> buttons) {
    return add(new ButtonControl(m_state, std::move(buttons)));
}

Control& Controls::newDraws(const QString& label) {
    const double last = m_state.lesson().field("seed").range.max;
    return buttons({{label, [last](const Values& values) {
                         return Edit{{"seed", std::fmod(values["seed"].number() + 1, last)}};
                     }}});
}

Control& Controls::add(Control* control) {
    return adopt(control, *m_section);
}

Control& Controls::underFigure(Control* control) {
    return adopt(control, m_belowFigure);
}

Control& Controls::adopt(Control* control, QBoxLayout& layout) {
    layout.addWidget(control);
    m_controls.push_back(control);
    omit(control->keys());
    return *control;
}

void Controls::omit(const QStringList& keys) {
    m_covered << keys;
}

void Controls::more(const QString& summary) {
    auto* toggle = new QToolButton;
    toggle->setObjectName("more");
    toggle->setText(Tr::tr("More"));
    QFont bold;
    bold.setWeight(QFont::DemiBold); // Its size still follows the panel's.
    toggle->setFont(bold);
    toggle->setIcon(themedIcon("right"));
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle->setAutoRaise(true);
    toggle->setCheckable(true);
    auto* hint = new MarkupLabel(summary, Role::Quiet, {.size = type::small});
    auto* section = new QWidget;
    auto* head = new QVBoxLayout;
    head->setSpacing(2);
    head->addWidget(toggle);
    head->addWidget(hint);
    m_section->addWidget(new Rule(Qt::Horizontal));
    m_section->addLayout(head);
    m_section->addWidget(section);
    section->hide();
    connect(toggle, &QToolButton::toggled, this, [=](bool open) {
        toggle->setIcon(themedIcon(open ? "down" : "right"));
        hint->setVisible(!open);
        section->setVisible(open);
    });

    m_section = new QVBoxLayout(section);
    m_section->setContentsMargins({});
    m_section->setSpacing(controlSpacing);
}

} // namespace hillock
