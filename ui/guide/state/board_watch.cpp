#include "ui/guide/state/board_watch.h"

#include "core/io/pictures/picture_file.h"

namespace clockslide::ui {

using sliding::Board;

BoardWatch::BoardWatch(BoardGuide &guide, const OtherGame &otherGame, Desktop desktop)
    : Watch(std::move(desktop)), m_guide(guide), m_otherGame(otherGame)
{
    connect(&guide, &Guide::changed, this, &Watch::changed);
    connect(&guide.session(), &Activity::gameReplaced, this, &BoardWatch::followGame, Qt::QueuedConnection);
}

void BoardWatch::start()
{
    stop(); // The marks must be gone before what they are made from.
    m_isGlance = false;
    m_found.reset();
    m_other.reset();
    m_patience.stop();
    m_guide.pause();
    Watch::start();
}

void BoardWatch::glance()
{
    start();
    m_isGlance = true;
}

/// The user may have pasted another board, or chosen another target.
void BoardWatch::followGame()
{
    if (!isOn())
        return;
    if (!m_found || m_found->sight.position() != m_guide.session().puzzle().board)
        m_isGlance ? glance() : start();
    else if (state() == State::Waiting && !m_guide.isDone())
        enter(State::Following);
}

KnownBoard BoardWatch::known() const
{
    return {m_guide.session().puzzle(), m_guide.session().picture().scannedArt(), m_otherGame.album()};
}

void BoardWatch::search(const std::vector<Shot> &screens)
{
    const Excerpt *confirmed = m_otherGame.board(m_guide.session().puzzle().size());
    const bool isOfThisGame =
        confirmed && confirmed->finding.original.has_value() == (m_guide.session().picture().scannedArt() != nullptr) &&
        confirmed->finding.board().numbering() == m_guide.session().puzzle().board.numbering();
    reader().start([this, screens, board = known(), last = m_found ? std::optional(m_found->sight) : std::nullopt,
                    first = isOfThisGame ? std::optional(*confirmed) : std::nullopt](const std::stop_token &,
                                                                                     const Runner::Post &post) {
        const std::optional<BoardSight> model = last || !first ? last : BoardSight::of(*first);
        std::optional<Found> found;
        for (const bool isByLook : {true, false}) {
            for (std::size_t index = 0; index < screens.size() && !found && (model || !isByLook); ++index) {
                const Shot &shot = screens[index];
                if (const std::optional<BoardSight> sight =
                        isByLook ? model->findAgainIn(shot.image) : board.searchIn(shot.image))
                    found = {*sight, QRect(shot.toDesktop(sight->excerpt.origin).toPoint(),
                                           sight->excerpt.image.size() / shot.scale())};
            }
        }
        post([this, found] {
            // Once the board has had a place, another one elsewhere is nothing to do with it.
            if (found && (!m_found || m_guide.isWithinReach(found->sight.position())))
                return judge(*found);
            if (!m_isGlance)
                return noteSearchInVain();
            stop();
            emit missed();
        });
    });
}

void BoardWatch::look(const Shot &shot)
{
    // The screen may still show the marks before these.
    std::vector<int> marked = m_guide.marks();
    std::ranges::copy(std::exchange(m_lastMarked, marked), std::back_inserter(marked));
    const BoardSight &sight = (m_found ? *m_found : m_other.value()).sight;
    reader().start([this, shot, marked, last = sight.position(), tracker = sight.tracker](const std::stop_token &,
                                                                                          const Runner::Post &post) {
        post([this, shot, board = tracker->look(io::pixelsOf(shot.image), last, marked)] { takeLook(shot, board); });
    });
}

void BoardWatch::takeLook(const Shot &shot, const std::optional<Board> &board)
{
    if (!m_found || state() == State::Waiting)
        return;
    if (!board) {
        if (!m_patience.isActive())
            m_patience.start();
    } else if (m_guide.isWithinReach(*board)) {
        Found now = *m_found;
        now.sight.excerpt.image = shot.image;
        std::get<sliding::Puzzle>(now.sight.excerpt.finding.puzzle).board = *board;
        follow(now);
    } else if (state() == State::Following) {
        enter(m_guide.isDone() ? State::Waiting : State::Searching); // It is read afresh once it keeps still.
    }
}

void BoardWatch::readAfresh(const Shot &shot, bool isStill)
{
    reader().start([this, shot, isStill, board = known(), last = (m_found ? *m_found : m_other.value()).sight](
                       const std::stop_token &, const Runner::Post &post) {
        post([this, isStill, area = shot.area, sight = board.readInPlaceOf(last, shot.image)] {
            if (!sight) {
                if (state() == State::Asking && m_found)
                    enter(State::Searching);
                return;
            }
            const bool isAgain = m_other && m_other->sight.position() == sight->position();
            if (isStill || isAgain)
                judge({*sight, area});
            else if (state() != State::Asking)
                m_other = {*sight, area};
        });
    });
}

void BoardWatch::judge(const Found &found)
{
    const bool isKnown = !found.sight.otherGame && m_guide.isWithinReach(found.sight.position());

    const bool isNext = m_found && state() == State::Waiting;
    if (isKnown)
        return follow(found);
    m_other = found;
    if (isNext || m_isGlance)
        return takeOther();
    setArea(found.area);
    enter(State::Asking);
}

void BoardWatch::takeOther()
{
    const std::optional<Found> other = std::exchange(m_other, std::nullopt);
    if (!other)
        return;
    Found next = *other;
    if (const std::optional<io::AnyGame> game = std::exchange(next.sight.otherGame, std::nullopt)) {
        m_guide.session().replaceGame(*game);
        m_guide.begin();
    }
    follow(next);
}

void BoardWatch::follow(const Found &found)
{
    m_patience.stop();
    m_found = found;
    m_guide.arriveAt(found.sight.position());
    if (m_isGlance)
        return stop();
    setArea(found.area);
    const sliding::Puzzle &puzzle = m_guide.session().puzzle();
    enter(puzzle.isWon() || !puzzle.parity().solvable() ? State::Waiting : State::Following);
}

Marks BoardWatch::marks() const
{
    Marks marks{area()};
    if (state() != State::Following || m_found->sight.position() != m_guide.session().puzzle().board)
        return marks;
    const Excerpt &excerpt = m_found->sight.excerpt;
    const Board &board = m_found->sight.position();
    const double scale = 1.0 * m_found->area.width() / excerpt.image.width();
    const picture::Corners &corners = excerpt.finding.corners;
    const QRectF whole(
        m_found->area.topLeft() + QPointF(corners[0].x + corners[3].x, corners[0].y + corners[1].y) * scale / 2,
        m_found->area.topLeft() + QPointF(corners[1].x + corners[2].x, corners[2].y + corners[3].y) * scale / 2);
    const QSizeF pitch(whole.width() / board.size().width, whole.height() / board.size().height);
    const auto at = [&](int cell, picture::Point share) {
        return whole.topLeft() + QPointF((board.size().column(cell) + share.x) * pitch.width(),
                                         (board.size().row(cell) + share.y) * pitch.height());
    };
    const auto addBadge = [&](int cell, int number, bool isNext) {
        marks.badges.append(
            {{at(cell, m_found->sight.tracker->badgeCorner()), pitch * picture::BoardTracker::badgeSide},
             number,
             isNext});
    };
    for (int cell = 0; cell < board.size().cells() && m_guide.showsHomes(); ++cell) {
        if (cell != board.blank())
            addBadge(cell, board.number(cell), false);
    }
    const std::vector<sliding::Click> clicks = m_guide.nextClicks();
    for (int order = 0; order < std::ssize(clicks); ++order)
        addBadge(clicks[order].cell, order + 1, order == 0);
    if (!clicks.empty())
        marks.ringed = {at(clicks.front().cell, {}), pitch};
    return marks;
}

} // namespace clockslide::ui
