#include "app/train/estimator/trainer.h"

#include <istream>
#include <ostream>

namespace clockslide::train {
namespace {

constexpr std::size_t labellingJobs = 16;
constexpr std::size_t examplesPerBatch = 1024;
constexpr std::size_t usesPerLabel = 2;
constexpr std::size_t roundsKept = 24; // Fewer let the estimates chase their own errors, and more hold them back.

/// The label holds for the mirror image across the diagonal through the last cell.
Example transposed(const Example &example, int side)
{
    const auto image = [side](int cell) { return static_cast<std::uint8_t>(cell % side * side + cell / side); };
    Example turned = example;
    for (int cell = 0; cell < side * side; ++cell)
        turned.homes[image(cell)] = image(example.homes[cell]);
    turned.blank = image(example.blank);
    return turned;
}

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

} // namespace

EstimatorTrainer::EstimatorTrainer(const Recipe &recipe)
    : m_recipe(recipe), m_model(recipe.side, recipe.scope, Guess::of(recipe.fewest), m_firstRandom)
{
}

float EstimatorTrainer::runRound(Team &team)
{
    Random random(2 + m_round);
    const std::uint64_t seed = random.next();
    const sliding::Estimator current = estimator();
    std::vector<std::vector<Example>> fresh(labellingJobs);
    float error = 0;
    // One job learns from earlier rounds while the others label, so that no core idles.
    team.forEach(fresh.size() + 1, [&](std::size_t job) {
        if (job > 0)
            fresh[job - 1] = playGames(current, m_recipe.fewest, m_recipe.scope, m_recipe.horizon,
                                       m_recipe.labelsPerJob, seed + job);
        else if (!m_examples.empty())
            error = learn(random);
    });
    for (const std::vector<Example> &examples : fresh)
        m_examples.insert(m_examples.end(), examples.begin(), examples.end());
    const std::size_t kept = std::min(m_examples.size(), roundsKept * labellingJobs * m_recipe.labelsPerJob);
    m_examples.erase(m_examples.begin(), m_examples.end() - static_cast<std::ptrdiff_t>(kept));
    ++m_round;
    return error;
}

float EstimatorTrainer::learn(Random &random)
{
    const float rate = m_recipe.rate * (1.01F - static_cast<float>(m_round) / static_cast<float>(m_recipe.rounds));
    const std::size_t batches = usesPerLabel * labellingJobs * m_recipe.labelsPerJob / examplesPerBatch;
    std::vector<Example> batch(examplesPerBatch);
    float error = 0;
    for (std::size_t i = 0; i < batches; ++i) {
        for (Example &example : batch) {
            example = m_examples[random.below(static_cast<int>(m_examples.size()))];
            if (random.below(2) == 0)
                example = transposed(example, m_recipe.side);
        }
        error += m_model.learn(batch, rate);
    }
    return error / static_cast<float>(batches);
}

void EstimatorTrainer::save(std::ostream &stream)
{
    const Fitter::State &state = m_model.state();
    const std::array<std::int64_t, 4> head{m_round, state.steps, std::ssize(state.weights), std::ssize(m_examples)};
    writeItems<std::int64_t>(stream, head);
    for (const std::vector<float> *values : {&state.weights, &state.momentum, &state.variance})
        writeItems<float>(stream, *values);
    writeItems<Example>(stream, m_examples);
}

bool EstimatorTrainer::load(std::istream &stream)
{
    std::array<std::int64_t, 4> head{};
    readItems<std::int64_t>(stream, head);
    const auto [round, steps, weights, count] = head;
    Fitter::State state = m_model.state();
    if (weights != std::ssize(state.weights) ||
        static_cast<std::size_t>(count) > roundsKept * labellingJobs * m_recipe.labelsPerJob)
        return false;
    for (std::vector<float> *values : {&state.weights, &state.momentum, &state.variance})
        readItems<float>(stream, *values);
    std::vector<Example> examples(count);
    readItems<Example>(stream, examples);
    if (!stream)
        return false;
    state.steps = steps;
    m_model.state() = std::move(state);
    m_examples = std::move(examples);
    m_round = static_cast<int>(round);
    return true;
}

} // namespace clockslide::train
