#include "core/picture/tiles/match.h"

#include "core/picture/base/homography.h"
#include "core/picture/tiles/look_alikes.h"

#include <cassert>
#include <numeric>

namespace clockslide::picture {
namespace {

/// More squares tell similar tiles apart, and need a more exact layout.
constexpr int squaresAcross = 6;

/// Added to distances, so that two flat grounds do not count as a perfect match.
constexpr float faintest = 2;

float meanOf(const CostMatrix &costs)
{
    double total = 0;
    for (const std::vector<float> &row : costs)
        total += std::accumulate(row.begin(), row.end(), 0.0);
    return static_cast<float>(total / static_cast<double>(costs.size() * costs.size()));
}

/// Moves one of a layout's four edges, or changes its fill one way, by a part of a cell.
Layout nudged(Layout layout, int part, double step)
{
    const bool isAcross = part % 2 == 0;
    double &first = isAcross ? layout.box.x : layout.box.y;
    double &length = isAcross ? layout.box.width : layout.box.height;
    const double distance = step * length / (isAcross ? layout.size.width : layout.size.height);
    if (part >= 4) {
        double &fill = isAcross ? layout.fill.x : layout.fill.y;
        fill = std::clamp(fill + step, 0.7, 1.2);
    } else {
        first += part < 2 ? distance : 0;
        length += part < 2 ? -distance : distance;
    }
    return layout;
}

cv::Vec3f colourAt(const std::vector<float> &swatch, int square)
{
    return cv::Vec3f(&swatch[3 * static_cast<std::size_t>(square)]);
}

/// How much a cell of the solved picture looks like a hole in it: flat, and cut off from all that is round it.
float holeness(const Swatches &homes, sliding::Size size, int home)
{
    constexpr int last = squaresAcross - 1;
    std::vector<float> breaks;
    for (const sliding::Direction direction : sliding::allDirections) {
        const int other = size.neighbour(home, direction);
        if (other < 0)
            continue;
        const bool isBeside = size.row(other) == size.row(home);
        const int edge = other < home ? 0 : last;
        const auto square = [&](int line, int along) {
            return isBeside ? along * squaresAcross + line : line * squaresAcross + along;
        };
        double total = 0;
        for (int along = 0; along <= last; ++along)
            total += cv::norm(colourAt(homes[home], square(edge, along)) -
                              colourAt(homes[other], square(last - edge, along)));
        breaks.push_back(static_cast<float>(total / squaresAcross));
    }
    double roughness = 0;
    for (int square = 0; square < squaresAcross * squaresAcross; ++square)
        roughness += cv::norm(colourAt(homes[home], square) -
                              colourAt(homes[home], (square + 15) % (squaresAcross * squaresAcross)));
    const float least = std::ranges::min(breaks);
    const float mean = std::accumulate(breaks.begin(), breaks.end(), 0.F) / static_cast<float>(breaks.size());
    return (least + mean) / 2 / (static_cast<float>(roughness) / (squaresAcross * squaresAcross) + 8);
}

/// Whether three in four of their squares are within a distance, as two pieces of one plain ground are.
bool areMostlyAlike(const std::vector<float> &one, const std::vector<float> &other, float most)
{
    int alike = 0;
    for (int square = 0; square < squaresAcross * squaresAcross; ++square)
        alike += cv::norm(colourAt(one, square) - colourAt(other, square)) < most ? 1 : 0;
    return 4 * alike >= 3 * squaresAcross * squaresAcross;
}

Corners cornersOfBox(const cv::Rect2d &box)
{
    return cornersOf({box.x, box.y}, {box.br().x, box.br().y});
}

} // namespace

double roughMisfit(const Swatches &cells, const Swatches &homes)
{
    const CostMatrix costs = distancesBetween(cells, homes);
    const float typical = meanOf(costs) + faintest;
    std::vector<float> byHome = costs[0];
    double total = 0;
    for (const std::vector<float> &row : costs) {
        total += std::min(std::ranges::min(row) + faintest, typical);
        std::ranges::transform(row, byHome, byHome.begin(),
                               [](float one, float other) { return std::min(one, other); });
    }
    for (const float least : byHome)
        total += std::min(least + faintest, typical);
    return total / (2.0 * typical * static_cast<double>(costs.size()));
}

Swatches Match::sampleCells(double reach) const
{
    Swatches cells = m_board->sample(m_cells, squaresAcross, reach);
    for (std::vector<float> &swatch : cells) {
        for (int i = 0; i < std::ssize(swatch); ++i)
            swatch[i] = swatch[i] * m_gain[i % 3] + m_offset[i % 3];
    }
    return cells;
}

void Match::assign()
{
    m_costs = distancesBetween(sampleCells(), m_solved->sample(m_homes, squaresAcross));
    m_homeOf = cheapestAssignment(m_costs);
    m_typical = meanOf(m_costs) + faintest;
    std::vector<float> residuals(m_homeOf.size());
    for (int cell = 0; cell < std::ssize(residuals); ++cell)
        residuals[cell] = residual(cell);
    std::ranges::sort(residuals);
    m_noise = residuals[(residuals.size() - 1) / 2];
}

/// A photo, or another program's copy, is lighter or paler. Means and spreads need no exact alignment.
void Match::matchColours()
{
    const Swatches cells = m_board->sample(m_cells, squaresAcross);
    const Swatches homes = m_solved->sample(m_homes, squaresAcross);
    std::array<std::vector<float>, 2> matched;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        if (residual(cell) <= 2 * m_noise) {
            std::ranges::copy(cells[cell], std::back_inserter(matched[0]));
            std::ranges::copy(homes[m_homeOf[cell]], std::back_inserter(matched[1]));
        }
    }
    std::array<cv::Scalar, 2> means;
    std::array<cv::Scalar, 2> spreads;
    for (int side = 0; side < 2; ++side)
        cv::meanStdDev(cv::Mat(matched[side]).reshape(3), means[side], spreads[side]);
    for (int part = 0; part < 3; ++part) {
        m_gain[part] = static_cast<float>(std::clamp((spreads[1][part] + 3) / (spreads[0][part] + 3), 0.7, 1.4));
        m_offset[part] = static_cast<float>(std::clamp(means[1][part] - m_gain[part] * means[0][part], -50.0, 50.0));
    }
}

