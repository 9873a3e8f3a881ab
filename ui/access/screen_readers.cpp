#include "ui/access/screen_readers.h"

#include "core/text/format.h"
#include "ui/access/accessible_canvas.h"
#include "ui/controls/slider.h"

namespace hillock {
namespace {

/// Qt would read out the position of the slider's stop, and not the number there.
class AccessibleSlider : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    explicit AccessibleSlider(Slider* slider) : QAccessibleWidget(slider, QAccessible::Slider) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Value ? exact(slider().number()) : QAccessibleWidget::text(kind);
    }

    QVariant currentValue() const override { return slider().number(); }
    void setCurrentValue(const QVariant& value) override {
        slider().setValue(slider().nearestStop(value.toDouble()));
    }
    QVariant minimumValue() const override { return slider().stops().empty() ? 0 : slider().stops().front(); }
    QVariant maximumValue() const override { return slider().stops().empty() ? 0 : slider().stops().back(); }
    QVariant minimumStepSize() const override { return 0; }

private:
    Slider& slider() const { return *static_cast<Slider*>(widget()); }
};

QAccessibleInterface* interfaceOf(const QString&, QObject* object) {
    if (auto* canvas = qobject_cast<Canvas*>(object))
        return new AccessibleCanvas(canvas);
    if (auto* slider = qobject_cast<Slider*>(object))
        return new AccessibleSlider(slider);
    return nullptr;
}

} // namespace

void supportScreenReaders() {
    QAccessible::installFactory(interfaceOf);
}

} // namespace hillock
