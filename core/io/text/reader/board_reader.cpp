#include "core/io/text/reader/board_reader.h"

#include "core/io/text.h"
#include "core/io/text/reader/chunks.h"
#include "core/io/text/reader/framing.h"
#include "core/io/text/reader/labels.h"
#include "core/io/text/reader/roles.h"

#include <QRegularExpression>
#include <QSet>

namespace clockslide::io::reader {

using namespace sliding;

namespace {

Meaning meaningOfBlock(const Block &block)
{
    // A heading above that says it plainly counts for more than a mere "input" beside the cells.
    Meaning weak;
    const QStringView postscript =
        block.text.endsWith(u',') ? QStringView() : block.postscript; // After a comma, it is another argument.
    for (const QStringView label : {block.labels[0], block.labels[1], block.labels[2], postscript}) {
        Meaning meaning = meaningOf(label);
        meaning.isOnlyALabel |= label.data() == block.labels[0].data() && meaning.isTerse;
        if (meaning.isPlain)
            return meaning;
        weak = weak.role == Role::None ? meaning : weak;
    }
    return weak;
}

std::vector<int> numbersOfBlock(const Block &block)
{
    std::vector<int> numbers;
    for (const Row &row : block.section.rows)
        std::ranges::copy(numbersIn(textOfRow(row)), std::back_inserter(numbers));
    return numbers;
}

/// A block with what its labels say.
struct Labelled {
    const Block *block;
    Meaning meaning;
};

class BoardReader {
public:
    BoardReader(const Blocks &found, std::optional<Size> expected) : m_found(found), m_expected(expected) {}

    Reading read(Role lone)
    {
        refuseTooMuch();
        m_remarks.account(m_found.asides);
        try {
            readGroups(withCaptions(withoutSettings()));
            if (m_boards.empty())
                throw firstFault();
            checkLeftovers();
            checkAsides();
            checkSettings();
            if (const Meaning &only = m_boards.front().meaning; m_boards.size() == 1 && lone == Role::Start &&
                                                                only.isPlain && only.first == Role::Target &&
                                                                only.role == Role::Target)
                m_remarks.doubts += Text::tr("The only board is labelled as a target, but is taken as the start.");
            Reading reading = assignRoles(m_boards, m_found.namings, m_remarks);
            m_remarks.tidy();
            reading.doubts = m_remarks.doubts;
            reading.notes = m_remarks.notes;
            return reading;
        } catch (const Error &error) {
            // A row that was taken for a title is the likely cause of whatever goes wrong after it.
            Remarks skipped;
            if (const auto row = std::ranges::find_if(m_found.asides, &Aside::hasList); row != m_found.asides.end())
                skipped.skipAsTitle(row->text);
            throw Error((skipped.doubts << error.message()).join(u' '));
        }
    }

private:
    /// A block that is no board.
    struct Leftover {
        Labelled labelled;
        Error fault;
    };

    void refuseTooMuch() const
    {
        // Two of the largest boards with all their headings come to less. Each block may be tried in twenty ways.
        constexpr qsizetype mostCells = 1500;
        constexpr std::size_t mostBlocks = 200;
        qsizetype cells = 0;
        std::size_t places = 0;
        for (const Block &block : m_found.blocks) {
            cells += block.cellCount();
            for (const Row &row : block.section.rows)
                places += row.cells.size();
        }
        if (cells > mostCells || m_found.blocks.size() > mostBlocks || places > 40 * mostCells)
            throw Error(Text::tr("There are %1 numbers, but the limit is a start and a target of 16 rows and 16 "
                                 "columns. For many puzzles, use --batch.")
                            .arg(cells));
    }

    /// Takes out such blocks as `width = 4`. A label before one of them belongs to the block after it.
    std::vector<Labelled> withoutSettings()
    {
        std::vector<Labelled> rest;
        Meaning carried;
        for (const Block &block : m_found.blocks) {
            const Meaning meaning = meaningOfBlock(block);
            const std::optional<Dimension> dimension = block.isShort() ? dimensionOf(block.labels[0]) : std::nullopt;
            if (dimension) {
                m_settings.emplace_back(*dimension, &block);
                carried = meaning.role == Role::None ? carried : meaning;
            } else {
                rest.push_back({&block, meaning.role == Role::None ? carried : meaning});
                carried = {};
            }
        }
        m_expected = statedSize() ? statedSize() : m_expected;
        return rest;
    }

