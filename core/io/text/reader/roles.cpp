#include "core/io/text/reader/roles.h"

#include "core/io/text/grid.h"

#include <QMap>

namespace clockslide::io::reader {

using namespace sliding;

namespace {

bool isUsualTarget(const Board &board)
{
    return std::ranges::any_of(std::array{Preset::Standard, Preset::BlankFirst, Preset::Spiral},
                               [&](Preset preset) { return board == board.arranged(preset); });
}

/// A target that is promised and cannot be read must not become the standard one in silence.
Reading withNamedTarget(const FoundBoard &start, const std::vector<Naming> &namings, Remarks &remarks)
{
    for (const Naming &naming : namings) {
        const Meaning meaning = meaningOf(naming.label);
        if (!naming.label.isEmpty() && (meaning.role != Role::Target || !meaning.isPlain))
            continue;
        if (const std::optional<Preset> preset = presetNamed(naming.value))
            return {Puzzle{start.board, start.board.arranged(*preset)}, true};
        const QString value = quoted(naming.value.left(200).toString());
        if (naming.followsCells)
            throw Error(
                Text::tr("A target should follow, but %1 is no board, nor standard, blank-first, snake or spiral.")
                    .arg(value));
        if (naming.label.contains(u'=') || wordsOfLabel(naming.value).size() <= 2)
            remarks.doubts += noTargetIn(naming.value);
    }
    return {Puzzle{start.board, start.board.arranged(Preset::Standard)}};
}

bool isTargetFirst(const FoundBoard &first, const FoundBoard &second, Remarks &remarks)
{
    const Meaning &a = first.meaning;
    const Meaning &b = second.meaning;
    if (a.role == b.role && a.role != Role::None && a.isPlain == b.isPlain && !second.followsArrow) {
        throw Error(a.role == Role::Start
                        ? Text::tr("Both boards are labelled as starts. For separate puzzles, use --batch.")
                        : Text::tr("Both boards are labelled as targets."));
    }
    // Where the labels disagree, the plainer one decides.
    const bool firstDecides = a.role != Role::None && (a.isPlain || !b.isPlain);
    const bool saysSo = firstDecides ? a.role == Role::Target : b.role == Role::Start;
    const bool isSaidOfBoth =
        a.role != Role::None && b.role != Role::None && a.role != b.role && !second.isRoleFromProse;
    const Meaning &decider = firstDecides ? a : b;
    // One label alone may be a title's stray word. Then it takes a first board that looks like a target too.
    const bool isSure = decider.isPlain && decider.isOnlyALabel;
    const bool isBorneOut = (firstDecides && a.isOnlyALabel) || (!firstDecides && b.isOnlyALabel && b.isTerse) ||
                            (isUsualTarget(first.board) && !isUsualTarget(second.board));
    if (saysSo && isSaidOfBoth)
        return true;
    if (saysSo && (isSure || isBorneOut) && !second.isRoleFromProse && !second.followsArrow) {
        (isSure ? remarks.notes : remarks.doubts) +=
            Text::tr("By the labels, the first board is the target and the second the start.");
        return true;
    }
    const bool isUnsaid = a.role == Role::None && b.role == Role::None && !second.followsArrow;
    if (saysSo || (isUnsaid && (second.hasUnknownLabel || isUsualTarget(first.board)) && !isUsualTarget(second.board)))
        remarks.doubts += Text::tr("The first board is taken as the start and the second as the target. If it is the "
                                   "other way round, label them “start” and “target”.");
    return false;
}

} // namespace

Reading assignRoles(const std::vector<FoundBoard> &boards, const std::vector<Naming> &namings, Remarks &remarks)
{
    if (boards.size() == 1)
        return withNamedTarget(boards.front(), namings, remarks);
    if (boards.size() > 2)
        throw Error(
            Text::tr(
                "The text holds %1 boards, which is more than a start and a target. For separate puzzles, use --batch.")
                .arg(boards.size()));
    const int start = isTargetFirst(boards[0], boards[1], remarks) ? 1 : 0;
    const Puzzle puzzle{boards[start].board, boards[1 - start].board};
    checkSameTiles(puzzle);
    return {puzzle, true};
}

std::optional<Preset> presetNamed(QStringView text)
{
    static const QMap<QString, Preset> presets{{"standard", Preset::Standard},
                                               {"blankfirst", Preset::BlankFirst},
                                               {"snake", Preset::Snake},
                                               {"spiral", Preset::Spiral},
                                               {"snail", Preset::Spiral}};
    const auto found = presets.find(wordsOfLabel(text).join(QString()));
    return found == presets.end() || text.size() > 30 ? std::nullopt : std::optional(*found);
}

QString noTargetIn(QStringView text)
{
    return Text::tr("%1 is no board, so the standard target is used.").arg(quoted(text.left(200).toString()));
}

void checkSameTiles(const Puzzle &puzzle)
{
    const auto &[start, target] = puzzle;
    if (start.size() != target.size())
        throw Error(
            Text::tr("The start is %1, but the target is %2.").arg(sizeText(start.size()), sizeText(target.size())));
    if (start.numbering() == target.numbering())
        return;
    const auto firstLacked = [&](const Board &having, const Board &lacking) {
        int tile = 1;
        while (lacking.numbering().tileOf(having.numbering().numberOf(tile), start.size().cells()))
            ++tile;
        return having.numbering().numberOf(tile);
    };
    throw Error(
        Text::tr("The start has a tile %1, but the target has a tile %2 instead. Both must have the same tiles.")
            .arg(firstLacked(start, target))
            .arg(firstLacked(target, start)));
}

} // namespace clockslide::io::reader
