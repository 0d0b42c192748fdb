#include "core/sliding/search/nnue/network.h"

namespace clockslide::sliding {

Problem Network::turnedToFit(const Problem &problem)
{
    Symmetry turn;
    while (std::ranges::count(blankHomes, turn.apply(size, problem.blankHome())) == 0)
        ++turn.index;
    return problem.turned(turn);
}

} // namespace clockslide::sliding
