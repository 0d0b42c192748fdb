#include "app/train/digits/digit_trainer.h"

#include "app/train/digits/convnet_trainer.h"
#include "app/train/digits/examples.h"
#include "core/support/process.h"
#include "core/support/team.h"

namespace clockslide::train {
namespace {

/// A batch is cut into so many parts whatever the number of cores, so that the sums come out the same.
constexpr int batchParts = 2;
constexpr std::size_t batchSize = 192;

/// `digitWeight` is how much the digits count beside a number's presence.
std::vector<Label> labelsOf(int number, float digitWeight)
{
    using picture::DigitModel;
    if (number == drawing::emptyCell)
        return {{DigitModel::presence, 0}};
    return {{DigitModel::presence, 1},
            {DigitModel::units, number % 10, digitWeight},
            {DigitModel::tens, number / 10 % 10, digitWeight},
            {DigitModel::hundreds, std::min(number / 100, 3), digitWeight}};
}

} // namespace

picture::DigitModel trainDigits(const drawing::Typefaces &faces, const DigitCourse &course,
                                const std::optional<picture::DigitModel> &from,
                                const std::function<void(const DigitProgress &)> &report)
{
    picture::DigitModel model = from.value_or(picture::DigitModel());
    Random random(course.seed);
    if (!from) {
        randomise(model.spotter, random);
        randomise(model.reader, random);
    }
    ConvnetTrainer spotter(model.spotter);
    ConvnetTrainer reader(model.reader);
    Team team(usableCores());
    int steps = 0;
    for (int round = 0; round < course.rounds; ++round) {
        std::vector<std::vector<DigitExample>> drawn(course.scenes);
        const std::uint64_t firstSeed = random.next();
        team.forEach(drawn.size(),
                     [&](std::size_t i) { drawn[i] = drawExamples(firstSeed + i, faces, course.pictured, model); });
        std::vector<DigitExample> examples;
        for (std::vector<DigitExample> &some : drawn)
            std::ranges::move(some, std::back_inserter(examples));
        random.shuffle(examples);

        std::array<Gradient, batchParts> ofSpotter;
        std::array<Gradient, batchParts> ofReader;
        for (std::size_t first = 0; first + batchSize <= examples.size(); first += batchSize) {
            team.forEach(batchParts, [&](std::size_t part) {
                for (std::size_t i = first + part; i < first + batchSize; i += batchParts) {
                    spotter.backpropagate(examples[i].forSpotter, labelsOf(examples[i].number, 0.15F), ofSpotter[part]);
                    if (!examples[i].forReader.empty())
                        reader.backpropagate(examples[i].forReader, labelsOf(examples[i].number, 1), ofReader[part]);
                }
            });
            const float rate = learningRate(
                course.rate, ++steps,
                (round + static_cast<double>(first) / static_cast<double>(examples.size())) / course.rounds);
            spotter.step(ofSpotter, rate);
            reader.step(ofReader, rate);
        }
        report({round + 1, perExample(ofSpotter, &Gradient::loss), perExample(ofReader, &Gradient::loss),
                perExample(ofReader, &Gradient::mistakes)});
    }
    return model;
}

} // namespace clockslide::train
