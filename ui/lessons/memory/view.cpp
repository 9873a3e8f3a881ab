#include "ui/lessons/memory/view.h"

#include "ui/lessons/memory/pictures.h"

namespace hillock::memory {
namespace {

void draw(Figure& figure, const Inputs& in, const Results& out) {
    switch (in.view) {
    case View::Recall:
        drawRecall(figure, in, out);
        break;
    case View::Learn:
        drawLearning(figure, in, out);
        break;
    case View::Damage:
        drawDamage(figure, in, out);
        break;
    }
}

int pairsIn(const Values& values) {
    return static_cast<int>(values["keys"].matrix().rows());
}

Button addingPairs(const QString& label, int more) {
    return {label,
            [more](const Values& v) {
                const int pairs = pairsIn(v) + more;
                return Edit{{"keys", keysFor(v["keys"].matrix(), pairs)}, {"pair", pairs}};
            },
            [more](const Values& v) { return Range{1, limits::entries}.contains(pairsIn(v) + more); }};
}

Button learning(const QString& label, int more) {
    return {label, [more](const Values& v) { return Edit{{"unlearned", v["unlearned"].number() - more}}; },
            [more](const Values& v) {
                return Range{0, 1.0 * pairsIn(v)}.contains(v["unlearned"].number() - more);
            }};
}

void controls(Controls& c) {
    c.buttons({learning(Tr::tr("Forget"), -1), learning(Tr::tr("Learn next"), 1)})
        .onlyWhen("view", {"learn"});
    c.add("damage", Role::Weight).onlyWhen("view", {"recall", "damage"});
    c.newDraws(Tr::tr("Cut other synapses")).onlyWhen("view", {"damage"});
    c.buttons({{Tr::tr("Erase some of the cue"),
                [](const Values& v) {
                    return Edit{{"cue", partlyErased(v["cue"].vector(), qRound(v["seed"].number()))}};
                }}})
        .onlyWhen("view", {"recall", "damage"});
    c.buttons({addingPairs(Tr::tr("+ Pair"), 1), addingPairs(Tr::tr("− Pair"), -1)});
    c.slider("pair")
        .stopsFrom([](const Values& v) { return linearStops(1, pairsIn(v), 1); })
        .onlyWhen("view", {"recall"})
        .onlyWhen([](const Values& v) { return pairsIn(v) > fewestShown; });
    c.more(Tr::tr("Your own keys, targets and cue"));
    c.add("keys", Role::Input);
    c.add("targets", Role::Output);
    c.add("cue", Role::Input);
    c.slider("unlearned", Role::Weight).stopsFrom([](const Values& v) {
        return linearStops(0, pairsIn(v), 1);
    });
}

} // namespace

LessonView view() {
    return {
        .id = "memory",
        .draw = typed(draw),
        .controls = controls,
        .idea = Tr::tr(
            "Hebb's rule strengthens a {weight:*synapse*} when the neurons at its two ends fire together. "
            "One matrix then ties many {input:*keys*} to their {output:*targets*}, and each pair is "
            "spread over all of it. Colour is above 0, and faint grey is below."),
        .tries = {Tr::tr("Cue with each key. Then erase most of the cue."),
                  Tr::tr("Paint a target of your own, and call it back."),
                  Tr::tr("Paint key 2 to look like key 1, and watch their targets mix."),
                  Tr::tr("In Damage, how many synapses can go before the picture does?")}};
}

} // namespace hillock::memory
