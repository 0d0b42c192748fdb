#include "core/picture/dial/polygon_fit.h"

#include "core/picture/dial/disc_rings.h"

#include <complex>
#include <numbers>

namespace clockslide::picture {
namespace {

using Residual = cv::Vec<double, 5>;

/// The eight terms of a small homography, and the logarithm of a change in the discs' radius.
using Nudge = cv::Vec<double, 9>;

/// Each term is in units of the detector's usual error. Places are told better than shapes.
Residual residualOf(const Ellipse &expected, const Ellipse &seen)
{
    const Point off = seen.unsquashed(expected.middle - seen.middle) * (1 / 0.06);
    const Point stretch = (expected.stretch - seen.stretch) * (1 / 0.06);
    return {off.x, off.y, (expected.logRadius - seen.logRadius) / 0.07, stretch.x, stretch.y};
}

/// The residuals follow Student's t with so many degrees of freedom. Fewer forgive a half-covered disc more.
constexpr double freedom = 6;

Floor nudged(const Floor &floor, const Nudge &by)
{
    return {floor.toPicture * cv::Matx33d(1 + by[0], by[1], by[2], by[3], 1 + by[4], by[5], by[6], by[7], 1),
            floor.discRadius * std::exp(std::clamp(by[8], -1.0, 1.0))};
}

/// One step of Gauss-Newton, reweighted for outliers.
Floor improved(const PolygonFit &fit)
{
    constexpr double small = 1e-5;
    constexpr double damping = 30; // More holds the floor still where few discs are left, and takes more steps.
    std::array<Floor, Nudge::channels> trials;
    for (int term = 0; term < Nudge::channels; ++term) {
        Nudge by;
        by[term] = small;
        trials[term] = nudged(fit.floor, by);
    }
    auto products = cv::Matx<double, 9, 9>::eye() * damping;
    Nudge sums;
    for (int node = 0; node < fit.nodes(); ++node) {
        const std::optional<Disc> &disc = fit.discs[node];
        if (!disc)
            continue;
        const Point place = placeOfNode(fit.nodes(), node);
        const Residual residual = residualOf(fit.floor.discAt(place), *disc);
        cv::Matx<double, 9, 5> slopes;
        for (int term = 0; term < Nudge::channels; ++term) {
            const Residual change = residualOf(trials[term].discAt(place), *disc) - residual;
            for (int part = 0; part < Residual::channels; ++part)
                slopes(term, part) = change[part] / small;
        }
        const double weight = disc->certainty / (1 + residual.dot(residual) / freedom);
        products += slopes * slopes.t() * weight;
        sums -= slopes * residual * weight;
    }
    return nudged(fit.floor, products.solve(sums, cv::DECOMP_CHOLESKY));
}

/// `reach` is in radii of a disc.
void matchDiscs(PolygonFit &fit, const std::vector<Disc> &discs, double reach)
{
    for (int node = 0; node < fit.nodes(); ++node) {
        const Ellipse expected = fit.floor.discAt(placeOfNode(fit.nodes(), node));
        fit.discs[node].reset();
        double least = reach;
        for (const Disc &disc : discs) {
            if (std::abs(disc.logRadius - expected.logRadius) > 0.4)
                continue;
            if (const double off = expected.unsquashed(disc.middle - expected.middle).length(); off < least) {
                least = off;
                fit.discs[node] = disc;
            }
        }
    }
}

void scoreFit(PolygonFit &fit, const std::vector<Disc> &discs)
{
    constexpr double perDisc = 8;
    constexpr double perGap = 1.5; // More takes a ring with a gap for a smaller one, and less doubts whole ones.
    for (int node = 0; node < fit.nodes(); ++node) {
        const std::optional<Disc> &disc = fit.discs[node];
        if (!disc) {
            fit.score -= perGap;
            continue;
        }
        const Ellipse expected = fit.floor.discAt(placeOfNode(fit.nodes(), node));
        const Residual residual = residualOf(expected, *disc);
        fit.score +=
            disc->certainty * std::max(perDisc - freedom / 2 * std::log1p(residual.dot(residual) / freedom), 0.0);
        fit.error += expected.unsquashed(disc->middle - expected.middle).length() / fit.found();
    }
    const Floor back = fit.floor.inverse();
    for (const Disc &disc : discs) {
        const Point place = back(disc.middle);
        const auto isNear = [&](const std::optional<Disc> &own) {
            return own && own->unsquashed(disc.middle - own->middle).length() < 1.6;
        };
        if (disc.certainty < 0.7 || place.length() > 1.15 || !looksLike(disc, fit.floor.discAt(place)) ||
            std::ranges::any_of(fit.discs, isNear))
            continue;
        ++(place.length() > 0.85 ? fit.strays : fit.within);
    }
}

} // namespace

PolygonFit fitPolygon(const Floor &start, int nodes, const std::vector<Disc> &discs)
{
    PolygonFit fit{start, std::vector<std::optional<Disc>>(nodes)};
    const double halfway = std::sin(std::numbers::pi / nodes) / start.discRadius;
    for (const double reach : {0.9 * halfway, 0.7 * halfway, 0.6}) {
        matchDiscs(fit, discs, reach);
        for (int step = 0; step < 3; ++step) {
            if (const Floor next = improved(fit); next.isPlausible())
                fit.floor = next;
        }
    }
    scoreFit(fit, discs);
    return fit;
}

std::vector<PolygonFit> fitPolygons(const std::vector<Disc> &discs, int nodes)
{
    // Larger rings than the game's are fitted too, or they would pass for a smaller one.
    constexpr int mostFitted = 16;
    std::vector<PolygonFit> fits;
    for (const DiscRing &ring : findDiscRings(discs)) {
        const Floor back = ring.floor.inverse();
        for (int count = nodes > 0 ? nodes : 5; count <= (nodes > 0 ? nodes : mostFitted); ++count) {
            // The bearings of a polygon's corners all agree once they are multiplied by their count.
            std::complex<double> agreement;
            for (const Disc &disc : ring.discs)
                agreement += std::polar(1.0, count * bearingOf(back(disc.middle)));
            const bool wouldOverlap = ring.floor.discRadius > 1.35 * std::sin(std::numbers::pi / count);
            if (wouldOverlap || std::abs(agreement) < 0.3 * static_cast<double>(ring.discs.size()))
                continue;
            if (PolygonFit fit = fitPolygon(ring.floor.turned(std::arg(agreement) / count), count, discs);
                fit.found() >= 3)
                fits.push_back(std::move(fit));
        }
    }
    std::ranges::stable_sort(fits, std::greater(), &PolygonFit::score);
    std::vector<PolygonFit> distinct;
    for (const PolygonFit &fit : fits) {
        const auto isSame = [&](const PolygonFit &other) {
            return other.nodes() == fit.nodes() && other.floor.inverse()(fit.floor({})).length() < 0.2;
        };
        if (std::ranges::none_of(distinct, isSame))
            distinct.push_back(fit);
    }
    return distinct;
}

} // namespace clockslide::picture
