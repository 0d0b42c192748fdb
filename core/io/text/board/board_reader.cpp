#include "core/io/text/board/board_reader.h"

#include "core/io/text.h"
#include "core/io/text/board/blank_words.h"
#include "core/io/text/board/board_finder.h"
#include "core/io/text/board/target_words.h"
#include "core/io/text/context/changes.h"
#include "core/io/text/context/order.h"

namespace clockslide::io::reader {

using namespace sliding;

namespace {

/// Code that changes a board often spoils its shape too, and is the better thing to report.
FoundBoards findBoardsOrBlameCode(const Source &source, std::optional<Size> expected)
{
    try {
        return findBoards(source.found(), source.text(), expected);
    } catch (const Error &) {
        constexpr std::size_t mostLists = 50; // It bounds the time spent on a better message.
        std::vector<QStringView> cells;
        for (const Block &block : source.found().blocks) {
            if (!block.isShort() && cells.size() < mostLists)
                cells.push_back(block.cells);
        }
        refuseChanges(source, cells);
        throw;
    }
}

/// A target that is promised and cannot be read must not become the standard one.
Reading withTargetInWords(const Board &start, const Prose &prose)
{
    std::optional<Board> target = targetInWords(prose, start);
    if (const std::optional<QStringView> value = prose.source().found().afterArrow; value && !target) {
        const std::optional<Preset> preset = presetDescribed(*value, start);
        if (!preset)
            throw Error(
                Text::tr("A target should follow, but %1 is no board, nor standard, blank-first, snake or spiral.")
                    .arg(quotedInFull(*value)));
        target = start.arranged(*preset);
    }
    return {Puzzle{start, target.value_or(start.arranged(Preset::Standard))}, target.has_value()};
}

} // namespace

Reading boardsIn(const Source &source, std::optional<Size> expected, Role lone)
{
    auto [boards, cells, remarks] = findBoardsOrBlameCode(source, expected);
    if (boards.size() > 2)
        throw Error(
            Text::tr(
                "The text holds %1 boards, which is more than a start and a target. For separate puzzles, use --batch.")
                .arg(boards.size()));
    const Prose prose(source, cells);
    refuseChanges(source, cells);
    for (FoundBoard &found : boards)
        found.board = withNamedBlank(found.board, prose, remarks);
    Reading reading = boards.size() == 1 ? withTargetInWords(boards[0].board, prose)
                                         : Reading{assignRoles(boards[0], boards[1], remarks), true};
    refuseOtherBoardOrder(prose);
    const Meaning &meaning = boards[0].meaning;
    static const QRegularExpression arrowBack(R"((?<![\p{L}_])[\d)\]] *(<-+|←|⇐) *[\d[(])");
    if (const QRegularExpressionMatch arrow = arrowBack.match(source.text()); boards.size() == 2 && arrow.hasMatch())
        remarks.doubts += unclearRoles(arrow.captured(1));
    if (boards.size() == 2)
        refuseSecondTarget(prose, std::get<Puzzle>(reading.puzzle));
    else if (lone == Role::Start && !reading.hasTarget && meaning.isPlain && meaning.isOnlyALabel &&
             meaning.role == Role::Target)
        remarks.doubts +=
            Text::tr("There is one board, and %1 labels a target. Give both boards, or take the label out.")
                .arg(quotedInFull(boards[0].before.right(100)));
    remarks.tidy();
    reading.doubts = remarks.doubts;
    reading.notes = remarks.notes;
    return reading;
}

} // namespace clockslide::io::reader
