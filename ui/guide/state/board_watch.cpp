#include "ui/guide/state/board_watch.h"

#include "core/io/pictures/artwork.h"
#include "core/io/pictures/picture_file.h"

#include <QPainter>

#include <cassert>

namespace clockslide::ui {

using sliding::Board;

namespace {

constexpr int lookMs = 12;
constexpr int searchMs = 700;

/// Longer than any game takes to slide a tile.
constexpr int patienceMs = 900;

/// Tiles that look alike are taken to be where they were, if nothing else has moved.
std::optional<Board> positionIn(const picture::Finding &finding, const Board &expected)
{
    const Board &board = std::get<sliding::Puzzle>(finding.puzzle).board;
    bool isAsExpected = 3 * std::ssize(finding.doubtfulCells) < board.size().cells();
    for (int cell = 0; cell < board.size().cells(); ++cell)
        isAsExpected &=
            board.tile(cell) == expected.tile(cell) || std::ranges::binary_search(finding.doubtfulCells, cell);
    if (isAsExpected)
        return expected;
    const bool isSure =
        finding.doubtfulCells.empty() && finding.doubts.size() == finding.doubts.count(picture::Doubt::Solved);
    // Picture tiles show no numbers, and a board with other numbers is another game's.
    if (!isSure || (!finding.original && board.numbering() != expected.numbering()))
        return std::nullopt;
    return board;
}

} // namespace

BoardWatch::BoardWatch(BoardGuide &guide, Desktop desktop, std::function<QRect()> ownArea)
    : m_guide(guide), m_desktop(std::move(desktop)), m_ownArea(std::move(ownArea))
{
    m_beat.setTimerType(Qt::PreciseTimer);
    connect(&m_beat, &QTimer::timeout, this, &BoardWatch::tick);
    connect(&m_reader, &Runner::failed, this, &BoardWatch::stop);
    connect(&m_reader, &Runner::failed, &guide.session(), &Activity::failure);
    connect(&guide.session(), &Activity::gameReplaced, this, [this] {
        if (m_found && m_found->position != m_guide.session().puzzle().board)
            enter(State::Searching);
    });
}

void BoardWatch::start()
{
    m_isGlance = m_hasSearchedInVain = false;
    m_guide.pause();
    enter(State::Searching);
    search();
}

void BoardWatch::glance()
{
    start();
    m_isGlance = true;
}

void BoardWatch::stop()
{
    enter(State::Off);
}

void BoardWatch::enter(State state)
{
    m_state = state;
    m_reader.discard();
    m_lastGrab = {};
    m_unseen.invalidate();
    if (state != State::Watching)
        m_found.reset();
    if (state == State::Off)
        m_beat.stop();
    else
        m_beat.start(state == State::Watching ? lookMs : searchMs);
    emit changed();
}

void BoardWatch::tick()
{
    if (m_reader.isBusy())
        return;
    if (m_state == State::Searching)
        search();
    else if (m_unseen.isValid() && m_unseen.hasExpired(patienceMs))
        enter(State::Searching);
    else
        look();
}

std::optional<BoardWatch::Found> BoardWatch::findOn(const QImage &screen, const QRect &geometry, const Board &expected,
                                                    const std::shared_ptr<const Artwork> &artwork)
{
    const picture::Clues clues{picture::Clues::Kind::Board, expected.size(), 0, {}, expected};
    const QImage solved = artwork ? io::imageOf(*artwork) : QImage();
    std::optional<picture::Finding> finding =
        solved.isNull() ? picture::readNumbers(io::readerModels(), io::pixelsOf(screen), clues)
                        : picture::readTiles(io::pixelsOf(screen), std::array{io::pixelsOf(solved)}, clues);
    const std::optional<Board> position = finding ? positionIn(*finding, expected) : std::nullopt;
    if (!position || (finding->original && std::get<sliding::Puzzle>(finding->puzzle).target.blank() != artwork->hole))
        return std::nullopt;

    const double scale = 1.0 * screen.width() / geometry.width();
    const picture::Corners &corners = finding->corners;
    const QRectF board(QPointF(corners[0].x + corners[3].x, corners[0].y + corners[1].y) / 2 / scale,
                       QPointF(corners[1].x + corners[2].x, corners[2].y + corners[3].y) / 2 / scale);
    const double margin = 0.5 * board.width() / expected.size().width;
    const QRect area = board.adjusted(-margin, -margin, margin, margin).toAlignedRect() & QRect({}, geometry.size());
    const QRect pixels(area.topLeft() * scale, area.size() * scale);
    for (picture::Point &corner : finding->corners)
        corner = corner - picture::Point{1.0 * pixels.x(), 1.0 * pixels.y()};
    std::get<sliding::Puzzle>(finding->puzzle).board = *position;
    const QImage part = screen.copy(pixels);
    return Found{area.translated(geometry.topLeft()), board.translated(geometry.topLeft()), *position,
                 std::make_shared<picture::BoardTracker>(io::readerModels().digits, io::pixelsOf(part), *finding)};
}

void BoardWatch::search()
{
    std::vector<std::pair<QImage, QRect>> screens;
    for (const QRect &geometry : m_desktop.screens()) {
        QImage screen = m_desktop.grab(geometry);
        if (screen.isNull())
            continue;
        QPainter painter(&screen);
        painter.setWindow(geometry);
        painter.fillRect(m_ownArea(), Qt::gray);
        painter.end();
        screens.emplace_back(screen, geometry);
    }
    const SlidingSession &session = m_guide.session();
    m_reader.start([this, screens, expected = session.puzzle().board,
                    artwork = session.picture().scannedArt()](const std::stop_token &, const Runner::Post &post) {
        std::optional<Found> found;
        for (std::size_t i = 0; i < screens.size() && !found; ++i)
            found = findOn(screens[i].first, screens[i].second, expected, artwork);
        post([this, found] { takeSearch(found); });
    });
}

void BoardWatch::takeSearch(const std::optional<Found> &found)
{
    m_hasSearchedInVain = !found;
    if (found && found->position.size() == m_guide.session().puzzle().size()) {
        m_found = found;
        m_guide.arriveAt(found->position);
        enter(m_isGlance ? State::Off : State::Watching);
    } else if (m_isGlance) {
        stop();
        emit missed();
    } else {
        emit changed();
    }
}

void BoardWatch::look()
{
    assert(m_found);
    const QImage grab = m_desktop.grab(m_found->area);
    if (grab.isNull()) {
        enter(State::Searching);
        return;
    }
    const Board &last = m_guide.session().puzzle().board;
    if (std::exchange(m_lastGrab, grab) == grab && last == m_found->position)
        return;
    // The screen may still show the marks before these.
    std::vector<int> marked = m_guide.marks();
    std::ranges::copy(std::exchange(m_lastMarked, marked), std::back_inserter(marked));
    m_reader.start([this, grab, marked, last = m_found->position,
                    watcher = m_found->watcher](const std::stop_token &, const Runner::Post &post) {
        post([this, board = watcher->look(io::pixelsOf(grab), last, marked)] { takeLook(board); });
    });
}

void BoardWatch::takeLook(const std::optional<Board> &board)
{
    if (!board) {
        if (!m_unseen.isValid())
            m_unseen.start();
        return;
    }
    m_unseen.invalidate();
    m_found->position = *board;
    m_guide.arriveAt(*board);
    if (m_guide.session().isWon())
        stop();
}

QRectF BoardWatch::cellRect(int cell) const
{
    assert(m_state == State::Watching);
    const sliding::Size size = m_found->position.size();
    const QSizeF pitch(m_found->board.width() / size.width, m_found->board.height() / size.height);
    return {m_found->board.topLeft() + QPointF(size.column(cell) * pitch.width(), size.row(cell) * pitch.height()),
            pitch};
}

QRectF BoardWatch::badgeRect(int cell) const
{
    const QRectF whole = cellRect(cell);
    const picture::Point corner = m_found->watcher->badgeCorner();
    return {whole.topLeft() + QPointF(corner.x * whole.width(), corner.y * whole.height()),
            whole.size() * picture::BoardTracker::badgeSide};
}

} // namespace clockslide::ui
