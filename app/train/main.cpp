// Remakes the weights in resources/weights, from random boards and one seed.

#include "app/train/trainer.h"
#include "core/sliding/search/learned/weights_file.h"

#include <filesystem>
#include <fstream>
#include <iostream>

using namespace clockslide;
using namespace clockslide::sliding;
using namespace clockslide::train;

namespace {

constexpr std::uint64_t seed = 1;

// Cheap labels first, since an untrained network cannot use good ones. Each later home of the blank starts from the one
// before.
constexpr std::array courses{
    Course{0, 30, {16, 12}, 0.002F, 6},   Course{0, 200, {24, 16}, 0.001F, 8},   Course{0, 200, {40, 20}, 0.0005F, 8},
    Course{1, 100, {24, 16}, 0.0007F, 8}, Course{2, 100, {24, 16}, 0.0007F, 8},  Course{7, 100, {24, 16}, 0.0007F, 8},
    Course{6, 100, {24, 16}, 0.0007F, 8}, Course{12, 100, {24, 16}, 0.0007F, 8},
};

bool save(const Network &network, const std::filesystem::path &path)
{
    std::ofstream file(path, std::ios::binary);
    const std::vector<std::byte> bytes = sealWeights(std::as_bytes(std::span(&network, 1)));
    file.write(reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes));
    return file.flush().good();
}

} // namespace

int main(int argc, char **argv)
{
    if (argc != 2 || !std::filesystem::is_directory(argv[1])) {
        std::cerr << "Usage: clockslide-train FOLDER\n";
        return 2;
    }
    Team team(Team::cores());
    Tables tables;
    for (const Pattern &pattern : patternsFor(Network::size))
        tables.emplace(pattern, PatternTable::build(pattern, team));

    Random random(seed);
    Model model(random);
    for (const Course &course : courses) {
        runCourse(model, course, tables, random.next(), team, [&](int round, float error) {
            std::cerr << "home " << course.blankHome << ", round " << round << ": mean squared error " << error << '\n';
        });
        const auto path = std::filesystem::path(argv[1]) / ("place-" + std::to_string(course.blankHome) + ".bin");
        if (!save(*model.quantised(), path)) {
            std::cerr << "Cannot write " << path << '\n';
            return 1;
        }
    }
    return 0;
}
