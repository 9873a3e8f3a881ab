#include "ui/controls/player.h"

#include "core/text/format.h"
#include "core/tr.h"
#include "ui/controls/slider.h"
#include "ui/controls/text_field.h"
#include "ui/text/markup.h"
#include "ui/theme/folding_row.h"
#include "ui/theme/icons.h"
#include "ui/theme/text_scale.h"

#include <QApplication>
#include <QComboBox>
#include <QToolButton>

namespace hillock {
namespace {

void dressPlayerButton(QToolButton& button, const QString& icon, const QString& name) {
    button.setIcon(themedIcon(icon));
    button.setText(name);
    button.setAccessibleName(name);
    button.setToolTip(name);
}

QToolButton* newStepButton(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    dressPlayerButton(*button, icon, name);
    button->setAutoRaise(true);
    button->setAutoRepeat(true);
    return button;
}

QComboBox* newSpeedList() {
    auto* list = new QComboBox;
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0})
        list->addItem(brief(speed) + "×", speed);
    list->setCurrentIndex(list->findData(1.0));
    list->setAccessibleName(Tr::tr("Speed"));
    list->setToolTip(Tr::tr("Speed"));
    return list;
}

/// A few hundred round values, and both ends.
Stops scrubStops(Range range, bool whole) {
    Stops stops{range.min};
    if (range.span() <= 0)
        return stops;
    const double step = std::max(decimalStep(range.span(), 200), whole ? 1.0 : 0.0);
    for (int i = 1; snap(range.min + i * step, step) < range.max; ++i)
        stops.push_back(snap(range.min + i * step, step));
    stops.push_back(range.max);
    return stops;
}

} // namespace

Player::Player(LessonState& state, const QString& key, std::function<Playback(const Values&)> playback)
    : Control(state, {key}),
      m_field(state.lesson().field(key)),
      m_playback(std::move(playback)),
      m_play(new QToolButton),
      m_slider(new Slider(plainText(m_field.label), Role::Text)),
      m_text(new TextField(plainText(m_field.label),
                           [this](const QString& text) {
                               return propose([&] { return Edit{{m_field.key, m_field.read(text)}}; });
                           })),
      m_speed(newSpeedList()) {
    QToolButton* back = newStepButton("step-back", Tr::tr("Step back"));
    QToolButton* on = newStepButton("step-on", Tr::tr("Step on"));
    m_text->setAlignment(Qt::AlignRight);
    followFont(*this, [this] {
        m_play->setIconSize(QSize(22, 22) * textScale(this));
        m_play->setMinimumSize(QSize(48, 34) * textScale(this));
        m_text->setFixedWidth(fontMetrics().horizontalAdvance("000000") + 22);
    });
    auto* transport = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{back, m_play, on, m_slider})
        transport->addWidget(part, part == m_slider ? 1 : 0);
    auto* numbers = new QHBoxLayout;
    numbers->addWidget(m_text);
    numbers->addWidget(m_speed);
    auto* row = new FoldingRow;
    row->setSpacing(6);
    row->addLayout(transport, 1);
    row->addLayout(numbers);
    rows().addLayout(row);
    setPlaying(false);

    connect(back, &QToolButton::clicked, this, [this] { step(-1); });
    connect(on, &QToolButton::clicked, this, [this] { step(1); });
    connect(m_play, &QToolButton::clicked, this, [this] { setPlaying(!m_playing); });
    connect(m_slider, &Slider::sliderPressed, this, [this] { setPlaying(false); });
    connect(m_slider, &Slider::moved, this, [this](double to) { propose({{m_field.key, to}}, true); });
    connect(m_slider, &Slider::gestureEnded, &state, &LessonState::endGesture);
    // The next frame would wipe out a half-typed time, or the explanation of a refusal.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (isTicking() && qobject_cast<QLineEdit*>(focused) != nullptr)
            setPlaying(false);
    });
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, [this] { advance(m_clock.restart() / 1000.0); });
}

double Player::value() const {
    return state().values()[m_field.key].number();
}

void Player::setPlaying(bool playing) {
    const Range range = m_playback(state().values()).range;
    m_playing = playing;
    m_played = value();
    m_playhead = m_played < range.max ? m_played : range.min;
    dressPlayerButton(*m_play, playing ? "pause" : "play", playing ? Tr::tr("Pause") : Tr::tr("Play"));
    runClock(playing && isVisible());
}

void Player::runClock(bool runs) {
    m_clock.start();
    if (runs)
        m_timer.start();
    else
        m_timer.stop();
}

void Player::advance(double seconds) {
    const Playback playback = m_playback(state().values());
    const double perSecond = playback.perSecond * m_speed->currentData().toDouble();
    m_playhead += seconds * perSecond;
    // Short numbers that still change in every frame.
    const double grain = m_field.whole ? 1 : decimalStep(perSecond, 60);
    const bool ended = m_playhead >= playback.range.max;
    m_played = ended ? playback.range.max : playback.range.clamp(snap(m_playhead, grain));
    const Edit edit{{m_field.key, m_played}};
    const bool refused = m_played != value() && !state().play(edit).isEmpty();
    if (ended || refused)
        setPlaying(false);
}

void Player::step(int direction) {
    setPlaying(false);
    const Playback playback = m_playback(state().values());
    // To the next whole step in that direction, so that a paused 1.37 goes on to 1.4.
    const double steps = direction * (std::floor(direction * value() / playback.step + 1e-6) + 1);
    propose({{m_field.key, playback.range.clamp(snap(steps * playback.step + 0.0, playback.step))}});
}

void Player::display(const Values& values) {
    if (m_playing && value() != m_played)
        setPlaying(false);
    const Playback playback = m_playback(values);
    if (playback.range != m_scrubbed) {
        m_scrubbed = playback.range;
        m_slider->setStops(scrubStops(playback.range, m_field.whole));
    }
    m_slider->display(value());
    m_text->display(m_field.write(value()));
}

void Player::showEvent(QShowEvent*) {
    runClock(m_playing);
}

void Player::hideEvent(QHideEvent*) {
    runClock(false);
}

} // namespace hillock
