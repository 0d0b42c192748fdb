#include "core/io/text/parser/blocks.h"

#include "core/clock/clock.h"
#include "core/io/text.h"
#include "core/io/text/lexer/chunks.h"
#include "core/io/text/parser/labels.h"
#include "core/io/text/parser/row_builder.h"

namespace clockslide::io::reader {
namespace {

using Kind = Token::Kind;
using Span = std::span<const Token>;

constexpr qsizetype shortestDigitRun = 5; // A number of fewer digits among words is a year or a score, and no puzzle.

bool isWording(const Token &token)
{
    return token.kind == Kind::Word || token.kind == Kind::Index || token.kind == Kind::Size ||
           token.kind == Kind::Assign || token.kind == Kind::Comment;
}

QStringView textOf(Span tokens)
{
    return tokens.empty() ? QStringView() : QStringView(tokens.front().text.begin(), tokens.back().text.end());
}

bool holdsAList(Span tokens)
{
    return std::ranges::count_if(tokens, &Token::isCell) >= 3 || std::ranges::any_of(tokens, [](const Token &token) {
               return token.hasDigits() && token.text.size() >= shortestDigitRun && !token.text.contains(u'.');
           });
}

/// The cells of a line without words, and otherwise 0.
std::ptrdiff_t widthOf(Span tokens)
{
    const auto isWord = [](const Token &token) { return isWording(token) && token.kind != Kind::Comment; };
    return std::ranges::any_of(tokens, isWord) ? 0 : std::ranges::count_if(tokens, &Token::isCell);
}

constexpr std::ptrdiff_t mostCellsOfAText =
    2 * clocks::Clock::maxNodes + 1000;                                   // The largest clock, numbered, with titles.
constexpr std::size_t mostBlocksOfAText = clocks::Clock::maxNodes + 1000; // The same, with a label for each number.

[[noreturn]] void refuseForItsLength(const Tokens &tokens)
{
    throw Error(Text::tr("The text holds %1 numbers. The limit is 100,000 nodes for a clock, and 16 rows and 16 "
                         "columns for a board.")
                    .arg(std::ranges::count_if(tokens.all, &Token::isCell)));
}

class BlockBuilder {
public:
    explicit BlockBuilder(const Tokens &tokens)
    {
        m_found.blocks.reserve(std::min(tokens.lines.size(), mostBlocksOfAText + 1));
        for (std::size_t index = 0; index < tokens.lines.size(); ++index) {
            const auto widthAt = [&](std::size_t other) {
                return other < tokens.lines.size() ? widthOf(tokens.of(tokens.lines[other])) : 0;
            };
            m_line = tokens.lines[index];
            m_tokens = tokens.of(m_line);
            m_strayWord = widthOf(m_tokens) > 0 ? nullptr : strayWord({widthAt(index - 1), widthAt(index + 1)});
            takeLine();
            if (m_found.blocks.size() > mostBlocksOfAText)
                refuseForItsLength(tokens);
        }
        m_found.lastLabel = m_labels[1];
        if (m_rows.hasLooseArrow() && !m_found.blocks.empty() && !m_found.afterArrow)
            m_found.afterArrow = QStringView();
        for (const Token &token : tokens.all) {
            if (token.kind == Kind::Comment)
                m_found.comments.push_back(token.text);
        }
    }

