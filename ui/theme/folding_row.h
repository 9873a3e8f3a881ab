#pragma once

#include <QBoxLayout>

namespace hillock {

/// A row whose items go one under another where enlarged text would crowd them.
class FoldingRow : public QHBoxLayout {
public:
    QSize minimumSize() const override;
    bool hasHeightForWidth() const override;
    int heightForWidth(int width) const override;
    int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    void setGeometry(const QRect& rect) override;

private:
    bool mayFold() const;
    bool folds(int width) const;
    QList<QLayoutItem*> shownItems() const;
};

} // namespace hillock
