#include "ui/inbox/state/scan.h"

#include "core/io/pictures/artwork.h"
#include "core/io/pictures/finding_wording.h"
#include "core/io/pictures/picture_file.h"
#include "core/picture/base/homography.h"
#include "core/picture/corrections.h"

#include <cassert>

namespace clockslide::ui {

using picture::Clues;
using picture::Finding;
using picture::Oversight;
using picture::Pins;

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
    assert(!image.isNull());
    const QImage earlierBoard = isGuesswork() || made() ? m_image : QImage();
    const QImage earlierSolved = isGuesswork() && !made() ? m_image : QImage();
    m_assembling = Assembling::AsNeeded;
    m_image = image;
    m_preview = {};
    m_sighting.reset();
    m_clues = {};
    m_corners = middlePartOf(image.size());
    start([image, earlierBoard, earlierSolved, inPlay, album = m_album](const Oversight &oversight) -> Result {
        const std::optional<Sighting> own = searchPicture(image, {}, {}, album, oversight);
        const bool isShuffled = own && own->made;
        if (own && own->finding.isSure() && !isShuffled)
            return {image, own};
        // A board has seams, and so the solved picture is seldom taken for one. Most people paste the board first.
        for (const auto &[board, solved] :
             {std::pair(isShuffled ? QImage() : earlierBoard, image), {image, earlierSolved}, {image, inPlay}}) {
            if (const std::optional<Sighting> tiles = board.isNull() || oversight.stop.stop_requested()
                                                          ? std::nullopt
                                                          : searchForTiles(board, {}, {solved, {}}))
                return {board, tiles, tiles->solved};
        }
        return {image, own};
    });
}

