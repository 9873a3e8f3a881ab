#include "ui/window/paste_numbers.h"

#include "core/tr.h"
#include "ui/numbers/numbers_menu.h"
#include "ui/text/markup.h"
#include "ui/window/mention.h"

#include <QMenu>

namespace hillock {

void pasteNumbers(QWidget& window, LessonState& state, const QMimeData* offer) {
    auto menu = std::make_unique<QMenu>(&window);
    QStringList refusals;
    for (const Field& field : state.lesson().fields) {
        if (field.kind != Kind::List && field.kind != Kind::Table)
            continue;
        try {
            const Edit edit{{field.key, offeredValue(field, offer)}};
            const QString name = plainText(field.label);
            menu->addAction(Tr::tr("Paste into %1").arg(name), [&window, &state, edit, name] {
                const QString refusal = state.edit(edit);
                mention(window, refusal.isEmpty() ? Tr::tr("Pasted into %1").arg(name) : refusal);
            });
        } catch (const BadInput& bad) {
            refusals << bad.message();
        }
    }
    if (menu->isEmpty()) {
        mention(window, refusals.value(0, Tr::tr("The clipboard holds no scene or photo.")));
    } else if (menu->actions().size() == 1) {
        menu->actions().first()->trigger();
    } else {
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setActiveAction(menu->actions().first());
        menu.release()->popup(window.mapToGlobal(window.rect().center()));
    }
}

} // namespace hillock
