#pragma once

#include "ui/state/session.h"

#include <QWidget>

namespace hillock {

/// The idea of the lesson on show, and things to try in its figure.
class IdeaPanel : public QWidget {
public:
    explicit IdeaPanel(Session& session);
};

} // namespace hillock