bool Scan::isGuesswork() const
{
    return !finding() || 2 * std::ssize(finding()->doubtfulCells) > finding()->cellsWithTarget();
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

void Scan::start(const std::function<Result(const Oversight &)> &work, bool isReworking)
{
    m_progress = 0;
    m_isReworking = isReworking;
    m_reader.start([this, work, known = m_image.cacheKey(), preview = m_preview](const std::stop_token &stop,
                                                                                 const Runner::Post &post) {
        constexpr int longestSide = 2560;
        const auto report = [this, &post](double share) {
            post([this, share] {
                m_progress = std::max(m_progress, share);
                emit progressed();
            });
        };
        const Result result = work({stop, report});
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
    m_isAlreadySolved = result.sighting && result.sighting->finding.original &&
                        result.sighting->finding.doubts.contains(picture::Doubt::Solved);
    m_sighting = m_isAlreadySolved ? std::nullopt : result.sighting;
    m_beforeCorrection.reset();
    if (!m_isReworking && (!made() || made()->pins == Pins()))
        m_earlierPins.clear();
    if (finding()) {
        m_corners = finding()->corners;
        m_shape = shapeOf(*finding());
    }
}

/// What the user has not said is looked for first. If that fails, what the window shows is taken as said.
void Scan::readAgain(const std::function<SolvedPicture()> &given, bool mayTakeAsShown)
{
    Clues shown = m_shape;
    shown.corners = m_corners;
    const bool isTold = mayTakeAsShown && (m_clues.corners || m_clues.kind != Clues::Kind::Either);
    const std::optional<Finding> before = finding() ? std::optional(*finding()) : std::nullopt;
    const Pins pins = made() ? made()->pins : Pins();
    start([given, image = m_image, clues = m_clues, shown, isTold, before, pins, assembling = m_assembling,
           album = m_album](const Oversight &oversight) -> Result {
        const SolvedPicture solved = given();
        const auto search = [&](const Clues &said) {
            return assembling == Assembling::Always  ? searchForJigsaw(image, said, oversight)
                   : assembling == Assembling::Never ? searchForKnown(image, said, solved, album)
                                                     : searchPicture(image, said, solved, album, oversight);
        };
        std::optional<Sighting> found = search(clues);
        if (!found && (isTold || assembling != Assembling::AsNeeded) && !oversight.stop.stop_requested())
            found = search(shown);
        if (!found || !before || !picture::overlap(found->finding.corners, before->corners))
            return {image, found, solved};
        // Mending the start's frame must not cost it its target, nor its pins.
        found->finding = picture::withTargetOf(found->finding, *before);
        if (found->made && pins != Pins() && found->made->size() == before->board().size())
            found = putTogether({found->made->jigsaw, pins}, oversight);
        return {image, found, solved};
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
    const bool isSameKind = std::exchange(m_shape, shape).kind == shape.kind;
    if (isSameKind) {
        m_clues = {shape.kind, shape.size, shape.nodes, m_clues.corners};
    } else {
        m_assembling = Assembling::AsNeeded;
        m_clues = {shape.kind};
        m_corners = middlePartOf(m_image.size());
        m_sighting.reset();
    }
    readAgain([given = m_given] { return given; }, isSameKind);
}

void Scan::openSolved(const QString &path)
{
    m_assembling = Assembling::AsNeeded;
    readAgain([path] { return SolvedPicture{io::openPicture(path).image, {}}; });
}

void Scan::setAssembling(Assembling assembling)
{
    m_assembling = assembling;
    readAgain([] { return SolvedPicture(); });
}

void Scan::movePieces(std::span<const int> homes, int from, int to)
{
    if (!canPin())
        return;
    const sliding::Size size = made()->size();
    pin(withPiecesMoved(made()->pins, *made()->jigsaw, made()->assembly, homes, size.row(to) - size.row(from),
                        size.column(to) - size.column(from)));
}

void Scan::unpin(int home)
{
    if (!canPin())
        return;
    Pins pins = made()->pins;
    pins.homes.erase(made()->assembly.pieces[home]);
    pins.blank = home == made()->assembly.hole ? -1 : pins.blank;
    pin(pins);
}

void Scan::undoPins()
{
    if (!canPin() || m_earlierPins.empty())
        return;
    const Pins pins = m_earlierPins.back();
    m_earlierPins.pop_back();
    rework(pins);
}

void Scan::pin(const Pins &pins)
{
    if (pins == made()->pins)
        return;
    m_earlierPins.push_back(made()->pins);
    rework(pins);
}

void Scan::rework(const Pins &pins)
{
    m_sighting->made->pin(pins);
    start([image = m_image, picture = *made()](
              const Oversight &oversight) -> Result { return {image, putTogether(picture, oversight)}; },
          true);
}

void Scan::takeAsBlank(int piece)
{
    Pins pins = made()->pins;
    if (piece != made()->assembly.blank()) {
        pins.homes.erase(piece);
        pins.homes.erase(pins.blank);
    }
    pins.blank = piece;
    pin(pins);
}

bool Scan::correct(int cell, int number, bool continuesLast)
{
    if (canPin() && number == 0)
        takeAsBlank(cell);
    // The other tiles of a made picture are moved in that, where the user sees what a move does.
    if (!finding() || isBusy() || made())
        return false;
    const Finding before = continuesLast ? m_beforeCorrection.value_or(*finding()) : *finding();
    const std::optional<Finding> after = picture::corrected(before, cell, number);
    if (!after)
        return false;
    m_beforeCorrection = before;
    m_sighting->finding = *after;
    emit changed();
    return true;
}

void Scan::change(const std::function<Finding(const Finding &)> &edit)
{
    if (!finding() || isBusy())
        return;
    m_sighting->finding = edit(*finding());
    m_corners = finding()->corners;
    m_beforeCorrection.reset();
    emit changed();
}

void Scan::turn(int nodes)
{
    if (m_shape.nodes > 0)
        change([nodes](const Finding &clock) { return picture::withTopMoved(clock, nodes); });
}

void Scan::exchangeBoards()
{
    m_clues.corners.reset();
    change(picture::turnedRound);
}

void Scan::dropTarget()
{
    change(picture::withoutTarget);
    m_clues.corners = m_corners;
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
        const SolvedPicture picture{m_album.picture(name), name};
        m_album.forget(name);
        std::erase_if(m_forgotten, [&](const SolvedPicture &other) { return other.name == name; });
        if (!picture.image.isNull())
            m_forgotten.push_back(picture);
        if (solved() && solved()->name == name)
            m_given.name = m_sighting->solved.name = QString();
        emit changed();
    } catch (const Error &error) {
        emit failed(error.message());
    }
}

void Scan::bringBack(const QString &name)
{
    const auto picture = std::ranges::find(m_forgotten, name, &SolvedPicture::name);
    if (picture == m_forgotten.end())
        return;
    try {
        m_album.keep(name, picture->image);
        if (solved() && solved()->image == picture->image)
            m_sighting->solved.name = name;
        m_forgotten.erase(picture);
        emit changed();
    } catch (const Error &error) {
        emit failed(error.message());
    }
}

QStringList Scan::doubts() const
{
    if (!m_sighting || isBusy())
        return {};
    const Finding &finding = m_sighting->finding;
    QStringList remarks;
    for (const picture::Doubt doubt : finding.doubts)
        remarks += io::doubtText(doubt);
    if (const auto tiles = static_cast<int>(finding.doubtfulCells.size()); made() && tiles > 0)
        remarks += tr("%n tile(s) may be in the wrong place, marked with “?”.", nullptr, tiles);
    else if (!finding.unseenCells.empty())
        remarks += tr("No number is seen in %n place(s), marked with “?”.", nullptr,
                      static_cast<int>(finding.unseenCells.size()));
    else if (const auto count = static_cast<int>(finding.doubtfulCells.size()); count > 0)
        remarks += tr("%n number(s) may be misread, marked with “?”.", nullptr, count);

    return remarks;
}

Arrival Scan::arrival() const
{
    assert(isComplete());
    return {gameOf(*m_sighting), false, finding()->hasTarget()};
}

} // namespace clockslide::ui
