#include "app/train/network/trainer.h"

namespace clockslide::train {

using namespace sliding;

namespace {

constexpr std::size_t labelsPerJob = 512;
constexpr std::size_t jobsPerRound = 32;
constexpr std::size_t batchSize = 1024;
constexpr std::size_t labelsKept = 24 * jobsPerRound * labelsPerJob; // Older ones came from worse networks.

/// A label holds for each image of its position under the turns that leave the blank's home where it is.
class Mirrors {
public:
    explicit Mirrors(int blankHome)
    {
        for (int index = 0; index < Symmetry::count; ++index) {
            Accumulator::Homes image{};
            for (int cell = 0; cell < Network::cells; ++cell)
                image[cell] = static_cast<std::uint8_t>(Symmetry{index}.apply(Network::size, cell));
            if (image[blankHome] == blankHome)
                m_images.push_back(image);
        }
    }

    Sample anyOf(const Sample &sample, Random &random) const
    {
        const Accumulator::Homes &image = m_images[random.below(static_cast<int>(m_images.size()))];
        Sample turned = sample;
        for (int cell = 0; cell < Network::cells; ++cell)
            turned.homes[image[cell]] = image[sample.homes[cell]];
        turned.blank = image[sample.blank];
        return turned;
    }

private:
    std::vector<Accumulator::Homes> m_images;
};

float learnRound(NetworkModel &model, const Course &course, const std::vector<Sample> &samples, float rate,
                 Random &random)
{
    const Mirrors mirrors(course.blankHome);
    const std::size_t batches = course.passes * jobsPerRound * labelsPerJob / batchSize;
    std::vector<Sample> batch(batchSize);
    float error = 0;
    for (std::size_t i = 0; i < batches; ++i) {
        for (Sample &sample : batch)
            sample = samples[random.below(static_cast<int>(samples.size()))];
        for (Sample &sample : batch)
            sample = mirrors.anyOf(sample, random);
        error += model.learn(batch, rate);
    }
    return error / static_cast<float>(batches);
}

} // namespace

void runCourse(NetworkModel &model, const Course &course, const Tables &tables, std::uint64_t seed, Team &team,
               const std::function<void(int, float)> &report)
{
    model.setBlankHome(course.blankHome);
    const AdditiveHeuristic bound(Network::size, course.blankHome, tables);
    Random random(seed);
    std::vector<Sample> samples;
    for (int round = 0; round <= course.rounds; ++round) {
        const std::unique_ptr<Network> network = model.quantised();
        const std::uint64_t roundSeed = random.next();
        const float rate = course.rate * (1.01F - static_cast<float>(round) / static_cast<float>(course.rounds));
        std::vector<std::vector<Sample>> fresh(round < course.rounds ? jobsPerRound : 0);
        float error = 0;
        // One job learns from earlier rounds while the others label, so that no core idles.
        team.forEach(fresh.size() + 1, [&](std::size_t job) {
            if (job > 0)
                fresh[job - 1] =
                    labelPositions(bound, *network, course.blankHome, course.lookahead, labelsPerJob, roundSeed + job);
            else if (!samples.empty())
                error = learnRound(model, course, samples, rate, random);
        });
        for (const std::vector<Sample> &labelled : fresh)
            samples.insert(samples.end(), labelled.begin(), labelled.end());
        samples.erase(samples.begin(),
                      samples.end() - static_cast<std::ptrdiff_t>(std::min(samples.size(), labelsKept)));
        report(round, error);
    }
}

} // namespace clockslide::train
