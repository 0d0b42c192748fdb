#include "app/train/dial/dial_trainer.h"

#include "app/train/dial/dial_examples.h"
#include "app/train/digits/convnet_trainer.h"
#include "core/picture/dial/disc_detector.h"
#include "core/support/process.h"
#include "core/support/team.h"

#include <deque>

namespace clockslide::train {
namespace {

using picture::DialModel;

/// A batch is cut into so many parts whatever the number of cores, so that the sums come out the same.
constexpr int dialParts = 2;
constexpr int cutsPerPart = 2;
constexpr int discsPerPart = 40;

/// Drawing is slow, so a scene serves for so many rounds. More take more memory, and repeat less closely.
constexpr std::size_t roundsKept = 15;

/// One window's loss: cross-entropy on whether a disc is in its middle, and a Huber loss on that disc's ellipse.
double windowLoss(const DetectorExample &example, picture::Point middle, std::span<const float> outputs,
                  std::span<float> slopes)
{
    const auto distanceOf = [&](const DetectorExample::Target &disc) { return (disc.middle - middle).length(); };
    const auto nearest = std::ranges::min_element(example.discs, {}, distanceOf);
    const double distance = nearest == example.discs.end() ? DetectorExample::side : distanceOf(*nearest);
    const bool isNear = distance < 1.25 * DialModel::stride;
    if (isNear && !nearest->isPlain)
        return 0;
    double loss = 0;
    if (const bool isOn = distance < 0.75 * DialModel::stride; isOn || !isNear) {
        const double chance = 1 / (1 + std::exp(1.0 * outputs[0] - outputs[1]));
        const double weight = isOn ? 2 : 1; // More misses fewer discs, and finds more that are none.
        slopes[1] = static_cast<float>(weight * (chance - (isOn ? 0.999 : 1e-5)));
        slopes[0] = -slopes[1];
        loss -= weight * std::log(std::max(isOn ? chance : 1 - chance, 1e-9));
    }
    if (!isNear)
        return loss;
    int index = DialModel::firstOfEllipse;
    for (const float wanted : picture::detectorTerms(*nearest, middle)) {
        const float error = outputs[index] - wanted;
        slopes[index++] = std::clamp(5 * error, -0.7F, 0.7F);
        loss += 0.7 * std::abs(error);
    }
    return loss;
}

void learnCut(const ConvnetTrainer &trainer, const DetectorExample &example, Gradient &gradient)
{
    constexpr int across = (DetectorExample::side - DialModel::window) / DialModel::stride + 1;
    const auto loss = [&](std::span<const float> outputs, std::span<float> slopes) {
        double total = 0;
        for (int y = 0, first = 0; y < across; ++y) {
            for (int x = 0; x < across; ++x, first += DialModel::outputs) {
                const picture::Point middle{x * DialModel::stride + DialModel::window / 2.0,
                                            y * DialModel::stride + DialModel::window / 2.0};
                total += windowLoss(example, middle, outputs.subspan(first), slopes.subspan(first));
            }
        }
        return total;
    };
    trainer.backpropagate(example.input, loss, gradient);
}

/// The scenes of one round.
struct Stock {
    Stock(const drawing::Typefaces &faces, int count, std::uint64_t firstSeed, Team &team)
        : scenes(count), backgrounds(count / 8 + 1)
    {
        team.forEach(scenes.size(), [&](std::size_t i) {
            scenes[i].emplace(firstSeed + i, faces);
            if (i < backgrounds.size())
                backgrounds[i] = drawBackground(firstSeed + i, faces);
        });
    }

    std::vector<std::optional<DialScene>> scenes;
    std::vector<QImage> backgrounds;
};

} // namespace

DialModel trainDial(const drawing::Typefaces &faces, const DialCourse &course, const std::optional<DialModel> &from,
                    const std::function<void(const DialProgress &)> &report)
{
    DialModel model = from.value_or(DialModel());
    Random random(course.seed);
    if (!from) {
        randomise(model.detector, random);
        randomise(model.reader, random);
    }
    picture::Convnet wide = model.detectorFor(DetectorExample::side, DetectorExample::side);
    ConvnetTrainer detector(wide);
    ConvnetTrainer reader(model.reader);
    Team team(std::min(usableCores(), dialParts));
    std::deque<Stock> stocks;
    for (int round = 0, steps = 0; round < course.rounds; ++round) {
        if (stocks.size() == roundsKept)
            stocks.pop_front();
        stocks.emplace_back(faces, course.scenes, random.next(), team);
        std::array<Gradient, dialParts> ofDetector;
        std::array<Gradient, dialParts> ofReader;
        for (int step = 0; step < course.steps; ++step) {
            team.forEach(dialParts, [&, firstSeed = random.next()](std::size_t part) {
                drawing::Dice dice(firstSeed + part);
                for (int i = 0; i < cutsPerPart; ++i) {
                    const Stock &stock = dice.oneOf(stocks);
                    learnCut(detector,
                             dice.chance(0.1) ? cutBackground(dice.oneOf(stock.backgrounds), dice)
                                              : cutForDetector(*dice.oneOf(stock.scenes), dice),
                             ofDetector[part]);
                }
                for (int i = 0; i < discsPerPart; ++i) {
                    const DiscExample example = cutForReader(*dice.oneOf(dice.oneOf(stocks).scenes), dice);
                    reader.backpropagate(example.input, std::array{Label{DialModel::content, example.content}},
                                         ofReader[part]);
                }
            });
            ++steps;
            const float rate = learningRate(course.rate, steps, 1.0 * steps / (course.rounds * course.steps));
            detector.step(ofDetector, rate);
            reader.step(ofReader, rate);
        }
        report({round + 1, perExample(ofDetector, &Gradient::loss), perExample(ofReader, &Gradient::loss),
                perExample(ofReader, &Gradient::mistakes)});
    }
    model.detector.parameters = wide.parameters;
    return model;
}

} // namespace clockslide::train
