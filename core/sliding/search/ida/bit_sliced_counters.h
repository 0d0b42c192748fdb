#pragma once

// Small numbers for all members of a Catalogue. They are bit-sliced, so that a few operations on words change them all.

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace clockslide::sliding {

/// A set of a catalogue's groups, or of its partitions.
using Members = std::uint64_t;

/// The slack of every partition, as one word for each binary digit.
class Slacks {
public:
    void set(std::size_t partition, int slack)
    {
        if (slack >= 1 << digits)
            return;
        m_kept |= Members{1} << partition;
        for (std::size_t digit = 0; digit < digits; ++digit)
            m_digits[digit] |= (static_cast<Members>(slack) >> digit & 1U) << partition;
    }

    Members kept() const { return m_kept; }
    Members tight() const { return belowFour() & ~(m_digits[0] | m_digits[1]); }

    int least() const
    {
        int slack = 0;
        Members lowest = m_kept;
        for (std::size_t digit = digits; digit-- > 0;) {
            const Members lower = lowest & ~m_digits[digit];
            slack = 2 * slack + (lower == 0 ? 1 : 0);
            lowest = lower == 0 ? lowest : lower;
        }
        return slack;
    }

    /// None of them may be tight.
    void spend(Members partitions)
    {
        assert((partitions & tight()) == 0);
        for (Members &digit : m_digits) {
            digit ^= partitions;
            partitions &= digit;
        }
        const Members belowTwo = belowFour() & ~m_digits[1];
        const Members belowThree = belowFour() & ~(m_digits[1] & m_digits[0]);
        constexpr int enoughTight = 5; // More would cut more nodes off, and read more tables at each.
        m_kept = std::popcount(tight()) >= enoughTight ? tight()
                 : tight() != 0                        ? belowTwo
                 : belowTwo != 0                       ? belowThree
                                                       : m_kept;
    }

private:
    static constexpr std::size_t digits = 6;

    Members belowFour() const { return m_kept & ~(m_digits[2] | m_digits[3] | m_digits[4] | m_digits[5]); }

    std::array<Members, digits> m_digits{};
    Members m_kept = 0;
};

/// For every group, half of what its distance exceeds its tiles' Manhattan distance by. That is never negative.
class Excesses {
public:
    void set(std::size_t group, int excess)
    {
        for (; excess > 0; --excess)
            change(Members{1} << group, 0);
    }

    /// It may leave out a group whose excess was once too large to count.
    Members none() const { return ~(m_digits[0] | m_digits[1] | m_digits[2] | m_overflown); }

    /// Adds one, or takes one from those that are also `falling`.
    void change(Members groups, Members falling)
    {
        for (Members &digit : m_digits) {
            digit ^= groups;
            groups &= ~digit ^ falling;
        }
        m_overflown |= groups;
    }

private:
    std::array<Members, 3> m_digits{};
    Members m_overflown = 0;
};

} // namespace clockslide::sliding
