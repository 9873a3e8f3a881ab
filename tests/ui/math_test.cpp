#include "tests/ui/support.h"
#include "ui/math/live_formula.h"
#include "ui/math/prose_label.h"
#include "ui/math/rough_tex.h"
#include "ui/math/typesetter.h"
#include "ui/text/markup.h"

#include <QPainter>
#include <QTextBlock>

using namespace hillock;
using namespace hillock::testing;

namespace {

Typeset set(const QString& tex) {
    return *Typesetter::instance().find(tex, {.wait = true});
}

int pixelsOf(const QImage& image, QColor colour) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            count += image.pixelColor(x, y) == colour;
    return count;
}

/// As a window shows it, once the typesetter has caught up.
LiveFormula settled(const QString& tex, QSizeF room = {400, 72}) {
    LiveFormula formula({tex}, room, false);
    while (Typesetter::instance().finish())
        formula = LiveFormula({tex}, room, false);
    return formula;
}

QPoint centreOf(App& app, const QString& markId) {
    do
        app.figure();
    while (Typesetter::instance().finish());
    return app.pointOf(markId);
}

} // namespace

class MathTest : public QObject {
    Q_OBJECT

private slots:
    void aShelvedFormulaComesBackWhole() {
        const auto set = Typesetter::instance().find(R"(\input{\class{term-0}{x}} + 1)", {.wait = true});
        Shelf shelf;
        shelf.add({"key", false}, *set);
        const Shelf read(shelf.bytes());
        QVERIFY(!read.find({"key", true}));
        const Typeset back = *read.find({"key", false});
        QCOMPARE(back.svg, set->svg);
        QCOMPARE(back.box, set->box);
        QCOMPARE(back.parts["term-0"].box, set->parts["term-0"].box);
        QVERIFY(back.parts["term-0"].role == Role::Input);
    }

    void nothingWaitsAndSomethingReadableShows() {
        const LiveFormula first({R"(\frac{a}{b} = \live{2})"}, {400, 72}, false);
        QVERIFY(!first.isTypeset() && first.size().width() > 30);
        QVERIFY(settled(R"(\frac{a}{b} = \live{2})").isTypeset());
        QCOMPARE(plainText(roughMarkup(R"(\term{a}{\input{\mathbf{x}}} \cdot w_1 \le \sqrt{\live[00]{2}})")),
                 "x·w1 ≤ √(2)");
    }

    void measuresAsTexDoes() {
        // Computer Modern's digits are half an em wide, and stand on the baseline.
        QCOMPARE(set("1234").box.width(), 2);
        QVERIFY(std::abs(set("1").box.bottom()) < 0.01 && set("y").box.bottom() > 0.19);
        QVERIFY(std::abs(set(R"(\big()").box.height() - 1.2) < 0.01);
        QCOMPARE(set(R"(\Large 12)").box.width(), 1.44);
    }

    void rolesFollowTheTheme() {
        for (const Theme colours : {Theme{false}, Theme{true}}) {
            QImage image(400, 200, QImage::Format_RGB32);
            image.fill(colours[Role::Ground]);
            QPainter painter(&image);
            set(R"(\input{x} \weight{w} y)").paint(painter, {10, 120}, 100, colours, Role::Text);
            for (const Role role : {Role::Input, Role::Weight, Role::Text})
                QVERIFY(pixelsOf(image, colours[role]) > 200);
            QCOMPARE(pixelsOf(image, colours[Role::Output]), 0);
        }
    }

