#pragma once

#include "core/io/storage/saved_game.h"

#include <memory>

namespace clockslide::ui {

/// The games that newer ones replaced, for Undo, and those that Undo put aside, for Redo. A deal that nobody touched
/// takes no place among them: only the very next Undo can bring it back.
class Archive {
public:
    /// Shared, so that the autosave's thread can have them without a copy.
    using Games = std::vector<std::shared_ptr<const io::AnyGame>>;

    /// Enough to outlast a run of mistaken presses, and few enough to list in a menu.
    static constexpr std::size_t mostKept = 20;

    /// The oldest first.
    const Games &older() const { return m_older; }
    bool hasOlder() const { return m_untouched || !m_older.empty(); }
    bool hasNewer() const { return !m_newer.empty(); }

    /// The older games and then the newer, for storing. An untouched deal is among them if it holds a photo.
    Games all() const;
    void restore(const Games &games);

    /// Takes out one of the older games.
    io::AnyGame take(std::size_t index);

    /// Keeps a game that is being replaced.
    void keep(io::AnyGame game);

    // Each of these takes the current game, and returns the one to go on with, which must exist.
    io::AnyGame back(io::AnyGame current);
    io::AnyGame forward(io::AnyGame current);

    /// Whether Redo has remade all the moves that the game had when Undo brought it back.
    bool isNewerNext(int moveCount) const { return hasNewer() && moveCount >= m_newer.back().olderMoveCount; }

    /// A move takes the game another way, so Redo leads to the newer games no more. They join the older.
    void branch();

private:
    struct Withdrawn {
        io::AnyGame game;
        int olderMoveCount;
    };

    void addOlder(io::AnyGame game);

    Games m_older;
    std::shared_ptr<const io::AnyGame> m_untouched; ///< It is newer than all of m_older.
    std::vector<Withdrawn> m_newer;
};

} // namespace clockslide::ui
