#include "ui/controls/slider_control.h"

#include "core/text/format.h"
#include "ui/controls/slider.h"
#include "ui/controls/text_field.h"
#include "ui/text/markup.h"
#include "ui/text/markup_label.h"
#include "ui/theme/folding_row.h"

namespace hillock {

SliderControl::SliderControl(LessonState& state, const QString& key, Role role)
    : SliderControl(
          state, state.lesson().field(key), role,
          [key](const Values& values) { return values[key].number(); },
          [key](const Values&, double number) { return Edit{{key, number}}; }) {}

SliderControl::SliderControl(LessonState& state, Field field, Role role, Read read, Write write)
    : Control(state, state.values().contains(field.key) ? QStringList{field.key} : QStringList()),
      m_field(std::move(field)),
      m_read(std::move(read)),
      m_write(std::move(write)),
      m_slider(new Slider(plainText(m_field.label), role)),
      m_text(new TextField(plainText(m_field.label), [this](const QString& text) {
          return propose([&] { return m_write(this->state().values(), m_field.read(text).number()); });
      })) {
    introduce(m_field);
    m_text->fitNumbers();
    auto* top = new FoldingRow;
    top->addWidget(new MarkupLabel(m_field.label), 1);
    top->addWidget(m_text);
    rows().addLayout(top);
    rows().addWidget(m_slider);
    m_slider->setStops(m_field.slider);
    m_slider->setVisible(!m_field.slider.empty());
    connect(m_slider, &Slider::moved, this, [this](double number) {
        if (!propose(m_write(this->state().values(), number), true))
            display(this->state().values());
    });
    connect(m_slider, &Slider::gestureEnded, &state, &LessonState::endGesture);
}

SliderControl& SliderControl::stopsFrom(std::function<Stops(const Values&)> stops) {
    m_stopsFrom = std::move(stops);
    m_slider->show();
    return *this;
}

void SliderControl::display(const Values& values) {
    if (m_stopsFrom)
        m_slider->setStops(m_stopsFrom(values));
    const double number = m_read(values);
    m_slider->display(number);
    // A long fraction is rounded for the eye only: a field that is not typed in changes nothing.
    m_text->display(m_field.whole ? exact(number) : brief(number, 6));
}

} // namespace hillock
