#include "core/lessons/codes/names.h"
#include "tests/ui/support.h"
#include "ui/lessons/codes/faces.h"
#include "ui/paint/brush.h"
#include "ui/text/markup.h"

#include <QLineEdit>

using namespace hillock;
using namespace hillock::testing;

namespace {

using Numbers = QList<int>;

QString wordsOf(App& app, const QString& markId) {
    return plainText(std::get<Label>(markWithId(app.figure(), markId).mark->shape).text.markup());
}

} // namespace

class CodesViewTest : public QObject {
    Q_OBJECT

private slots:
    void clickingNeuronsNarrowsTheCandidates() {
        App app("codes");
        QCOMPARE(wordsOf(app, "verdict-grandmother"), "It must be Grandma");
        QCOMPARE(wordsOf(app, "verdict-walsh"), "It could be any of these 4");
        app.click(app.pointOf("relative-4"));
        app.click(app.pointOf("walsh-3"));
        app.click(app.pointOf("grandmother-5"));
        QCOMPARE(wordsOf(app, "verdict-walsh"), "It must be Mum");
        app.click(app.pointOf("walsh-2"));
        QCOMPARE(app.value("electrodes").indices(), (Numbers{3, 5}));
    }

    void lesionsAreClickedPressedAndTyped() {
        App app("codes", {{"view", "lesions"}});
        app.click(app.pointOf("walsh-2"));
        QCOMPARE(wordsOf(app, "verdict-grandmother"), "Grandma is lost");
        QCOMPARE(wordsOf(app, "verdict-walsh"), "Nobody is lost");
        app.focusHandle("walsh-7");
        app.key(Qt::Key_Space);
        QCOMPARE(app.value("lesions").indices(), (Numbers{2, 7}));
        app.type("lesions", "5, 6, 7, 8");
        QCOMPARE(wordsOf(app, "verdict-walsh"), "Everyone is lost");
        app.type("lesions", "9");
        QVERIFY(app.refusal("lesions").contains("no neuron 9"));
        app.clickButton("Heal them all");
        QCOMPARE(app.value("lesions").indices(), Numbers());
    }

    void pointingAtADotProductShowsItsTerms() {
        App app("codes", {{"view", "products"}});
        QCOMPARE(app.hover(app.pointOf("table", {5, 5})), "Uncle · Uncle = 8");
        QCOMPARE(wordsOf(app, "verdict"), "Against itself, nothing cancels.");
        app.click(app.pointOf("table", {8, 4}));
        QCOMPARE(app.value("item").number(), 4);
        QCOMPARE(app.value("other").number(), 8);
        QCOMPARE(wordsOf(app, "verdict"), "4 up and 4 down: they cancel.");
    }

    void theNoiseIsDraggedAlongItsAxis() {
        App app("codes", {{"view", "noise"}});
        app.drag(app.pointOf("sigma"), app.pointOf("accuracy", {0.6, 0}));
        QCOMPARE(app.value("sigma").number(), 0.6);
    }

    void aNewNameStaysText() {
        App app("codes");
        app.control("names");
        auto* field = app.window.findChild<QLineEdit*>("name");
        const QString name = "<b>*Oma* $5, %1{";
        field->selectAll();
        QTest::keyClicks(field, name);
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(wordsOf(app, "verdict-grandmother"), "It must be " + name);
        app.clickButton("Three lesions");
        QCOMPARE(app.value("names").names()[1], name);
    }

    void everySizeLeavesLongNamesApart() {
        const QStringList names(codes::mostRelatives, QString(1000, 'W'));
        App app("codes", {{"names", names}, {"lesions", vec({1})}, {"sigma", 0}}, {1024, 768});
        for (const char* size : {"4", "16", "32"}) {
            app.type("size", size);
            for (const Choice& view : app.state().lesson().field("view").choices) {
                app.state().replace(app.state().lesson().edited(app.state().values(), {{"view", view.key}}),
                                    {});
                QCOMPARE(faultsOf(app.figure()), QStringList());
            }
        }
    }

    void noTwoFacesAreAlike() {
        QList<QImage> faces;
        for (int item = 1; item <= codes::mostRelatives; ++item) {
            QImage face(24, 24, QImage::Format_RGB32);
            face.fill(Qt::white);
            QPainter painter(&face);
            Brush(painter, 1, {}).svg(face.rect(), codes::faceOf(item), fill(Role::Axis));
            painter.end();
            QVERIFY(!face.allGray() && !faces.contains(face));
            faces << face;
        }
    }

    void aTermOfTheDotProductLightsItsBar() {
        // Grandma times Grandpa is +, −, −, +, +, −, −, +, so the third negative product is neuron 6's.
        App app("codes", {{"view", "products"}});
        QTRY_VERIFY(markWithId(app.figure(), "term terms-down#2").mark != nullptr);
        app.hover(app.pointOf("term terms-down#2"));
        const Tie lit = app.figure().litMarks().at(0);
        const auto& bars = std::get<Bars>(markWithId(app.figure(), lit.markId).mark->shape);
        QCOMPARE(bars.tops.at(lit.part.value_or(0)), QPointF(6, -1));
    }
};

QTEST_MAIN(CodesViewTest)
#include "codes_test.moc"
