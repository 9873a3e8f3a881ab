#pragma once

#include "ui/controls/control.h"

#include <QElapsedTimer>
#include <QTimer>

class QComboBox;
class QToolButton;

namespace hillock {

class Slider;
class TextField;

/// What a player plays through.
struct Playback {
    Range range;
    double perSecond = 1; ///< How far the input moves in a second of real time, at speed 1×.
    double step = 0.1; ///< Of the step buttons. Playing and scrubbing are finer, unless the input is whole.
};

/// Play, pause, step, scrub and speed for a numeric input: `c.underFigure(new Player(c.state(), "t", …))`.
/// It starts paused, and pauses at the end or when something else moves its input. Hidden, it waits.
class Player : public Control {
public:
    Player(LessonState& state, const QString& key, std::function<Playback(const Values&)> playback);

    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    /// Whether its clock runs, which it does only while it plays and can be seen.
    bool isTicking() const { return m_timer.isActive(); }
    /// Plays on by that much real time. The clock calls this, however seldom a slow machine lets it.
    void advance(double seconds);

protected:
    void display(const Values& values) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    double value() const;
    void step(int direction);
    void runClock(bool runs);

    const Field& m_field;
    std::function<Playback(const Values&)> m_playback;
    QToolButton* m_play;
    Slider* m_slider;
    TextField* m_text;
    QComboBox* m_speed;
    std::optional<Range> m_scrubbed; ///< What the slider's stops were made for.
    QTimer m_timer;
    QElapsedTimer m_clock;
    bool m_playing = false;
    double m_playhead = 0; ///< Not rounded, so that slow play still adds up.
    double m_played = 0;   ///< The value that it last gave the input.
};

} // namespace hillock
