#include "core/deck/deck.h"
#include "core/deck/write_scene.h"
#include "core/lessons/lessons.h"
#include "tests/core/support.h"
#include "tests/extremes.h"

#include <QFile>

using namespace hillock;
using namespace hillock::testing;

namespace {

const QString header = "```hillock\nformat = 1\n```\n";

QString block(const QString& name, const QString& toml) {
    return "```" + name + '\n' + toml + "\n```\n";
}

/// Ends on line 7. The neuron's sum is 1.
const QString oneStep = header + "# One\n" + block("scene", "lesson = 'neuron'");

QString challenge(const QString& goal, const QString& solution) {
    return block("challenge", "task = 'Do it'\ngoal = '" + goal + "'\nsolution = {" + solution + '}');
}

QString prediction(const QString& more) {
    return block("predict", "question = 'Well?'\nchoices = ['a', 'b']\n" + more);
}

/// Each run with its form, such as "a <tex:x>", and blocks with "¶" between them.
QString outline(const QString& markdown) {
    const auto written = [](const ProseRuns& runs) {
        QString text;
        for (const ProseRun& run : runs) {
            const QString tag = QStringList{"", "code", "tex", "display"}[static_cast<int>(run.form)] +
                                (run.bold ? "b" : "") + (run.italic ? "i" : "");
            text += tag.isEmpty() ? run.text : '<' + tag + ':' + run.text + '>';
        }
        return text;
    };
    QStringList blocks;
    for (const ProseBlock& each : readProse(markdown).blocks) {
        blocks << QString(each.depth, '>') + each.bullet + written(each.runs);
        for (const auto& row : each.rows)
            for (const ProseRuns& cell : row)
                blocks.last() += '[' + written(cell) + ']';
    }
    return blocks.join("¶");
}

bool isMet(const QString& goal, const Edit& edit = {}) {
    const Lesson& neuron = findLesson("neuron");
    return Goal(neuron, goal).isMet(neuron.compute(neuron.with(edit), ignoreProgress));
}

} // namespace

class DeckTest : public QObject {
    Q_OBJECT

private slots:
    void aFileThatIsNotUtf8IsRefusedAtItsLine() {
        const QString latin1 = QString::fromUtf8("```hillock\nformat = 1\n```\n# Caf\xe9\n");
        const QString refusal = refusalOf([&] { readDeck(latin1, "old"); });
        QVERIFY2(refusal.contains("line 4") && refusal.contains("UTF-8"), qPrintable(refusal));
        const QString title(QChar::ReplacementCharacter);
        QCOMPARE(readDeck(writeHeader(title) + "# One\n", {}).title, title);
    }

    void readsFormatOne() {
        const Deck deck = openDeck(TEST_DATA "/format-1.hillock");
        QCOMPARE(deck.title, "Week 2");
        QCOMPARE(deck.steps.size(), 3U);
        const Step& first = deck.steps[0];
        QCOMPARE(first.line, 8);
        QCOMPARE(first.title, "What one neuron adds up, \\mathbf{w}\\cdot\\mathbf{x}");
        QCOMPARE(first.prose.blocks.size(), 2U);
        QCOMPARE(first.lesson->id, "neuron");
        QVERIFY(first.scene["x"] == vec({0.85, 1.7}));
        QVERIFY(first.scene["bias"] == first.lesson->defaults["bias"]);
        QCOMPARE(first.prediction->choices[first.prediction->answer].plain(), "It doubles");
        QVERIFY(first.revealed()["w"] == vec({4, 2}));
        QVERIFY(first.solved()["x"] == vec({-1, 2}));
        QCOMPARE(first.challenge->hint.plain(), "Let one product cancel the other.");
        QVERIFY(first.hasOwnScene && !deck.steps[1].hasOwnScene);
        QVERIFY(deck.steps[1].scene == first.scene);
        QCOMPARE(deck.steps[2].scene["bias"].number(), -0.5);
        QVERIFY(deck.steps[2].scene["x"] == first.lesson->defaults["x"]);
        QCOMPARE(checkDeck(deck, "f"), QStringList());
    }

