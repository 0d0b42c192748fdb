#include "ui/session/pictures/scan.h"

#include "core/io/pictures/artwork.h"
#include "core/io/pictures/picture_file.h"
#include "core/picture/projection.h"

#include <numbers>

namespace clockslide::ui {

using picture::Clues;
using picture::Finding;

namespace {

picture::Corners middlePartOf(QSize size)
{
    const picture::Point whole{1.0 * size.width(), 1.0 * size.height()};
    return picture::cornersOf(whole * 0.1, whole * 0.9);
}

Clues shapeOf(const Finding &finding)
{
    if (const auto *puzzle = std::get_if<sliding::Puzzle>(&finding.puzzle))
        return {Clues::Kind::Board, puzzle->size()};
    return {Clues::Kind::Clock, {}, std::get<clocks::Clock>(finding.puzzle).size()};
}

} // namespace

Scan::Scan(io::Album album) : m_album(std::move(album)), m_shape{Clues::Kind::Board, sliding::Size{4, 4}}
{
    connect(&m_reader, &Runner::failed, this, &Scan::failed);
    connect(&m_reader, &Runner::finished, this, &Scan::changed);
}

void Scan::open(const QImage &image, const QImage &inPlay)
{
    const QImage earlier = isGuesswork() ? m_image : QImage();
    m_image = image;
    m_preview = {};
    m_sighting.reset();
    m_clues = {};
    m_corners = middlePartOf(image.size());
    start([image, earlier, inPlay, album = m_album]() -> Result {
        const std::optional<Sighting> own = searchPicture(image, {}, {}, album);
        if (own && own->finding.isSure())
            return {image, own};
        // A board has seams, and so the solved picture is seldom taken for one. Most people paste the board first.
        for (const auto &[board, solved] : {std::pair(earlier, image), {image, earlier}, {image, inPlay}}) {
            if (const std::optional<Sighting> tiles =
                    board.isNull() ? std::nullopt : searchForTiles(board, {}, {solved, {}}))
                return {board, tiles, tiles->solved};
        }
        return {image, own};
    });
}

bool Scan::isGuesswork() const
{
    return !finding() ||
           2 * std::ssize(finding()->doubtfulCells) > (m_shape.size ? m_shape.size->cells() : m_shape.nodes);
}

void Scan::close()
{
    if (!isOpen())
        return;
    m_reader.discard();
    m_image = m_preview = {};
    m_given = {};
    m_sighting.reset();
    emit changed();
}

void Scan::start(const std::function<Result()> &work)
{
    m_reader.start([this, work, known = m_image.cacheKey(), preview = m_preview](const std::stop_token &,
                                                                                 const Runner::Post &post) {
        constexpr int longestSide = 2560;
        const Result result = work();
        const QSize size =
            result.image.size().boundedTo(result.image.size().scaled(longestSide, longestSide, Qt::KeepAspectRatio));
        const bool isKnown = !preview.isNull() && result.image.cacheKey() == known;
        post([this, result,
              small = isKnown ? preview
                              : result.image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                                    Qt::SmoothTransformation)] { take(result, small); });
    });
    emit changed();
}

void Scan::take(const Result &result, const QImage &preview)
{
    m_image = result.image;
    m_preview = preview;
    m_given = result.given;
    m_sighting = result.sighting;
    m_beforeCorrection.reset();
    if (finding()) {
        m_corners = finding()->corners;
        m_shape = shapeOf(*finding());
    }
}

/// What the user has not said is looked for first. If that fails, what the window shows is taken as said.
void Scan::readAgain(const std::function<SolvedPicture()> &given)
{
    Clues shown = m_shape;
    shown.corners = m_corners;
    const bool isTold = m_clues.corners || m_clues.kind != Clues::Kind::Either;
    start([given, image = m_image, clues = m_clues, shown, isTold, album = m_album]() -> Result {
        const SolvedPicture solved = given();
        const std::optional<Sighting> found = searchPicture(image, clues, solved, album);
        return {image, found || !isTold ? found : searchPicture(image, shown, solved, album), solved};
    });
}

