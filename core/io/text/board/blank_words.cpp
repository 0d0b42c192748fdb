#include "core/io/text/board/blank_words.h"

#include "core/io/text.h"
#include "core/io/text/board/tiles.h"
#include "core/io/text/lexer/characters.h"
#include "core/io/text/lexer/forms.h"
#include "core/io/text/parser/labels.h"

#include <QRegularExpression>

namespace clockslide::io::reader {

using sliding::Board;

namespace {

Error unclearBlank(QStringView words)
{
    return Error(
        Text::tr("%1 leaves it unclear which cell is the blank. Write the blank as _, and take those words out.")
            .arg(quotedInFull(words)));
}

/// The cell whose tile has the number, or -1.
int cellNumbered(const Board &board, int number)
{
    const std::optional<int> tile = board.numbering().tileOf(number, board.size().cells());
    return tile ? board.cellsByTile()[*tile] : -1;
}

/// Words that are not understood may still give the blank another number: "treat the 8 as the hole".
void refuseLooseNaming(const Board &board, const Prose &prose, bool isBlankAZero)
{
    static const QRegularExpression blank = caseless("\\b" + QString(blankWords) + "\\b|空格|空白|空き|空位");
    static const QRegularExpression otherMatter =
        caseless(R"(\b(mov|slid|swap|row|col|index|position|next to|beside|above|below|adjacent|left|right|up\b|down))"
                 R"(|[=[<>]|\d, ?\d|移|動|行|列)");
    static const QRegularExpression number = caseless(
        R"((?<![\w.#-])(?<!puzzle |exercise |example |case |step |figure |level |problem |question |test ))"
        R"((?!(?<=with )\d+\b(?! (?:stand|represent|denot|mean|mark|as\b|for\b|being))))"
        R"((?<!and |to )(\d{1,3})(?![\w.:)-]| (?:to|through|and|by|x|puzzle|tiles|numbered|numbers|squares|cells|pieces|)"
        R"(blank|empty)\b| ?[个個枚数パ]))");
    static const QRegularExpression largest = caseless(
        R"(\b(highest|largest|biggest|max\w*|last (number|tile)|(eight|nine|fifteen|sixteen) (is|as|means|marks|stands))\b|最大)");
    for (const Clause &clause : prose.clausesWith(blank)) {
        const QString text = clause.text.toString();
        if (clause.isRemote || text.contains(otherMatter))
            continue;
        const QRegularExpressionMatch match = number.match(text);
        if ((match.hasMatch() && cellNumbered(board, match.captured(1).toInt()) >= 0) ||
            (isBlankAZero && text.contains(largest)))
            throw unclearBlank(text);
    }
}

/// Tiles that count from 0 leave no 0 for the blank.
void refuseTilesFromZero(const Prose &prose)
{
    static const QRegularExpression fromZero = caseless(
        R"(\b(tiles|values|numbers)( are| go| run)?( numbered| counted)? (from|start\w* (at|from)) (0|zero)\b(?! to)|)"
        R"((\(|\b(tiles|values|numbers)( are)? )(0|zero)[ -](based|indexed)(?! ?\w)|\b(0|zero) is a (real |normal )?tile)");
    for (const Clause &clause : prose.clausesWith(fromZero)) {
        if (!clause.isRemote)
            throw unclearBlank(clause.text);
    }
}

} // namespace

Board withNamedBlank(const Board &board, const Prose &prose, Remarks &remarks)
{
    const QString written = remarks.blanks.value(0);
    const bool isNumber = isWholeNumber(written) && remarks.blanks.count(written) == remarks.blanks.size();
    const std::vector<NamedBlank> &all = prose.source().namedBlanks();
    const auto namesATile = [&](const NamedBlank &named) { return cellNumbered(board, named.number) >= 0; };
    const auto named = std::ranges::find_if(all, namesATile);
    for (const NamedBlank &other : all) {
        const bool isIdle = other.isSetting || other.number <= 0 || other.number == written.toInt();
        if (named == all.end() ? !isIdle : other.number != named->number)
            throw unclearBlank(other.words);
    }
    if (named == all.end()) {
        const bool isBlankAZero = isNumber && written.toInt() == 0;
        refuseLooseNaming(board, prose, isBlankAZero);
        if (isBlankAZero && all.empty())
            refuseTilesFromZero(prose);
        return board;
    }
    std::vector<int> numbers = board.numbers();
    numbers[board.blank()] = written.toInt();
    const std::optional<Board> renamed = boardOfNumbers(board.size(), numbers, cellNumbered(board, named->number));
    if (!isNumber || !renamed || (named->mayBeAPlace && named->number == board.blank()))
        throw unclearBlank(named->words);
    remarks.notes += Text::tr("%1 is taken as the blank.").arg(quoted(QString::number(named->number)));
    return *renamed;
}

} // namespace clockslide::io::reader
