#include "app/train/digits/examples.h"

#include "core/picture/digits/blobs.h"

namespace clockslide::train {
namespace {

using drawing::Dice;
using drawing::emptyCell;
using drawing::Scene;
using picture::Place;
using picture::Point;

Point pointOf(QPointF point)
{
    return {point.x(), point.y()};
}

Scene drawAnyScene(Dice &dice, const drawing::Typefaces &faces, double pictured)
{
    const bool isRing = dice.chance(0.15);
    const sliding::Size size{4 + dice.below(2), 4 + dice.below(2)};
    const int most = isRing ? dice.oneOf(std::array{6, 9, 9, 15})
                            : dice.oneOf(std::array{9, 15, 15, 24, 24, 48, 99, 99, 255, 255, 255});
    std::vector<int> numbers(isRing ? 6 + dice.below(8) : size.cells());
    for (int &number : numbers) {
        number = 1 + dice.below(most);
        if (dice.chance(0.1))
            number = dice.chance(0.75) ? emptyCell : most > 99 ? 256 + dice.below(744) : 0;
    }
    const double height = dice.scale(7.5, 30);
    Scene scene = isRing                                  ? drawRing(dice, faces, numbers, height)
                  : pictured > 0 && dice.chance(pictured) ? drawPicturedBoard(dice, faces, size, numbers, height)
                                                          : drawBoard(dice, faces, size, numbers, height);
    degrade(scene, dice);
    return scene;
}

/// As the reader will meet it: upright from a blob, or straightened by a grid, and in neither case exactly.
Place roughPlaceOf(const Scene::Number &number, Dice &dice)
{
    const Point across = pointOf(number.across);
    const Point down = pointOf(number.down);
    Place place{pointOf(number.middle) + Point{dice.about(0.24), dice.about(0.22)} * down.length(),
                down.length() * std::exp(dice.about(0.3) + 0.03)};
    if (dice.chance(0.5)) {
        place.across = across * (1 / across.length()) + Point{dice.about(0.1), dice.about(0.1)};
        place.down = down * (1 / down.length()) + Point{dice.about(0.1), 0};
    }
    return place;
}

/// The number that a place shows, or nothing if it is too near to one to be called right or wrong.
std::optional<int> numberAt(const Scene &scene, const Place &place)
{
    for (const QRectF &box : scene.otherDigits) {
        if (box.contains(place.middle.x, place.middle.y))
            return std::nullopt;
    }
    for (const Scene::Number &number : scene.numbers) {
        const double height = pointOf(number.down).length();
        const double off = (pointOf(number.middle) - place.middle).length() / height;
        const double misfit = std::abs(std::log(place.height / height));
        if (number.value != emptyCell && off < 0.32 && misfit < 0.55)
            return off < 0.16 && misfit < 0.28 ? std::optional(number.value) : std::nullopt;
    }
    return emptyCell;
}

} // namespace

std::vector<DigitExample> drawExamples(std::uint64_t seed, const drawing::Typefaces &faces, double pictured,
                                       const picture::DigitModel &model)
{
    Dice dice(seed);
    const Scene scene = drawAnyScene(dice, faces, pictured);
    const picture::Pyramid pyramid({scene.image.constBits(), scene.image.width(), scene.image.height(),
                                    static_cast<std::size_t>(scene.image.bytesPerLine())});
    std::vector<DigitExample> examples;
    const auto add = [&](const Place &place, std::optional<int> number, bool forReader) {
        if (number)
            examples.push_back({cutPatch(pyramid, place, model.spotter),
                                forReader ? cutPatch(pyramid, place, model.reader) : std::vector<float>(), *number});
    };
    for (const Scene::Number &number : scene.numbers) {
        Place place = roughPlaceOf(number, dice);
        add(place, number.value, true);
        if (dice.chance(0.12)) {
            place.middle = place.middle + Point{dice.about(2), dice.about(1.2)} * place.height;
            add(place, numberAt(scene, place), true);
        }
    }

    const int level = dice.below(std::min(pyramid.levels(), 3));
    std::vector<picture::Blob> blobs =
        picture::distinctBlobs(findBlobs(pyramid, level, {{}, pyramid.level(level).size()}));
    dice.shuffle(blobs);
    blobs.resize(std::min<std::size_t>(blobs.size(), 40));
    // The reader needs only those that get past the spotter, and a few others.
    picture::Activations activations;
    int forReader = 8;
    for (const picture::Blob &blob : blobs) {
        const std::span<const float> spotted =
            model.spotter.run(cutPatch(pyramid, blob.place(), model.spotter), activations);
        const std::optional<int> number = numberAt(scene, blob.place());
        const bool isHard = number == emptyCell && spotted[1] - spotted[0] > -2;
        add(blob.place(), number, (isHard || dice.chance(0.08)) && forReader-- > 0);
    }
    return examples;
}

} // namespace clockslide::train
