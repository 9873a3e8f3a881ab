#include "ui/controls/plain_controls.h"

#include "ui/controls/text_field.h"
#include "ui/paint/brush.h"
#include "ui/text/markup.h"
#include "ui/text/markup_label.h"
#include "ui/theme/text_scale.h"
#include "ui/theme/widget_style.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QWheelEvent>

namespace hillock {
namespace {

class ChoiceBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); } // The wheel scrolls the panel.
};

class ChoiceControl : public Control {
public:
    ChoiceControl(LessonState& state, const Field& field) : Control(state, {field.key}), m_field(field) {
        for (const Choice& choice : field.choices)
            m_box->addItem(plainText(choice.label));
        m_box->setAccessibleName(plainText(field.label));
        m_box->setFocusPolicy(Qt::StrongFocus);
        m_box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* label = new MarkupLabel(field.label);
        label->setBuddy(m_box); // On Linux, a screen reader is given the choice in place of the name.
        rows().addWidget(label);
        rows().addWidget(m_box);
        connect(m_box, &QComboBox::activated, this, [this](int index) {
            if (!propose({{m_field.key, m_field.choices.at(index).key}}))
                display(this->state().values());
        });
    }

protected:
    void display(const Values& values) override {
        m_box->setCurrentIndex(m_field.choiceIndex(values[m_field.key].text()));
    }

private:
    const Field& m_field;
    QComboBox* m_box = new ChoiceBox;
};

/// A check box that looks like a switch, beside a label that wraps and can be clicked too.
class Switch : public QCheckBox {
public:
    explicit Switch(const QString& markup) {
        setAccessibleName(plainText(markup));
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        auto* layout = new QHBoxLayout(this);
        followFont(*this,
                   [this, layout] { layout->setContentsMargins(QMargins(0, 3, 48, 3) * textScale(this)); });
        layout->addWidget(new MarkupLabel(markup));
    }

protected:
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
        const double scale = textScale(this);
        Brush brush(painter, scale * devicePixelRatio(), theme());
        const QRectF track(width() / scale - 41, height() / scale / 2 - 10, 38, 20);
        brush.roundedRect(track, 10,
                          isChecked() ? fill(Role::Text) : fill(Role::Axis, 0).opaque().outlined(1.5));
        brush.circle(track.center() + QPointF(isChecked() ? 9 : -9, 0), 6,
                     fill(isChecked() ? Role::Ground : Role::Axis));
        if (showsFocus(this))
            brush.roundedRect(track.adjusted(-3, -3, 3, 3), 13, line(Role::Text, 2));
    }
};

class SwitchControl : public Control {
public:
    SwitchControl(LessonState& state, const Field& field)
        : Control(state, {field.key}), m_switch(new Switch(field.label)) {
        rows().addWidget(m_switch);
        connect(m_switch, &QCheckBox::clicked, this, [this](bool on) {
            if (!propose({{keys().first(), on}}))
                display(this->state().values());
        });
    }

protected:
    void display(const Values& values) override { m_switch->setChecked(values[keys().first()].truth()); }

private:
    QCheckBox* m_switch;
};

class TextControl : public Control {
public:
    TextControl(LessonState& state, const Field& field)
        : Control(state, {field.key}),
          m_field(field),
          m_text(new TextField(plainText(field.label), [this](const QString& text) {
              return propose([&] { return Edit{{m_field.key, m_field.read(text)}}; });
          })) {
        rows().addWidget(new MarkupLabel(field.label));
        rows().addWidget(m_text);
    }

protected:
    void display(const Values& values) override { m_text->display(m_field.write(values[m_field.key])); }

private:
    const Field& m_field;
    TextField* m_text;
};

} // namespace

Control* newChoiceControl(LessonState& state, const Field& field) {
    return new ChoiceControl(state, field);
}

Control* newSwitchControl(LessonState& state, const Field& field) {
    return new SwitchControl(state, field);
}

Control* newTextControl(LessonState& state, const Field& field) {
    return new TextControl(state, field);
}

} // namespace hillock
