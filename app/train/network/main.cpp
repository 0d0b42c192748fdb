// Remakes the weights in resources/weights, from random boards and one seed.

#include "app/train/network/trainer.h"
#include "app/train/saving.h"
#include "core/sliding/search/nnue/weights_file.h"
#include "core/support/process.h"

using namespace clockslide;
using namespace clockslide::sliding;
using namespace clockslide::train;

namespace {

constexpr std::uint64_t seed = 1;

constexpr Lookahead lookahead{8, 10, 0.02F};

// Each home of the blank starts from the one before. The standard target's corner comes again, to gain from them all.
constexpr std::array courses{
    Course{0, 700, lookahead, 0.007F, 3},  Course{1, 1100, lookahead, 0.005F, 3}, Course{2, 800, lookahead, 0.004F, 3},
    Course{7, 800, lookahead, 0.004F, 3},  Course{12, 400, lookahead, 0.004F, 3}, Course{6, 800, lookahead, 0.004F, 3},
    Course{0, 1500, lookahead, 0.004F, 3},
};

} // namespace

int main(int argc, char **argv)
{
    if (argc != 2 || !std::filesystem::is_directory(argv[1])) {
        std::cerr << "Usage: clockslide-train FOLDER\n";
        return 2;
    }
    Team team(usableCores());
    Tables tables;
    for (const Pattern &pattern : patternsFor(Network::size))
        tables.emplace(pattern, PatternDatabase::build(pattern, team));

    Random random(seed);
    NetworkModel model(random);
    for (const Course &course : courses) {
        runCourse(model, course, tables, random.next(), team, [&](int round, float error) {
            std::cerr << "home " << course.blankHome << ", round " << round << ": mean squared error " << error << '\n';
        });
        const auto path = std::filesystem::path(argv[1]) / ("place-" + std::to_string(course.blankHome) + ".bin");
        if (!replaceFile(path, sealWeights(std::as_bytes(std::span(model.quantised().get(), 1)))))
            return 1;
    }
    return 0;
}
