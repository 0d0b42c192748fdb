#include "app/drawing/dice.h"
#include "core/picture/jigsaw/assembly.h"
#include "core/picture/jigsaw/scoring.h"
#include "core/picture/tiles/look_alikes.h"
#include "tests/support/suite.h"

#include <numeric>

namespace clockslide::testing::assembly_suite {

using drawing::Dice;
using picture::Arrangement;
using picture::Assembly;
using picture::Jigsaw;
using picture::Pins;
using sliding::Size;

std::vector<int> inOrder(int count)
{
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

/// Its true joints score `lead` more than chance. Each piece is at home, and the last is the blank.
Jigsaw noisyJigsaw(Dice &dice, Size size, double lead)
{
    const int cells = size.cells();
    Jigsaw jigsaw{size, picture::CostMatrix(cells), picture::CostMatrix(cells), {}, inOrder(cells)};
    for (int one = 0; one < cells; ++one) {
        for (int other = 0; other < cells; ++other) {
            const auto score = [&](sliding::Direction side) {
                return static_cast<float>(dice.between(-4, 2) + (size.neighbour(one, side) == other ? lead : 0));
            };
            jigsaw.across[one].push_back(score(sliding::Direction::Right));
            jigsaw.down[one].push_back(score(sliding::Direction::Down));
        }
        jigsaw.blankCosts.push_back(one + 1 == cells ? 0.F : static_cast<float>(lead));
    }
    return jigsaw;
}

/// The scores of all arrangements that keep to the pins, the best first.
std::vector<float> allScores(const Jigsaw &jigsaw, const Pins &pins)
{
    std::vector<float> scores;
    Arrangement arrangement{inOrder(jigsaw.size.cells())};
    do {
        for (arrangement.hole = 0; arrangement.hole < jigsaw.size.cells(); ++arrangement.hole) {
            if (keepsTo(arrangement, pins))
                scores.push_back(scoreOf(jigsaw, arrangement));
        }
    } while (std::ranges::next_permutation(arrangement.pieces).found);
    std::ranges::sort(scores, std::greater());
    return scores;
}

class AssemblyTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBruteForce()
    {
        int sure = 0;
        for (int seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            const Jigsaw jigsaw = noisyJigsaw(dice, seed % 2 == 0 ? Size{3, 2} : Size{2, 3}, seed % 10);
            Pins pins;
            if (seed % 3 == 0)
                pins.homes.emplace(seed % 5, dice.below(6));
            pins.blank = seed % 4 == 0 ? dice.below(6) : -1;
            const Assembly assembly = assemble(jigsaw, pins);
            const std::vector<float> scores = allScores(jigsaw, pins);
            QCOMPARE(scoreOf(jigsaw, assembly), scores[0]);
            QVERIFY(!assembly.doubtful.empty() || scores[1] < scores[0] - 4);
            sure += assembly.doubtful.empty() ? 1 : 0;
        }
        QVERIFY(sure >= 5 && sure <= 35);
    }

    void keepsToAnyPins()
    {
        Dice dice(1);
        Jigsaw jigsaw = noisyJigsaw(dice, {3, 3}, 3);
        jigsaw.looks = {0, 0, 0, 3, 4, 4, 6, 7, 0};
        Pins pins;
        Assembly assembly = assemble(jigsaw);
        for (int drag = 0; drag < 60; ++drag) {
            const std::array homes{dice.below(9)};
            const int to = dice.below(9);
            const int piece = assembly.pieces[homes[0]];
            pins = withPiecesMoved(pins, jigsaw, assembly, homes, to / 3 - homes[0] / 3, to % 3 - homes[0] % 3);
            assembly = assemble(jigsaw, pins);
            QCOMPARE(assembly.pieces[to], piece);
            QVERIFY(keepsTo(assembly, pins) && std::ranges::is_permutation(assembly.pieces, inOrder(9)));
        }
    }

    void letsGoOfPiecesThatLeaveTheBoard()
    {
        Dice dice(1);
        const Jigsaw jigsaw = noisyJigsaw(dice, {3, 3}, 9);
        const Pins pins =
            withPiecesMoved({{{2, 2}, {4, 4}, {6, 6}}}, jigsaw, {inOrder(9), 8}, std::array{0, 1, 2}, 1, 1);
        QVERIFY(pins == (Pins{{{0, 4}, {1, 5}, {6, 6}}}));
    }

    void isInDoubtWhenStopped()
    {
        Dice dice(1);
        const Jigsaw jigsaw = noisyJigsaw(dice, {4, 4}, 9);
        std::vector<double> shares;
        QVERIFY(assemble(jigsaw, {}, {{}, [&](double share) { shares.push_back(share); }}).doubtful.empty());
        QVERIFY(shares.size() > 4 && std::ranges::is_sorted(shares) && shares.back() <= 1);
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(assemble(jigsaw, {}, {stop.get_token()}).doubtful, inOrder(16));
    }

    void pairsLookAlikesSolvablyAndShort()
    {
        const Size size{3, 3};
        const std::vector<int> looks{0, 1, 0, 3, 0, 5, 5, 7, 8};
        for (int seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            std::vector<int> homeOf = inOrder(9);
            dice.shuffle(homeOf);
            const sliding::Puzzle puzzle = picture::puzzleOfHomes(size, homeOf, 8, looks);
            QVERIFY(puzzle.parity().solvable());
            for (int cell = 0; cell < 9; ++cell) {
                const int home = puzzle.target.cellsByTile()[puzzle.board.tile(cell)];
                QCOMPARE(looks[std::ranges::find(homeOf, home) - homeOf.begin()], looks[cell]);
            }
            int shortest = 99;
            std::array three{0, 2, 4};
            for (int order = 0; order < 12; ++order, std::ranges::next_permutation(three)) {
                std::vector<int> other = homeOf;
                for (int i = 0; i < 3; ++i)
                    other[2 * i] = homeOf[three[i]];
                std::swap(other[5], other[5 + order / 6]);
                const sliding::Puzzle plain = picture::puzzleOfHomes(size, other, 8, inOrder(9));
                shortest = plain.parity().solvable() ? std::min(shortest, plain.manhattan()) : shortest;
            }
            QCOMPARE(puzzle.manhattan(), shortest);
        }
    }

    void leavesTilesThatDifferUnsolvable()
    {
        const std::vector<int> homeOf{1, 0, 2, 3, 4, 5, 6, 7, 8};
        QVERIFY(!picture::puzzleOfHomes({3, 3}, homeOf, 8, inOrder(9)).parity().solvable());
        // Nor does a tile trade with the blank.
        QVERIFY(!picture::puzzleOfHomes({3, 3}, homeOf, 8, {0, 1, 2, 3, 4, 5, 6, 7, 7}).parity().solvable());
    }
};

CLOCKSLIDE_SUITE(AssemblyTest);

} // namespace clockslide::testing::assembly_suite

#include "assembly_test.moc"
