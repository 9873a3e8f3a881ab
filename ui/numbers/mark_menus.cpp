#include "ui/numbers/mark_menus.h"

#include "core/bad_input.h"
#include "ui/canvas/canvas.h"
#include "ui/numbers/numbers_menu.h"
#include "ui/text/markup.h"
#include "ui/text/markup_label.h"
#include "ui/theme/widget_style.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>
#include <QTimer>

namespace hillock {
namespace {

/// A refusal that lies on the figure. Unlike a tooltip it waits to be read while the pointer moves.
class RefusalCard : public QWidget {
public:
    RefusalCard(QWidget& canvas, const QString& refusal, QPoint near) : QWidget(&canvas) {
        setAttribute(Qt::WA_DeleteOnClose);
        auto* label = new MarkupLabel("{mark:!} " + literal(refusal));
        label->setObjectName("refusal");
        (new QVBoxLayout(this))->addWidget(label);
        resize(300, heightForWidth(300));
        move(std::max(0, std::min(near.x(), canvas.width() - width())),
             std::max(0, std::min(near.y(), canvas.height() - height())));
        QTimer::singleShot(std::chrono::seconds(15), this, &QWidget::close);
        show();
    }

protected:
    void mousePressEvent(QMouseEvent*) override { close(); }
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        paintBox(painter, rect(), theme()[Role::Panel], theme()[Role::Axis]);
    }
};

QString refusalOfEdit(LessonState& state, const std::function<Edit()>& make) {
    try {
        return state.edit(make());
    } catch (const BadInput& bad) {
        return bad.message();
    }
}

} // namespace

void offerMarkMenus(Canvas& canvas, LessonState& state) {
    QObject::connect(&canvas, &Canvas::menuRequested, &state, [&](const QString& key, QPoint at) {
        const auto propose = [&canvas, &state, at](const std::function<Edit()>& make) {
            const QString refusal = refusalOfEdit(state, make);
            if (refusal.isEmpty())
                return;
            const auto* card = new RefusalCard(canvas, refusal, canvas.mapFromGlobal(at));
            QObject::connect(&state, &LessonState::valuesChanged, card, &QWidget::close);
            QObject::connect(&canvas, &Canvas::menuRequested, card, &QWidget::close);
        };
        QMenu* menu = newNumbersMenu(canvas, state, state.lesson().field(key), propose);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->popup(at);
    });
}

} // namespace hillock
