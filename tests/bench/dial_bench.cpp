#include "core/picture/dial_tracker.h"
#include "tests/bench/bench.h"
#include "tests/support/drawn_dials.h"

#include <ctime>

namespace clockslide::bench {
namespace {

using drawing::Dice;

double cpuSecondsFor(const std::function<void()> &work)
{
    const std::clock_t began = std::clock();
    work();
    return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

void readWholeDials(const drawing::Typefaces &faces, std::uint64_t seed)
{
    std::array<int, 4> verdicts{};
    std::vector<double> times;
    for (int i = 0; i < 500; ++i) {
        Dice dice(seed + i);
        const clocks::Clock clock = testing::anyGameClock(dice, 5 + i % 9);
        const testing::Drawn drawn =
            testing::drawnFrom(testing::anyGameShot(dice, faces, clock, {}, i % 2 == 1), clock);
        const double seconds = cpuSecondsFor([&] { ++verdicts[static_cast<int>(verdictOn(drawn))]; });
        if (drawn.scene.image.width() == 1920)
            times.push_back(seconds);
    }
    printRow("500 of the game's clocks, half of them photos",
             QStringLiteral("%1 right, %2 doubted, %3 missed, %4 wrong")
                 .arg(verdicts[0])
                 .arg(verdicts[1])
                 .arg(verdicts[2])
                 .arg(verdicts[3]),
             "400 right, 450 with the doubted, none wrong");
    std::ranges::sort(times);
    printRow("CPU for those of 1920x1080: median, slowest",
             figure(times[times.size() / 2], 2, " s, ") + figure(times.back(), 2, " s"), "0.4 s");
}

void readHalfPlayedDials(const drawing::Typefaces &faces, std::uint64_t seed)
{
    int whole = 0;
    int smaller = 0;
    int sure = 0;
    for (int i = 0; i < 200; ++i) {
        Dice dice(seed + i);
        const bool isEverySecond = i % 4 == 0;
        const int nodes = isEverySecond ? 10 + 2 * dice.below(2) : 6 + dice.below(8);
        std::vector<bool> isCleared(nodes);
        for (int node = 0, count = isEverySecond ? nodes / 2 : 1 + dice.below(nodes / 2); node < count; ++node)
            isCleared[isEverySecond ? 2 * node : dice.below(nodes)] = true;
        const clocks::Clock clock = testing::anyGameClock(dice, nodes);
        const QImage image = testing::anyGameShot(dice, faces, clock, isCleared, dice.chance(0.5)).image;
        if (const auto finding = picture::readNumbers(io::readerModels(), io::pixelsOf(image))) {
            whole += finding->cells() == nodes ? 1 : 0;
            smaller += finding->cells() < nodes ? 1 : 0;
            sure += finding->isSure() ? 1 : 0;
        }
    }
    printRow("200 that are half played",
             QStringLiteral("%1 at their size, %2 smaller, %3 sure").arg(whole).arg(smaller).arg(sure), "none sure");
}

struct Following {
    int looks = 0;
    int found = 0;
    int misplaced = 0;
    int mistaken = 0;
    std::vector<double> times;
};

/// The camera moves between looks, and a disc is cleared at each.
void followOneDial(const drawing::Typefaces &faces, Dice &dice, Following &total)
{
    const clocks::Clock clock = testing::anyGameClock(dice, 5 + dice.below(9));
    const drawing::GameStyle style = anyGameStyle(dice.next(), faces);
    drawing::GameCamera camera = anyGameCamera(dice, faces.repertoire());
    std::vector<int> order(clock.size());
    std::iota(order.begin(), order.end(), 0);
    dice.shuffle(order);
    std::vector<int> others = clock.values();
    others[order.back()] = others[order.back()] % 6 + 1;
    std::vector<bool> isCleared(clock.size());
    std::optional<picture::DialPlace> last;
    for (int picks = 0; picks < clock.size(); isCleared[order[picks++]] = true) {
        drawing::GameScene scene = drawGameClock(style, clock, isCleared, camera, {1280, 720});
        for (int badge = picks; badge < std::min(picks + 4, clock.size()); ++badge)
            addBadge(scene, dice, style.face.value(), order[badge]);
        const picture::Pixels pixels = io::pixelsOf(scene.image);
        // Another turn of the changed clock may truly fit what is left, so only this place counts against it.
        const auto other = last ? locateDial(io::readerModels(), pixels, clocks::Clock(others), last) : std::nullopt;
        total.mistaken += other && testing::worstMiss(scene, other->corners) < 1 ? 1 : 0;
        std::optional<picture::DialPlace> place;
        const double seconds = cpuSecondsFor([&] { place = locateDial(io::readerModels(), pixels, clock, last); });
        if (last)
            total.times.push_back(seconds);
        ++total.looks;
        total.found += place ? 1 : 0;
        total.misplaced += place && testing::worstMiss(scene, place->corners, 0, place->isShown) > 0.5 ? 1 : 0;
        last = place ? place : last;
        camera.turn += dice.about(10);
        camera.tilt = std::clamp(camera.tilt + dice.about(4), 0.0, 62.0);
        camera.zoom = std::clamp(camera.zoom + dice.about(0.05), 0.6, 0.95);
    }
}

void followDials(const drawing::Typefaces &faces, std::uint64_t seed)
{
    Following total;
    for (int i = 0; i < 80; ++i) {
        Dice dice(seed + i);
        followOneDial(faces, dice, total);
    }
    printRow("Following 80 games under a moving camera",
             QStringLiteral("%1 of %2 looks, %3 misplaced").arg(total.found).arg(total.looks).arg(total.misplaced),
             "none misplaced");
    printRow("Looks that took a clock with one number changed", QString::number(total.mistaken), "none");
    std::ranges::sort(total.times);
    printRow("CPU for a look at 1280x720: median, slowest",
             figure(1000 * total.times[total.times.size() / 2], 0, " ms, ") +
                 figure(1000 * total.times.back(), 0, " ms"),
             "60 ms");
}

} // namespace

void measureDials()
{
    const drawing::Typefaces faces(drawing::Repertoire::Unseen);
    const QString named = qEnvironmentVariable("CLOCKSLIDE_SEED");
    const std::uint64_t seed = named.isEmpty() ? Random::freshSeed() % 1'000'000'000 : named.toULongLong();
    printRow("Font families that are left out of training", QString::number(faces.families()));
    printRow("CLOCKSLIDE_SEED", QString::number(seed));
    if (faces.families() == 0)
        return;
    readWholeDials(faces, seed);
    readHalfPlayedDials(faces, seed + 1000);
    followDials(faces, seed + 2000);
}

} // namespace clockslide::bench
