#include "core/deck/deck.h"

#include "core/deck/toml_block.h"
#include "core/files/read_file.h"
#include "core/lessons/lessons.h"

#include <QRegularExpression>

namespace hillock {
namespace {

constexpr int mostChoices = 8;
constexpr int mostPassageCharacters = 10000;

QString readHeader(const Section& opening) {
    if (!opening.blocks.contains("hillock"))
        throw BadLine(1, Tr::tr("This is not a Hillock file. Start it with a ```hillock block that holds "
                                "format = 1."));
    const TomlBlock header(opening.blocks["hillock"]);
    // A newer format may have keys that are unknown here, so its number is looked at first.
    const qint64 format = header.wholeNumber("format");
    if (format > deckFormat)
        header.refuse(
            "format",
            Tr::tr("Format %1 needs a newer Hillock. This one reads format %2.").arg(format).arg(deckFormat));
    if (format < 1)
        header.refuse("format", Tr::tr("There is no format %1. Use %2.").arg(format).arg(deckFormat));
    header.allowOnly({"format", "title"});
    for (const auto& [name, block] : opening.blocks.asKeyValueRange())
        if (name != "hillock")
            throw BadLine(block.line,
                          Tr::tr("This %1 block is in no step. Put a # heading above it.").arg(name));
    return header.has("title") ? header.text("title") : QString();
}

Prose passage(const TomlBlock& block, const char* key, const QString& markdown) {
    // TOML turns the start of "\theta", "\beta" and "\frac" into control characters, and says nothing.
    static const QRegularExpression eatenCommand(R"([\x08\f\r\t][a-z])");
    if (markdown.contains('$') && markdown.contains(eatenCommand))
        block.refuse(
            key, Tr::tr("A backslash was read as an escape. Put text that holds TeX in 'single quotes'."));
    if (markdown.size() > mostPassageCharacters)
        block.refuse(key, Tr::tr("Use at most %1 characters.").arg(mostPassageCharacters));
    return readProse(markdown);
}

Prose passage(const TomlBlock& block, const char* key) {
    return passage(block, key, block.text(key));
}

void readScene(const TomlBlock& block, Step& step, bool followsScene) {
    if (block.has("lesson") || !followsScene)
        step.lesson = block.blaming("lesson", [&] { return &findLesson(block.text("lesson")); });
    step.scene = block.blaming("", [&] { return step.lesson->with(block.edit(*step.lesson)); });
    step.hasOwnScene = true;
}

void readPrediction(const TomlBlock& block, Step& step) {
    block.allowOnly({"question", "choices", "answer", "why", "reveal"});
    Prediction prediction{.line = block.line(), .question = passage(block, "question")};
    const QStringList choices = block.texts("choices");
    if (choices.size() < 2 || choices.size() > mostChoices)
        block.refuse("choices", Tr::tr("Give 2 to %1 choices.").arg(mostChoices));
    const qint64 answer = block.wholeNumber("answer");
    if (answer < 1 || answer > choices.size())
        block.refuse("answer", Tr::tr("There is no choice %1. Use 1 to %2.").arg(answer).arg(choices.size()));
    prediction.answer = static_cast<int>(answer - 1);
    const QStringList why = block.has("why") ? block.texts("why") : QStringList(choices.size());
    if (why.size() != choices.size())
        block.refuse("why", Tr::tr("Give one explanation for each of the %1 choices.").arg(choices.size()));
    for (int i = 0; i < choices.size(); ++i) {
        prediction.choices.push_back(passage(block, "choices", choices[i]));
        prediction.why.push_back(passage(block, "why", why[i]));
    }
    if (block.has("reveal"))
        prediction.reveal = block.edit("reveal", *step.lesson);
    step.prediction = std::move(prediction);
    block.blaming("reveal", [&] { step.revealed(); });
}

void readChallenge(const TomlBlock& block, Step& step) {
    block.allowOnly({"task", "goal", "hint", "solution"});
    step.challenge =
        Challenge{.line = block.line(),
                  .task = passage(block, "task"),
                  .goal = block.blaming("goal", [&] { return Goal(*step.lesson, block.text("goal")); }),
                  .hint = block.has("hint") ? passage(block, "hint") : Prose(),
                  .solution = block.edit("solution", *step.lesson)};
    block.blaming("solution", [&] { step.solved(); });
}

/// Fills in a step that so far holds the scene before it.
void readStep(const Section& section, Step& step, bool followsScene) {
    step.line = section.line;
    step.heading = readProse(QString::fromUtf8(section.heading));
    step.title = step.heading.plain();
    step.prose = readProse(QString::fromUtf8(section.markdown));
    if (section.blocks.contains("hillock"))
        throw BadLine(section.blocks["hillock"].line,
                      Tr::tr("A hillock block belongs only at the top of the file."));
    if (section.blocks.contains("scene"))
        readScene(TomlBlock(section.blocks["scene"]), step, followsScene);
    if (section.blocks.contains("predict"))
        readPrediction(TomlBlock(section.blocks["predict"]), step);
    if (section.blocks.contains("challenge"))
        readChallenge(TomlBlock(section.blocks["challenge"]), step);
}

Deck deckOf(const std::vector<Section>& sections) {
    Deck deck{.title = readHeader(sections.front())};
    if (sections.size() == 1)
        throw BadLine(sections.front().blocks["hillock"].line,
                      Tr::tr("The file has no steps. Start each with a # heading."));
    bool followsScene = false;
    for (size_t i = 1; i < sections.size(); ++i) {
        Step step{.lesson = i == 1 ? &lessons().front() : deck.steps.back().lesson,
                  .scene = i == 1 ? lessons().front().defaults : deck.steps.back().scene};
        readStep(sections[i], step, followsScene);
        followsScene = followsScene || step.hasOwnScene;
        deck.steps.push_back(std::move(step));
    }
    return deck;
}

} // namespace

Values Step::revealed() const {
    return prediction && !prediction->reveal.empty() ? lesson->edited(scene, prediction->reveal) : scene;
}

Values Step::solved() const {
    return challenge ? lesson->edited(revealed(), challenge->solution) : revealed();
}

Deck parseDeck(const QString& text) {
    // Decoding puts this sign for bytes that are not UTF-8, and saving would then lose them for good.
    if (const qsizetype lost = text.indexOf(QChar::ReplacementCharacter); lost >= 0)
        throw BadLine(static_cast<int>(text.left(lost).count('\n')) + 1,
                      Tr::tr("A character here cannot be read. Save the file as UTF-8, or type it again."));
    QByteArray bytes = QStringView(text).sliced(text.startsWith(QChar::ByteOrderMark) ? 1 : 0).toUtf8();
    bytes.replace("\r\n", "\n");
    return deckOf(splitSections(bytes));
}

Deck readDeck(const QString& text, const QString& name) {
    try {
        return parseDeck(text);
    } catch (const BadLine& bad) {
        throw BadInput(bad.in(name));
    }
}

Deck openDeck(const QString& path) {
    return readDeck(readTextFile(path), path);
}

QString guidePath(const Lesson& lesson) {
    return ":/guides/" + lesson.id + ".hillock";
}

} // namespace hillock
