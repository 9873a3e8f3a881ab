#include "ui/theme/folding_row.h"

#include "ui/theme/text_scale.h"

#include <QWidget>

namespace hillock {
namespace {

int heightAt(const QLayoutItem& item, int width) {
    return item.hasHeightForWidth() ? item.heightForWidth(width) : item.sizeHint().height();
}

} // namespace

QSize FoldingRow::minimumSize() const {
    const QSize inRow = QHBoxLayout::minimumSize();
    if (!mayFold())
        return inRow;
    int widest = 0;
    for (const QLayoutItem* item : shownItems())
        widest = std::max(widest, item->minimumSize().width());
    return {widest, inRow.height()};
}

bool FoldingRow::hasHeightForWidth() const {
    return QHBoxLayout::hasHeightForWidth() || mayFold();
}

int FoldingRow::heightForWidth(int width) const {
    if (!folds(width))
        return QHBoxLayout::heightForWidth(width);
    int height = -spacing();
    for (const QLayoutItem* item : shownItems())
        height += heightAt(*item, width) + spacing();
    return height;
}

void FoldingRow::setGeometry(const QRect& rect) {
    QHBoxLayout::setGeometry(rect);
    if (!folds(rect.width()))
        return;
    for (int top = rect.top(); QLayoutItem* item : shownItems()) {
        const int height = heightAt(*item, rect.width());
        item->setGeometry({rect.left(), top, rect.width(), height});
        top += height + spacing();
    }
}

bool FoldingRow::mayFold() const {
    return textScale(parentWidget()) > 1;
}

bool FoldingRow::folds(int width) const {
    // A button can give up some of its padding, and a label can wrap.
    constexpr double leastShare = 0.9;
    int wanted = -spacing();
    // The widget is asked, since the item of one that ignores its size hint wants no width.
    for (const QLayoutItem* item : shownItems())
        wanted += (item->widget() ? item->widget()->sizeHint() : item->sizeHint()).width() + spacing();
    return mayFold() && width < std::max<double>(leastShare * wanted, QHBoxLayout::minimumSize().width());
}

QList<QLayoutItem*> FoldingRow::shownItems() const {
    QList<QLayoutItem*> items;
    for (int i = 0; i < count(); ++i)
        if (!itemAt(i)->isEmpty())
            items << itemAt(i);
    return items;
}

} // namespace hillock
