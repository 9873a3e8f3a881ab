#pragma once

#include "ui/controls/control.h"

class QHBoxLayout;

namespace hillock {

/// A few of a lesson's controls in a row: its player, those for `keys`, and then the view's first sliders.
/// It shows as many as there is room for.
class ControlBar : public QWidget {
public:
    explicit ControlBar(LessonState& state);

    void prefer(const QStringList& keys);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    Control* controlFor(const QString& key);
    QList<Control*> byImportance();
    void arrange();

    LessonState& m_state;
    QHBoxLayout* m_row;
    QWidget* m_store; ///< Never shown. It holds the controls that are not in the row.
    QList<Control*> m_players;
    QList<Control*> m_firstSliders;
    QList<Control*> m_all;
    QList<Control*> m_shown;
    QStringList m_keys;
};

} // namespace hillock
