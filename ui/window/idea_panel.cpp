#include "ui/window/idea_panel.h"

#include "ui/lessons/views.h"
#include "ui/text/markup_label.h"

#include <QBoxLayout>

namespace hillock {

IdeaPanel::IdeaPanel(Session& session) {
    auto* idea = new MarkupLabel({}, Role::Text, {.size = type::body});
    auto* tries = new MarkupLabel({}, Role::Text, {.size = type::body});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 16, 18);
    layout->addWidget(new MarkupLabel(Tr::tr("The idea"), Role::Text, {.size = type::heading, .bold = true}));
    layout->addWidget(idea);
    layout->addSpacing(16);
    layout->addWidget(new MarkupLabel(Tr::tr("Try this"), Role::Text, {.size = type::heading, .bold = true}));
    layout->addWidget(tries);
    layout->addStretch();

    const auto follow = [&session, idea, tries] {
        const LessonView& view = viewOf(session.current().lesson());
        idea->setMarkup(view.idea);
        tries->setMarkup(view.tries.join("\n\n"));
    };
    follow();
    connect(&session, &Session::currentChanged, this, follow);
}

} // namespace hillock
