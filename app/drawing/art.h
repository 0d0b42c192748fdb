#pragma once

#include "app/drawing/typefaces.h"

#include <QImage>

namespace clockslide::drawing {

enum class Genre { Photo, Painting, Cartoon };

/// The pictures that boards are cut from. Threads may share it.
class Art {
public:
    /// With no files, every picture is generated.
    Art() = default;

    /// Reads what `list` names, as art-packages.txt does, from packages that were unpacked in `folder`.
    Art(const QString &list, const QString &folder, Repertoire repertoire);

    int files(Genre genre) const { return static_cast<int>(m_pictures[static_cast<int>(genre)].size()); }

    /// A part of a picture, or a figure on a ground. For training it may be small, turned or recoloured.
    QImage draw(Dice &dice, Genre genre, QSize size) const;

private:
    QImage drawFigures(Dice &dice, const QImage &figure, Genre genre, QSize size) const;
    QImage partOf(Dice &dice, const QImage &picture, QSize size) const;

    Repertoire m_repertoire = Repertoire::Unseen;
    std::array<std::vector<QImage>, 3> m_pictures;
};

} // namespace clockslide::drawing
