#include "core/sliding/search/nnue/network.h"

#include <cassert>

namespace clockslide::sliding {

Problem Network::turnedToFit(const Problem &problem)
{
    assert(problem.size == size);
    Symmetry turn;
    while (std::ranges::count(blankHomes, turn.apply(size, problem.blankHome())) == 0)
        ++turn.index;
    return problem.turned(turn);
}

} // namespace clockslide::sliding
