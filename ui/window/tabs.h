#pragma once

#include <QTabBar>

namespace hillock {

/// Tabs that give up their padding before they give up any word, so that all lessons fit a small screen.
class Tabs : public QTabBar {
public:
    enum class Look { Underlined, Segmented };

    Tabs(const QString& name, Look look);

    /// A share from 0 to 1, shown as a little bar over the tab.
    void setProgress(int index, double share);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QSize fullSize(int index) const;
    /// Enlarged text gives way, as far as its usual size, before a name is cut short.
    double shrink() const;

    Look m_look;
};

} // namespace hillock