    Blocks take() { return std::move(m_found); }

private:
    /// A lone word in the place of a cell is a fault in a row. Taking it for a label would lose that row.
    const Token *strayWord(std::array<std::ptrdiff_t, 2> widthsAround) const
    {
        const auto isLabelPart = [](const Token &token) { return isWording(token) && token.kind != Kind::Comment; };
        const auto word = std::ranges::find_if(m_tokens, isLabelPart);
        if (std::ranges::count_if(m_tokens, isLabelPart) != 1 || word->kind != Kind::Word ||
            (word->text.back().unicode() >= 0x3000 && word->text.size() > 2))
            return nullptr;
        const auto numbers = std::ranges::count_if(m_tokens, &Token::hasDigits);
        const auto cells = std::ranges::count_if(m_tokens, &Token::isCell);
        const bool fillsARow = std::ranges::count(widthsAround, cells + 1) > 0;
        const auto isBracket = [](const Token &token) { return token.kind == Kind::Open || token.kind == Kind::Close; };
        const auto bracket = std::find_if(std::make_reverse_iterator(word), m_tokens.rend(), isBracket);
        // With few numbers it is more likely a title, unless it has just the width of the rows beside it.
        const bool beginsAsARow =
            m_tokens.front().isCell() &&
            (m_tokens.front().hasDigits() ? widthsAround[0] == 2 : standsForBlank(m_tokens.front().text));
        if ((numbers < 2 && !(fillsARow && ((numbers == 1 && cells > 1) || beginsAsARow))) ||
            (bracket != m_tokens.rend() &&
             (bracket->kind == Kind::Close || (word[-1].isCell() && bracket.base() + 1 == word))))
            return nullptr;
        const Kind before = word == m_tokens.begin() ? Kind::RowEnd : word[-1].kind;
        const Kind after = word + 1 == m_tokens.end() ? Kind::RowEnd : word[1].kind;
        const auto cellsBefore = std::count_if(m_tokens.begin(), word, std::mem_fn(&Token::isCell));
        const bool joinsTwoLists = cells >= 18 && 2 * cellsBefore == cells && word->text.size() > 2; // As "and" may.
        const bool isAmongCells =
            cellsBefore > 0 && cellsBefore < cells && word[-1].isCell() && word[1].isCell() && !joinsTwoLists;

        const bool isDelimited = before == Kind::Delimiter || (after == Kind::Delimiter && before != Kind::Open);
        const bool standsAsACell = isAmongCells || fillsARow || isDelimited;
        if (after == Kind::Open || after == Kind::Arrow || before == Kind::Arrow || !standsAsACell)
            return nullptr;
        return meaningOf(word->text).role == Role::None ? &*word : nullptr;
    }

    /// A word between two numbers of a list is a fault in that list, whatever other words the line has.
    bool isInAList(const Token &word) const
    {
        const std::ptrdiff_t at = &word - m_tokens.data();
        const auto goesOn = [&](std::ptrdiff_t step) {
            const std::ptrdiff_t beyond = at + 2 * step;
            return beyond >= 0 && beyond < std::ssize(m_tokens) && m_tokens[beyond].hasDigits() &&
                   m_tokens[at + step].kind == Kind::Delimiter;
        };
        const auto isAmongNumbers = [&] {
            return at > 2 && at + 3 < std::ssize(m_tokens) &&
                   std::ranges::all_of(std::array{-2, -1, 1, 2},
                                       [&](int step) { return m_tokens[at + step].hasDigits(); });
        };
        const bool isSlip = std::ranges::any_of(word.text, isDigit) || !word.text.front().isLetter();
        return word.kind == Kind::Word &&
               ((goesOn(-1) && goesOn(1) && meaningOf(word.text).role == Role::None) || (isSlip && isAmongNumbers()));
    }

    bool isWordingHere(const Token &token) const
    {
        return isWording(token) && &token != m_strayWord && !isInAList(token);
    }

    /// The line is stretches of wording and stretches of cells, by turns.
    void takeLine()
    {
        const auto wording = [this](const Token &token) { return isWordingHere(token); };
        m_isWordy = std::ranges::any_of(
            m_tokens, [&](const Token &token) { return wording(token) && token.kind != Kind::Comment; });
        m_hasCells = false;
        auto wordingBegin = m_tokens.begin();
        for (auto begin = m_tokens.begin(); begin != m_tokens.end();) {
            begin = std::find_if_not(begin, m_tokens.end(), wording);
            const auto end = std::find_if(begin, m_tokens.end(), wording);
            const bool endsInARemark = end != m_tokens.end() && end - begin > 4 && end[-1].isCell() &&
                                       end[-2].kind == Kind::Open && end[-3].isCell();
            const auto last = endsInARemark ? end - 2 : end; // As in "… 2 1 (6 numbers)".
            if (areCells({begin, last})) {
                takeCells({wordingBegin, begin}, {begin, last});
                wordingBegin = last;
            }
            begin = end;
        }
        takeLastWording({wordingBegin, m_tokens.end()});
    }

