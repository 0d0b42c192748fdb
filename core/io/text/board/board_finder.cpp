#include "core/io/text/board/board_finder.h"

#include "core/io/text.h"
#include "core/io/text/board/framing.h"
#include "core/io/text/board/lost_rows.h"
#include "core/io/text/board/steps.h"
#include "core/io/text/lexer/chunks.h"
#include "core/io/text/lexer/size_text.h"
#include "core/io/text/parser/labels.h"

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
        meaning.isOnlyALabel |= meaning.role == Role::Target && namesTheTarget(label) == Firmness::Firm;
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

class BoardFinder {
public:
    BoardFinder(const Blocks &found, QStringView text, std::optional<Size> expected)
        : m_found(found), m_text(text), m_expected(expected)
    {
    }

    FoundBoards find()
    {
        refuseTooMuch();
        m_remarks.account(m_found.asides);
        try {
            if (!readSteps())
                readGroups(withCaptions(withoutSettings()));
            if (m_boards.empty())
                throw firstFault();
            checkLeftovers();
            checkForLostRows(m_found.asides, m_boards, m_remarks);
            checkSettings();
        } catch (const Error &error) {
            // A row that was taken for a title is the likely cause of whatever goes wrong after it.
            const auto row = std::ranges::find_if(m_found.asides, &Aside::hasList);
            throw row == m_found.asides.end() ? error : Error(skippedAsTitle(row->text) + u' ' + error.message());
        }
        std::ranges::sort(m_cells, {}, &QStringView::begin);
        return {m_boards, m_cells, m_remarks};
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

    /// Of a worked solution, the first board is the start and the last the target.
    bool readSteps()
    {
        constexpr qsizetype fewestCells = 12;
        std::vector<const Block *> blocks;
        std::vector<Row> rows;
        qsizetype characters = 0;
        for (const Block &block : m_found.blocks) {
            if (block.isShort())
                continue;
            blocks.push_back(&block);
            characters += block.cells.size();
            // The number of a step may run into the rows below it.
            std::ranges::copy_if(block.section.rows, std::back_inserter(rows), [](const Row &row) {
                return !row.isWorded || row.filledCount() > 1 || textOfRow(row).size() > 2;
            });
        }
        const std::vector<Board> steps = characters < fewestCells ? std::vector<Board>() : stepsIn(rows, m_remarks);
        if (steps.empty())
            return false;
        const Meaning first = meaningOfBlock(*blocks.front());
        if ((first.isPlain && first.first == Role::Target) ||
            (blocks.size() > 1 && meaningOfBlock(*blocks.back()).role == Role::Start))
            throw Error(Text::tr("The steps seem to run from the target to the start. Keep only those two boards."));
        m_boards = {{steps.front(), {}, false, rows.front().line, rows.back().line},
                    {steps.back(), {}, true, rows.front().line, rows.back().line}};
        for (const Block *block : blocks)
            m_cells.push_back(block->cells);
        m_remarks.notes +=
            Text::tr("Of %1 steps, the first is taken as the start and the last as the target.").arg(steps.size());
        return true;
    }

    QStringView wordsBefore(const Block &block) const
    {
        const Block *before = &block;
        while (before != m_found.blocks.data() && before[-1].isShort() && before[-1].section.rows.front().isWorded)
            --before;
        return {before == m_found.blocks.data() ? m_text.begin() : before[-1].cells.end(), block.cells.begin()};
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
            m_remarks.notes += Text::tr("Each label is taken to name the board before it.");
        }
        return all;
    }

    /// The width and the height, if settings give both in so many words.
    std::optional<Size> statedSize() const
    {
        Size size;
        for (const auto &[dimension, block] : m_settings) {
            const std::vector<int> numbers = numbersOfBlock(*block);
            if (dimension == Dimension::Shape && numbers.size() == 2 && !block->cells.contains(u'-'))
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
            m_remarks.add(found.remarks);
            const Meaning &first = group.front().meaning;
            const QStringView after(group.back().block->cells.end(), m_text.end());
            m_boards.push_back({found.boards.front(), first, joinedRows.rows.front().followsArrow,
                                joinedRows.rows.front().line, joinedRows.rows.back().line, wordsBefore(block), after});
            if (found.boards.size() == 2)
                addSecond(found, group.size() > 1 ? std::optional(group.back().meaning) : std::nullopt,
                          group.size() > 1 ? wordsBefore(*group[group.size() / 2].block) : QStringView());
            for (const Labelled &one : group)
                addCells(*one.block, found.cells);
            return std::nullopt;
        } catch (const Error &error) {
            return error;
        }
    }

    /// A block may have more numbers at its ends, such as a call's other arguments.
    void addCells(const Block &block, std::vector<QStringView> cells)
    {
        std::erase_if(cells, [&](QStringView cell) {
            return cell.begin() < block.cells.begin() || cell.end() > block.cells.end();
        });
        if (cells.empty())
            return;
        const auto [first, last] = std::ranges::minmax(cells, {}, &QStringView::begin);
        m_cells.emplace_back(first.begin(), last.end());
    }

    /// A heading that names both roles, as "Goal   Start" does, names them for the two boards in turn.
    void addSecond(const Boards &found, const std::optional<Meaning> &ownMeaning, QStringView before)
    {
        FoundBoard second = m_boards.back();
        second.board = found.boards.back();
        second.followsArrow = found.layout == Boards::Layout::Arrow;
        second.meaning = ownMeaning.value_or(Meaning());
        second.before = before;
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
        QSet<int> tilesLeftOut; // A stray word may have cut a board into several pieces.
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
            if (block.cells.contains(u'<') && block.cells.contains(u';'))
                continue; // It is the head of a loop.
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
            for (const int number : block.isShort() && !block.labels[0].contains(u',') ? std::vector<int>() : numbers)
                tilesLeftOut.insert(std::min(number, board.size().cells()));
            if (2 * tilesLeftOut.size() > board.size().cells())
                m_remarks.doubt(block.text);
            else if (!isWorkedOut)
                m_remarks.leaveOut(block.text);
        }
        if (m_boards.size() == 1 && m_boards[0].followsArrow && !m_leftovers.empty())
            m_remarks.doubt(m_leftovers.front().labelled.block->text);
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
            // In a program, `h`, `count` and a `size` in pixels are of other things.
            static const WordList loose("h k count length nodes");
            const bool mayBeASize = !numbers.empty() && numbers[0] >= Size::minSide && numbers[0] <= Size::maxSide &&
                                    !loose.has(wordsOfLabel(block->labels[0]).constLast());
            if (mayBeASize && !isSide && !givesSize(size, numbers))
                m_remarks.doubts += Text::tr("%1 does not fit the board, which is %2. Correct it, or take it out.")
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
    QStringView m_text;
    std::optional<Size> m_expected;
    std::vector<std::pair<Dimension, const Block *>> m_settings;
    std::vector<FoundBoard> m_boards;
    std::vector<QStringView> m_cells;
    std::vector<Leftover> m_leftovers;
    Remarks m_remarks;
};

} // namespace

FoundBoards findBoards(const Blocks &found, QStringView text, std::optional<Size> expected)
{
    return BoardFinder(found, text, expected).find();
}

} // namespace clockslide::io::reader
