#include "ui/theme/widget_style.h"

#include "ui/theme/icons.h"
#include "ui/theme/text_scale.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace hillock {
namespace {

constexpr int controlHeight = 30;

/// The button that is most likely wanted next is white on black.
bool isMain(const QStyleOption& option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           option.state.testFlag(QStyle::State_Enabled);
}

void paintButton(QPainter& painter, const QStyleOption& option, bool flat) {
    const Theme t = theme();
    const bool pressed = option.state.testFlag(QStyle::State_Sunken);
    const bool pointed = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    if (flat) {
        const bool on = option.state.testFlag(QStyle::State_On);
        if (pressed || pointed || on)
            paintBox(painter, option.rect, t[pressed || on ? Role::Rule : Role::Grid], Qt::transparent);
    } else if (isMain(option)) {
        paintBox(painter, option.rect,
                 t.faint(Role::Text, pressed   ? 0.7
                                     : pointed ? 0.85
                                               : 1),
                 Qt::transparent);
    } else if (option.state.testFlag(QStyle::State_On)) {
        paintBox(painter, option.rect, t[Role::Ground], t[Role::Text], 1.5);
    } else {
        paintBox(painter, option.rect, t[pressed ? Role::Grid : Role::Ground],
                 t[pointed ? Role::Axis : Role::Rule]);
    }
}

/// Two rings, so that it shows on a black button too.
void paintFocus(QPainter& painter, const QWidget* button) {
    if (!showsFocus(button))
        return;
    paintBox(painter, button->rect(), Qt::transparent, theme()[Role::Ground], 5);
    paintBox(painter, button->rect(), Qt::transparent, theme()[Role::Text], 3);
}

void paintField(QPainter& painter, const QStyleOption& option, bool focused) {
    const Theme t = theme();
    const bool pointed = option.state.testFlag(QStyle::State_MouseOver);
    paintBox(painter, option.rect, t[Role::Ground], t[focused || pointed ? Role::Text : Role::Axis],
             focused ? 2 : 1);
}

/// Makes the painter's font small enough for the text, which would otherwise be cut off.
void shrinkToFit(QPainter& painter, const QString& text, int room) {
    const int width = painter.fontMetrics().size(Qt::TextShowMnemonic, text).width();
    QFont font = painter.font();
    if (width <= room || font.pixelSize() <= type::least)
        return;
    font.setPixelSize(std::max<int>(type::least, font.pixelSize() * room / width));
    painter.setFont(font);
}

} // namespace

void paintBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border, double width,
              double radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(border.alpha() == 0 ? QPen(Qt::NoPen) : QPen(border, width));
    painter.drawRoundedRect(rect.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius);
    painter.restore();
}

bool showsFocus(const QWidget* widget) {
    // A dialog may have been opened by a key, but knows only of those that are pressed within it.
    return widget != nullptr && widget->hasFocus() &&
           (widget->window()->testAttribute(Qt::WA_KeyboardFocusChange) || widget->window()->isModal());
}

void WidgetStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool) {
        paintButton(*painter, *option, option->state.testFlag(State_AutoRaise));
    } else if (element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0) {
        paintField(*painter, *option, option->state.testFlag(State_HasFocus));
    } else if (element == PE_FrameFocusRect && widget != nullptr && widget->inherits("QAbstractButton")) {
        paintFocus(*painter, widget);
    } else if (element != PE_PanelScrollAreaCorner) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void WidgetStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    if (element == CE_PushButtonLabel) {
        QStyleOptionButton button = *qstyleoption_cast<const QStyleOptionButton*>(option);
        if (isMain(button))
            button.palette.setColor(QPalette::ButtonText, theme()[Role::Ground]);
        shrinkToFit(*painter, button.text, button.rect.width() - 4);
        QProxyStyle::drawControl(element, &button, painter, widget);
        return;
    }
    if (const auto* list = qstyleoption_cast<const QStyleOptionComboBox*>(option))
        shrinkToFit(*painter, list->currentText,
                    subControlRect(CC_ComboBox, list, SC_ComboBoxEditField, widget).width() - 2);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element != CE_MenuBarItem && element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
        if (element == CE_PushButton) // Fusion asks for no focus frame round these.
            paintFocus(*painter, widget);
        return;
    }
    painter->fillRect(option->rect, theme()[Role::Panel]);
    if (element == CE_MenuBarItem && item != nullptr) {
        if (option->state.testFlag(State_Selected))
            paintBox(*painter, option->rect, theme()[Role::Rule], Qt::transparent);
        painter->setPen(theme()[Role::Text]);
        const bool keyboard = widget != nullptr && widget->hasFocus();
        painter->drawText(option->rect,
                          Qt::AlignCenter | (keyboard ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
                          item->text);
    }
}

void WidgetStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                     QPainter* painter, const QWidget* widget) const {
    if (control == CC_ComboBox) {
        paintField(*painter, *option, showsFocus(widget));
        const int side = scaledFor(widget, 16);
        themedIcon("down").paint(painter, QRect(option->rect.right() - side * 3 / 2,
                                                option->rect.center().y() + 1 - side / 2, side, side));
    } else if (control == CC_SpinBox) {
        paintField(*painter, *option, option->state.testFlag(State_HasFocus));
    } else if (control == CC_ScrollBar) {
        const QRect thumb = subControlRect(control, option, SC_ScrollBarSlider, widget);
        painter->fillRect(option->rect, theme()[Role::Panel]);
        paintBox(*painter, thumb.adjusted(1, 1, -1, -1), theme().faint(Role::Axis, 0.7), Qt::transparent, 1,
                 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize WidgetStyle::sizeFromContents(ContentsType contents, const QStyleOption* option, const QSize& size,
                                    const QWidget* widget) const {
    const int leastHeight = scaledFor(widget, controlHeight);
    if (contents == CT_PushButton)
        return {size.width() + scaledFor(widget, 22), std::max(size.height(), leastHeight)};
    if (contents == CT_MenuBarItem)
        return size + QSize(18, 10);
    const QSize usual = QProxyStyle::sizeFromContents(contents, option, size, widget);
    if (contents == CT_ComboBox)
        return usual.expandedTo({size.width() + scaledFor(widget, 34), leastHeight});
    return contents == CT_LineEdit || contents == CT_SpinBox ? usual.expandedTo({0, leastHeight}) : usual;
}

QRect WidgetStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                  const QWidget* widget) const {
    // A spin box looks like any other field for a number, and keeps its arrow keys.
    if (control == CC_SpinBox && part != SC_SpinBoxFrame)
        return part == SC_SpinBoxEditField ? option->rect.adjusted(7, 3, -7, -3) : QRect();
    const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField
               ? usual.adjusted(scaledFor(widget, 6), 0, 19 - scaledFor(widget, 25), 0)
               : usual;
}

int WidgetStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_SliderLength:
    case PM_SliderThickness:
        return scaledFor(widget, 24);
    case PM_ButtonIconSize:
        return scaledFor(widget, 16);
    case PM_ScrollBarExtent:
        return 9;
    case PM_MenuBarHMargin:
        return 8;
    case PM_MenuBarVMargin:
        return 2;
    case PM_MenuBarItemSpacing:
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int WidgetStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* returnData) const {
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

} // namespace hillock
