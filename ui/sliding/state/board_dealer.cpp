#include "ui/sliding/state/board_dealer.h"

#include "ui/game/deals.h"

#include <cassert>

namespace clockslide::ui {

BoardDealer::BoardDealer(Activity &session, const io::AnyGame &game) : m_session(session), m_game(game)
{
    assert(std::holds_alternative<io::SlidingGame>(game));
    connect(&session, &Activity::gameReplaced, this, [this] {
        m_target.reset();
        m_keepsPhoto = true;
    });
}

sliding::Board BoardDealer::target() const
{
    sliding::Board target = m_target ? *m_target : firstTarget(std::get<io::SlidingGame>(m_game));
    target.setNumbering({}); // Another game's numbers belong to its puzzle alone.
    return target;
}

void BoardDealer::deal(std::shared_ptr<const Artwork> photo)
{
    const Settings &settings = m_session.settings();
    if (const auto &own = io::asGame(m_game).artwork(); !photo && m_keepsPhoto && own && own->isPhoto)
        photo = own;
    m_session.replaceGame(dealtBoard(target(), settings.distance(), boardChoices.at(settings.boardMode()), photo));
}

} // namespace clockslide::ui
