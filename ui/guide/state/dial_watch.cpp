#include "ui/guide/state/dial_watch.h"

#include "core/io/pictures/picture_file.h"
#include "core/picture/base/homography.h"
#include "ui/guide/state/seen_picks.h"

#include <QLineF>

namespace clockslide::ui {

using picture::DialPlace;
using picture::Point;

namespace {

std::optional<DialPlace> mapped(std::optional<DialPlace> place, QPointF shiftBefore, double scale, QPointF shiftAfter)
{
    if (place) {
        for (Point &corner : place->corners)
            corner = (corner + Point{shiftBefore.x(), shiftBefore.y()}) * scale + Point{shiftAfter.x(), shiftAfter.y()};
    }
    return place;
}

} // namespace

DialWatch::DialWatch(TypedClock &typed, OtherGame &otherGame, Desktop desktop)
    : Watch(std::move(desktop)), m_typed(typed), m_otherGame(otherGame)
{
    connect(&typed, &Activity::changed, this, &Watch::changed);
    connect(
        &typed, &Activity::edited, this,
        [this] {
            if (isOn() && m_typed.position().clock() != m_clock) // The user has corrected it, or brought another.
                start();
        },
        Qt::QueuedConnection);
}

void DialWatch::start()
{
    stop(); // The marks must be gone before what they are made from.
    m_clock = m_typed.position().clock();
    if (m_clock.size() == 0) {
        emit notice(tr("First type the clock, or paste a picture of it."));
        return;
    }
    m_place.reset();
    m_other.reset();
    m_typed.guide().pause();
    Watch::start();
}

void DialWatch::search(const std::vector<Shot> &screens)
{
    reader().start([this, screens, clock = m_clock, last = m_place](const std::stop_token &, const Runner::Post &post) {
        for (const Shot &shot : screens) {
            const std::optional<DialPlace> hint = mapped(last, -shot.area.topLeft(), shot.scale(), {});
            if (const auto place = picture::locateDial(io::readerModels(), io::pixelsOf(shot.image), clock, hint)) {
                return post([this, shot, place] {
                    m_screen = shot.area.adjusted(3, 3, -3, -3); // The frame must stay in view.
                    follow(shot, *place);
                });
            }
        }
        post([this] { noteSearchInVain(); });
    });
}

void DialWatch::look(const Shot &shot)
{
    reader().start([this, shot, clock = m_clock, last = mapped(m_place, -shot.area.topLeft(), shot.scale(), {})](
                       const std::stop_token &, const Runner::Post &post) {
        post([this, shot, place = picture::locateDial(io::readerModels(), io::pixelsOf(shot.image), clock, last)] {
            if (place)
                follow(shot, *place);
            else if (state() == State::Following)
                lose();
        });
    });
}

/// The last number or two may be cleared without the dial being seen again.
bool DialWatch::isDone() const
{
    return std::ssize(m_typed.position().picks()) + 2 >= m_clock.size() || m_typed.deadEnd();
}

void DialWatch::lose()
{
    enter(isDone() && !m_typed.deadEnd() ? State::Waiting : State::Searching);
}

void DialWatch::follow(const Shot &shot, DialPlace place)
{
    constexpr double jitter = 1.5; // In pixels. Marks that moved by less would only set off another look.
    place = mapped(place, {}, 1 / shot.scale(), shot.area.topLeft()).value();
    if (m_place && std::ranges::equal(place.corners, m_place->corners,
                                      [](Point now, Point before) { return (now - before).length() < jitter; }))
        place.corners = m_place->corners;
    m_place = place;
    // The camera has room to move within the area, which follows once the dial comes near its edge.
    const QRectF box = boundsOf(place.corners);
    const auto grown = [&](double share) {
        return box.adjusted(-share * box.width(), -share * box.width(), share * box.width(), share * box.width())
                   .toRect() &
               m_screen;
    };
    if (!area().contains(grown(0.15)))
        setArea(grown(0.3));
    if (m_typed.isSearching())
        lookAgain(); // The steps are told by the route.
    else
        m_typed.arriveAt(
            picksSeen(m_clock, place.isShown, m_typed.route().empty() ? m_typed.position().picks() : m_typed.route()));
    enter(m_typed.isWon() ? State::Waiting : State::Following);
    emit changed();
}

void DialWatch::readAfresh(const Shot &shot, bool isStill)
{
    reader().start([this, shot, isStill, clock = m_clock](const std::stop_token &, const Runner::Post &post) {
        const picture::Pixels pixels = io::pixelsOf(shot.image);
        const std::optional<picture::Finding> finding =
            picture::readNumbers(io::readerModels(), pixels, {picture::Clues::Kind::Clock});
        const bool isSure = finding && finding->doubtfulCells.empty() &&
                            finding->doubts.size() == finding->doubts.count(picture::Doubt::Top);
        // The game may have started the same clock again, and the camera may have turned since.
        if (const auto place =
                isSure ? picture::locateDial(io::readerModels(), pixels, clock, std::nullopt) : std::nullopt)
            return post([this, shot, place] { follow(shot, *place); });
        post([this, isStill, other = isSure ? std::optional(Other{shot, *finding}) : std::nullopt] {
            const bool isAgain = other && m_other && other->finding.puzzle == m_other->finding.puzzle;
            m_other = other;
            if (!other && state() == State::Asking)
                lose();
            else if (other && (isStill || isAgain))
                isDone() ? takeOther() : enter(State::Asking);
        });
    });
}

void DialWatch::takeOther()
{
    const std::optional<Other> other = std::exchange(m_other, std::nullopt);
    if (!other)
        return;
    m_clock = std::get<clocks::Clock>(other->finding.puzzle);
    m_place.reset();
    m_otherGame.confirm(other->shot.image, other->finding, other->shot.area);
    m_typed.replaceGame(io::newGame(m_clock));
    m_typed.enter();
    enter(State::Searching);
    lookAgain();
}

Marks DialWatch::marks() const
{
    Marks marks{area()};
    if (state() != State::Following || m_typed.position().clock() != m_clock)
        return marks;
    const picture::Homography toDesktop(m_place->corners);
    const auto at = [&](int node, double inward) {
        const Point middle = picture::middleOfNode(m_clock.size(), node);
        const Point way = Point{0.5, 0.5} - middle;
        const Point point = toDesktop(middle + way * (inward * m_place->discRadius / way.length()));
        return QPointF(point.x, point.y);
    };
    // The badges stand inside the ring and beside their discs, whose numbers must stay in view for the next look.
    const std::vector<int> nodes = m_typed.guide().marks();
    for (int order = 0; order < std::ssize(nodes); ++order) {
        const QLineF inward(at(nodes[order], 1.1), at(nodes[order], 2));
        const QPointF way = (inward.p2() - inward.p1()) / std::max(inward.length(), 1e-6);
        const double side = std::clamp(area().width() / 30.0, 18.0, 40.0) * (order == 0 ? 1 : 0.72);
        QRectF box(0, 0, side, side);
        box.moveCenter(inward.p1() + way * side * (order == 0 ? 1.05 : 0.65));
        marks.badges.append({box, order + 1, order == 0});
        if (const QPointF across = QPointF(-way.y(), way.x()) * side * 0.4; order == 0)
            marks.pointer = QPolygonF({inward.p1(), box.center() + across, box.center() - across});
    }
    return marks;
}

} // namespace clockslide::ui
