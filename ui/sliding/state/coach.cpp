#include "ui/sliding/state/coach.h"

#include <algorithm>

namespace clockslide::ui {

sliding::Path Coach::walk() const
{
    const sliding::Board &board = m_position.value().board;
    sliding::Path cells{board.blank()};
    for (const int cell : stage().moves) {
        if (std::ranges::count(stage().tiles, board.tile(cell)) > 0)
            break;
        cells.push_back(cell);
    }
    return cells.size() > 1 ? cells : sliding::Path();
}

Coach::Level Coach::nextLevel() const
{
    return level() == Level::Way && walk().empty() ? Level::Move : static_cast<Level>(static_cast<int>(level()) + 1);
}

void Coach::tell(const sliding::Puzzle &position, Level level)
{
    if (level == Level::Off || m_level == Level::Off || position != m_position)
        m_stage = level == Level::Off ? std::nullopt : nextStage(position);
    m_position = position;
    m_level = level;
}

void Coach::follow(const sliding::Puzzle &position)
{
    if (m_level == Level::Off || position == m_position)
        return;
    sliding::Puzzle onTheWay = std::exchange(m_position, position).value();
    m_level = std::min(m_level, Level::Walk); // The next move is the player's to find.
    for (std::size_t made = 1; m_stage && made < m_stage->moves.size(); ++made) {
        onTheWay.play(m_stage->moves[made - 1]);
        if (onTheWay == position) {
            m_stage->moves.erase(m_stage->moves.begin(), m_stage->moves.begin() + static_cast<int>(made));
            return;
        }
    }
    const std::optional<sliding::Stage> before = std::exchange(m_stage, nextStage(position));
    if (!before || !m_stage || before->tiles != m_stage->tiles)
        m_level = Level::Goal;
}

} // namespace clockslide::ui
