#pragma once

#include "ui/text/text_block.h"

#include <QLabel>

namespace hillock {

/// A label that shows markup, and never HTML. It wraps, or shrinks if `format.fit` is set.
class MarkupLabel : public QLabel {
public:
    explicit MarkupLabel(const QString& markup, Role role = Role::Text,
                         TextBlock::Format format = {.size = type::body - 1});

    void setMarkup(const QString& markup);
    void setRole(Role role) { m_role = role; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TextBlock blockAt(int width) const;

    QString m_markup;
    Role m_role;
    TextBlock::Format m_format;
};

} // namespace hillock