    /// If no label stands above the first board and one stands below the last, each names the board above it.
    std::vector<Labelled> withCaptions(std::vector<Labelled> all)
    {
        const Meaning last = meaningOf(m_found.lastWords);
        if (all.empty() || all.size() > 2 || all.front().meaning.role != Role::None || !last.isPlain)
            return all;
        const Block &block = *all.back().block;
        const QStringView label = block.labels[meaningOf(block.labels[0]).isPlain ? 0 : 1];
        const bool leadsIn = (label.contains(u':') || label.contains(u'=')) && !label.contains(u'}');
        if (all.size() == 1 ? last.first != last.role && last.isTerse
                            : meaningOf(label).isPlain && !leadsIn && all.back().meaning.role != last.role) {
            all.front().meaning = all.back().meaning;
            all.back().meaning = last;
            m_remarks.doubts += Text::tr("Each label is taken to name the board before it.");
        }
        return all;
    }

    /// The width and the height, if settings give both in so many words.
    std::optional<Size> statedSize() const
    {
        Size size;
        for (const auto &[dimension, block] : m_settings) {
            const std::vector<int> numbers = numbersOfBlock(*block);
            if (dimension == Dimension::Shape && numbers.size() == 2)
                size = {numbers[1], numbers[0]};
            else if (dimension != Dimension::Size && dimension != Dimension::Shape && numbers.size() == 1)
                (dimension == Dimension::Width ? size.width : size.height) = numbers[0];
        }
        return size.isAllowed() ? std::optional(size) : std::nullopt;
    }

    /// Blocks belong together until a size or another role begins, as each row may have a label of its own.
    void readGroups(std::span<const Labelled> all)
    {
        for (auto begin = all.begin(); begin != all.end();) {
            const auto end = std::find_if(begin + 1, all.end(), [&](const Labelled &next) {
                return !next.block->section.size.isEmpty() ||
                       (next.meaning.role != Role::None && next.meaning.role != begin->meaning.role);
            });
            readGroup({begin, end});
            begin = end;
        }
    }

    void readGroup(std::span<const Labelled> group)
    {
        // Short blocks are rows only on a board two wide. Beside longer ones they are settings.
        const bool areAllShort = std::ranges::all_of(group, [](const Labelled &one) { return one.block->isShort(); });
        std::optional<Error> jointFault;
        for (const bool takesLoose : {true, false}) {
            const auto isTaken = [&](const Labelled &one) {
                return (areAllShort || !one.block->isShort()) && (takesLoose || !one.block->isLoose);
            };
            std::vector<Labelled> taken;
            std::ranges::copy_if(group, std::back_inserter(taken), isTaken);
            if (taken.size() < 2)
                continue;
            jointFault = readJoined(taken);
            if (!jointFault) {
                for (const Labelled &one : group) {
                    if (!isTaken(one))
                        readAlone(one, std::nullopt);
                }
                return;
            }
        }
        for (const Labelled &one : group)
            readAlone(one, jointFault);
    }

    /// What is wrong with a single row shows better among its fellows.
    void readAlone(const Labelled &one, const std::optional<Error> &jointFault)
    {
        if (const std::optional<Error> fault = readJoined({&one, 1}))
            m_leftovers.push_back({one, one.block->section.rows.size() == 1 && one.block->cellCount() < 8
                                            ? jointFault.value_or(*fault)
                                            : *fault});
    }

