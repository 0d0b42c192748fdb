#include "core/sliding/search/ida/click_table_prover.h"

#include "core/sliding/search/ida/ida_star.h"

#include <set>

namespace clockslide::sliding {
namespace {

/// Each table has its own *map* from tiles to classes. Half of the maps go by a tile's home row and half by its home
/// column, and together they know each tile. On 4x4 a line is a class; compact blocks gave no better bounds.
template <class Packed>
constexpr std::size_t mapsOn = Packed::side == 4 ? 2 : 6;

template <class Packed>
unsigned classOf(Size size, int home, std::size_t map)
{
    constexpr std::array linesOfSecondClass{0b11000U, 0b00110U, 0b01010U};
    const unsigned line = map % 2 == 0 ? size.row(home) : size.column(home);
    return Packed::side == 4 ? line : linesOfSecondClass.at(map / 2) >> line & 1U;
}

/// The problem as the tables see it: once for the ways that end along a row, and once transposed for the others.
std::array<Problem, 2> viewsOf(const Problem &problem)
{
    const Problem facing = problem.facingLastCell();
    return {facing, facing.turned({4})};
}

/// The cells beyond a smaller board are of the first class.
template <class Packed>
std::uint32_t classesOf(const Problem &problem, bool isTransposed, std::size_t map)
{
    constexpr Size packed{Packed::side, Packed::side};
    const Size size = problem.size;
    const Symmetry turn{isTransposed ? 4 : 0};
    const int blank = packed.cell(size.row(problem.blank), size.column(problem.blank));
    return Packed::of(turn.apply(packed, blank), [&](int place) {
        const auto [row, column] = std::div(turn.apply(packed, place), packed.width);
        const bool isOnBoard = row < size.height && column < size.width;
        return isOnBoard ? classOf<Packed>(size, problem.homes[size.cell(row, column)], map) : 0;
    });
}

Problem targetOf(Problem problem)
{
    problem.blank = problem.blankHome();
    std::ranges::sort(problem.homes);
    return problem;
}

template <class Packed>
ClickPattern patternOf(const Problem &view, std::size_t map)
{
    return {view.size, classesOf<Packed>(targetOf(view), false, map), view.size.row(view.blankHome())};
}

/// The ways whose last click is along a row, for IdaStar. Its steps are clicks.
template <class Packed>
class ClickTree {
    static constexpr std::size_t maps = mapsOn<Packed>;

public:
    struct Node {
        std::array<std::uint32_t, maps> classes;
        std::array<std::uint8_t, maps> distances;
        std::uint8_t line;  ///< The blank's, for the next click.
        std::uint8_t place; ///< The blank's in that line.
        std::uint8_t cell;  ///< The blank's on the board.
        std::uint8_t clicksLeft;

        int blank() const { return cell; }
        unsigned isOdd() const { return (clicksLeft + 1U) % 2; }
        ClickDatabase::Entry entry(std::size_t map) const { return {classes[map], line, isOdd()}; }
    };
    struct Scratch {};
    static constexpr std::size_t batch = 32; // More would overlap more reads, and outgrow the cache.

    ClickTree(const Problem &view, const ClickTables &tables) : m_blankHome(view.blankHome()), m_width(view.size.width)
    {
        for (std::size_t map = 0; map < maps; ++map) {
            m_tables[map] = tables.at(patternOf<Packed>(view, map));
            m_goal[map] = classesOf<Packed>(targetOf(view), true, map);
        }
        for (const int clicksLeft : {0, 1}) {
            const bool isOdd = clicksLeft == 0;
            Node &root = m_roots.at(clicksLeft);
            root.line = static_cast<std::uint8_t>(isOdd ? view.size.column(view.blank) : view.size.row(view.blank));
            root.place = static_cast<std::uint8_t>(isOdd ? view.size.row(view.blank) : view.size.column(view.blank));
            root.cell = static_cast<std::uint8_t>(view.blank);
            root.clicksLeft = static_cast<std::uint8_t>(clicksLeft);
            for (std::size_t map = 0; map < maps; ++map) {
                root.classes[map] = classesOf<Packed>(view, isOdd, map);
                root.distances[map] = static_cast<std::uint8_t>(m_tables[map]->distance(root.entry(map)));
            }
        }
    }

    int lowerBound() const
    {
        const auto boundOf = [](const Node &root) { return std::ranges::max(root.distances) + 1; };
        return isGoal(m_roots[0]) ? 0 : std::min(boundOf(m_roots[0]), boundOf(m_roots[1]));
    }

    Node rootWithin(int limit) const
    {
        Node root = m_roots.at(limit % 2);
        root.clicksLeft = static_cast<std::uint8_t>(limit);
        return root;
    }

