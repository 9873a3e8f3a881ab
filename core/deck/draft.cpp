#include "core/deck/draft.h"

#include "core/bad_input.h"
#include "core/deck/bad_line.h"
#include "core/deck/sections.h"
#include "core/deck/suggest_goal.h"
#include "core/deck/write_scene.h"

namespace hillock {
namespace {

QString briefSceneBlock(const Lesson& lesson, const Values& values) {
    return writeSceneBlock(lesson, values, changedKeys(lesson, lesson.defaults, values));
}

/// A sound deck's text, open at one step. Steps keep their first line numbers, so change later ones first.
class Draft {
public:
    Draft(const QString& text, int line) : m_text(text.endsWith('\n') ? text : text + '\n') {
        try {
            m_deck = parseDeck(m_text);
        } catch (const BadLine& bad) {
            throw BadInput(Tr::tr("Mend line %1 first. %2").arg(QString::number(bad.line), bad.cause));
        }
        m_index = stepAtLine(m_deck, line);
    }

    const Step& step() const { return m_deck.steps.at(m_index); }

    /// Adds lines to the end of the step, and selects the first `words` in them.
    void append(const QString& lines, const QString& words) {
        m_selectionStart = appendTo(m_index, lines) + lines.indexOf(words);
        m_selectionLength = words.size();
    }

    void setScene(const Lesson& lesson, const Values& values) {
        m_selectionStart = setSceneOf(m_index, lesson, values);
    }

    /// The next step may take its lesson, or its whole scene, from the one before. Writes those out if they
    /// would otherwise become these.
    void shieldNextStep(const Lesson& lesson, const Values& values) {
        if (m_index + 1 == std::ssize(m_deck.steps))
            return;
        const Step& next = m_deck.steps.at(m_index + 1);
        if (&lesson != step().lesson || (!next.hasOwnScene && values != next.scene))
            setSceneOf(m_index + 1, *next.lesson, next.scene);
    }

    Revision finish() const {
        try {
            parseDeck(m_text);
        } catch (const BadLine& bad) {
            throw BadInput(
                Tr::tr("The deck would then have a fault, so nothing was changed. %1").arg(bad.cause));
        }
        return {m_text, m_selectionStart, m_selectionLength};
    }

private:
    qsizetype startOfLine(int line) const {
        qsizetype at = 0;
        for (int passed = 1; passed < line; ++passed)
            at = m_text.indexOf('\n', at) + 1;
        return at;
    }

    /// These two return where the new text starts.
    qsizetype appendTo(int index, const QString& lines) {
        const bool last = index + 1 == std::ssize(m_deck.steps);
        const qsizetype end = last ? m_text.size() : startOfLine(m_deck.steps.at(index + 1).line);
        const QString gap = QStringView(m_text).first(end).endsWith(u"\n\n") ? "" : "\n";
        m_text.insert(end, gap + lines + (last ? "" : "\n"));
        return end + gap.size();
    }

    qsizetype setSceneOf(int index, const Lesson& lesson, const Values& values) {
        const Step& old = m_deck.steps.at(index);
        if (!old.hasOwnScene)
            return appendTo(index, briefSceneBlock(lesson, values));
        const QByteArray bytes = m_text.toUtf8();
        const Fenced block = splitSections(bytes).at(index + 1).blocks.value("scene");
        const QString toml = QString::fromUtf8(block.toml);
        const qsizetype start = startOfLine(block.line + 1);
        m_text.replace(start, toml.size(),
                       rewriteScene(toml, old.lesson == &lesson ? old.scene : Values(), lesson, values));
        return start;
    }