    /// Whether a colon, a bracket, an arrow or the start of the line stands before the first cell.
    bool isSetOff(Span stretch) const
    {
        const auto first = std::ranges::find_if(stretch, &Token::isCell);
        return stretch.data() == m_tokens.data() || stretch.data()[-1].kind != Kind::Word ||
               std::any_of(stretch.begin(), first,
                           [](const Token &token) { return token.kind == Kind::Open || token.kind == Kind::Arrow; });
    }

    bool areCells(Span stretch) const
    {
        if (!m_isWordy)
            return std::ranges::any_of(stretch,
                                       [this](const Token &token) { return token.isCell() || &token == m_strayWord; });
        if (holdsAList(stretch))
            return std::ranges::any_of(stretch, &Token::hasDigits) || isSetOff(stretch);
        const bool isBracketedPair =
            std::ranges::count_if(stretch, &Token::isCell) == 2 &&
            std::ranges::any_of(stretch, [](const Token &token) { return token.text == u'['; });
        if ((std::ranges::none_of(stretch, &Token::hasDigits) && !isBracketedPair) || !isSetOff(stretch))
            return false;
        const Token *next = stretch.data() + stretch.size() == m_tokens.data() + m_tokens.size()
                                ? nullptr
                                : stretch.data() + stretch.size();
        const bool isNextALabel =
            next && next != &m_tokens.back() && next[1].kind == Kind::Assign && stretch.data() != m_tokens.data();
        const bool runsIntoWords =
            next && next->kind == Kind::Word && !isNextALabel &&
            (stretch.back().isCell() ||
             (stretch.data() == m_tokens.data() && stretch.back().kind != Kind::Close && m_rows.depth() == 0));
        return !runsIntoWords && (!next || next->kind != Kind::Assign);
    }

    void takeCells(Span wording, Span cells)
    {
        takeWording(wording);
        if (!wording.empty() && wording.size() <= 3 && wording.front().kind == Kind::Index &&
            wording.back().kind != Kind::Word)
            m_found.asides.back().hasEntry = true;
        const bool isLoose = !isSetOff(cells);
        const bool hasLabel = std::ranges::any_of(
            wording, [](const Token &token) { return token.kind == Kind::Word || token.kind == Kind::Size; });
        const bool isOnlyNumbered = !hasLabel || (wording.size() == 2 && wording.front().kind == Kind::Index);
        if (m_found.blocks.empty() || !isOnlyNumbered || !m_labels[1].isEmpty()) {
            if (!m_found.blocks.empty() && m_found.blocks.back().text == u"\"\"")
                m_found.blocks.pop_back(); // It was an empty line of a spreadsheet, above a heading.
            m_labels[0] = textOf(wording);
            m_found.blocks.push_back(
                {{m_size.toString(), {}}, textOf(wording.empty() ? cells : wording), std::exchange(m_labels, {})});
            m_found.blocks.back().isLoose = isLoose;
            m_size = {};
        }
        Block &block = m_found.blocks.back();
        block.isLoose &= isLoose;
        block.text = {block.text.begin(), cells.back().text.end()};
        const auto isContent = [](const Token &token) { return token.isCell() || token.kind == Kind::Word; };
        const QStringView added = textOf(
            {std::ranges::find_if(cells, isContent), std::find_if(cells.rbegin(), cells.rend(), isContent).base()});
        block.cells = {block.cells.isEmpty() ? added.begin() : block.cells.begin(), added.end()};
        m_rows.add(m_line, cells, hasLabel, block.section.rows);
        m_hasCells = true;
        m_found.lastWords = {};
        if (hasLabel && !holdsAList(cells) && cells.back().text == u')' && m_rows.depth() == 0)
            m_labels[1] = u" "; // It is a call, such as `range(9)`, and the rows below are no part of it.
    }

