#include "app/train/network/trainer.h"

#include "app/train/replay.h"

namespace clockslide::train {

using namespace sliding;

void runCourse(NetworkModel &model, const Course &course, const Tables &tables, std::uint64_t seed, Team &team,
               const std::function<void(int, float)> &report)
{
    model.setBlankHome(course.blankHome);
    std::vector<Mirror> mirrors;
    for (int index = 0; index < Symmetry::count; ++index) {
        if (Symmetry{index}.apply(Network::size, course.blankHome) == course.blankHome)
            mirrors.emplace_back(Network::size, Symmetry{index});
    }
    Random random(seed);
    Replay<Sample> replay{
        .jobs = 32, .labelsPerJob = 512, .usesPerLabel = course.passes, .rounds = course.rounds, .rate = course.rate};
    const auto draw = [&](std::span<Sample> batch) {
        for (Sample &sample : batch)
            sample = replay.examples[random.below(static_cast<int>(replay.examples.size()))];
        for (Sample &sample : batch)
            sample = mirrors[random.below(static_cast<int>(mirrors.size()))](sample);
    };
    // One more round learns from the last labels.
    for (int round = 0; round <= course.rounds; ++round) {
        const std::unique_ptr<Network> network = model.quantised();
        const auto label = [&, first = random.next()](std::size_t job) {
            return labelPositions(tables, *network, course.blankHome, course.lookahead, replay.labelsPerJob,
                                  first + job);
        };
        report(round, replay.runRound(model, team, label, draw));
    }
}

} // namespace clockslide::train