    void aTallBracketHasNoGap() {
        const Typeset tall = set(R"(\left[\Space{0em}{4em}{4em}\right.)");
        QImage image(60, 600, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        tall.paint(painter, {0, 300}, 50, {}, Role::Text);
        const auto inked = [&](int y) { return pixelsOf(image.copy(0, y, 60, 1), Qt::white) < 60; };
        for (int y = 0; y < 600; ++y)
            if (const double at = (y - 300) / 50.0;
                std::abs(at - tall.box.top()) > 0.1 && std::abs(at - tall.box.bottom()) > 0.1)
                QCOMPARE(inked(y), tall.box.top() < at && at < tall.box.bottom());
    }

    void aBoxIsAnOutline() {
        QImage image(200, 200, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        const Typeset boxed = set(R"(\boxed{\Space{1em}{1em}{0em}})");
        boxed.paint(painter, {10, 150}, 100, {}, Role::Text);
        QVERIFY(pixelsOf(image, Theme{}[Role::Text]) > 1000);
        QCOMPARE(image.pixelColor(QPoint(10, 150) + (boxed.box.center() * 100).toPoint()), Qt::white);
    }

    void texKeepsItsMeaning_data() {
        QTest::addColumn<QString>("tex");
        QTest::addColumn<QString>("same");
        QTest::newRow("one line") << R"(a = b \\ c)" << "a = b c";
        QTest::newRow("font switches") << R"(\frak AB \scr CD \bbFont NR)"
                                       << R"(\mathfrak{AB} \mathscr{C}\mathscr{D} \mathbb{NR})";
        QTest::newRow("symbols") << R"(a \divsymbol b \models c)" << R"(a \div b \vDash c)";
        QTest::newRow("backslash") << R"(\big\\)" << R"(\big\backslash)";
        QTest::newRow("late align") << R"(\small\begin{align}a&=b\end{align})"
                                    << R"(\small\begin{aligned}a&=b\end{aligned})";
        QTest::newRow("stray letter")
            << R"(\begin{array}{c,c}a&b\end{array})" << R"(\begin{array}{*{2}{c}}a&b\end{array})";
    }

    void texKeepsItsMeaning() {
        QFETCH(QString, tex);
        QFETCH(QString, same);
        QCOMPARE(set(tex).error, "");
        QCOMPARE(set(tex).box, set(same).box);
    }

    void definitionsEndWithTheirFormula() {
        QCOMPARE(set(R"(\def\mine{1}\def\alpha{11}\DeclareMathOperator{\rk}{rk}\mine\alpha)").box.width(),
                 1.5);
        QVERIFY(set(R"(\mine)").error.contains("Undefined"));
        QVERIFY(set(R"(\rk)").error.contains("Undefined"));
        QCOMPARE(set(R"(\alpha)").box.width(), 0.64);
        QCOMPARE(set(R"(\newcolumntype{c}{p{9em}}1)").error, "");
        QVERIFY(set(R"(\begin{array}{c}1\end{array})").box.width() < 2);
    }

    void runawayTexIsRefused() {
        const QString tenfold = R"(\def\t#1{#1#1#1#1#1#1#1#1#1#1})";
        for (const QString& tex : {QString(R"(\def\a{\a\a}\a)"), tenfold + R"(\t{\t{\t{\t{\t{x}}}}})",
                                   QString(R"(a\hspace{999999em}b)"), QString(7000, 'x'),
                                   QString("\\sqrt{").repeated(700) + QString(700, '}')})
            QVERIFY2(!set(tex).error.isEmpty(), qPrintable(tex.left(50)));
        QCOMPARE(set(R"(\begin{array}{*{99999999}{c}}a\end{array})").error, "The formula is too large");
        QCOMPARE(set("12").box.width(), 1);
    }

    void texReachesNothingOutside() {
        QVERIFY(!set(R"(\href{page.html}{x})").svg.contains("page.html"));
        QVERIFY(!set(R"(\text{<image/>})").svg.contains("<image"));
        QVERIFY(!set(R"(\require{color})").error.isEmpty());
    }

    void numbersChangeWithoutNewTypesettingOrJumps() {
        const auto line = [](const char* number) {
            return QString(R"(\live{%1} + \term{a}{z})").arg(number);
        };
        const QRectF place = settled(line("−2.5")).terms().at(0).box;
        for (const char* number : {"−1.1", "0.4", "3"})
            QCOMPARE(LiveFormula({line(number)}, {400, 72}, false).terms().at(0).box, place);
        QVERIFY(!Typesetter::instance().finish());
        QVERIFY(LiveFormula({line("123456.5")}, {400, 72}, false).isTypeset());
        QVERIFY(settled(line("123456.5")).terms().at(0).box.left() > place.left());
        QVERIFY(settled(line("123456.5"), {60, 72}).size().width() <= 60.001);
    }

    void badTexShowsItsSourceAndTheError() {
        const ProseDocument document(readProse("So $\\oops{x}$ <b>here</b>"), {}, {}, true);
        QCOMPARE(document.toPlainText(), "So \\oops{x} (Undefined control sequence \\oops) <b>here</b>");
        const ProseDocument withStop(readProse("So $\\oops$."), {}, {}, true);
        QCOMPARE(withStop.toPlainText(), "So \\oops (Undefined control sequence \\oops).");
        QVERIFY(settled("\\frac{1").error().contains("\\frac{1"));
    }

    void noLineStartsWithAComma() {
        ProseDocument document(readProse("A pattern $a$, and then another, $b$."), {}, {}, true);
        const QString text = document.toPlainText();
        for (int width = 60; width < 260; ++width) {
            document.setTextWidth(width);
            QVERIFY(document.size().height() > 0);
            const QTextLayout* layout = document.firstBlock().layout();
            for (int i = 0; i < layout->lineCount(); ++i)
                QVERIFY(!text.at(layout->lineAt(i).textStart()).isPunct());
        }
    }

    void proseWrapsAndGrowsWithItsFormulas() {
        ProseLabel label(readProse(
            R"(Some words and $\input{\rule{1em}{1em}}$ then $$\frac{\sum_i^n a}{\sum_i^n b}$$ more)"));
        const int rough = label.heightForWidth(300);
        Typesetter::instance().finish();
        QVERIFY(label.heightForWidth(300) > rough);
        QVERIFY(label.heightForWidth(80) > label.heightForWidth(300));
        label.resize(300, label.heightForWidth(300));
        for (const Theme colours : {Theme{true}, Theme{false}}) {
            setTheme(colours);
            QCoreApplication::processEvents();
            QVERIFY(pixelsOf(label.grab().toImage(), colours[Role::Input]) > 150);
        }
    }

    void termsAndMarksLightEachOther() {
        App app("neuron");
        const auto isLit = [&](const QString& id) {
            return markWithId(app.figure(), id).mark->style.width > 0;
        };
        const QPoint term = centreOf(app, "term curve");
        const QRect onCurve(app.pointOf("output") - QPoint(60, 60), QSize(120, 120));
        const QImage before = app.canvas().grab(onCurve).toImage();
        app.hover(term);
        QCOMPARE(app.figure().litMarks().at(0).markId, "curve");
        QVERIFY(app.canvas().grab(onCurve).toImage() != before);
        app.hover(app.pointOf("output"));
        QVERIFY(isLit("term output") && !isLit("term curve") && app.figure().litMarks().empty());
    }
};

QTEST_MAIN(MathTest)
#include "math_test.moc"
