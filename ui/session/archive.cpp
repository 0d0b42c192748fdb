#include "ui/session/archive.h"

#include <cassert>

namespace clockslide::ui {

void Archive::keep(io::AnyGame game)
{
    branch();
    addOlder(std::move(game));
}

io::AnyGame Archive::back(io::AnyGame current)
{
    assert(!m_older.empty());
    io::AnyGame older = *m_older.back();
    m_older.pop_back();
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
    m_newer.clear();
}

void Archive::addOlder(io::AnyGame game)
{
    m_older.push_back(std::make_shared<const io::AnyGame>(std::move(game)));
    if (m_older.size() > mostKept)
        m_older.erase(m_older.begin());
}

} // namespace clockslide::ui
