#include "ui/sliding/review/two_ways.h"

#include "ui/sliding/coach_marks.h"
#include "ui/sliding/tile_painter.h"

#include <QPainter>
#include <QSlider>

namespace clockslide::ui {

using namespace sliding;

/// A board, and the blank's next few moves on it.
class TwoWays::WayView : public QWidget {
public:
    WayView(SlidingSession &session, bool teaches) : m_session(session)
    {
        setMinimumSize(110, 110);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        m_tiles.setTeaches(teaches);
    }

    void setWay(const Puzzle &start, Path moves, std::vector<int> goal)
    {
        m_start = start;
        m_moves = std::move(moves);
        m_goal = std::move(goal);
    }

    void showStep(std::size_t made)
    {
        constexpr std::size_t mostDrawn = 6; // More are hard to follow.
        m_position = m_start;
        if (!m_position)
            return;
        made = std::min(made, m_moves.size());
        for (const int cell : std::span(m_moves).first(made))
            m_position->play(cell);
        const auto ahead = std::span(m_moves).subspan(made, std::min(m_moves.size() - made, mostDrawn));
        setAccessibleDescription(io::gridText(m_position->board) +
                                 io::movesText(m_position->board, ahead, io::Notation::Blank));
        m_track = {m_position->board.blank()};
        for (const int cell : ahead) {
            if (std::ranges::count(m_track, cell) > 0) // The line would run over itself.
                break;
            m_track.push_back(cell);
        }
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        if (!m_position)
            return;
        const BoardGeometry geometry = TilePainter::geometryFor(rect(), m_position->size(), m_session.picture().art());
        QPainter painter(this);
        m_tiles.paintBoard(painter, geometry, *m_position, m_session.settings(), m_session.picture().art());
        paintGoal(painter, geometry, *m_position, m_goal);
        paintTrack(painter, geometry, m_track, 0.27, Qt::DotLine);
    }

private:
    SlidingSession &m_session;
    std::optional<Puzzle> m_start;
    Path m_moves;
    std::vector<int> m_goal;
    std::optional<Puzzle> m_position;
    Path m_track;
    TilePainter m_tiles;
};

TwoWays::TwoWays(SlidingSession &session, bool teaches, QWidget *tool)
    : m_ways{new WayView(session, teaches), new WayView(session, teaches)}, m_captions{makeLabel(), makeLabel()},
      m_betterSide(column({m_captions[1], {m_ways[1], 1}}, 2)), m_step(new QSlider(Qt::Horizontal))
{
    m_step->setAccessibleName(tr("Step through the moves"));
    m_ways[0]->setAccessibleName(tr("Your way"));
    m_ways[1]->setAccessibleName(tr("The better way"));
    for (QLabel *caption : m_captions) {
        caption->setAlignment(Qt::AlignCenter);
        caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // Both boards keep one size.
    }
    QBoxLayout *tools = row({makeLabel(m_step->accessibleName(), "caption"), {m_step, 1}});
    if (tool)
        tools->addWidget(tool);
    setLayout(column({{row({{column({m_captions[0], {m_ways[0], 1}}, 2), 1}, {m_betterSide, 1}}), 1}, tools}, 6));
    connect(m_step, &QSlider::valueChanged, this, [this](int step) {
        for (WayView *way : m_ways)
            way->showStep(step);
    });
}

void TwoWays::present(const Puzzle &position, Path own, Path better, const std::vector<int> &goal)
{
    // A way to the very end would leave the slider no room for the player's few moves.
    const int length = static_cast<int>(goal.empty() ? own.size() : std::max(own.size(), better.size()));
    m_ways[0]->setWay(position, std::move(own), goal);
    m_ways[1]->setWay(position, std::move(better), goal);
    m_step->setRange(0, length);
    for (WayView *way : m_ways)
        way->showStep(m_step->value());
}

void TwoWays::setCaptions(const QString &own, const QString &better)
{
    m_captions[0]->setText(own);
    m_captions[1]->setText(better);
}

void TwoWays::setCover(QWidget *cover)
{
    m_betterSide->addWidget(m_cover = cover, 1);
}

void TwoWays::setCovered(bool isCovered)
{
    m_ways[1]->setVisible(!isCovered);
    m_cover->setVisible(isCovered);
}

} // namespace clockslide::ui
