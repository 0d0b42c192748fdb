#include "app/train/captions/caption_examples.h"

#include "app/drawing/caption_words.h"
#include "app/drawing/ink.h"
#include "app/drawing/scene.h"
#include "app/drawing/surfaces.h"
#include "core/picture/digits/patch.h"

namespace clockslide::train {
namespace {

using drawing::Dice;
using drawing::Vocabulary;
using picture::Role;

/// Any word that is no keyword. Some are made up, so that the network learns the keywords and not the others.
QString otherWord(Dice &dice, const Vocabulary &words)
{
    if (dice.chance(0.6))
        return dice.oneOf(words.others);
    if (dice.chance(0.15))
        return QString::number(dice.below(30));
    const QString letters = (words.others + words.start + words.goal).join(QString());
    QString word;
    for (int length = 1 + dice.below(words.space.isEmpty() ? 3 : 8); length > 0; --length)
        word += words.space.isEmpty() && dice.chance(0.6) ? QChar(0x4E00 + dice.below(0x5000)) : dice.oneOf(letters);
    return words.start.contains(word) || words.goal.contains(word) ? words.others.front() : word;
}

/// What stands before the keyword, the keyword, and what stands after it.
QStringList pickCaption(Dice &dice, const Vocabulary &words, Role role)
{
    const int capitals = dice.below(7);
    const auto cased = [&](const QString &word) {
        return capitals == 0                                         ? word.toUpper()
               : capitals < 3 || (capitals == 3 && dice.chance(0.5)) ? word
                                                                     : word.left(1).toUpper() + word.mid(1);
    };
    QStringList parts{
        {},
        cased(role == Role::None ? otherWord(dice, words) : dice.oneOf(role == Role::Start ? words.start : words.goal)),
        {}};
    const QString space = dice.chance(0.06) ? "_" : words.space;
    if (dice.chance(0.25))
        parts[0] = cased(otherWord(dice, words)) + space;
    for (int more = dice.below(3); more > 0; --more)
        parts[2] += space + cased(otherWord(dice, words));
    const int marks = dice.below(10);
    parts[0].prepend(marks == 0 ? "(" : marks == 1 ? QString("(%1) ").arg(QChar(u'a' + dice.below(3))) : "");
    parts[2] += marks == 0 ? ")" : marks == 2 ? ":" : "";
    return parts;
}

QFont pickFont(Dice &dice, const drawing::Typefaces &faces, const Vocabulary &words)
{
    QFont font = faces.pick(dice).font;
    if (const QStringList families = QFontDatabase::families(words.script);
        words.script != QFontDatabase::Latin && !families.isEmpty()) {
        font = QFont(dice.oneOf(families));
        font.setBold(dice.chance(0.4));
        font.setPixelSize(100);
    }
    font.setLetterSpacing(QFont::PercentageSpacing, dice.between(95, 112));
    return font;
}

/// Its "numbers" are places along the line, each with its role for a value.
drawing::Scene drawCaption(Dice &dice, const drawing::Typefaces &faces)
{
    const Vocabulary &words = drawing::vocabularies()[dice.oneOf(std::array{0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 3})];
    const auto role = Role(dice.below(3));
    const QStringList parts = pickCaption(dice, words, role);
    const QFont font = pickFont(dice, faces, words);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addText(0, 0, font, parts.join(QString()));
    const QRectF line = path.boundingRect();
    const QFontMetricsF metrics(font);
    const double keyword = metrics.horizontalAdvance(parts[0]) + metrics.horizontalAdvance(parts[1]) / 2;

    const double height = dice.scale(words.space.isEmpty() ? 11 : 8, 26);
    const double zoom = height / std::max(line.height(), 20.0);
    const QTransform toScene = QTransform::fromTranslate(-line.x(), -line.center().y()) *
                               QTransform::fromScale(zoom * dice.scale(0.85, 1.18), zoom) *
                               QTransform::fromTranslate(2.5 * height, 1.5 * height);
    const QColor ground = dice.chance(0.5) ? QColor(Qt::white) : dice.colour();
    const QSize size(qRound(toScene.mapRect(line).width() + 5 * height), qRound(3 * height));
    drawing::Scene scene;
    scene.image = drawSurface(dice, drawing::Surface(dice.chance(0.7) ? 0 : dice.below(4)), size, ground, 25);
    QPainter painter(&scene.image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = drawing::Ink(dice, faces.pick(dice), drawing::Ink::Effect::Plain).colourOn(dice, ground);
    painter.fillPath(toScene.map(path), ink);
    // A board's edge or an underline may run close by.
    if (dice.chance(0.4))
        painter.fillRect(QRectF{dice.between(0, 3 * height),
                                height * (1.5 + dice.oneOf(std::array{-1, 1}) * dice.between(0.65, 1.2)),
                                dice.between(0.5, 1) * size.width(), height * dice.scale(0.04, 0.2)},
                         ink);
    painter.end();

    const auto add = [&](double x, Role answer) {
        scene.numbers.push_back({int(answer), toScene.map(QPointF(x, line.center().y())), {height, 0}, {0, height}});
    };
    for (int i = 0; i < 2; ++i)
        add(keyword + dice.between(-0.3, 0.3) * line.height(), role);
    for (int i = 0; i < 3; ++i) {
        if (const double x = dice.between(line.left(), line.right());
            role == Role::None || std::abs(x - keyword) > 0.9 * line.height())
            add(x, Role::None);
    }
    return scene;
}

} // namespace

std::vector<CaptionExample> drawCaptionExamples(std::uint64_t seed, const drawing::Typefaces &faces,
                                                const picture::CaptionModel &model)
{
    Dice dice(seed);
    drawing::Scene scene = drawCaption(dice, faces);
    if (dice.chance(0.5))
        degrade(scene, dice);
    const picture::Pyramid pyramid({scene.image.constBits(), scene.image.width(), scene.image.height(),
                                    static_cast<std::size_t>(scene.image.bytesPerLine())});
    std::vector<CaptionExample> examples;
    for (const drawing::Scene::Number &place : scene.numbers) {
        const double height = place.down.y();
        const picture::Point middle{place.middle.x(), place.middle.y() + dice.about(0.15) * height};
        examples.push_back({cutPatch(pyramid, {middle, height * std::exp(dice.about(0.25) + 0.03)}, model.network),
                            Role(place.value)});
    }
    return examples;
}

} // namespace clockslide::train
