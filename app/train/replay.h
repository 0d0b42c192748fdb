#pragma once

#include "core/sliding/search/problem/problem.h"
#include "core/support/team.h"

namespace clockslide::train {

/// Data augmentation: a label holds for a turned or mirrored position too.
class Mirror {
public:
    Mirror(sliding::Size size, sliding::Symmetry symmetry)
    {
        for (int cell = 0; cell < size.cells(); ++cell)
            m_image.push_back(static_cast<std::uint8_t>(symmetry.apply(size, cell)));
    }

    template <class Example>
    Example operator()(const Example &example) const
    {
        Example turned = example;
        for (std::size_t cell = 0; cell < m_image.size(); ++cell)
            turned.homes[m_image[cell]] = m_image[example.homes[cell]];
        turned.blank = m_image[example.blank];
        return turned;
    }

private:
    std::vector<std::uint8_t> m_image;
};

/// The training loop of both kinds of network, by experience replay. Each round adds fresh labels to a buffer, and
/// learns from those of earlier rounds. The result does not depend on the team's size.
template <class Example>
struct Replay {
    std::size_t jobs; ///< Of labelling, in each round.
    std::size_t labelsPerJob;
    std::size_t usesPerLabel; ///< How often a label is learned from, on average.
    int rounds;
    float rate; ///< At first. It falls to nearly nothing.

    int round = 0;
    std::vector<Example> examples = {};

    /// Fewer rounds let the estimates chase their own errors, and more hold them back.
    std::size_t capacity() const { return 24 * jobs * labelsPerJob; }

    /// label(job) gets numbers from 1, on any thread, and must not read the model. draw(batch) fills a batch from
    /// `examples`. Returns the mean squared error.
    template <class Model, class Label, class Draw>
    float runRound(Model &model, Team &team, const Label &label, const Draw &draw)
    {
        constexpr std::size_t batchSize = 1024;
        const std::size_t batches = usesPerLabel * jobs * labelsPerJob / batchSize;
        const float rateNow = rate * (1.01F - static_cast<float>(round) / static_cast<float>(rounds));
        std::vector<std::vector<Example>> fresh(round < rounds ? jobs : 0);
        float error = 0;
        // One job learns while the others label, so that no core idles.
        team.forEach(fresh.size() + 1, [&](std::size_t job) {
            if (job > 0) {
                fresh[job - 1] = label(job);
                return;
            }
            std::vector<Example> batch(batchSize);
            for (std::size_t i = 0; i < batches && !examples.empty(); ++i) {
                draw(batch);
                error += model.learn(batch, rateNow);
            }
        });
        for (const std::vector<Example> &labelled : fresh)
            examples.insert(examples.end(), labelled.begin(), labelled.end());
        examples.erase(examples.begin(),
                       examples.end() - static_cast<std::ptrdiff_t>(std::min(examples.size(), capacity())));
        ++round;
        return error / static_cast<float>(batches);
    }
};

} // namespace clockslide::train
