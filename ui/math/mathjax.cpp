#include "ui/math/mathjax.h"

#include "core/tr.h"
#include "ui/text/markup.h"

#include <QFile>
#include <QJSValueIterator>
#include <QSvgRenderer>

#include <future>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hillock {
namespace {

constexpr int mostTexCharacters = 6000;
constexpr int mostSvgBytes = 1 << 20;
constexpr double mostEms = 300;
constexpr double unitsPerEm = 1000;

QRectF inEms(const QRectF& units) {
    return {units.topLeft() / unitsPerEm, units.size() / unitsPerEm};
}

Typeset typesetFrom(const QJSValue& answer) {
    const auto side = [&](int i) { return answer.property("box").property(i).toNumber(); };
    Typeset set{.box = inEms({side(0), side(1), side(2), side(3)})};
    const QRectF ink = set.inkBox();
    // A thin stroke gives TeX's light letters the weight of the text around them.
    set.svg =
        QString(R"(<svg viewBox="%1 %2 %3 %4"><g fill="@own" stroke="@own" stroke-width="9">%5</g></svg>)")
            .arg(ink.x() * unitsPerEm)
            .arg(ink.y() * unitsPerEm)
            .arg(ink.width() * unitsPerEm)
            .arg(ink.height() * unitsPerEm)
            .arg(answer.property("shapes").toString())
            .toUtf8();
    const bool fits = set.svg.size() <= mostSvgBytes && ink.width() < mostEms && ink.height() < mostEms;
    if (!fits)
        return {Tr::tr("The formula is too large")};

    std::optional<QSvgRenderer> shapes;
    for (QJSValueIterator part(answer.property("marked")); part.hasNext();) {
        part.next();
        if (!shapes)
            shapes.emplace(set.svg);
        const QRectF box =
            shapes->transformForElement(part.name()).mapRect(shapes->boundsOnElement(part.name()));
        set.parts[part.name()] = {inEms(box), roleNamed(part.value().toString())};
    }
    return set;
}

} // namespace

MathJax::MathJax() {
    if (QFile script(":/mathjax/bundle.js"); script.open(QIODevice::ReadOnly))
        m_typeset = m_engine.evaluate(script.readAll(), script.fileName());
    if (!m_typeset.isError())
        m_typeset = m_engine.globalObject().property("bundle").property("typeset");
#ifdef __GLIBC__
    malloc_trim(0); // Compiling the script takes 35 MB, which glibc would otherwise keep.
#endif
}

QJSValue MathJax::callWithDeadline(const QJSValueList& arguments) {
    std::promise<void> finished;
    auto watchdog = std::async(std::launch::async, [this, done = finished.get_future()] {
        if (done.wait_for(std::chrono::seconds(5)) == std::future_status::timeout)
            m_engine.setInterrupted(true);
    });
    QJSValue answer = m_typeset.call(arguments);
    finished.set_value();
    watchdog.wait();
    m_engine.setInterrupted(false);
    return answer;
}

Typeset MathJax::typeset(const QString& tex, bool display) {
    if (!m_typeset.isCallable())
        return {Tr::tr("MathJax did not start: %1").arg(m_typeset.toString())};
    if (tex.size() > mostTexCharacters)
        return {Tr::tr("The formula is over %1 characters long").arg(mostTexCharacters)};
    const QJSValue answer = callWithDeadline({tex, display});
    if (answer.hasProperty("shapes"))
        return typesetFrom(answer);
    return {answer.hasProperty("error") ? answer.property("error").toString()
                                        : Tr::tr("The formula takes too long to set")};
}

} // namespace hillock