    /// What follows the cells labels the next block if it leads up to one. Otherwise it speaks of these cells.
    void takeLastWording(Span wording)
    {
        if (std::ranges::none_of(wording, isWording)) {
            m_rows.pass(wording);
            return;
        }
        if (m_found.lastWords.isEmpty())
            m_found.lastWords = textOf(wording);
        const bool isAfterArrow = m_hasCells && m_rows.hasLooseArrow();
        takeWording(wording);
        const auto leadsOn = [](const Token &token) { return token.kind == Kind::Assign || token.kind == Kind::Arrow; };
        const auto lead = std::ranges::find_if(wording, leadsOn);
        const Span value = lead == wording.end() ? wording : Span(lead + 1, wording.end());
        const bool hasValue = std::ranges::any_of(value, [](const Token &token) { return token.kind == Kind::Word; });
        const bool isArrowFirst = lead == wording.begin() && lead->kind == Kind::Arrow;
        if (hasValue && !m_found.blocks.empty() && (isArrowFirst || (lead == wording.end() && isAfterArrow)))
            m_found.afterArrow = textOf(value);
        if (m_hasCells && lead == wording.end() && !isAfterArrow && wording.back().kind != Kind::Open) {
            m_found.blocks.back().postscript = textOf(wording);
            if (meaningOf(textOf(wording)).isPlain)
                m_labels[1] = u" "; // The rows below are another board's.
            return;
        }
        // A comment that holds a board has used its label up.
        const bool isSpent = wording.front().kind == Kind::Comment && numbersIn(textOf(wording).left(200)).size() >= 4;
        m_labels = {QStringView(),
                    isSpent || (hasValue && lead != wording.end() && value.back().kind == Kind::Word)
                        ? QStringView(u" ")
                        : textOf(wording),
                    m_labels[1]};
    }

    void takeWording(Span wording)
    {
        m_rows.pass(wording);
        bool hasNumbers = false;
        bool hasList = false;
        for (const Token *before = nullptr; const Token &token : wording) {
            const bool hasDigits = std::ranges::any_of(token.text, isDigit);
            // After other words, a size is a part of a title, where people put the rows first as often as the columns.
            if (token.kind == Kind::Size && (!before || before->kind == Kind::Assign || before->kind == Kind::Arrow ||
                                             &token + 2 != m_tokens.data() + m_tokens.size()))
                m_size = token.text;
            else if (token.kind == Kind::Index || (token.kind == Kind::Comment && hasDigits))
                m_found.asides.push_back(
                    {token.kind == Kind::Index ? Aside::Kind::Index : Aside::Kind::Comment, m_line.number, token.text});
            else
                hasNumbers |= hasDigits;
            hasList |= token.hasDigits() && before && before->hasDigits();
            before = token.kind == Kind::Delimiter ? before : &token;
        }
        if (hasNumbers)
            m_found.asides.push_back({Aside::Kind::Title, m_line.number, textOf(wording), hasList});
    }

    Blocks m_found;
    RowBuilder m_rows;
    std::array<QStringView, 3> m_labels{};
    QStringView m_size;

    // These are of the line in hand.
    Line m_line;
    Span m_tokens;
    const Token *m_strayWord = nullptr;
    bool m_isWordy = false;
    bool m_hasCells = false;
};

} // namespace

qsizetype Block::cellCount() const
{
    qsizetype count = 0;
    for (const Row &row : section.rows)
        count += row.filledCount();
    return count;
}

bool Block::isShort() const
{
    const auto isDigitRun = [](const Cell &cell) {
        return cell.text.size() >= shortestDigitRun && !cell.text.contains(u'.');
    };
    return cellCount() < 3 &&
           std::ranges::none_of(
               section.rows, [&](const Row &row) { return std::ranges::any_of(row.cells, isDigitRun); });
}

Blocks blocksOf(const Tokens &tokens)
{
    if (std::ranges::count_if(tokens.all, &Token::isCell) > mostCellsOfAText)
        refuseForItsLength(tokens);
    return BlockBuilder(tokens).take();
}

} // namespace clockslide::io::reader
