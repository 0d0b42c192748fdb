#include "ui/inbox/state/picture_search.h"

#include "core/io/pictures/artwork.h"
#include "core/io/pictures/picture_file.h"
#include "core/picture/jigsaw/jigsaw_reader.h"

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

/// For a step of the work, which takes it from one share to another.
picture::Oversight partOf(const picture::Oversight &whole, double from, double to)
{
    return {whole.stop, [=](double share) {
                if (whole.progress)
                    whole.progress(from + share * (to - from));
            }};
}

/// The share of the work that is done once a jigsaw has been found.
constexpr double foundAt = 0.6;

Sighting sightingOf(picture::Jigsaw jigsaw, const picture::Oversight &oversight)
{
    return putTogether({std::make_shared<picture::Jigsaw>(std::move(jigsaw))}, partOf(oversight, foundAt, 1));
}

} // namespace

io::AnyGame gameOf(const Sighting &sighting)
{
    const auto &[finding, solved, made] = sighting;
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

std::optional<Sighting> searchForKnown(const QImage &image, const picture::Clues &clues, const SolvedPicture &given,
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

std::optional<Sighting> searchPicture(const QImage &image, const picture::Clues &clues, const SolvedPicture &given,
                                      const io::Album &album, const picture::Oversight &oversight)
{
    if (std::optional<Sighting> tiles = searchForTiles(image, clues, given))
        return tiles;
    const std::optional<Sighting> known = searchForKnown(image, clues, {}, album);
    const auto jigsaw =
        picture::findJigsawInstead(known ? std::optional(known->finding) : std::nullopt, io::readerModels().seams,
                                   io::pixelsOf(image), clues, partOf(oversight, foundAt / 2, foundAt));
    return jigsaw ? sightingOf(*jigsaw, oversight) : known;
}

std::optional<Sighting> searchForJigsaw(const QImage &image, const picture::Clues &clues,
                                        const picture::Oversight &oversight)
{
    const auto jigsaw =
        picture::findJigsaw(io::readerModels().seams, io::pixelsOf(image), clues, partOf(oversight, 0, foundAt));
    return jigsaw ? std::optional(sightingOf(*jigsaw, oversight)) : std::nullopt;
}

Sighting putTogether(MadePicture made, const picture::Oversight &oversight)
{
    made.assembly = assemble(*made.jigsaw, made.pins, oversight);
    return {findingOf(*made.jigsaw, made.assembly), {made.image(), {}}, made};
}

} // namespace clockslide::ui
