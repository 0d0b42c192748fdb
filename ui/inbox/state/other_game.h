#pragma once

#include "core/io/pictures/album.h"
#include "ui/inbox/state/excerpt.h"
#include "ui/support/settings.h"

namespace clockslide::ui {

/// What the last picture has told of the game that is being followed: the puzzle as the user confirmed it, and where it
/// is on the desktop. A game's target is remembered by its board's size and mean colour, which no shuffle changes.
class OtherGame : public QObject {
    Q_OBJECT

public:
    OtherGame(Settings &settings, io::Album album) : m_settings(settings), m_album(std::move(album)) {}

    /// `source` is the part of the desktop that the picture shows; null if that is not known.
    void confirm(const QImage &picture, const picture::Finding &finding, const QRect &source);
    void forget();

    /// Null unless the last picture showed a board of this size, or a clock of this many numbers.
    const Excerpt *board(sliding::Size size) const;
    const Excerpt *clock(int nodes) const;

    /// On the desktop; null if it is not known.
    QRect place() const { return m_place; }

    const io::Album &album() const { return m_album; }

    /// The target that was last used for a board that looks like this one.
    std::optional<sliding::Board> knownTarget(const QImage &picture, const picture::Finding &finding) const;

    /// For the board that was confirmed, if the target fits that.
    void rememberTarget(const sliding::Board &target);

signals:
    void changed();

private:
    Settings &m_settings;
    io::Album m_album;
    std::optional<Excerpt> m_confirmed;
    QRect m_place;
};

} // namespace clockslide::ui