    QString m_text;
    Deck m_deck;
    int m_index = 0;
    qsizetype m_selectionStart = 0;
    qsizetype m_selectionLength = 0;
};

/// What leads from `start` to the figure. `advice` is for when nothing does.
Edit editToFigure(const Step& step, const Values& start, const Lesson& lesson, const Values& values,
                  const QString& advice) {
    if (step.lesson != &lesson)
        throw BadInput(
            Tr::tr("This step is in the lesson %1, and the figure is not. Press “Show scene”, or add "
                   "a step for this figure.")
                .arg(step.lesson->title));
    Edit edit;
    for (const QString& key : changedKeys(lesson, start, values))
        edit.push_back({key, values[key]});
    if (edit.empty())
        throw BadInput(advice);
    return edit;
}

QString inlineTable(const Edit& edit) {
    QStringList entries;
    for (const Change& change : edit)
        entries << writeEntry(change.key, change.value);
    return "{ " + entries.join(", ") + " }";
}

/// Between three quotes an author may type both TeX and apostrophes.
QString openText(const QString& words) {
    return "'''" + words + "'''";
}

QString openTexts(const QStringList& texts) {
    QString list = "[\n";
    for (const QString& words : texts)
        list += "  " + openText(words) + ",\n";
    return list + ']';
}

} // namespace

int stepAtLine(const Deck& deck, int line) {
    const auto after = std::ranges::upper_bound(deck.steps, line, {}, &Step::line);
    return std::max(0, static_cast<int>(after - deck.steps.begin()) - 1);
}

Reading readDraft(const QString& text, int line) {
    try {
        Deck deck = parseDeck(text);
        const Step& step = deck.steps.at(stepAtLine(deck, line));
        const bool quick =
            step.challenge && std::ranges::none_of(std::array{step.scene, step.revealed(), step.solved()},
                                                   step.lesson->isHeavy);
        const QString fault = quick ? checkStep(step).join(' ') : QString();
        const int faultLine = fault.isEmpty() ? 0 : step.challenge->line;
        return {std::move(deck), faultLine, fault};
    } catch (const BadLine& bad) {
        return {{}, bad.line, bad.cause};
    }
}

Revision newDeck(const Lesson& lesson, const Values& values) {
    const QString start = writeHeader(Tr::tr("My deck")) + "\n# ";
    const QString title = Tr::tr("First step");
    return {start + title + "\n\n" + briefSceneBlock(lesson, values), start.size(), title.size()};
}

Revision addStep(const QString& text, int line, const Lesson& lesson, const Values& values) {
    Draft draft(text, line);
    draft.shieldNextStep(lesson, values);
    const QString title = Tr::tr("New step");
    draft.append("# " + title + "\n\n" + briefSceneBlock(lesson, values), title);
    return draft.finish();
}

Revision updateScene(const QString& text, int line, const Lesson& lesson, const Values& values) {
    Draft draft(text, line);
    if (draft.step().lesson != &lesson)
        draft.shieldNextStep(lesson, values);
    else if (draft.step().scene == values)
        throw BadInput(
            Tr::tr("The figure already is this step's scene. Change the figure, then press this again."));
    draft.setScene(lesson, values);
    return draft.finish();
}

Revision insertPrediction(const QString& text, int line, const Lesson& lesson, const Values& values) {
    Draft draft(text, line);
    if (draft.step().prediction)
        throw BadInput(Tr::tr("This step has a prediction. Add a step for another."));
    const Edit reveal = editToFigure(draft.step(), draft.step().scene, lesson, values,
                                     Tr::tr("First change the figure to what the class should see once it "
                                            "has answered. Then press this again."));
    const QString question = Tr::tr("What will happen?");
    draft.append(
        QString("```predict\nquestion = %1\nchoices = %2\nanswer = 1 # %3\nwhy = %4\nreveal = %5\n```\n")
            .arg(openText(question), openTexts({Tr::tr("The right answer"), Tr::tr("A tempting mistake")}),
                 Tr::tr("The right choice, counting from 1."),
                 openTexts({Tr::tr("Why it is right."), Tr::tr("Why it is not.")}), inlineTable(reveal)),
        question);
    return draft.finish();
}

Revision insertChallenge(const QString& text, int line, const Lesson& lesson, const Values& values) {
    Draft draft(text, line);
    if (draft.step().challenge)
        throw BadInput(Tr::tr("This step has a challenge. Add a step for another."));
    const Values start = draft.step().revealed();
    const Edit solution = editToFigure(
        draft.step(), start, lesson, values,
        Tr::tr("First solve your challenge in the figure, as a student should. Then press this again."));
    const auto suggestion = suggestGoal(draft.step(), lesson.edited(start, solution));
    if (!suggestion)
        throw BadInput(
            Tr::tr("No number tells this figure from the step's own, so no goal could. Change a number "
                   "or a choice, then press this again."));
    draft.append(QString("```challenge\ntask = %1\ngoal = \"%2\" # %3\nhint = %4\nsolution = %5\n```\n")
                     .arg(openText(suggestion->task), suggestion->goal, suggestion->meaning,
                          openText(Tr::tr("Where to look first.")), inlineTable(solution)),
                 suggestion->task);
    return draft.finish();
}

} // namespace hillock
