// Remakes one Estimator in resources/weights. Stop it at any time; the same command goes on from its last checkpoint.

#include "app/train/estimator/trainer.h"
#include "app/train/saving.h"
#include "core/sliding/search/nnue/weights_file.h"
#include "core/support/process.h"

#include <sstream>

using namespace clockslide;
using namespace clockslide::sliding;
using namespace clockslide::train;

namespace {

/// One run of a recipe. An estimator's weights are those of its last stage.
struct Stage {
    std::string_view id;
    std::string_view from; ///< The stage whose weights it starts with, or none.
    Recipe recipe;
};

constexpr Lookahead onFiveByFive{8, 10, 0.02F};
constexpr Lookahead lateOnFiveByFive{16, 16, 0.02F, 2, 16};
constexpr Lookahead wideOnFiveByFive{64, 28, 0.02F, 2, 16};
constexpr Lookahead lateOnSevenBySeven{16, 16, 0.04F, 5, 24};
constexpr Lookahead wideOnSevenBySeven{48, 32, 0.04F, 5, 24};

constexpr std::array stages{
    Stage{"5x5-clicks", "", {5, Fewest::Clicks, 150, {8, 6, 0.06F}, 0.004F}},
    Stage{"6x6-a", "", {6, Fewest::Moves, 3000, {8, 10, 0.04F}, 0.004F}},
    Stage{"6x6-b", "6x6-a", {6, Fewest::Moves, 4000, {8, 10, 0.04F, 5}, 0.003F}},
    Stage{"6x6", "6x6-b", {6, Fewest::Moves, 2400, {8, 10, 0.04F, 5}, 0.002F}},
    Stage{"6x6-inner-a", "6x6", {6, Fewest::Moves, 1200, {8, 10, 0.04F, 5}, 0.002F, Scope::inner()}},
    Stage{"6x6-inner", "6x6-inner-a", {6, Fewest::Moves, 2000, {8, 10, 0.04F, 5}, 0.002F, Scope::inner()}},
    Stage{"5x5-a", "6x6", {5, Fewest::Moves, 2800, onFiveByFive, 0.003F}},
    Stage{"5x5-01-a", "5x5-a", {5, Fewest::Moves, 1100, onFiveByFive, 0.003F, {0, 1}}},
    Stage{"5x5-02-a", "5x5-01-a", {5, Fewest::Moves, 1000, onFiveByFive, 0.003F, {0, 2}}},
    Stage{"5x5-12-a", "5x5-02-a", {5, Fewest::Moves, 1000, onFiveByFive, 0.003F, {1, 2}}},
    Stage{"5x5-11-a", "5x5-12-a", {5, Fewest::Moves, 1000, onFiveByFive, 0.003F, {1, 1}}},
    Stage{"5x5-22-a", "5x5-12-a", {5, Fewest::Moves, 500, onFiveByFive, 0.003F, {2, 2}}},
    Stage{"5x5-b", "5x5-a", {5, Fewest::Moves, 300, lateOnFiveByFive, 0.001F}},
    Stage{"5x5-01-b", "5x5-01-a", {5, Fewest::Moves, 300, lateOnFiveByFive, 0.001F, {0, 1}}},
    Stage{"5x5-02-b", "5x5-02-a", {5, Fewest::Moves, 300, lateOnFiveByFive, 0.001F, {0, 2}}},
    Stage{"5x5-12-b", "5x5-12-a", {5, Fewest::Moves, 300, lateOnFiveByFive, 0.001F, {1, 2}}},
    Stage{"5x5-11-b", "5x5-11-a", {5, Fewest::Moves, 300, lateOnFiveByFive, 0.001F, {1, 1}}},
    Stage{"5x5-22-b", "5x5-22-a", {5, Fewest::Moves, 300, lateOnFiveByFive, 0.001F, {2, 2}}},
    Stage{"5x5", "5x5-b", {5, Fewest::Moves, 100, wideOnFiveByFive, 0.0006F}},
    Stage{"5x5-01", "5x5-01-b", {5, Fewest::Moves, 100, wideOnFiveByFive, 0.0006F, {0, 1}}},
    Stage{"5x5-02", "5x5-02-b", {5, Fewest::Moves, 100, wideOnFiveByFive, 0.0006F, {0, 2}}},
    Stage{"5x5-12", "5x5-12-b", {5, Fewest::Moves, 100, wideOnFiveByFive, 0.0006F, {1, 2}}},
    Stage{"5x5-11", "5x5-11-b", {5, Fewest::Moves, 100, wideOnFiveByFive, 0.0006F, {1, 1}}},
    Stage{"5x5-22", "5x5-22-b", {5, Fewest::Moves, 100, wideOnFiveByFive, 0.0006F, {2, 2}}},
    Stage{"7x7-a", "", {7, Fewest::Moves, 800, {8, 10, 0.05F}, 0.004F}},
    Stage{"7x7-b", "7x7-a", {7, Fewest::Moves, 1000, {8, 10, 0.05F, 4}, 0.003F}},
    Stage{"7x7-c", "7x7-b", {7, Fewest::Moves, 3000, {8, 10, 0.04F, 5}, 0.002F}},
    Stage{"7x7-d", "7x7-c", {7, Fewest::Moves, 7000, {8, 10, 0.04F, 5}, 0.003F}},
    Stage{"7x7-e", "7x7-d", {7, Fewest::Moves, 250, lateOnSevenBySeven, 0.0007F}},
    Stage{"7x7-f", "7x7-e", {7, Fewest::Moves, 330, {24, 20, 0.04F, 5, 24}, 0.0007F}},
    Stage{"7x7-g", "7x7-f", {7, Fewest::Moves, 1400, lateOnSevenBySeven, 0.0012F}},
    Stage{"7x7-h", "7x7-g", {7, Fewest::Moves, 500, wideOnSevenBySeven, 0.0007F}},
    Stage{"7x7", "7x7-h", {7, Fewest::Moves, 200, {96, 40, 0.04F, 5, 24}, 0.0006F}},
    Stage{"7x7-inner-a", "7x7-f", {7, Fewest::Moves, 4500, {8, 10, 0.04F, 5}, 0.0022F, Scope::inner()}},
    Stage{"7x7-inner-b", "7x7-inner-a", {7, Fewest::Moves, 600, lateOnSevenBySeven, 0.0009F, Scope::inner()}},
    Stage{"7x7-inner", "7x7-inner-b", {7, Fewest::Moves, 420, wideOnSevenBySeven, 0.0007F, Scope::inner()}},
    Stage{"8x8", "7x7-b", {8, Fewest::Moves, 1600, {8, 10, 0.05F, 3}, 0.0025F}},
    Stage{"10x10-a", "8x8", {10, Fewest::Moves, 2000, {8, 10, 0.05F, 3}, 0.002F}},
    Stage{"10x10", "10x10-a", {10, Fewest::Moves, 900, {8, 10, 0.05F, 3}, 0.001F}},
};

/// The last stage of an estimator has its name.
bool isLast(const Stage &stage)
{
    return stage.id == Estimator::nameOf(stage.recipe.side, stage.recipe.fewest, stage.recipe.scope);
}

std::optional<Estimator> finishedWeights(const Stage &stage, const std::filesystem::path &weights)
{
    const std::filesystem::path path = weights / (std::string(stage.id) + ".bin");
    std::ifstream file(path, std::ios::binary);
    const std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
    std::optional<Estimator> estimator = Estimator::fromBytes(
        stage.recipe.side, unsealWeights(std::as_bytes(std::span(bytes))).value_or(std::span<const std::byte>()));
    if (!estimator)
        std::cerr << path << " is missing or damaged. Train it first.\n";
    return estimator;
}

/// Leaves the new weights in `estimator`, and starts from any that it holds.
bool runRecipe(const Recipe &recipe, const std::filesystem::path &checkpoint, std::optional<Estimator> &estimator)
{
    constexpr int roundsPerCheckpoint = 25;
    EstimatorTrainer trainer(recipe);
    if (estimator)
        trainer.adopt(*estimator);
    if (std::ifstream file(checkpoint, std::ios::binary); file && !trainer.load(file)) {
        std::cerr << checkpoint << " is damaged, or of another network. Remove it to start afresh.\n";
        return false;
    }
    Team team(usableCores());
    while (!trainer.isOver()) {
        const float error = trainer.runRound(team);
        if (trainer.round() % roundsPerCheckpoint != 0 && !trainer.isOver())
            continue;
        std::cerr << "round " << trainer.round() << " of " << recipe.rounds << ": mean squared error " << error << '\n';
        std::ostringstream state;
        trainer.save(state);
        if (const std::string bytes = state.str(); !replaceFile(checkpoint, std::as_bytes(std::span(bytes))))
            return false;
    }
    estimator = trainer.estimator();
    return true;
}

/// It runs the stages before it too, back to the first or to a finished estimator.
std::optional<Estimator> runStage(const Stage &stage, const std::filesystem::path &weights,
                                  const std::filesystem::path &checkpoints)
{
    std::optional<Estimator> estimator;
    if (!stage.from.empty()) {
        const Stage &from = *std::ranges::find(stages, stage.from, &Stage::id);
        estimator = isLast(from) ? finishedWeights(from, weights) : runStage(from, weights, checkpoints);
        if (!estimator)
            return std::nullopt;
        if (from.recipe.side != stage.recipe.side)
            estimator = resized(*estimator, stage.recipe.side);
        if (from.recipe.scope == Scope::corner() && stage.recipe.scope != Scope::corner())
            estimator = withLastTile(*estimator);
    }
    return runRecipe(stage.recipe, checkpoints / (std::string(stage.id) + ".checkpoint"), estimator) ? estimator
                                                                                                     : std::nullopt;
}

} // namespace

int main(int argc, char **argv)
{
    std::string names;
    for (const Stage &stage : stages) {
        if (!isLast(stage))
            continue;
        const std::string name(stage.id);
        if (argc == 4 && name == argv[1]) {
            const std::filesystem::path weights = argv[2];
            const std::optional<Estimator> estimator = runStage(stage, weights, argv[3]);
            return estimator && replaceFile(weights / (name + ".bin"), sealWeights(estimator->bytes())) ? 0 : 1;
        }
        names += (names.empty() ? "" : "|") + name;
    }
    std::cerr << "Usage: clockslide-train-estimator " << names << " WEIGHTS_FOLDER CHECKPOINT_FOLDER\n";
    return 2;
}
