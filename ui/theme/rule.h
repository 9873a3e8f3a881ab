#pragma once

#include "ui/theme/theme.h"

#include <QPainter>
#include <QWidget>

namespace hillock {

/// A hairline between two parts of the window.
class Rule : public QWidget {
public:
    explicit Rule(Qt::Orientation orientation) {
        if (orientation == Qt::Horizontal)
            setFixedHeight(1);
        else
            setFixedWidth(1);
    }

protected:
    void paintEvent(QPaintEvent*) override { QPainter(this).fillRect(rect(), theme()[Role::Rule]); }
};

} // namespace hillock
