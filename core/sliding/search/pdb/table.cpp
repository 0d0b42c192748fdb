#include "core/sliding/search/pdb/table.h"

namespace clockslide::sliding {

bool Table::fillByLevels(const std::function<std::uint64_t(int level)> &advance, const Budget &budget,
                         const std::function<void(double)> &progress)
{
    std::ranges::fill(bytes(), std::byte{0});
    std::uint64_t total = 0;
    for (int level = 1;; ++level) {
        const std::uint64_t found = advance(level);
        if (budget.spent())
            return false;
        if (found == 0)
            return true;
        total += found;
        if (progress)
            progress(static_cast<double>(total) / static_cast<double>(m_bits.size() * 64));
    }
}

} // namespace clockslide::sliding
