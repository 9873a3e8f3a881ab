#pragma once

#include <QScrollArea>

namespace hillock {

/// A column beside the figure. It scrolls up and down, never sideways, and widens a little with the window.
class SidePanel : public QScrollArea {
public:
    /// Its width is `share` of the window's, from `least` to `most` pixels.
    SidePanel(QWidget* content, double share, int least, int most);

    void fitTo(int windowWidth);

private:
    double m_share;
    int m_least;
    int m_most;
};

} // namespace hillock
