#include "core/io/storage/saved_game.h"
#include "tests/fuzz/fuzzing.h"

using namespace clockslide::io;
using namespace clockslide::testing;

/// A game that opens must survive being saved, undone and redone.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    if (auto game = unlessRefused([&] { return readGame(QByteArray(data, static_cast<qsizetype>(size))); })) {
        require(writeGame(readGame(writeGame(*game))) == writeGame(*game));
        asGame(*game).undo();
        asGame(*game).redo();
    }
    return 0;
}
