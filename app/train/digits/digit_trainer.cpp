#include "app/train/digits/digit_trainer.h"

#include "app/train/digits/examples.h"
#include "app/train/digits/learner.h"
#include "core/support/team.h"

#include <numbers>

namespace clockslide::train {
namespace {

/// A batch is cut into so many parts whatever the number of cores, so that the sums come out the same.
constexpr int batchParts = 2;
constexpr std::size_t batchSize = 192;

/// It rises while Adam's averages fill, and then falls to nothing.
float learningRate(int step, double progress)
{
    return static_cast<float>(1.6e-3 * std::min(step / 400.0, 1.0) * (1 + std::cos(std::numbers::pi * progress)) / 2);
}

double perExample(std::span<const Gradient> gradients, auto Gradient::*figure)
{
    double sum = 0;
    int examples = 0;
    for (const Gradient &gradient : gradients) {
        sum += gradient.*figure;
        examples += gradient.examples;
    }
    return sum / std::max(examples, 1);
}

} // namespace

picture::DigitModel trainDigits(const drawing::Typefaces &faces, std::uint64_t seed, int rounds, int scenes,
                                const std::function<void(const DigitProgress &)> &report)
{
    picture::DigitModel model;
    Random random(seed);
    Learner spotter(model.spotter, random, 0.15F);
    Learner reader(model.reader, random, 1);
    Team team(Team::cores());
    int steps = 0;
    for (int round = 0; round < rounds; ++round) {
        std::vector<std::vector<DigitExample>> drawn(scenes);
        const std::uint64_t firstSeed = random.next();
        team.forEach(drawn.size(), [&](std::size_t i) { drawn[i] = drawExamples(firstSeed + i, faces, model); });
        std::vector<DigitExample> examples;
        for (std::vector<DigitExample> &some : drawn)
            std::ranges::move(some, std::back_inserter(examples));
        random.shuffle(examples);

        std::array<Gradient, batchParts> ofSpotter;
        std::array<Gradient, batchParts> ofReader;
        for (std::size_t first = 0; first + batchSize <= examples.size(); first += batchSize) {
            team.forEach(batchParts, [&](std::size_t part) {
                for (std::size_t i = first + part; i < first + batchSize; i += batchParts) {
                    spotter.study(examples[i].forSpotter, examples[i].number, ofSpotter[part]);
                    if (!examples[i].forReader.empty())
                        reader.study(examples[i].forReader, examples[i].number, ofReader[part]);
                }
            });
            const float rate = learningRate(
                ++steps, (round + static_cast<double>(first) / static_cast<double>(examples.size())) / rounds);
            spotter.step(ofSpotter, rate);
            reader.step(ofReader, rate);
        }
        report({round + 1, perExample(ofSpotter, &Gradient::loss), perExample(ofReader, &Gradient::loss),
                perExample(ofReader, &Gradient::mistakes)});
    }
    return model;
}

} // namespace clockslide::train
