#pragma once

#include "ui/sliding/state/sliding_session.h"
#include "ui/widgets/controls.h"

class QSlider;

namespace clockslide::ui {

/// The player's way and a better one on two boards, which one slider steps through.
class TwoWays : public QWidget {
    Q_OBJECT

public:
    /// With `teaches`, the tiles have the method's colours. A `tool` stands beside the slider.
    TwoWays(SlidingSession &session, bool teaches, QWidget *tool = nullptr);

    /// The step stays as it is. The `goal` tiles are ringed.
    void present(const sliding::Puzzle &position, sliding::Path own, sliding::Path better,
                 const std::vector<int> &goal = {});
    void setCaptions(const QString &own, const QString &better);

    /// Puts a widget of the caller's in the better way's place, for as long as isCovered.
    void setCover(QWidget *cover);
    void setCovered(bool isCovered);

    QSlider *slider() const { return m_step; }

private:
    class WayView;

    std::array<WayView *, 2> m_ways;
    std::array<QLabel *, 2> m_captions;
    QBoxLayout *m_betterSide;
    QWidget *m_cover = nullptr;
    QSlider *m_step;
};

} // namespace clockslide::ui
