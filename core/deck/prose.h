#pragma once

#include <QString>

#include <vector>

namespace hillock {

/// A stretch of a paragraph in one style. A line break is '\n' in a run of words.
struct ProseRun {
    enum class Form { Words, Code, Tex, DisplayTex };

    QString text; ///< Never markup: it is shown as it is, or typeset.
    Form form = Form::Words;
    bool bold = false;
    bool italic = false;
};

using ProseRuns = std::vector<ProseRun>;

struct ProseBlock {
    enum class Form { Paragraph, Heading, Code, Rule, Table };

    Form form = Form::Paragraph;
    ProseRuns runs;
    int depth = 0;  ///< How many lists and quotations it lies in.
    QString bullet; ///< "•" or "2.", on the first block of a list item.
    bool quotation = false;
    std::vector<std::vector<ProseRuns>> rows; ///< A table's cells. The first row is its heading.
};

/// Text that has been parsed and not yet laid out. It refers to nothing outside itself.
struct Prose {
    std::vector<ProseBlock> blocks;

    bool empty() const { return blocks.empty(); }
    /// The words alone, with TeX as it was written.
    QString plain() const;
};

/// Reads Markdown with tables, $TeX$ and $$TeX$$. HTML stays text, and an image leaves only its description.
Prose readProse(const QString& markdown);

} // namespace hillock