    /// Returns the fault, if they make no board.
    std::optional<Error> readJoined(std::span<const Labelled> group)
    {
        Section joinedRows{group.front().block->section.size, {}};
        for (const Labelled &one : group)
            std::ranges::copy(one.block->section.rows, std::back_inserter(joinedRows.rows));
        try {
            const std::optional<Size> known =
                m_boards.empty() || m_expected ? m_expected : m_boards.front().board.size();
            const Block &block = *group.front().block;
            const std::optional<Size> named =
                sizeNamedIn(block.labels[0]) ? sizeNamedIn(block.labels[0]) : sizeNamedIn(block.labels[1]);
            const Boards found = boardsWithin(joinedRows, named ? named : known);
            if (joinedRows.rows.front().filledCount() >= found.boards.front().size().cells() &&
                mayListColumns(block.labels[0], m_found.lastWords))
                m_remarks.doubts +=
                    Text::tr("The numbers are taken row by row, though R and MATLAB fill a matrix column by column.");
            m_remarks.add(found.remarks);
            const Meaning &first = group.front().meaning;
            const bool hasLabels = group.size() > 1 && !group.front().block->labels[0].isEmpty();
            m_boards.push_back({found.boards.front(), first, joinedRows.rows.front().followsArrow,
                                joinedRows.rows.front().line, joinedRows.rows.back().line});
            if (found.boards.size() == 2)
                addSecond(found, group.size() > 1 ? std::optional(group.back().meaning) : std::nullopt, hasLabels);
            return std::nullopt;
        } catch (const Error &error) {
            return error;
        }
    }

    /// A heading that names both roles, as "Goal   Start" does, names them for the two boards in turn.
    void addSecond(const Boards &found, const std::optional<Meaning> &ownMeaning, bool hasLabels)
    {
        FoundBoard second = m_boards.back();
        second.board = found.boards.back();
        second.followsArrow = found.layout == Boards::Layout::Arrow;
        second.meaning = ownMeaning.value_or(Meaning());
        second.hasUnknownLabel = hasLabels && second.meaning.role == Role::None;
        if (Meaning &first = m_boards.back().meaning; !ownMeaning && first.first != first.role) {
            second.meaning = first;
            first.role = first.first;
            second.isRoleFromProse = found.layout != Boards::Layout::SideBySide && !first.isTerse;
        }
        m_boards.push_back(second);
    }

    Error firstFault() const
    {
        const auto weight = [](const Leftover &leftover) {
            return std::pair(!leftover.labelled.block->isShort(), leftover.labelled.block->cellCount());
        };
        return m_leftovers.empty()
                   ? Error((Text::tr("There is no board in the text.") + u' ' + whyNoBlock(m_found.asides)).trimmed())
                   : std::ranges::max_element(m_leftovers, {}, weight)->fault;
    }

    /// What is left out must be neither a board with a fault in it, nor a row that was cut off from one.
    void checkLeftovers()
    {
        const Board &board = m_boards.front().board;
        for (const auto &[labelled, fault] : m_leftovers) {
            const Block &block = *labelled.block;
            // A few numbers in a call, as in `range(1, 9)`, work a board out. They are not meant as one.
            const bool isWorkedOut =
                block.labels[0].contains(u'=') && block.labels[0].back().isLetter() && block.cellCount() < 4;
            const bool isNamed = (labelled.meaning.isPlain && !block.isShort() && !isWorkedOut && !block.isLoose) ||
                                 block.section.rows.front().followsArrow;
            const bool hasRole = std::ranges::any_of(
                m_boards, [&](const FoundBoard &found) { return found.meaning.role == labelled.meaning.role; });
            const std::vector<int> numbers = numbersOfBlock(block);
            const bool isMostlyTiles =
                2 * block.cellCount() > board.size().cells() + 1 &&
                (numbers.empty() || 3 * QSet<int>(numbers.begin(), numbers.end()).size() > block.cellCount());
            if (isMostlyTiles || (isNamed && (labelled.meaning.role == Role::None || !hasRole)) ||
                (block.cellCount() >= std::max(2, board.size().width - 1) && couldExtend(board, numbers)) ||
                (!block.isShort() && block.cellCount() <= 2 && !block.isLoose)) {
                const bool isTarget = labelled.meaning.role == Role::Target ||
                                      (labelled.meaning.role == Role::None &&
                                       block.section.rows.front().line >= m_boards.front().firstLine);
                throw isTarget ? Error(Text::tr("In the target: %1").arg(fault.message())) : fault;
            }
            if (isWorkedOut && labelled.meaning.role == Role::Target && m_boards.size() == 1)
                m_remarks.doubts += noTargetIn(block.text);
            else
                m_remarks.leaveOut(block.text);
        }
    }