void Scan::setCorners(const picture::Corners &corners)
{
    if (!picture::areConvex(corners))
        return;
    m_clues.corners = m_corners = corners;
    readAgain([given = m_given] { return given; });
}

void Scan::setShape(const Clues &shape)
{
    m_shape = shape;
    m_clues = {shape.kind, shape.size, shape.nodes, m_clues.corners};
    readAgain([given = m_given] { return given; });
}

void Scan::openSolved(const QString &path)
{
    readAgain([path] { return SolvedPicture{io::openPicture(path), {}}; });
}

int Scan::numberAt(int cell) const
{
    const auto *puzzle = std::get_if<sliding::Puzzle>(&finding()->puzzle);
    return puzzle ? puzzle->board.tile(cell) : std::get<clocks::Clock>(finding()->puzzle).value(cell);
}

bool Scan::correct(int cell, int number, bool continuesLast)
{
    if (!finding() || isBusy())
        return false;
    const Finding before = continuesLast ? m_beforeCorrection.value_or(*finding()) : *finding();
    Finding after = before;
    std::erase(after.doubtfulCells, cell);
    if (auto *puzzle = std::get_if<sliding::Puzzle>(&after.puzzle)) {
        if (number >= puzzle->size().cells())
            return false;
        const int other = puzzle->board.cellsByTile()[number];
        puzzle->board.exchange(cell, other);
        if (other != cell && !std::ranges::binary_search(after.doubtfulCells, other))
            after.doubtfulCells.insert(std::ranges::lower_bound(after.doubtfulCells, other), other);
    } else {
        std::vector<int> values = std::get<clocks::Clock>(after.puzzle).values();
        if (number < 1 || number > 99)
            return false;
        values[cell] = number;
        after.puzzle = clocks::Clock(values);
    }
    m_beforeCorrection = before;
    m_sighting->finding = after;
    emit changed();
    return true;
}

void Scan::turn(int nodes)
{
    if (!finding() || isBusy() || m_shape.nodes == 0)
        return;
    Finding &turned = m_sighting->finding;
    std::vector<int> values = std::get<clocks::Clock>(turned.puzzle).values();
    const int count = m_shape.nodes;
    std::ranges::rotate(values, values.begin() + (nodes + count) % count);
    turned.puzzle = clocks::Clock(values);
    for (int &node : turned.doubtfulCells)
        node = (node - nodes + count) % count;
    std::ranges::sort(turned.doubtfulCells);
    turned.isTopDoubtful = false;
    const picture::Projection before(turned.corners);
    for (int corner = 0; corner < 4; ++corner) {
        const picture::Point middle{0.5, 0.5};
        const picture::Point onRing = picture::middleOfNode(count, nodes + count * (corner - 0.5) / 4);
        turned.corners[corner] = before(middle + (onRing - middle) * std::numbers::sqrt2);
    }
    m_corners = turned.corners;
    m_beforeCorrection.reset();
    emit changed();
}

void Scan::keepSolved(const QString &name)
{
    if (!solved() || isBusy())
        return;
    try {
        // Only the puzzle is kept, and nothing else that was on the screen.
        const sliding::Size size = *m_shape.size;
        const int side = std::min(64, 512 / std::max(size.width, size.height));
        m_album.keep(name, io::straightened(solved()->image, finding()->original->corners,
                                            QSize(size.width, size.height) * side));
        m_given.name = m_sighting->solved.name = name.simplified();
        emit changed();
    } catch (const Error &error) {
        emit failed(error.message());
    }
}

void Scan::forget(const QString &name)
{
    try {
        m_album.forget(name);
        if (solved() && solved()->name == name)
            m_given.name = m_sighting->solved.name = QString();
        emit changed();
    } catch (const Error &error) {
        emit failed(error.message());
    }
}

Import Scan::import() const
{
    Import import{io::newGame(finding()->puzzle), false, solved() != nullptr};
    if (solved())
        io::asGame(import.game)
            .setArtwork(io::cutArtwork(solved()->image, finding()->original->corners,
                                       std::get<sliding::Puzzle>(finding()->puzzle).target));
    return import;
}

} // namespace clockslide::ui
