#include "ui/inbox/state/picture_search.h"

#include "core/io/pictures/artwork.h"
#include "core/io/pictures/picture_file.h"

namespace clockslide::ui {
namespace {

std::optional<Sighting> bestMatch(const QImage &image, const picture::Clues &clues,
                                  const std::vector<SolvedPicture> &pictures)
{
    std::vector<picture::Pixels> pixels(pictures.size());
    std::ranges::transform(pictures, pixels.begin(),
                           [](const SolvedPicture &solved) { return io::pixelsOf(solved.image); });
    const std::optional<picture::Finding> finding = picture::readTiles(io::pixelsOf(image), pixels, clues);
    return finding ? std::optional(Sighting{*finding, pictures[finding->original->index]}) : std::nullopt;
}

} // namespace

io::AnyGame gameOf(const Sighting &sighting)
{
    const auto &[finding, solved] = sighting;
    io::AnyGame game = io::newGame(finding.puzzle);
    if (finding.original)
        io::asGame(game).setArtwork(io::cutArtwork(solved.image, finding.original->corners,
                                                   std::get<sliding::Puzzle>(finding.puzzle).target,
                                                   !solved.name.isEmpty()));
    return game;
}

std::optional<Sighting> searchForTiles(const QImage &image, const picture::Clues &clues, const SolvedPicture &solved)
{
    return solved.image.isNull() ? std::nullopt : bestMatch(image, clues, {solved});
}

std::optional<Sighting> searchPicture(const QImage &image, const picture::Clues &clues, const SolvedPicture &given,
                                      const io::Album &album)
{
    if (std::optional<Sighting> tiles = searchForTiles(image, clues, given))
        return tiles;
    const std::optional<picture::Finding> numbers =
        picture::readNumbers(io::readerModels(), io::pixelsOf(image), clues);
    if (!numbers || !numbers->isSure()) {
        std::vector<SolvedPicture> kept;
        for (const QString &name : album.names()) {
            if (const QImage solved = album.picture(name); !solved.isNull())
                kept.push_back({solved, name});
        }
        // With a size and corners there is a match however bad, which must not push the numbers aside.
        if (std::optional<Sighting> tiles = bestMatch(image, clues, kept);
            tiles && (!numbers || tiles->finding.doubtfulCells.size() < numbers->doubtfulCells.size()))
            return tiles;
    }
    return numbers ? std::optional(Sighting{*numbers}) : std::nullopt;
}

} // namespace clockslide::ui
