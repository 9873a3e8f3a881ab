#pragma once

#include "ui/math/prose_document.h"

#include <QLabel>

namespace hillock {

/// A label for prose with mathematics. It wraps, has a height for each width, and follows the theme.
/// It lets the mouse through, so it can lie on a button.
class ProseLabel : public QLabel {
public:
    explicit ProseLabel(Prose prose = {}, ProseStyle style = {});

    void setProse(Prose prose);
    void setProse(Prose prose, ProseStyle style);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    ProseDocument& laidOutAt(int width) const;

    Prose m_prose;
    ProseStyle m_style;
    std::unique_ptr<ProseDocument> m_document;
};

} // namespace hillock
