#pragma once

#include "core/deck/deck.h"

#include <QObject>

namespace hillock {

/// Has a step's formulas typeset one by one, without waiting, and tells of the first that MathJax refuses.
class TexCheck : public QObject {
    Q_OBJECT

public:
    TexCheck();

    /// `deckText` is what the step was read from. Replaces any check that is under way.
    void start(const Step& step, const QString& deckText);
    void stop() { m_unchecked.clear(); }

signals:
    void refused(int line, const QString& error);

private:
    void goOn();

    QList<ProseRun> m_unchecked;
    QString m_deckText;
    int m_stepLine = 0;
};

} // namespace hillock
