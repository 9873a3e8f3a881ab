#include "ui/window/side_panel.h"

namespace hillock {

SidePanel::SidePanel(QWidget* content, double share, int least, int most)
    : m_share(share), m_least(least), m_most(most) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidgetResizable(true);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWidget(content);
}

void SidePanel::fitTo(int windowWidth) {
    setFixedWidth(std::clamp(qRound(m_share * windowWidth), m_least, m_most));
}

} // namespace hillock
