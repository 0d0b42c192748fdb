#include "app/drawing/art.h"

#include "app/drawing/surfaces.h"

#include <QDirIterator>
#include <QImageReader>
#include <QPainter>

#include <span>

namespace clockslide::drawing {
namespace {

QStringList filesLike(const QString &path)
{
    const QFileInfo pattern(path);
    QStringList files;
    for (QDirIterator found(pattern.path(), {pattern.fileName()}, QDir::Files | QDir::NoSymLinks,
                            QDirIterator::Subdirectories);
         found.hasNext();)
        files += found.next();
    files.sort();
    return files;
}

/// Null for what nobody would make a puzzle of: an icon, a banner or a few strokes.
QImage readArt(const QString &path)
{
    QImageReader reader(path);
    const QSize size = reader.size();
    const int shorter = std::min(size.width(), size.height());
    const int longer = std::max(size.width(), size.height());
    if (shorter < 300 || longer > 2 * shorter || longer > 7000 || QFileInfo(path).size() < 20'000)
        return {};
    const int most = reader.format() == "png" ? 600 : 900;
    if (shorter > most)
        reader.setScaledSize(size * most / shorter);
    const QImage image = reader.read();
    return image.convertToFormat(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
}

QImage generatedArt(Dice &dice, Genre genre, QSize size)
{
    if (genre != Genre::Cartoon)
        return drawLandscape(dice, size);
    std::vector<QColor> colours(3 + dice.below(6));
    std::ranges::generate(colours, [&] { return dice.colour(); });
    return drawCartoon(dice, size, colours, size.width() * dice.scale(0.1, 0.3));
}

/// A few dozen photographs must stand for all, so their colours are mixed anew.
void recolour(Dice &dice, QImage &image)
{
    std::array order{0, 1, 2};
    dice.shuffle(order);
    const double gamma = dice.scale(0.6, 1.8);
    std::array<std::array<uchar, 256>, 3> curves{};
    for (auto &curve : curves) {
        const double own = gamma * dice.scale(0.85, 1.18);
        for (int value = 0; value < 256; ++value)
            curve[value] = static_cast<uchar>(qRound(255 * std::pow(value / 255.0, own)));
    }
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(image.scanLine(y)), image.width())) {
            const std::array parts{qRed(pixel), qGreen(pixel), qBlue(pixel)};
            pixel = qRgb(curves[0][parts[order[0]]], curves[1][parts[order[1]]], curves[2][parts[order[2]]]);
        }
    }
}

/// Makes flat art of any picture: areas of one colour, with hard edges.
void posterise(Dice &dice, QImage &image)
{
    const QSize size = image.size();
    image = image.scaled(size / dice.scale(2, 12), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const int step = 12 + dice.below(40);
    const auto flat = [step](int value) { return std::min(value / step * step + step / 2, 255); };
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(image.scanLine(y)), image.width()))
            pixel = qRgb(flat(qRed(pixel)), flat(qGreen(pixel)), flat(qBlue(pixel)));
    }
}

} // namespace

Art::Art(const QString &list, const QString &folder, Repertoire repertoire) : m_repertoire(repertoire)
{
    QFile file(list);
    if (!file.open(QIODevice::ReadOnly))
        return;
    while (!file.atEnd()) {
        const QStringList words = QString::fromUtf8(file.readLine()).simplified().split(u' ');
        if (words.size() != 4 || words[0] != (repertoire == Repertoire::Training ? u"training" : u"unseen"))
            continue;
        auto &pictures = m_pictures.at(QStringList{"photo", "painting", "cartoon"}.indexOf(words[1]));
        for (const QString &path : filesLike(folder + u'/' + words[2] + "/usr/share/" + words[3])) {
            if (const QImage picture = readArt(path); !picture.isNull())
                pictures.push_back(picture);
        }
    }
}

QImage Art::partOf(Dice &dice, const QImage &picture, QSize size) const
{
    const double share = dice.scale(m_repertoire == Repertoire::Training ? 0.25 : 0.6, 1);
    const QSize part = (size.scaled(picture.size(), Qt::KeepAspectRatio) * share).boundedTo(picture.size());
    const QPoint at{dice.below(picture.width() - part.width() + 1), dice.below(picture.height() - part.height() + 1)};
    return picture.copy({at, part}).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage Art::drawFigures(Dice &dice, const QImage &figure, Genre genre, QSize size) const
{
    const QColor ground = dice.chance(0.35) ? QColor(Qt::white) : dice.colour();
    const bool isPlain = dice.chance(genre == Genre::Cartoon ? 0.6 : 0.15);
    QImage image = genre == Genre::Painting && dice.chance(0.5)
                       ? draw(dice, Genre::Photo, size)
                       : drawSurface(dice, isPlain ? Surface::Flat : Surface::Shaded, size, ground, 60);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int more = genre == Genre::Cartoon && dice.chance(0.5) ? 2 + dice.below(5) : 0; more > 0; --more) {
        const QImage &other = dice.oneOf(m_pictures[static_cast<int>(genre)]);
        const QImage small =
            other.scaled(size * dice.between(0.35, 0.7), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        painter.drawImage(QPoint{dice.below(size.width()), dice.below(size.height())} - small.rect().center(), small);
    }
    const QImage large =
        figure.scaled(size * dice.between(0.95, 1.3), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    painter.drawImage(image.rect().center() - large.rect().center(), large);
    painter.end();
    return image;
}

QImage Art::draw(Dice &dice, Genre genre, QSize size) const
{
    const bool isTraining = m_repertoire == Repertoire::Training;
    if (files(genre) == 0 || (isTraining && genre == Genre::Cartoon && dice.chance(0.2)))
        return generatedArt(dice, genre, size);
    const bool isTurned = isTraining && dice.chance(0.3);
    const QSize own = isTurned ? size.transposed() : size;
    const QImage &picture = dice.oneOf(m_pictures[static_cast<int>(genre)]);
    QImage image = picture.hasAlphaChannel() ? drawFigures(dice, picture, genre, own) : partOf(dice, picture, own);
    if (isTurned)
        image = image.transformed(QTransform().rotate(90));
    if (isTraining && dice.chance(0.5))
        image = image.transformed(QTransform::fromScale(-1, 1));
    if (isTraining && dice.chance(0.12))
        posterise(dice, image);
    if (isTraining && dice.chance(0.6))
        recolour(dice, image);
    return image;
}

} // namespace clockslide::drawing