void Match::nudgeLayouts(double step)
{
    Swatches cells = sampleCells();
    Swatches homes = m_solved->sample(m_homes, squaresAcross);
    const auto total = [&](const Swatches &ofCells, const Swatches &ofHomes) {
        float sum = 0;
        for (std::size_t cell = 0; cell < ofCells.size(); ++cell)
            sum += std::min(distanceBetween(ofCells[cell], ofHomes[m_homeOf[cell]]), 0.6F * m_typical);
        return sum;
    };
    float least = total(cells, homes);
    // The board has six parts to move, and the solved picture its four edges.
    for (int part = 0; part < 10; ++part) {
        const bool isOfBoard = part < 6;
        Layout &layout = isOfBoard ? m_cells : m_homes;
        for (const double way : {step, -step}) {
            const Layout before = std::exchange(layout, nudged(layout, part % 6, way));
            Swatches moved = isOfBoard ? sampleCells() : m_solved->sample(m_homes, squaresAcross);
            if (const float cost = isOfBoard ? total(moved, homes) : total(cells, moved); cost < 0.998F * least) {
                least = cost;
                (isOfBoard ? cells : homes) = std::move(moved);
                break;
            }
            layout = before;
        }
    }
}

void Match::refine()
{
    assert(m_cells.size == m_homes.size);
    assign();
    for (const double step : {0.06, 0.06, 0.04, 0.03, 0.02, 0.02, 0.01, 0.01, 0.005}) {
        nudgeLayouts(step);
        matchColours();
        assign();
        if (step < 0.05 && m_noise > 0.55F * m_typical)
            break; // It will never fit.
    }
}

double Match::misfit() const
{
    assert(!m_homeOf.empty());
    const int blank = findBlank().first;
    double total = 0.7;
    for (int cell = 0; cell < std::ssize(m_homeOf); ++cell)
        total += cell == blank ? 0 : std::min(1.5 * (residual(cell) + faintest) / m_typical, 1.0);
    return total / static_cast<double>(m_homeOf.size());
}

bool Match::isPlausible() const
{
    int strays = 0;
    for (int cell = 0; cell < std::ssize(m_homeOf); ++cell)
        strays += residual(cell) > 0.45F * m_typical ? 1 : 0;
    return m_noise + faintest < 0.3F * m_typical && strays <= 1 + std::ssize(m_homeOf) / 8;
}

std::pair<int, bool> Match::findHole() const
{
    const Swatches homes = m_solved->sample(m_homes, squaresAcross);
    std::vector<std::pair<float, int>> scores;
    for (int cell = 0; cell < std::ssize(homes); ++cell) {
        // Nearly every game has it last.
        const int home = m_homeOf[cell];
        scores.emplace_back(holeness(homes, m_homes.size, home) * (home + 1 == std::ssize(homes) ? 3.F
                                                                   : home == 0                   ? 1.5F
                                                                                                 : 1.F),
                            cell);
    }
    std::ranges::sort(scores, std::greater());
    return {scores[0].second, scores[0].first > 3 && scores[0].first > 1.5F * scores[1].first};
}

