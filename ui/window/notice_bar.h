#pragma once

#include <QWidget>

class QLabel;

namespace hillock {

/// Something that the user should know and need not answer. It stays until they dismiss it.
class NoticeBar : public QWidget {
public:
    NoticeBar();

    /// Plain text.
    void tell(const QString& text);

private:
    QLabel* m_text;
};

} // namespace hillock
