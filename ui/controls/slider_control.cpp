#include "ui/controls/slider_control.h"

#include "ui/controls/slider.h"
#include "ui/controls/text_field.h"
#include "ui/text/markup.h"
#include "ui/text/markup_label.h"

#include <QBoxLayout>

namespace hillock {

SliderControl::SliderControl(LessonState& state, const QString& key, Role role)
    : Control(state, {key}),
      m_field(state.lesson().field(key)),
      m_slider(new Slider(plainText(m_field.label), role)),
      m_text(new TextField(plainText(m_field.label), [this](const QString& text) {
          return propose([&] { return Edit{{m_field.key, m_field.read(text)}}; });
      })) {
    m_text->setAlignment(Qt::AlignRight);
    m_text->setFixedWidth(
        fontMetrics().horizontalAdvance(m_field.whole && m_field.range.max > 1e6 ? "00000000" : "000000") +
        22);
    auto* top = new QHBoxLayout;
    top->addWidget(new MarkupLabel(m_field.label), 1);
    top->addWidget(m_text);
    rows().addLayout(top);
    rows().addWidget(m_slider);
    m_slider->setStops(m_field.slider);
    m_slider->setVisible(!m_field.slider.empty());
    connect(m_slider, &Slider::moved, this, [this](double number) {
        if (!propose({{m_field.key, number}}, true))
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
    m_slider->display(values[m_field.key].number());
    m_text->display(m_field.write(values[m_field.key]));
}

} // namespace hillock
