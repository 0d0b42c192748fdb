#include "ui/game/archive.h"

#include <algorithm>
#include <cassert>
#include <ranges>

namespace clockslide::ui {
namespace {

/// The day's puzzle cannot be dealt afresh once its timer has run.
bool isUntouchedDeal(const io::AnyGame &whole)
{
    const Game &game = io::asGame(whole);
    const Attempt &attempt = game.attempt();
    return attempt.kind.has_value() && !game.tally().isAssisted && game.history().steps.empty() &&
           game.pencil().strokes().empty() && attempt.challenge.leg == 0 &&
           (!attempt.challenge.rules().isOfADay || attempt.key.empty());
}

} // namespace

Archive::Games Archive::all() const
{
    Games games = m_older;
    if (m_untouched && io::asGame(*m_untouched).artwork())
        games.push_back(m_untouched);
    for (const auto &newer : m_newer | std::views::reverse) {
        if (!isUntouchedDeal(newer.game))
            games.push_back(std::make_shared<const io::AnyGame>(newer.game));
    }
    return games;
}

void Archive::restore(const Games &games)
{
    m_older.assign(games.end() - static_cast<std::ptrdiff_t>(std::min(games.size(), mostKept)), games.end());
}

io::AnyGame Archive::take(std::size_t index)
{
    assert(index < m_older.size());
    io::AnyGame game = *m_older[index];
    m_older.erase(m_older.begin() + static_cast<std::ptrdiff_t>(index));
    return game;
}

void Archive::keep(io::AnyGame game)
{
    branch();
    addOlder(std::move(game));
}

io::AnyGame Archive::back(io::AnyGame current)
{
    assert(hasOlder());
    io::AnyGame older = m_untouched ? *std::exchange(m_untouched, nullptr) : take(m_older.size() - 1);
    m_newer.push_back({std::move(current), io::asGame(older).moveCount()});
    return older;
}

io::AnyGame Archive::forward(io::AnyGame current)
{
    assert(hasNewer());
    io::AnyGame newer = std::move(m_newer.back().game);
    m_newer.pop_back();
    addOlder(std::move(current));
    return newer;
}

void Archive::branch()
{
    if (!hasNewer())
        return;
    restore(all());
    if (std::ranges::count(m_older, m_untouched) > 0)
        m_untouched.reset();
    m_newer.clear();
}

void Archive::addOlder(io::AnyGame game)
{
    // The last deal with a photo is the only place where that photo is.
    if (const auto passed = std::exchange(m_untouched, nullptr);
        passed && io::asGame(*passed).artwork() && io::asGame(*passed).artwork() != io::asGame(game).artwork())
        m_older.push_back(passed);
    const auto kept = std::make_shared<const io::AnyGame>(std::move(game));
    if (isUntouchedDeal(*kept))
        m_untouched = kept;
    else
        m_older.push_back(kept);
    while (m_older.size() > mostKept)
        m_older.erase(m_older.begin());
}

} // namespace clockslide::ui
