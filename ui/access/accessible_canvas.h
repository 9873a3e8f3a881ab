#pragma once

#include "ui/canvas/canvas.h"

#include <QAccessibleWidget>

namespace hillock {

/// A figure for a screen reader: its title, its live results in words, and a child for each handle.
class AccessibleCanvas : public QAccessibleWidget {
public:
    explicit AccessibleCanvas(Canvas* canvas);
    ~AccessibleCanvas() override;

    QString text(QAccessible::Text kind) const override;
    int childCount() const override;
    QAccessibleInterface* child(int index) const override;
    int indexOfChild(const QAccessibleInterface* handle) const override;
    QAccessibleInterface* focusChild() const override;

private:
    Canvas& canvas() const { return *static_cast<Canvas*>(widget()); }
    QAccessibleInterface* childWithId(const QString& markId) const;
    void announce(bool focusMoved) const;

    mutable QHash<QString, QAccessible::Id> m_handles; ///< By mark id. Qt owns them.
    QObject m_listener;
};

} // namespace hillock
