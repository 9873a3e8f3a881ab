#pragma once

#include <QSyntaxHighlighter>

namespace hillock {

/// Sets a deck's headings, blocks and TeX apart from its prose, in the colours of the theme.
class DeckHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override;
};

} // namespace hillock
