#include "core/io/text/board/lost_rows.h"

#include "core/io/text.h"
#include "core/io/text/board/framing.h"
#include "core/io/text/lexer/chunks.h"

namespace clockslide::io::reader {
namespace {

QString mayBeARow(const Aside &aside)
{
    return Text::tr("%1 may be a row of the board, or a remark on it. Write the blank as 0, or take the line out.")
        .arg(quoted(aside.text.toString()));
}

/// Brackets show that the line above a board is its first row, though a word in it made it a title.
bool isABrokenRow(const Aside &aside, const FoundBoard &found)
{
    static const QRegularExpression row(R"([[{(] ?[[{(][^][{}()]*\d[^][{}()]*[]})],$)");
    return aside.kind == Aside::Kind::Title && aside.line == found.firstLine - 1 &&
           aside.text.right(200).toString().contains(row);
}

} // namespace

void checkForLostRows(const std::vector<Aside> &asides, const std::vector<FoundBoard> &boards, Remarks &remarks)
{
    for (const Aside &aside : asides) {
        for (const FoundBoard &found : boards) {
            if (isABrokenRow(aside, found))
                throw Error(mayBeARow(aside));
            if (aside.kind == Aside::Kind::Index || aside.line < found.firstLine - 1 ||
                aside.line > found.lastLine + 1 || aside.line == found.firstLine || aside.line == found.lastLine ||
                wordsOfLabel(aside.text).size() > 2)
                continue;
            const int width = found.board.size().width;
            const std::vector<int> numbers = numbersIn(aside.text.left(200));
            const bool isAmongRows = boards.size() == 1 && aside.kind == Aside::Kind::Title &&
                                     aside.line > found.firstLine && aside.line < found.lastLine &&
                                     std::ranges::count(numbers, found.board.size().cells() + 1) +
                                             std::ranges::count(numbers, found.board.size().cells()) >
                                         0;
            if (!isAmongRows &&
                (std::ssize(numbers) < width - 1 || std::ssize(numbers) > width || !couldExtend(found.board, numbers)))
                continue;
            const QString message = mayBeARow(aside);
            if (numbers.size() > 1 || (aside.line >= found.firstLine && aside.kind == Aside::Kind::Title))
                throw Error(message);
            if (aside.kind == Aside::Kind::Title && aside.text.count(u' ') <= 2 && !aside.text.contains(u':'))
                remarks.doubts += message;
        }
    }
}

} // namespace clockslide::io::reader