    static int slackOf(const Node &node) { return (node.clicksLeft - std::ranges::max(node.distances)) / 2; }
    bool isGoal(const Node &node) const
    {
        return node.classes[0] == m_goal[0] && node.classes == m_goal && node.cell == m_blankHome && node.isOdd() != 0;
    }

    /// Each table is asked only about the children that those before it have let pass.
    std::size_t expand(std::span<const Node> parents, const MovePruner & /*pruner*/, Scratch & /*scratch*/,
                       Node *children) const
    {
        std::size_t count = 0;
        for (const Node &parent : parents) {
            const unsigned places = parent.clicksLeft > 0 ? m_tables[0]->placesIn(parent.isOdd()) : 0;
            for (unsigned other = 0; other + 1 < Packed::side; ++other) {
                const unsigned place = other + (other >= parent.place ? 1 : 0);
                children[count] = parent;
                children[count].place = static_cast<std::uint8_t>(place);
                count += place < places ? 1 : 0;
            }
        }
        for (std::size_t map = 0; map < maps; ++map)
            count = sift({children, count}, map);
        for (Node &child : std::span(children, count)) {
            const unsigned row = child.isOdd() != 0 ? child.place : child.line;
            child.cell = static_cast<std::uint8_t>(row * m_width + child.line + child.place - row);
            std::swap(child.line, child.place);
            --child.clicksLeft;
        }
        return count;
    }

private:
    /// The nodes are still their parents, but for the place that the click goes to.
    std::size_t sift(std::span<Node> nodes, std::size_t map) const
    {
        const ClickDatabase &table = *m_tables[map];
        std::array<std::size_t, 4 * batch> indices;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const ClickDatabase::Entry entry = ClickDatabase::after<Packed>(nodes[i].entry(map), nodes[i].place);
            nodes[i].classes[map] = entry.classes;
            indices[i] = table.indexOf(entry);
            prefetch(table.word(indices[i]));
        }
        std::size_t kept = 0;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const unsigned before = nodes[i].distances[map];
            const unsigned distance = before + (table.isFarther(indices[i], before) ? 2 : 0) - 1;
            const unsigned clicksLeft = nodes[i].clicksLeft;
            nodes[kept] = nodes[i];
            nodes[kept].distances[map] = static_cast<std::uint8_t>(distance);
            // After the last click no distance counts, and isGoal() decides.
            kept += static_cast<std::size_t>(distance + 1 < clicksLeft) | static_cast<std::size_t>(clicksLeft == 1);
        }
        return kept;
    }

    std::array<std::shared_ptr<const ClickDatabase>, maps> m_tables;
    std::array<Node, 2> m_roots{}; ///< By the parity of the limit.
    std::array<std::uint32_t, maps> m_goal{};
    int m_blankHome;
    unsigned m_width;
};

template <class Packed>
class ClickTableProver final : public Prover {
public:
    ClickTableProver(const std::array<Problem, 2> &views, const ClickTables &tables)
        : m_endings{{{views[0], {views[0], tables}}, {views[1], {views[1], tables}}}}
    {
    }

    int lowerBound() const override { return std::min(m_endings[0].lowerBound(), m_endings[1].lowerBound()); }

    Pass search(const Options &options, Team &team, const Budget &budget) const override
    {
        Pass pass{Verdict::NoneWithinLimit, {}, 0};
        for (std::size_t i = 0; i < m_endings.size() && pass.verdict == Verdict::NoneWithinLimit; ++i) {
            Options own = options;
            own.progress = [&](double fraction) {
                if (options.progress)
                    options.progress((static_cast<double>(i) + fraction) / 2);
            };
            const std::uint64_t before = pass.nodes;
            pass = m_endings.at(i).search(own, team, budget);
            pass.nodes += before;
        }
        return pass;
    }

private:
    std::array<IdaStar<ClickTree<Packed>>, 2> m_endings;
};

} // namespace

bool hasClickTables(Size size)
{
    return size.cells() >= 15 && std::max(size.width, size.height) <= 5;
}

std::vector<ClickPattern> clickPatternsFor(const Problem &problem)
{
    std::set<ClickPattern> patterns;
    withPackedBoard(problem.size, [&]<class Packed>(Packed) {
        for (const Problem &view : viewsOf(problem)) {
            for (std::size_t map = 0; map < mapsOn<Packed>; ++map)
                patterns.insert(patternOf<Packed>(view, map));
        }
    });
    return {patterns.begin(), patterns.end()};
}

std::unique_ptr<Prover> clickProverWith(const Problem &problem, const ClickTables &tables)
{
    return withPackedBoard(problem.size, [&]<class Packed>(Packed) -> std::unique_ptr<Prover> {
        return std::make_unique<ClickTableProver<Packed>>(viewsOf(problem), tables);
    });
}

} // namespace clockslide::sliding
