#include "ui/editor/tex_check.h"

#include "ui/math/typesetter.h"

#include <QRegularExpression>

namespace hillock {
namespace {

std::vector<Prose> textsOf(const Step& step) {
    std::vector<Prose> texts{step.heading, step.prose};
    if (step.prediction) {
        texts.push_back(step.prediction->question);
        texts.append_range(step.prediction->choices);
        texts.append_range(step.prediction->why);
    }
    if (step.challenge)
        texts.insert(texts.end(), {step.challenge->task, step.challenge->hint});
    return texts;
}

QList<ProseRun> formulasOf(const Prose& text) {
    ProseRuns runs;
    for (const ProseBlock& block : text.blocks) {
        runs.append_range(block.runs);
        for (const auto& row : block.rows)
            for (const ProseRuns& cell : row)
                runs.append_range(cell);
    }
    std::erase_if(runs, [](const ProseRun& run) {
        return run.form != ProseRun::Form::Tex && run.form != ProseRun::Form::DisplayTex;
    });
    return {runs.begin(), runs.end()};
}

/// The line on which the formula opens. If quoting has changed its spelling, that of its step.
int lineOfFormula(const QString& tex, const QString& deckText, int stepLine) {
    QStringList words = tex.simplified().split(' ');
    for (QString& word : words)
        word = QRegularExpression::escape(word);
    const QString fromStep = deckText.section('\n', stepLine - 1);
    const qsizetype at = fromStep.indexOf(QRegularExpression(R"(\$\s*)" + words.join(R"(\s+)") + R"(\s*\$)"));
    return at < 0 ? stepLine : stepLine + static_cast<int>(fromStep.first(at).count('\n'));
}

} // namespace

TexCheck::TexCheck() {
    connect(&Typesetter::instance(), &Typesetter::progressed, this, &TexCheck::goOn);
}

void TexCheck::start(const Step& step, const QString& deckText) {
    stop();
    for (const Prose& text : textsOf(step))
        m_unchecked << formulasOf(text);
    m_deckText = deckText;
    m_stepLine = step.line;
    goOn();
}

void TexCheck::goOn() {
    while (!m_unchecked.isEmpty()) {
        const ProseRun formula = m_unchecked.first();
        const auto set = Typesetter::instance().find(formula.text,
                                                     {.display = formula.form == ProseRun::Form::DisplayTex});
        if (!set)
            return;
        m_unchecked.removeFirst();
        if (!set->error.isEmpty()) {
            stop();
            emit refused(lineOfFormula(formula.text, m_deckText, m_stepLine), set->error);
        }
    }
}

} // namespace hillock
