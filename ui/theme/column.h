#pragma once

#include <QScrollArea>

namespace hillock {

/// A column beside the figure, which scrolls up and down but never sideways.
class Column : public QScrollArea {
public:
    explicit Column(QWidget* content = nullptr);

    /// Shows other content, from its top or else scrolled to `inView`. The old may be what asked for it.
    void replace(QWidget* content, QWidget* inView = nullptr);
};

} // namespace hillock
