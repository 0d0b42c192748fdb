#pragma once

namespace clockslide::ui {

// The puzzles of New game's examples, as text that is read with no doubt. Both can be solved.
inline constexpr const char *exampleClock = "5,5,3,6,2,1,4,3,4,5,3,4";
inline constexpr const char *exampleBoards = "20 18 7 19 10/24 4 15 11 9/13 0 22 12 14/23 16 1 2 5/21 17 8 3 6 -> "
                                             "20 18 7 19 10/24 15 11 12 9/13 4 22 2 14/23 16 0 1 5/21 17 8 3 6";

} // namespace clockslide::ui