std::pair<int, bool> Match::findBlank() const
{
    std::vector<int> cells(m_homeOf.size());
    std::iota(cells.begin(), cells.end(), 0);
    std::ranges::stable_sort(cells, std::greater(), [&](int cell) { return residual(cell); });
    const int worst = cells[0];
    const auto [hole, isHolePlain] = findHole();
    // A tile that is only a little out of line must not be taken for the blank while a hole is in sight.
    if (isHolePlain && hole != worst && residual(worst) < 0.45F * m_typical)
        return {hole, residual(worst) < 0.2F * m_typical};
    // If the solved picture is whole, the blank is the one cell that is like nothing in it.
    if (residual(worst) > std::max(1.8F * residual(cells[1]), 0.2F * m_typical)) {
        // Games leave out a corner piece. If another is missing, the board may be cut off or half covered.
        const sliding::Size size = m_homes.size;
        const int home = m_homeOf[worst];
        return {worst, size.row(home) % (size.height - 1) == 0 && size.column(home) % (size.width - 1) == 0};
    }
    return residual(worst) > std::max(4 * m_noise, 0.45F * m_typical) ? std::pair(worst, false)
                                                                      : std::pair(hole, isHolePlain);
}

bool Match::hasDouble(int blank) const
{
    const Swatches cells = sampleCells();
    // A blank that is like nothing in the picture is told from a tile by the least detail. One that fits in it is not.
    const bool fitsIn = residual(blank) < 0.2F * m_typical;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        const bool isAlike = fitsIn
                                 ? areMostlyAlike(cells[cell], cells[blank], 0.12F * m_typical + m_noise)
                                 : m_costs[blank][m_homeOf[cell]] < 1.5F * std::max(residual(cell), m_noise) + faintest;
        if (cell != blank && isAlike)
            return true;
    }
    return false;
}

Match::Pairing Match::pair(double reach, int blank) const
{
    CostMatrix costs = distancesBetween(sampleCells(reach), m_solved->sample(m_homes, squaresAcross, reach));
    // A blank that is like nothing may go anywhere at no cost, so that it pushes no tile from its home.
    if (residual(blank) > 4 * m_noise + faintest)
        std::ranges::fill(costs[blank], 0.F);
    Pairing pairing{cheapestAssignment(costs), {}};
    const std::vector<float> margins = marginsOf(costs, pairing.homeOf);
    for (int cell = 0; cell < std::ssize(costs); ++cell) {
        const float own = costs[cell][pairing.homeOf[cell]];
        if (own > worstResidual() || margins[cell] < marginFor(own))
            pairing.doubtful.push_back(cell);
    }
    return pairing;
}

std::vector<int> Match::settleLookAlikes(Pairing &pairing, int blank) const
{
    std::vector<int> looks(pairing.homeOf.size());
    std::iota(looks.begin(), looks.end(), 0);
    std::vector<int> cells = pairing.doubtful;
    std::erase(cells, blank);
    const Swatches all = m_board->sample(m_cells, cells.empty() ? 1 : 12, 0.94);
    Swatches swatches;
    for (const int cell : cells)
        swatches.push_back(all[cell]);
    const std::vector<int> kinds = looksOf(swatches);
    for (std::size_t i = 0; i < cells.size(); ++i)
        looks[cells[i]] = cells[kinds[i]];
    std::erase_if(pairing.doubtful, [&](int cell) {
        const float own = m_costs[cell][pairing.homeOf[cell]];
        for (int other = 0; other < std::ssize(looks); ++other) {
            if (looks[other] != looks[cell] && m_costs[cell][pairing.homeOf[other]] < own + marginFor(own))
                return false;
        }
        return std::ranges::count(looks, looks[cell]) > 1 && own <= worstResidual();
    });
    return looks;
}

Finding Match::finding() const
{
    assert(!m_homeOf.empty());
    const auto [blank, standsOut] = findBlank();
    const bool isBlankPlain = standsOut && !hasDouble(blank);
    const sliding::Size size = m_cells.size;
    Pairing best = pair(IntegralImage::usualReach, blank);
    // Two tiles of plain sky may differ only at their rims.
    for (const double reach : {0.9, 0.98}) {
        const Pairing wider = best.doubtful.empty() ? best : pair(reach, blank);
        bool agrees = true;
        for (int cell = 0; cell < size.cells(); ++cell)
            agrees &= wider.homeOf[cell] == best.homeOf[cell] || std::ranges::binary_search(best.doubtful, cell);
        if (agrees && wider.doubtful.size() < best.doubtful.size())
            best = wider;
    }
    const std::vector<int> looks = settleLookAlikes(best, blank);
    std::vector<int> doubtful;
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (std::ranges::binary_search(best.doubtful, cell) || (cell == blank && !isBlankPlain))
            doubtful.push_back(cell);
    }
    const sliding::Puzzle puzzle = puzzleOfHomes(size, best.homeOf, blank, looks);
    Finding finding{puzzle, cornersOfBox(m_cells.box), doubtful};
    finding.original = Original{0, cornersOfBox(m_homes.box)};
    if (!isBlankPlain)
        finding.doubts.insert(Doubt::Blank);
    // Any grid fits a picture that is the same as the solved one.
    if (puzzle.isWon() && residual(blank) < 0.2F * m_typical)
        finding.doubts = {Doubt::Solved};
    return finding;
}

} // namespace clockslide::picture
