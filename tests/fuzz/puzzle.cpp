#include "core/io/files.h"
#include "core/io/text/batch.h"
#include "core/io/text/puzzle_text.h"
#include "tests/fuzz/fuzzing.h"

using namespace clockslide::io;
using namespace clockslide::testing;

/// Whatever is read must be read the same once written.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QString text = decodePuzzle(QByteArray(data, static_cast<qsizetype>(size)));
    if (const auto puzzle = unlessRefused([&] { return readPuzzle(text); }))
        require(readPuzzle(puzzleLine(*puzzle)) == *puzzle && readPuzzle(puzzleGrids(*puzzle)) == *puzzle);
    if (const auto clock = unlessRefused([&] { return readClock(text); }))
        require(readClock(clockLine(*clock)).size() == clock->size());
    unlessRefused([&] { return readText(text, size % 2 == 0 ? Wanted::BoardFirst : Wanted::ClockFirst); });
    unlessRefused([&] { return readPuzzle("1 2/3 0", text); });
    BatchSplitter batch(Wanted::Board, {[](qint64, const QString &) {},
                                        [](qint64, const QString &reason) { require(!reason.isEmpty()); }});
    for (const QString &line : text.split(u'\n'))
        batch.add(1, line);
    batch.finish();
    return 0;
}
