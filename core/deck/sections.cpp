#include "core/deck/sections.h"

#include "core/deck/bad_line.h"
#include "core/deck/deck.h"
#include "core/deck/fence.h"

namespace hillock {
namespace {

constexpr int mostProseKilobytes = 200;
constexpr int mostBlockMegabytes = 16;

bool startsStep(QByteArrayView line) {
    for (int indent = 0; indent < 3 && line.startsWith(' '); ++indent)
        line = line.sliced(1);
    return line.startsWith("# ") || line.startsWith("#\t") ||
           (line.startsWith('#') && line.trimmed().size() == 1);
}

/// Reads on from `at` past the closing fence, and returns what stood before that.
QByteArrayView readFenced(QByteArrayView text, qsizetype& at, const Fence& opening, int line) {
    for (const qsizetype start = at; at < text.size();) {
        const QByteArrayView next = lineAt(text, at);
        at += next.size();
        if (Fence(next).closes(opening))
            return text.sliced(start, at - next.size() - start);
    }
    throw BadLine(line, Tr::tr("This block is never closed. End it with a line of %1.")
                            .arg(QString(3, QChar::fromLatin1(opening.sign))));
}

void addBlock(Section& section, const QByteArray& name, const Fenced& block) {
    if (section.blocks.contains(name))
        throw BadLine(block.line,
                      Tr::tr("This is a second %1 block. Start a new step with a # heading.").arg(name));
    if (block.toml.size() > mostBlockMegabytes << 20)
        throw BadLine(block.line, Tr::tr("This block is over the limit of %1 MB.").arg(mostBlockMegabytes));
    section.blocks.insert(name, block);
    section.markdown += '\n';
}

void addProse(Section& section, QByteArrayView markdown) {
    if (section.markdown.size() + markdown.size() > mostProseKilobytes << 10)
        throw BadLine(section.line,
                      Tr::tr("The text of this step is over the limit of %1 kB.").arg(mostProseKilobytes));
    // More blank lines say no more than one.
    if (!section.markdown.endsWith("\n\n") || !markdown.trimmed().empty())
        section.markdown += markdown;
}

} // namespace

std::vector<Section> splitSections(QByteArrayView text) {
    static const QByteArrayList blockNames{"hillock", "scene", "predict", "challenge"};
    std::vector<Section> sections(1);
    int number = 1;
    for (qsizetype at = 0; at < text.size();) {
        const qsizetype start = at;
        const QByteArrayView line = lineAt(text, at);
        at += line.size();
        if (startsStep(line)) {
            if (sections.size() > mostSteps)
                throw BadLine(number, Tr::tr("A file holds at most 1,000 steps."));
            if (line.size() > limits::characters)
                throw BadLine(number,
                              Tr::tr("A heading holds at most %1 characters.").arg(limits::characters));
            sections.push_back({number, line});
        } else if (const Fence fence(line); fence) {
            const Fenced block{number, readFenced(text, at, fence, number)};
            if (const QByteArray name = fence.name.toByteArray(); blockNames.contains(name))
                addBlock(sections.back(), name, block);
            else
                addProse(sections.back(), text.sliced(start, at - start));
        } else {
            addProse(sections.back(), line);
        }
        number += static_cast<int>(std::count(text.begin() + start, text.begin() + at, '\n'));
    }
    return sections;
}

} // namespace hillock
