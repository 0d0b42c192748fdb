#include "ui/inbox/state/made_picture.h"

#include <QPainter>

namespace clockslide::ui {

bool MadePicture::isDoubtful(int home) const
{
    return !isPinned(home) && std::ranges::binary_search(assembly.doubtful, assembly.pieces[home]);
}

std::vector<int> MadePicture::groupAt(int home) const
{
    std::vector<int> homes;
    for (int other = 0; other < size().cells(); ++other) {
        if (assembly.groups[other] == assembly.groups[home])
            homes.push_back(other);
    }
    return homes;
}

QImage MadePicture::faceAt(int home) const
{
    const picture::Pixels face = jigsaw->face(assembly.pieces[home]);
    return {face.bytes, face.width, face.height, static_cast<qsizetype>(face.bytesPerRow), QImage::Format_RGB32};
}

QImage MadePicture::image() const
{
    QImage whole(size().width * jigsaw->faceWidth, size().height * jigsaw->faceHeight, QImage::Format_RGB32);
    QPainter painter(&whole);
    for (int home = 0; home < size().cells(); ++home)
        painter.drawImage(size().column(home) * jigsaw->faceWidth, size().row(home) * jigsaw->faceHeight, faceAt(home));
    painter.end();
    return whole;
}

void MadePicture::pin(const picture::Pins &wanted)
{
    pins = wanted;
    const int blank = pins.blank < 0 ? assembly.blank() : pins.blank;
    for (const auto &[piece, home] : pins.homes) {
        const int from = assembly.homeOf(piece);
        std::swap(assembly.pieces[from], assembly.pieces[home]);
        std::swap(assembly.groups[from], assembly.groups[home]);
    }
    assembly.hole = assembly.homeOf(blank);
}

} // namespace clockslide::ui
