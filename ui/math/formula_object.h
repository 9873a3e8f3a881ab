#pragma once

#include "ui/math/typeset.h"
#include "ui/text/text_block.h"

#include <QTextObjectInterface>

#include <memory>

namespace hillock {

/// Lets a QTextDocument lay out and paint a formula as if it were one large letter.
class FormulaObject : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    struct Content {
        std::shared_ptr<const Typeset> set;
        TextBlock rough; ///< Shown while there is no `set`.
        Theme colours;
        Role role = Role::Text;
    };

    static constexpr int type = QTextFormat::UserObject;
    /// The format of the object replacement character that stands for the formula.
    static QTextCharFormat formatOf(const Content& content, const QFont& font);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                    const QTextFormat& format) override;
};

} // namespace hillock
