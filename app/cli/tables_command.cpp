#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "core/io/tables/table_cache.h"
#include "core/io/text.h"
#include "core/sliding/search/pdb/catalogue.h"

namespace clockslide::cli {

using namespace sliding;

namespace {

void list(const io::TableFolder &folder)
{
    for (const QFileInfo &file : folder.files())
        printLine(file.fileName().leftJustified(24) + megabytes(file.size()).rightJustified(9));
    printLine(Text::tr("%n table(s), %1, in %2", nullptr, static_cast<int>(folder.files().size()))
                  .arg(megabytes(folder.bytes()), QDir::toNativeSeparators(folder.path())));
}

Exit build(const io::TableFolder &folder)
{
    const auto announce = [&](qint64 bytes) {
        tell(Text::tr("Building %1 of tables in %2").arg(megabytes(bytes), QDir::toNativeSeparators(folder.path())));
    };
    io::TableCache cache(folder, {showTableProgress, tell, announce});
    // Those for clicks are left to the first proof that needs them. With them, all would pass 1 GB.
    std::vector<TableKey> keys;
    for (const std::vector<Pattern> &patterns : {allPatterns(), Catalogue::ownPatterns()})
        keys.insert(keys.end(), patterns.begin(), patterns.end());
    if (!cache.store(keys, interruption()))
        return Exit::Unfinished;
    list(folder);
    return Exit::Answered;
}

} // namespace

Exit runTables(const QStringList &arguments)
{
    Options options(Text::tr("Usage: clockslide-cli tables build|list|clear\n"
                             "Builds the sliding solver's tables of moves ahead of time, lists them, or deletes them."),
                    arguments);
    if (!options.parse())
        return Exit::Answered;
    const io::TableFolder folder;
    const QString action = options.words().join(u' ').toLower();
    if (action == u"build")
        return build(folder);
    if (action == u"list")
        list(folder);
    else if (action == u"clear")
        folder.clear();
    else
        throw Error(Text::tr("“tables” takes build, list or clear, not %1.").arg(quoted(action)));
    return Exit::Answered;
}

} // namespace clockslide::cli
