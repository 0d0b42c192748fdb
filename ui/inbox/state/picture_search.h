#pragma once

#include "core/io/pictures/album.h"
#include "core/io/storage/saved_game.h"
#include "ui/inbox/state/made_picture.h"

namespace clockslide::ui {

/// A picture of a solved puzzle.
struct SolvedPicture {
    QImage image;
    QString name; ///< Empty unless it is kept in the album.
};

/// What was found in a picture.
struct Sighting {
    picture::Finding finding;
    SolvedPicture solved = {};            ///< What its tiles were matched to, if they are pictures.
    std::optional<MadePicture> made = {}; ///< Set if that was put together from the tiles themselves.
};

/// A new game of what was found, with its tiles' picture.
io::AnyGame gameOf(const Sighting &sighting);

/// Looks for numbers, and for the tiles of any picture in the album. A solved picture that is `given` is tried first.
std::optional<Sighting> searchForKnown(const QImage &image, const picture::Clues &clues, const SolvedPicture &given,
                                       const io::Album &album);

/// The same; but if that gives little, the tiles are put together.
std::optional<Sighting> searchPicture(const QImage &image, const picture::Clues &clues, const SolvedPicture &given,
                                      const io::Album &album, const picture::Oversight &oversight = {});

/// Only for tiles that can be put together.
std::optional<Sighting> searchForJigsaw(const QImage &image, const picture::Clues &clues,
                                        const picture::Oversight &oversight);

/// Works out all that is not pinned.
Sighting putTogether(MadePicture made, const picture::Oversight &oversight);

/// Only for the tiles of one picture.
std::optional<Sighting> searchForTiles(const QImage &image, const picture::Clues &clues, const SolvedPicture &solved);

} // namespace clockslide::ui
