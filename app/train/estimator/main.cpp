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

// For the same time, many labels from narrow searches teach more than few from wide ones.
constexpr std::array recipes{
    Recipe{5, Fewest::Clicks, 150, {8, 6, 0.06F}, 0.004F},
    Recipe{6, Fewest::Moves, 3000, {8, 10, 0.04F}, 0.004F},
    Recipe{7, Fewest::Moves, 800, {8, 10, 0.05F}, 0.004F},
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

bool runRecipe(const Recipe &recipe, const std::filesystem::path &weights, const std::filesystem::path &checkpoint)
{
    constexpr int roundsPerCheckpoint = 25;
    Schooling schooling(recipe);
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
    const std::vector<std::byte> bytes = sealWeights(schooling.estimator().bytes());
    return replace(weights, [&](std::ostream &file) {
        file.write(reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes));
    });
}

} // namespace

int main(int argc, char **argv)
{
    std::string names;
    for (const Recipe &recipe : recipes) {
        const std::string name = Estimator::nameOf(recipe.side, recipe.fewest);
        if (argc == 4 && name == argv[1]) {
            using std::filesystem::path;
            return runRecipe(recipe, path(argv[2]) / (name + ".bin"), path(argv[3]) / (name + ".checkpoint")) ? 0 : 1;
        }
        names += (names.empty() ? "" : "|") + name;
    }
    std::cerr << "Usage: clockslide-train-estimator " << names << " WEIGHTS_FOLDER CHECKPOINT_FOLDER\n";
    return 2;
}