    /// A title or a comment beside a board may be one of its rows, with a fault that made it look like words.
    void checkAsides()
    {
        for (const Aside &aside : m_found.asides) {
            for (const FoundBoard &found : m_boards) {
                if (aside.kind == Aside::Kind::Index || aside.line < found.firstLine - 1 ||
                    aside.line > found.lastLine + 1 || aside.line == found.firstLine || aside.line == found.lastLine ||
                    wordsOfLabel(aside.text).size() > 2)
                    continue;
                const int width = found.board.size().width;
                const std::vector<int> numbers = numbersIn(aside.text.left(200));
                const bool isAmongRows = m_boards.size() == 1 && aside.kind == Aside::Kind::Title &&
                                         aside.line > found.firstLine && aside.line < found.lastLine &&
                                         std::ranges::count(numbers, found.board.size().cells() + 1) +
                                                 std::ranges::count(numbers, found.board.size().cells()) >
                                             0;
                if (!isAmongRows && (std::ssize(numbers) < width - 1 || std::ssize(numbers) > width ||
                                     !couldExtend(found.board, numbers)))
                    continue;
                const QString message =
                    Text::tr(
                        "%1 may be a row of the board, or a remark on it. Write the blank as 0, or take the line out.")
                        .arg(quoted(aside.text.toString()));
                if (numbers.size() > 1 || (aside.line >= found.firstLine && aside.kind == Aside::Kind::Title))
                    throw Error(message);
                if (aside.kind == Aside::Kind::Title && aside.text.count(u' ') <= 2 && !aside.text.contains(u':'))
                    m_remarks.doubts += message;
            }
        }
    }

    void checkSettings()
    {
        static const QRegularExpression sizeInTitle(R"((?<!\d)(\d\d?) ?[xX×] ?(\d\d?)(?!\d))");
        const Size size = m_boards.front().board.size();
        if (const std::optional<Size> stated = statedSize(); stated && *stated != size)
            throw Error(Text::tr("The size says %1, but the rows make %2. A size is the width, then the height.")
                            .arg(sizeText(*stated), sizeText(size)));
        for (const auto &[dimension, block] : m_settings) {
            const std::vector<int> numbers = numbersOfBlock(*block);
            const bool isSide = numbers == std::vector{dimension == Dimension::Height ? size.height : size.width};
            if (!isSide && !givesSize(size, numbers))
                m_remarks.doubts += Text::tr("%1 does not fit the board, which is %2.")
                                        .arg(quoted(block->text.toString().simplified()), sizeText(size));
        }
        for (const Aside &aside : std::span(m_found.asides).first(std::min<std::size_t>(m_found.asides.size(), 50))) {
            const QRegularExpressionMatch match = sizeInTitle.match(aside.text.left(200).toString());
            const std::vector sides{match.captured(1).toInt(), match.captured(2).toInt()};
            if (sides[0] * sides[1] == size.cells() && !givesSize(size, sides))
                throw Error(Text::tr("A title says %1, but the numbers are read as %2. Write the rows as lines, or "
                                     "begin with “%1:”.")
                                .arg(sizeText({sides[0], sides[1]}), sizeText(size)));
        }
    }

    const Blocks &m_found;
    std::optional<Size> m_expected;
    std::vector<std::pair<Dimension, const Block *>> m_settings;
    std::vector<FoundBoard> m_boards;
    std::vector<Leftover> m_leftovers;
    Remarks m_remarks;
};

} // namespace

Reading boardsIn(const Blocks &found, std::optional<Size> expected, Role lone)
{
    return BoardReader(found, expected).read(lone);
}

} // namespace clockslide::io::reader
