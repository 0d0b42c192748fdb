#include "ui/sliding/state/board_dealer.h"

#include "ui/game/deals.h"

#include <cassert>

namespace clockslide::ui {

Kind BoardOrder::kind() const
{
    return boardKind(target.size(), distance, boardChoices.at(choice), photo != nullptr);
}

BoardDealer::BoardDealer(Activity &session, const io::AnyGame &game) : m_session(session), m_game(game)
{
    assert(std::holds_alternative<io::SlidingGame>(game));
}

BoardOrder BoardDealer::usual() const
{
    sliding::Board target = firstTarget(std::get<io::SlidingGame>(m_game));
    target.setNumbering({}); // Another game's numbers belong to its puzzle alone.
    const auto &artwork = io::asGame(m_game).artwork();
    const Settings &settings = m_session.settings();
    return {target, settings.boardMode(), settings.distance(), artwork && artwork->isPhoto ? artwork : nullptr};
}

void BoardDealer::deal(const BoardOrder &order)
{
    m_session.settings().boardMode.set(order.choice);
    m_session.settings().distance.set(order.distance);
    m_session.replaceGame(dealtBoard(order.target, order.distance, boardChoices.at(order.choice), order.photo));
}

} // namespace clockslide::ui
