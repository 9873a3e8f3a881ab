#pragma once

#include "core/deck/prose.h"
#include "ui/math/formula_object.h"

#include <QTextDocument>

class QTextCursor;

namespace hillock {

struct ProseStyle {
    int size = type::body;
    Role role = Role::Text;
    bool bold = false;
};

/// Prose with its mathematics, laid out by Qt: call setTextWidth, then size and drawContents.
/// It is built from plain strings, so nothing in it is HTML and it loads nothing.
class ProseDocument : public QTextDocument {
public:
    /// Unless it is to `wait`, as a handout should, formulas are rough until refresh() finds them set.
    ProseDocument(Prose prose, ProseStyle style, Theme colours, bool wait = false);

    /// Call on Typesetter::progressed. Returns whether the layout changed.
    bool refresh();

private:
    void build();
    void addBlock(QTextCursor& cursor, const ProseBlock& block);
    void addTable(QTextCursor& cursor, const ProseBlock& block);
    void addRuns(QTextCursor& cursor, ProseRuns runs, ProseStyle style);
    void addFormula(QTextCursor& cursor, const ProseRun& run, const QString& stop, ProseStyle style);
    QTextCharFormat formatOf(const ProseRun& run, ProseStyle style) const;

    Prose m_prose;
    ProseStyle m_style;
    Theme m_colours;
    bool m_wait;
    QHash<std::pair<QString, bool>, std::shared_ptr<const Typeset>> m_formulas; ///< Null until set.
};

} // namespace hillock
