#include "core/picture/figure/figure.h"

#include "core/picture/base/homography.h"
#include "core/picture/figure/arrows.h"
#include "core/picture/figure/captions.h"

#include <cassert>
#include <map>

namespace clockslide::picture {
namespace {

using sliding::Board;
using sliding::Preset;

cv::Rect2d boxOf(const Finding &finding)
{
    const auto [left, right] = std::ranges::minmax(finding.corners, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(finding.corners, {}, &Point::y);
    return {cv::Point2d(left.x, top.y), cv::Point2d(right.x, bottom.y)};
}

/// A page may be photographed askew, so its lines run as the boards' rows do.
void sortForReading(std::vector<Finding> &boards)
{
    Point across;
    for (const Finding &board : boards)
        across = across + (board.corners[1] - board.corners[0]);
    across = across * (1 / across.length());
    const auto depthOf = [&](const Finding &board) { return across.cross(middleOf(board.corners)); };
    const auto beginsALine = [&](const Finding &before, const Finding &board) {
        return depthOf(board) - depthOf(before) > std::max(boxOf(before).height, boxOf(board).height) / 2;
    };
    std::ranges::sort(boards, {}, depthOf);
    for (auto line = boards.begin(); line != boards.end();) {
        const auto last = std::adjacent_find(line, boards.end(), beginsALine);
        const auto end = last == boards.end() ? last : last + 1;
        std::ranges::sort(line, end, {}, [&](const Finding &board) { return across.dot(middleOf(board.corners)); });
        line = end;
    }
}

/// How like a goal a board is: 2 for one of the usual ones, 1 for rising or falling numbers, and else 0.
int orderOf(const Board &board)
{
    for (const Preset preset : {Preset::Standard, Preset::BlankFirst, Preset::Snake, Preset::Spiral}) {
        if (board == board.arranged(preset) || board == board.inOrder())
            return 2;
    }
    std::vector<int> tiles = board.tiles();
    std::erase(tiles, 0);
    return std::ranges::is_sorted(tiles) || std::ranges::is_sorted(tiles, std::greater()) ? 1 : 0;
}

int signOf(double number)
{
    return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0);
}

/// How far a caption is from a board, in the board's sides. It must stand above, below or beside it, and not askew.
std::optional<double> distanceTo(const cv::Rect2d &box, Point point)
{
    const double across = std::max({box.x - point.x, point.x - box.br().x, 0.0}) / box.width;
    const double down = std::max({box.y - point.y, point.y - box.br().y, 0.0}) / box.height;
    // A caption beside a board has its middle half its own length away.
    const bool isNear = (across < 0.15 && down < 0.6) || (down < 0.05 && across < 1.1);
    return isNear ? std::optional(across + down) : std::nullopt;
}

/// What the writing beside the first and the last board says, and the arrows between.
struct OrderSigns {
    std::vector<int> votes; ///< 1 if the first is the start, and -1 if the last is.
    bool hasOtherWords = false;
    bool hasArrow = false;
};

OrderSigns readCaptions(const CaptionModel &model, const Pyramid &pyramid, const std::vector<Finding> &boards)
{
    const std::array boxes{boxOf(boards.front()), boxOf(boards.back())};
    const double side = std::max({boxes[0].width, boxes[0].height, boxes[1].width, boxes[1].height});
    const cv::Rect2d both = boxes[0] | boxes[1];
    const cv::Point2d margin(1.8 * side, 0.8 * side);
    const cv::Rect2d area =
        cv::Rect2d(both.tl() - margin, both.br() + margin) & cv::Rect2d({}, cv::Size2d(pyramid.level(0).size()));
    std::vector<Corners> covered;
    for (const Finding &board : boards)
        covered.push_back(Homography(board.corners).corners({-0.02, -0.02}, {1.02, 1.02}));
    const sliding::Size size = boards.front().board().size();
    const Point way = middleOf(boards.back().corners) - middleOf(boards.front().corners);

    OrderSigns signs;
    std::map<Role, std::vector<double>> placesAlong;
    for (const Caption &caption : findCaptions(model, pyramid, area, covered, side / std::min(size.width, 4))) {
        constexpr double far = 9;
        const double first = distanceTo(boxes[0], caption.middle).value_or(far);
        const double last = distanceTo(boxes[1], caption.middle).value_or(far);
        if (std::min(first, last) == far)
            continue;
        signs.hasOtherWords |= caption.role == Role::None;
        if (caption.role == Role::None)
            continue;
        placesAlong[caption.role].push_back(caption.middle.dot(way) / way.length());
        if (std::max(first, last) > 1.5 * std::min(first, last))
            signs.votes.push_back(signOf(last - first) * (caption.role == Role::Start ? 1 : -1));
    }
    // Between two boards a caption may be either's, but two captions stand in the order of their boards.
    if (placesAlong[Role::Start].size() == 1 && placesAlong[Role::Goal].size() == 1) {
        if (const double lead = placesAlong[Role::Goal][0] - placesAlong[Role::Start][0]; std::abs(lead) > 0.3 * side)
            signs.votes.assign(2, signOf(lead));
    }
    return signs;
}

/// Whether each board leads to the next by a click or an arrow. A search tree, or a page of examples, does not.
bool areSteps(const std::vector<Finding> &boards, std::span<const int> arrows)
{
    for (std::size_t i = 1; i < boards.size(); ++i) {
        const Board &before = boards[i - 1].board();
        if (before != boards[i].board() && !before.isOneClickFrom(boards[i].board()) && arrows[i - 1] == 0)
            return false;
    }
    return true;
}

/// A game shows its goal smaller than the board in play.
int voteBySize(const Finding &first, const Finding &last)
{
    const double ratio = areaOf(first.corners) / areaOf(last.corners);
    return ratio > 1.7 ? 1 : ratio < 1 / 1.7 ? -1 : 0;
}

struct Verdict {
    bool isForward;
    bool isSure;
};

/// `byOrder` is 1 if the last board is more like a goal than the first, -1 if it is less so, and else 0.
Verdict verdictOn(const OrderSigns &signs, int bySize, int byOrder)
{
    const auto forward = std::ranges::count(signs.votes, 1);
    const auto backward = std::ranges::count(signs.votes, -1);
    if (forward + backward > 0) {
        const int way = forward == backward ? (byOrder < 0 ? -1 : 1) : signOf(static_cast<double>(forward - backward));
        // One sign may be misread, and a word more easily than an arrow. So it does not outweigh all else.
        const bool isAgainstAll = way < 0 && bySize == 0 && byOrder >= (signs.hasArrow ? 1 : 0);
        const bool isAlone = forward + backward == 1 && (bySize == -way || isAgainstAll);
        return {way > 0, forward * backward == 0 && !isAlone};
    }
    if (bySize != 0)
        return {bySize > 0, byOrder == bySize};
    // Words that were not understood may say that the goal comes first, or that these are two puzzles.
    return {byOrder >= 0, byOrder > 0 || (byOrder == 0 && !signs.hasOtherWords)};
}

Finding joined(Finding start, const Finding &goal)
{
    auto &puzzle = std::get<sliding::Puzzle>(start.puzzle);
    puzzle.target = goal.board();
    start.targetCorners = goal.corners;
    for (const int cell : goal.doubtfulCells)
        start.doubtfulCells.push_back(cell + puzzle.size().cells());
    for (const int cell : goal.unseenCells)
        start.unseenCells.push_back(cell + puzzle.size().cells());
    start.doubts.insert(goal.doubts.begin(), goal.doubts.end());
    return start;
}

} // namespace

Finding readFigure(const CaptionModel &model, const Pyramid &pyramid, std::vector<Finding> boards)
{
    assert(boards.size() >= 2);
    sortForReading(boards);
    OrderSigns signs = readCaptions(model, pyramid, boards);
    std::vector<int> arrows;
    for (std::size_t i = 1; i < boards.size(); ++i)
        arrows.push_back(arrowBetween(pyramid, boards[i - 1].corners, boards[i].corners));
    std::ranges::copy_if(arrows, std::back_inserter(signs.votes), [](int arrow) { return arrow != 0; });
    signs.hasArrow = std::ranges::count(arrows, 0) < std::ssize(arrows);

    const int byOrder = signOf(orderOf(boards.back().board()) - orderOf(boards.front().board()));
    const Verdict verdict = verdictOn(signs, voteBySize(boards.front(), boards.back()), byOrder);
    Finding finding = verdict.isForward ? joined(boards.front(), boards.back()) : joined(boards.back(), boards.front());
    if (boards.size() > 2 && !areSteps(boards, arrows))
        finding.doubts.insert(Doubt::Rival);
    else if (!verdict.isSure)
        finding.doubts.insert(Doubt::Order);
    return finding;
}

} // namespace clockslide::picture
