// Remakes one Estimator in resources/weights. Stop it at any time; the same command goes on from its last checkpoint.

#include "app/train/estimator/schooling.h"
#include "core/sliding/search/learned/weights_file.h"

#include <filesystem>
#include <fstream>
#include <iostream>

using namespace clockslide;
using namespace clockslide::sliding;
using namespace clockslide::train;

namespace {

// For the same time, many labels from narrow searches teach more than few from wide ones. A later recipe for the same
// estimator goes on from the weights of the one before.
constexpr std::array recipes{
    Recipe{5, Fewest::Clicks, 150, {8, 6, 0.06F}, 0.004F},
    Recipe{6, Fewest::Moves, 3000, {8, 10, 0.04F}, 0.004F},
    Recipe{6, Fewest::Moves, 4000, {8, 10, 0.04F, 5}, 0.003F},
    Recipe{6, Fewest::Moves, 2400, {8, 10, 0.04F, 5}, 0.002F},
    Recipe{7, Fewest::Moves, 800, {8, 10, 0.05F}, 0.004F},
    Recipe{7, Fewest::Moves, 1000, {8, 10, 0.05F, 4}, 0.003F},
};

/// A stop in the middle leaves the old file whole.
bool replace(const std::filesystem::path &path, const std::function<void(std::ostream &)> &write)
{
    const std::filesystem::path draft = path.string() + ".new";
    std::ofstream file(draft, std::ios::binary);
    write(file);
    file.close();
    std::error_code error;
    if (file)
        std::filesystem::rename(draft, path, error);
    if (!file || error)
        std::cerr << "Cannot write " << path << '\n';
    return file && !error;
}

/// Leaves the new weights in `estimator`, and starts from any that it holds.
bool runRecipe(const Recipe &recipe, const std::filesystem::path &checkpoint, std::optional<Estimator> &estimator)
{
    constexpr int roundsPerCheckpoint = 25;
    Schooling schooling(recipe);
    if (estimator)
        schooling.adopt(*estimator);
    if (std::ifstream file(checkpoint, std::ios::binary); file && !schooling.load(file)) {
        std::cerr << checkpoint << " is damaged, or of another network. Remove it to start afresh.\n";
        return false;
    }
    Team team(Team::cores());
    while (!schooling.isOver()) {
        const float error = schooling.runRound(team);
        if (schooling.round() % roundsPerCheckpoint != 0 && !schooling.isOver())
            continue;
        std::cerr << "round " << schooling.round() << " of " << recipe.rounds << ": mean squared error " << error
                  << '\n';
        if (!replace(checkpoint, [&](std::ostream &file) { schooling.save(file); }))
            return false;
    }
    estimator = schooling.estimator();
    return true;
}

bool remake(const std::string &name, const std::filesystem::path &weights, const std::filesystem::path &checkpoints)
{
    std::optional<Estimator> estimator;
    int stage = 0;
    for (const Recipe &recipe : recipes) {
        if (Estimator::nameOf(recipe.side, recipe.fewest) == name &&
            !runRecipe(recipe, checkpoints / (name + '-' + std::to_string(++stage) + ".checkpoint"), estimator))
            return false;
    }
    return estimator &&
           replace(weights / (name + ".bin"), [bytes = sealWeights(estimator->bytes())](std::ostream &file) {
               file.write(reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes));
           });
}

} // namespace

int main(int argc, char **argv)
{
    std::string names;
    for (const Recipe &recipe : recipes) {
        const std::string name = Estimator::nameOf(recipe.side, recipe.fewest);
        if (argc == 4 && name == argv[1])
            return remake(name, argv[2], argv[3]) ? 0 : 1;
        if (!names.ends_with(name))
            names += (names.empty() ? "" : "|") + name;
    }
    std::cerr << "Usage: clockslide-train-estimator " << names << " WEIGHTS_FOLDER CHECKPOINT_FOLDER\n";
    return 2;
}
