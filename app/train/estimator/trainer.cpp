#include "app/train/estimator/trainer.h"

#include <istream>
#include <ostream>

namespace clockslide::train {
namespace {

template <class Item>
void writeItems(std::ostream &stream, std::span<const Item> items)
{
    stream.write(reinterpret_cast<const char *>(items.data()), static_cast<std::streamsize>(items.size_bytes()));
}

template <class Item>
void readItems(std::istream &stream, std::span<Item> items)
{
    stream.read(reinterpret_cast<char *>(items.data()), static_cast<std::streamsize>(items.size_bytes()));
}

/// Those that keep the blank's home within the scope.
std::vector<Mirror> mirrorsFor(sliding::Size size, sliding::Scope scope)
{
    const int home = scope.homeOn(size);
    std::vector<Mirror> mirrors;
    for (sliding::Symmetry turn{sliding::Symmetry::count - 1}; turn.index >= 0; --turn.index) {
        if (turn.apply(size, home) == home)
            mirrors.emplace_back(size, turn);
    }
    return mirrors;
}

} // namespace

EstimatorTrainer::EstimatorTrainer(const Recipe &recipe)
    : m_recipe(recipe), m_model(recipe.side, recipe.scope, Guess::of(recipe.fewest), m_firstRandom),
      m_replay{.jobs = 16,
               .labelsPerJob = recipe.labelsPerJob,
               .usesPerLabel = 2,
               .rounds = recipe.rounds,
               .rate = recipe.rate}
{
}

float EstimatorTrainer::runRound(Team &team)
{
    Random random(2 + round());
    const sliding::Estimator current = estimator();
    const auto label = [&, first = random.next()](std::size_t job) {
        return playGames(current, m_recipe.fewest, m_recipe.scope, m_recipe.lookahead, m_recipe.labelsPerJob,
                         first + job);
    };
    const std::vector<Mirror> mirrors = mirrorsFor(current.size(), m_recipe.scope);
    return m_replay.runRound(m_model, team, label, [&](std::span<Example> batch) {
        for (Example &example : batch) {
            example = m_replay.examples[random.below(static_cast<int>(m_replay.examples.size()))];
            example = mirrors[random.below(static_cast<int>(mirrors.size()))](example);
        }
    });
}

void EstimatorTrainer::save(std::ostream &stream)
{
    const Fitter::State &state = m_model.state();
    const std::array<std::int64_t, 4> head{m_replay.round, state.steps, std::ssize(state.weights),
                                           std::ssize(m_replay.examples)};
    writeItems<std::int64_t>(stream, head);
    for (const std::vector<float> *values : {&state.weights, &state.momentum, &state.variance})
        writeItems<float>(stream, *values);
    writeItems<Example>(stream, m_replay.examples);
}

bool EstimatorTrainer::load(std::istream &stream)
{
    std::array<std::int64_t, 4> head{};
    readItems<std::int64_t>(stream, head);
    const auto [round, steps, weights, count] = head;
    Fitter::State state = m_model.state();
    if (weights != std::ssize(state.weights) || static_cast<std::size_t>(count) > m_replay.capacity())
        return false;
    for (std::vector<float> *values : {&state.weights, &state.momentum, &state.variance})
        readItems<float>(stream, *values);
    std::vector<Example> examples(count);
    readItems<Example>(stream, examples);
    if (!stream)
        return false;
    state.steps = steps;
    m_model.state() = std::move(state);
    m_replay.examples = std::move(examples);
    m_replay.round = static_cast<int>(round);
    return true;
}

} // namespace clockslide::train
