#include "core/io/files.h"
#include "core/io/text/move_text.h"
#include "core/io/text/puzzle_text.h"
#include "tests/bench/bench.h"

namespace clockslide::bench {

namespace {

// clang-format off
QStringList awkwardPatterns()
{
    return {"1 -> ", "1", "1 ", "1\n", "12,", "1/", "[", "[1]", "(1,2)", "]", ",", "\t", "\n", " ", "'", "' ", "a",
            "a ", "a1 ", "word ", "ab\n", "a1\n", "ab: 1\n", "ab=1,", "ab 1 2\n", "1 2 ab\n", "1 2 3 # goal\n",
            "1) 2\n", "1:", "1: ", "3x3:", "3x3: 1 ", "1-", "1.0 ", "19-", "2024-1-1 ", "#1\n", "/*", "/* 1 */",
            "<td>", "<", "\\", "-", "->", "=", "goal: ", "goal: ab\n", "None ", "１", "１、", "㎒", "\ufdfa", "é", "目标1 ",
            "\u200b", "R2", "up ", "U", "↑", "blank ", "8 is the blank\n", "goal: snake\n", "goal\n",
            "reversed moves\n", "b\n", "f(b)", "b=b\n", ".copy()", "# 1 2\n", "a,b\n", "1,a\n", "1.", "from "};
}
// clang-format on

} // namespace

/// Each text is one pattern repeated up to the limit, chosen to be the worst case of some step of the reader.
void measureText()
{
    const QStringList patterns = awkwardPatterns();
    const sliding::Puzzle puzzle = io::readPuzzle("1 2/0 3");
    const QList<std::pair<const char *, std::function<void(const QString &)>>> readers{
        {"as a clock", [](const QString &text) { io::readText(text, io::Wanted::Clock); }},
        {"as a board", [](const QString &text) { io::readText(text, io::Wanted::Board); }},
        {"as either", [](const QString &text) { io::readText(text, io::Wanted::BoardFirst); }},
        {"as an answer", [&](const QString &text) { io::checkMoves(puzzle, text, io::Notation::Blank); }}};
    for (const auto &[name, read] : readers) {
        std::pair<double, QString> slowest;
        for (const QString &pattern : patterns) {
            // Just under the limit on cells, a text is read to its end and not refused at once.
            const qsizetype most = (io::maxPuzzleBytes - 12) / pattern.toUtf8().size();
            for (const qsizetype count :
                 {most, std::min<qsizetype>(most, 100'000), std::min<qsizetype>(most, 66'000)}) {
                for (const QString &text : {pattern.repeated(count), QString("1 2 0 3\n" + pattern.repeated(count)),
                                            QString("b=[1,2,0,3]" + pattern.repeated(count))}) {
                    const double seconds = secondsFor([&, &work = read] {
                        try {
                            work(text);
                        } catch (const Error &) { // A refusal counts as much as a reading.
                        }
                    });
                    slowest = std::max(slowest, {seconds, pattern});
                }
            }
        }
        printRow(QStringLiteral("Slowest of %1 patterns up to 1 MiB, %2").arg(patterns.size()).arg(name),
                 figure(slowest.first, 3, " s, for ") + quoted(slowest.second.simplified()), "0.2 s");
    }
}

} // namespace clockslide::bench
