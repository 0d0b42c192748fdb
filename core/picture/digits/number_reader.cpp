#include "core/picture/digits/number_reader.h"

#include <cassert>

namespace clockslide::picture {
namespace {

// These bound the time that a pane full of text or grain can take. A 16x16 board needs under half of each.
constexpr std::size_t mostBlobs = 6000;
constexpr std::size_t mostSpots = 700;

int likeliestOf(const Guess &guess, OutputHead head)
{
    const auto own = std::span(guess.chances).subspan(head.first, head.count);
    return static_cast<int>(std::ranges::max_element(own) - own.begin());
}

/// Non-maximum suppression: of spots in one place, it keeps the most certain.
void suppressNonMaxima(std::vector<Spot> &spots, float leastCertainty, double sameSize, std::size_t most)
{
    std::ranges::stable_sort(spots, std::greater(), &Spot::certainty);
    std::vector<Spot> kept;
    for (const Spot &spot : spots) {
        const auto covers = [&](const Spot &other) {
            const auto [low, high] = std::minmax(spot.height, other.height);
            return high < sameSize * low && (spot.middle - other.middle).length() < 0.3 * sameSize * low;
        };
        if (spot.certainty >= leastCertainty && kept.size() < most && std::ranges::none_of(kept, covers))
            kept.push_back(spot);
    }
    spots = kept;
}

/// A glow or a shadow makes one blob of a number too large, and a faint stroke makes another too small.
void evenOutHeights(std::vector<Spot> &kept, const std::vector<Spot> &all)
{
    for (Spot &spot : kept) {
        double total = 0;
        int count = 0;
        for (const Spot &other : all) {
            if (other.number == spot.number && other.certainty > 0.9F * spot.certainty &&
                (other.middle - spot.middle).length() < 0.3 * spot.height) {
                total += std::log(other.height);
                ++count;
            }
        }
        spot.height = std::exp(total / count);
    }
}

/// Looks that see a number count for more, and any of them that differ leave a doubt.
Guess blend(std::vector<Guess> guesses)
{
    std::ranges::stable_sort(guesses, std::greater(), &Guess::presence);
    guesses.resize((guesses.size() + 2) / 2);
    Guess blended;
    float total = 0;
    float presence = 0;
    for (const Guess &guess : guesses) {
        const float weight = guess.presence() + 1e-6F;
        for (std::size_t i = 0; i < blended.chances.size(); ++i)
            blended.chances[i] += weight * guess.chances[i];
        total += weight;
        presence += guess.presence() / static_cast<float>(guesses.size());
    }
    for (float &chance : blended.chances)
        chance /= total;
    blended.chances[DigitModel::presence.first + 1] = presence;
    return blended;
}

} // namespace

float Guess::chanceOf(int number) const
{
    assert(number >= 0 && number < 100 * DigitModel::hundreds.count);
    return chances[DigitModel::units.first + number % 10] * chances[DigitModel::tens.first + number / 10 % 10] *
           chances[DigitModel::hundreds.first + number / 100];
}

int Guess::likeliest() const
{
    return likeliestOf(*this, DigitModel::units) + 10 * likeliestOf(*this, DigitModel::tens) +
           100 * likeliestOf(*this, DigitModel::hundreds);
}

Guess NumberReader::ask(const Convnet &network, const Place &place) const
{
    Activations activations;
    const std::span<const float> outputs = network.run(cutPatch(m_pyramid, place, network), activations);
    Guess guess;
    for (const OutputHead head : {DigitModel::presence, DigitModel::units, DigitModel::tens, DigitModel::hundreds})
        softmax(outputs, head, guess.chances);
    return guess;
}

float NumberReader::presenceAt(const Place &place) const
{
    return ask(m_model.spotter, place).presence();
}

Guess NumberReader::read(std::vector<Place> places) const
{
    assert(!places.empty());
    std::vector<Guess> guesses{readOnce(places.front())};
    const auto lookAtTheRest = [&] {
        while (guesses.size() < places.size())
            guesses.push_back(readOnce(places[guesses.size()]));
        return blend(guesses);
    };
    if (guesses.front().certainty() > 0.985F)
        return guesses.front();
    if (const Guess first = lookAtTheRest(); first.certainty() > 0.95F || first.presence() < 0.001F)
        return first;
    const Place place = places.front();
    for (const Point shift : {Point{-0.17, 0}, Point{0.17, 0}, Point{0, -0.13}, Point{0, 0.13}})
        places.push_back({place.middle + shift * place.height, place.height, place.across, place.down});
    for (const double zoom : {0.85, 1.18})
        places.push_back({place.middle, place.height * zoom, place.across, place.down});
    return lookAtTheRest();
}

std::vector<Spot> NumberReader::readBlobs(std::vector<Blob> blobs, Team &team) const
{
    blobs = distinctBlobs(std::move(blobs));
    std::vector<Spot> spots(std::min(blobs.size(), mostBlobs));
    team.forEach(spots.size(), [&](std::size_t i) {
        spots[i] = {blobs[i].middle, blobs[i].height, 0, presenceAt(blobs[i].place())};
    });
    suppressNonMaxima(spots, 0.12F, 1.3, mostSpots);
    team.forEach(spots.size(), [&](std::size_t i) {
        const Guess guess = ask(m_model.reader, {spots[i].middle, spots[i].height});
        spots[i].number = guess.likeliest();
        spots[i].certainty = guess.presence() * std::sqrt(guess.chanceOf(spots[i].number));
    });
    return spots;
}

std::vector<Spot> NumberReader::findSpots(const Scales &scales, const std::vector<Spot> &known, Team &team) const
{
    std::vector<std::pair<int, cv::Rect>> parts;
    for (int level = scales.finest; level <= scales.coarsest; ++level) {
        for (const cv::Rect &pane : panesOf(m_pyramid, level))
            parts.emplace_back(level, pane);
    }
    std::vector<std::vector<Blob>> byPart(parts.size());
    team.forEach(parts.size(), [&](std::size_t i) {
        byPart[i] = findBlobs(m_pyramid, parts[i].first, parts[i].second);
        std::erase_if(byPart[i], [&](const Blob &blob) { return blob.height < scales.leastHeight; });
    });
    // The coarser levels go with the last pane of the finest.
    const std::size_t panes = panesOf(m_pyramid, scales.finest).size();
    for (std::size_t i = panes; i < byPart.size(); ++i)
        std::ranges::copy(byPart[i], std::back_inserter(byPart[panes - 1]));
    std::vector<Spot> spots;
    for (std::size_t i = 0; i < panes; ++i)
        std::ranges::copy(readBlobs(std::move(byPart[i]), team), std::back_inserter(spots));
    spots.insert(spots.end(), known.begin(), known.end());
    const std::vector<Spot> all = spots;
    suppressNonMaxima(spots, 0.25F, 1.9, mostSpots * (panes + 2) / 3);
    evenOutHeights(spots, all);
    return spots;
}

} // namespace clockslide::picture
