#include "core/io/pictures/orientation.h"

#include <QDataStream>
#include <QIODevice>
#include <QTransform>
#include <QtEndian>

#include <cassert>

namespace clockslide::io {
namespace {

/// Both formats are a header, and then chunks that each begin with a length and a name.
QByteArray exifChunkOf(QIODevice &device)
{
    device.seek(0);
    const QByteArray header = device.read(12);
    const bool isPng = header.startsWith("\x89PNG");
    if (!isPng && !header.endsWith("WEBP"))
        return {};
    constexpr qint64 mostBytes = 1 << 16;
    for (qint64 at = isPng ? 8 : 12; device.seek(std::min(at, device.size()));) {
        const QByteArray chunk = device.read(8);
        if (chunk.size() < 8)
            break;
        const qint64 length =
            isPng ? qFromBigEndian<quint32>(chunk.data()) : qFromLittleEndian<quint32>(chunk.data() + 4);
        if (isPng ? chunk.endsWith("eXIf") : chunk.startsWith("EXIF"))
            return device.read(std::min(length, mostBytes));
        at += 8 + length + (isPng ? 4 : length % 2); // A checksum follows, or a byte of padding.
    }
    return {};
}

} // namespace

int exifOrientation(QIODevice &device)
{
    QByteArray tiff = exifChunkOf(device);
    if (tiff.startsWith("Exif")) // Some programs copy JPEG's prefix too.
        tiff.remove(0, 6);
    QDataStream stream(tiff);
    stream.setByteOrder(tiff.startsWith("II") ? QDataStream::LittleEndian : QDataStream::BigEndian);
    const auto next = [&stream](auto number) {
        stream >> number;
        return number;
    };
    stream.skipRawData(4);
    stream.device()->seek(std::min<qint64>(next(quint32{}), tiff.size()));
    constexpr quint16 orientationTag = 0x112;
    for (int left = next(quint16{}); left > 0 && stream.status() == QDataStream::Ok; --left) {
        const quint16 tag = next(quint16{});
        stream.skipRawData(6);
        const quint16 value = next(quint16{});
        stream.skipRawData(2);
        if (tag == orientationTag && value >= 1 && value <= 8)
            return value;
    }
    return 1;
}

QImage turnedUpright(const QImage &image, int orientation)
{
    assert(orientation >= 1 && orientation <= 8);
    // By orientation: where a step to the right goes, and then where a step down does.
    constexpr std::array<std::array<int, 4>, 8> turns{{{1, 0, 0, 1},
                                                       {-1, 0, 0, 1},
                                                       {-1, 0, 0, -1},
                                                       {1, 0, 0, -1},
                                                       {0, 1, 1, 0},
                                                       {0, 1, -1, 0},
                                                       {0, -1, -1, 0},
                                                       {0, -1, 1, 0}}};
    const auto [a, b, c, d] = turns[orientation - 1];
    return image.transformed(QTransform(a, b, c, d, 0, 0));
}

} // namespace clockslide::io
