#include "core/io/text/move_text.h"
#include "tests/fuzz/fuzzing.h"

using namespace clockslide;
using namespace clockslide::testing;

/// An answer that is called right must be right.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const QString text = QString::fromUtf8(data, static_cast<qsizetype>(size));
    const sliding::Puzzle puzzle{sliding::Board({3, 2}, sliding::Preset::Snake),
                                 sliding::Board({3, 2}, sliding::Preset::Spiral)};
    if (const auto check =
            unlessRefused([&] { return io::checkMoves(puzzle, text, static_cast<io::Notation>(size % 4)); }))
        require(check->isRight == (check->badStep == 0 && puzzle.isSolvedBy(check->legalMoves)));
    const clocks::Clock clock({1, 2, 1, 1});
    if (const auto check = unlessRefused([&] { return io::checkOrder(clock, text, static_cast<int>(size % 2)); }))
        require(!check->isRight || clocks::Position(clock).isSolvedBy(check->legalMoves));
    return 0;
}
