#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "core/io/tables/table_cache.h"
#include "core/io/text.h"
#include "core/sliding/search/pdb/catalogue.h"

namespace clockslide::cli {

using namespace sliding;

namespace {

/// Always in one unit, unlike QLocale::formattedDataSize(), since scripts read it.
QString megabytes(qint64 bytes)
{
    return Text::tr("%1 MB").arg(static_cast<double>(bytes) / 1e6, 0, 'f', 1);
}

void list(const io::TableFolder &folder)
{
    for (const QFileInfo &file : folder.files())
        printLine(file.fileName().leftJustified(24) + megabytes(file.size()).rightJustified(9));
    printLine(Text::tr("%n table(s), %1, in %2", nullptr, static_cast<int>(folder.files().size()))
                  .arg(megabytes(folder.bytes()), QDir::toNativeSeparators(folder.path())));
}

Exit build(const io::TableFolder &folder)
{
    std::vector<Pattern> patterns = allPatterns();
    std::ranges::copy(Catalogue::ownPatterns(), std::back_inserter(patterns));
    int done = 0;
    const auto showFraction = [&](double fraction) {
        showProgress(
            Text::tr("Building table %1 of %2: %3%").arg(done + 1).arg(patterns.size()).arg(qRound(100 * fraction)));
    };
    io::TableCache cache(folder, {showFraction, tell});
    for (const Pattern &pattern : patterns) {
        if (!cache.table(pattern, interruption()) || !QFile::exists(folder.pathOf(pattern)))
            return Exit::Unfinished;

        ++done;
    }
    list(folder);
    return Exit::Answered;
}

} // namespace

Exit runTables(const QStringList &arguments)
{
    Options options(Text::tr("Usage: clockslide-cli tables build|list|clear\n"
                             "Builds all of the sliding solver's tables ahead of time, lists them, or deletes them."),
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
