#include "ui/inbox/state/other_game.h"

#include "core/io/pictures/artwork.h"
#include "core/io/pictures/picture_file.h"
#include "core/io/text.h"
#include "core/io/text/puzzle_text.h"

#include <QColor>
#include <QTransform>

namespace clockslide::ui {
namespace {

QColor meanColourOf(const QImage &picture, const picture::Finding &finding)
{
    return io::straightened(picture, finding.corners, {64, 64})
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0);
}

/// The target of a stored line, "#rrggbb START -> TARGET", if that is of a game like this.
std::optional<sliding::Board> targetIn(const QString &line, const QColor &colour, const sliding::Board &board)
{
    constexpr int tolerance = 18; // More would forgive a highlighted tile, and mistake one game for another.
    const QColor stored(line.section(u' ', 0, 0));
    if (std::abs(stored.red() - colour.red()) + std::abs(stored.green() - colour.green()) +
            std::abs(stored.blue() - colour.blue()) >
        tolerance)
        return std::nullopt;
    try {
        const sliding::Board target = io::readPuzzle(line.section(u' ', 1)).target;
        return target.size() == board.size() && target.numbering() == board.numbering() ? std::optional(target)
                                                                                        : std::nullopt;
    } catch (const Error &) {
        return std::nullopt;
    }
}

} // namespace

void OtherGame::confirm(const QImage &picture, const picture::Finding &finding, const QRect &source)
{
    m_confirmed = Excerpt::of(picture, finding);
    const double scale = 1.0 * source.width() / picture.width();
    m_place = source.isNull()
                  ? QRect()
                  : QRect(source.topLeft() + m_confirmed->origin * scale, m_confirmed->image.size() * scale);
    emit changed();
}

void OtherGame::forget()
{
    m_confirmed.reset();
    m_place = {};
    emit changed();
}

const Excerpt *OtherGame::board(sliding::Size size) const
{
    const auto *puzzle = m_confirmed ? std::get_if<sliding::Puzzle>(&m_confirmed->finding.puzzle) : nullptr;
    return puzzle && puzzle->size() == size ? &*m_confirmed : nullptr;
}

const Excerpt *OtherGame::clock(int nodes) const
{
    const auto *clock = m_confirmed ? std::get_if<clocks::Clock>(&m_confirmed->finding.puzzle) : nullptr;
    return clock && clock->size() == nodes ? &*m_confirmed : nullptr;
}

std::optional<sliding::Board> OtherGame::knownTarget(const QImage &picture, const picture::Finding &finding) const
{
    if (m_settings.targets().isEmpty())
        return std::nullopt;
    const QColor colour = meanColourOf(picture, finding);
    for (const QString &line : m_settings.targets()) {
        if (const std::optional<sliding::Board> target = targetIn(line, colour, finding.board()))
            return target;
    }
    return std::nullopt;
}

void OtherGame::rememberTarget(const sliding::Board &target)
{
    constexpr qsizetype mostGames = 30;
    const Excerpt *seen = board(target.size());
    if (!seen || seen->finding.original || seen->finding.board().numbering() != target.numbering())
        return;
    const QColor colour = meanColourOf(seen->image, seen->finding);
    QStringList lines = m_settings.targets();
    lines.removeIf([&](const QString &line) { return targetIn(line, colour, target).has_value(); });
    if (target != target.inOrder())
        lines.prepend(colour.name() + u' ' + io::puzzleLine({target, target}));
    m_settings.targets.set(lines.mid(0, mostGames));
}

} // namespace clockslide::ui
