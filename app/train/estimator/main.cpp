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

// A later recipe for the same estimator goes on from the weights of the one before.
constexpr std::array recipes{
    Recipe{5, Fewest::Clicks, 150, {8, 6, 0.06F}, 0.004F},
    Recipe{6, Fewest::Moves, 3000, {8, 10, 0.04F}, 0.004F},
    Recipe{6, Fewest::Moves, 4000, {8, 10, 0.04F, 5}, 0.003F},
    Recipe{6, Fewest::Moves, 2400, {8, 10, 0.04F, 5}, 0.002F},
    Recipe{7, Fewest::Moves, 800, {8, 10, 0.05F}, 0.004F},
    Recipe{7, Fewest::Moves, 1000, {8, 10, 0.05F, 4}, 0.003F},
    Recipe{6, Fewest::Moves, 1200, {8, 10, 0.04F, 5}, 0.002F, Scope::Inner},
    Recipe{6, Fewest::Moves, 2000, {8, 10, 0.04F, 5}, 0.002F, Scope::Inner},
};

std::string nameOf(const Recipe &recipe)
{
    return Estimator::nameOf(recipe.side, recipe.fewest, recipe.scope);
}

/// Scope::Inner starts from the finished weights of Scope::Corner.
std::optional<Estimator> forerunnerOf(const Recipe &recipe, const std::filesystem::path &weights)
{
    const std::filesystem::path path =
        weights / (Estimator::nameOf(recipe.side, recipe.fewest, Scope::Corner) + ".bin");
    std::ifstream file(path, std::ios::binary);
    const std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
    const std::optional<Estimator> estimator = Estimator::fromBytes(
        recipe.side, unsealWeights(std::as_bytes(std::span(bytes))).value_or(std::span<const std::byte>()));
    if (!estimator)
        std::cerr << path << " is missing or damaged. Train it first.\n";
    return estimator ? std::optional(withLastTile(*estimator)) : std::nullopt;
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

bool remake(const std::string &name, const std::filesystem::path &weights, const std::filesystem::path &checkpoints)
{
    std::optional<Estimator> estimator;
    int stage = 0;
    for (const Recipe &recipe : recipes) {
        if (nameOf(recipe) != name)
            continue;
        if (!estimator && recipe.scope == Scope::Inner) {
            estimator = forerunnerOf(recipe, weights);
            if (!estimator)
                return false;
        }
        if (!runRecipe(recipe, checkpoints / (name + '-' + std::to_string(++stage) + ".checkpoint"), estimator))
            return false;
    }
    return estimator && replaceFile(weights / (name + ".bin"), sealWeights(estimator->bytes()));
}

} // namespace

int main(int argc, char **argv)
{
    std::string names;
    for (const Recipe &recipe : recipes) {
        const std::string name = nameOf(recipe);
        if (argc == 4 && name == argv[1])
            return remake(name, argv[2], argv[3]) ? 0 : 1;
        if (!names.ends_with(name))
            names += (names.empty() ? "" : "|") + name;
    }
    std::cerr << "Usage: clockslide-train-estimator " << names << " WEIGHTS_FOLDER CHECKPOINT_FOLDER\n";
    return 2;
}