    void takesAByteOrderMarkAndWindowsLineEnds() {
        const QString text = QChar(QChar::ByteOrderMark) + QString(oneStep + "a\nb\n").replace("\n", "\r\n");
        QCOMPARE(readDeck(text, "f").steps[0].prose.plain(), "a b");
    }

    void aHashInCodeStartsNoStep() {
        const Deck deck = readDeck(oneStep + "````text\n# no\n```scene\n```\n````\n## Nor this\n", "f");
        QCOMPARE(deck.steps.size(), 1U);
        QCOMPARE(deck.steps[0].prose.plain(), "# no\n```scene\n```\nNor this");
    }

    void readsProse_data() {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* markdown, const char* expected) {
            QTest::newRow(markdown) << markdown << expected;
        };
        row("costs $5 and $10", "costs $5 and $10");
        row("$5-$10, or $x$", "$5-$10, or <tex:x>");
        row("\\$a\\$ `$b$` $", "$a$ <code:$b$> $");
        row("**a** *é* $a*b*c_1 \\{\\$$", "<b:a> <i:é> <tex:a*b*c_1 \\{\\$>");
        row("$$\na\n+ b\n=\n$$", "<display:\na\n+ b\n=\n>");
        row("$a\n\nb$", "$a¶b$");
        row("| a | b |\n|---|---|\n| $|w|$ | c |", "[a][b][<tex:|w|>][c]");
        row("a<br>b <img src='x'> &lt; &#8722;", "a<br>b <img src='x'> < −");
        row("![a cat](cat.png) [here](page.html)", "a cat here (page.html)");
        row("3. a\n4. b\n   - c\n\n> d", ">3.a¶>4.b¶>>•c¶>d");
        row("a  \nb\nc", "a\nb c");
    }
    void readsProse() {
        QFETCH(QString, markdown);
        QFETCH(QString, expected);
        QCOMPARE(outline(markdown), expected);
    }

    void refusesWithLineAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const QString& text, int line, const char* words) {
            QTest::newRow(words) << text << line << words;
        };
        const auto scene = [](const QString& toml) { return oneStep + "# Two\n" + block("scene", toml); };
        row("", 1, "not a Hillock file");
        row(header, 1, "no steps");
        row(block("hillock", "shiny = 1\nformat = 2"), 3, "Format 2 needs a newer");
        row(block("hillock", "format = 1\nauthor = 'A'"), 3, "author");
        row(header + block("scene", ""), 4, "in no step");
        row(header + "# One\n" + block("scene", "bias = 1"), 5, "lesson: ");
        row(oneStep + block("scene", ""), 8, "second scene");
        row(oneStep + "```predict\n", 8, "never closed");
        row(scene("lesson = 'brain'"), 10, "brain");
        row(scene("\ngain = 2"), 11, "gain");
        row(scene("bias = 1\nbias = 2"), 11, "redefine");
        row(scene("steepness = 0"), 10, "from 0.1 to 100");
        row(scene("bias = nan"), 10, "bias: This is no finite number");
        row(scene("x = '@numbers.csv'"), 10, "x: ");
        row(scene("bias = 1\nw = [1, 2]"), 11, "2 weights");
        row(scene(QString("a.").repeated(100000) + "a = 1"), 9, "too many dots");
        row(oneStep + prediction("answer = 3"), 11, "no choice 3");
        row(oneStep + prediction("answer = 1\nwhy = ['a']"), 12, "each of the 2");
        row(oneStep + prediction("answer = 1\nreveal = {sweep = 9}"), 12, "no input 9");
        row(oneStep + block("challenge", R"(task = "$\mathbf{x}$")"), 9, "single quotes");
        row(oneStep + block("challenge", R"(task = "$\theta$")"), 9, "read as an escape");
        row(oneStep + challenge("total > 1", ""), 10, "total");
        row(oneStep + challenge("view_side", ""), 10, "view_side");
        row(oneStep + challenge("x > 1", ""), 10, "x_1");
        row(oneStep + challenge("sum >", ""), 10, "goal: ");
        row(header + QString("# Step\n").repeated(1001), 1004, "1,000 steps");
        row(oneStep + QString("word ").repeated(50000), 4, "200 kB");
    }
    void refusesWithLineAndCause() {
        QFETCH(QString, text);
        QFETCH(int, line);
        QFETCH(QString, words);
        const QString refusal = refusalOf([&] { readDeck(text, "f"); });
        QVERIFY2(refusal.startsWith(QString("f, line %1: ").arg(line)) && refusal.contains(words),
                 qPrintable(refusal));
    }

    void anyDamageIsReadOrRefused() {
        QFile file(TEST_DATA "/format-1.hillock");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString whole = file.readAll();
        QVERIFY(holds([&] {
            QString text = whole;
            for (int i = anyInt(1, 4); i > 0; --i)
                text.replace(anyInt(0, text.size() - 1), anyInt(0, 3),
                             QString("$`\n\\[]{}'\"#=|é")[anyInt(0, 13)]);
            const QString refusal = refusalOf([&] { readDeck(text, "f"); });
            RC_ASSERT(refusal.isEmpty() || refusal.startsWith("f, line "));
        }));
    }

    void readsAThousandSteps() {
        QString text = header;
        for (int i = 0; i < mostSteps; ++i)
            text += "# Step\n" + block("scene", QString("lesson = 'neuron'\nbias = %1").arg(i));
        const Deck deck = readDeck(text, "f");
        QCOMPARE(deck.steps.back().scene["bias"].number(), 999);
        QCOMPARE(deck.steps.back().line, 4 + 999 * 5);
    }

    void everySceneComesBackExactly() {
        for (const Lesson& lesson : lessons()) {
            std::vector<Scene> scenes = scenesOf(lesson);
            for (const Field& field : lesson.fields) {
                Values odd = lesson.defaults;
                if (field.kind == Kind::Picture)
                    odd[field.key] = Picture(Matrix(Matrix::Random(64, 64).cwiseAbs()));
                if (field.kind == Kind::Names) {
                    QStringList names = odd[field.key].names();
                    names.replace(0, "\"Zoë\", \\ 😀\n```\n# $x$\x7f");
                    odd[field.key] = names;
                }
                if (odd != lesson.defaults)
                    scenes.push_back({"odd " + field.key, odd});
            }
            for (const Scene& scene : scenes) {
                const Step step = readDeck(writeScene(lesson, scene.values), scene.name).steps.at(0);
                QVERIFY2(step.lesson == &lesson && step.scene == scene.values,
                         qPrintable(lesson.id + ' ' + scene.name));
            }
        }
    }

    void everyDigitIsKept() {
        const Lesson& neuron = findLesson("neuron");
        const Values values =
            neuron.with({{"x", vec({0.1 + 0.2, -1.0 / 3, 5e-324, 999999.9999999999})}, {"bias", 1e-7}});
        QVERIFY(readDeck(writeScene(neuron, values), "f").steps[0].scene == values);
    }

    void goalsReadInputsAndResults() {
        QVERIFY(isMet("sum == 1 && w_3 == -2 && rectify == 0"));
        QVERIFY(!isMet("sum > 1"));
        QVERIFY(isMet("view_logic && noise_kind_gaussian", {{"view", "logic"}}));
        QVERIFY(!isMet("view_logic"));
    }

    void aGoalIsUnmetWhileAValueIsMissing() {
        QVERIFY(isMet("1 || sample_sd > 0"));
        QVERIFY(!isMet("1 || sample_sd > 0", {{"trials", 1}}));
        QVERIFY(!isMet("x_5 < 100"));
        QVERIFY(!isMet("sqrt(-sum)"));
    }

    void checkingFindsFaultyChallenges() {
        const auto faults = [](const QString& blocks) {
            return checkDeck(readDeck(oneStep + blocks, "f"), "f").join('\n');
        };
        QCOMPARE(faults(challenge("sum > 2", "bias = 2")), "");
        QVERIFY(faults(challenge("sum > 0", "bias = 2")).startsWith("f, line 8: The challenge is already"));
        QVERIFY(faults(challenge("sum > 2", "bias = 1")).contains("does not solve"));
        QVERIFY(faults(challenge("sample_sd > 9", "trials = 1")).contains("two draws"));
        QVERIFY(faults(prediction("answer = 1\nreveal = {bias = 5}") + challenge("sum > 2", "bias = 2"))
                    .contains("reveal"));
    }
};

QTEST_GUILESS_MAIN(DeckTest)
#include "deck_test.moc"
