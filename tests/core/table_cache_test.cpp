#include "core/io/files.h"
#include "core/io/tables/table_cache.h"
#include "tests/support/full_disk.h"
#include "tests/support/suite.h"

namespace clockslide::testing::table_cache {

using namespace io;
using sliding::Pattern;

constexpr Pattern small{{4, 4}, 0b1111, 4};

class TableCacheTest : public QObject {
    Q_OBJECT

    /// Asks a new cache, as a new process would.
    TableCache::Table fetch(const TableFolder &folder, const std::stop_token &stop = {})
    {
        m_hasBuilt = false;
        m_notice.clear();
        TableCache cache(folder,
                         {[this](double) { m_hasBuilt = true; }, [this](const QString &text) { m_notice = text; }});
        cache.build({small}, stop);
        return cache.find(small, TableCache::Reach::Memory);
    }

    bool m_hasBuilt = false;
    QString m_notice;

private slots:
    void buildsOnceAndThenLoads()
    {
        const QTemporaryDir home;
        const TableFolder folder(home.filePath("new"));
        QVERIFY(fetch(folder) && m_hasBuilt);
        QVERIFY(fetch(folder) && !m_hasBuilt);
        QCOMPARE(folder.files().size(), 1);
        folder.clear();
        QCOMPARE(folder.bytes(), 0);
    }

    void rebuildsABadTable()
    {
        const QTemporaryDir home;
        const TableFolder folder(home.path());
        constexpr Pattern other{{4, 4}, 0b110011, 2};
        TableCache(folder, {}).build({other}, {});
        fetch(folder);
        const QByteArray good = bytesOf(folder.pathOf(small));
        QByteArray altered = good;
        altered[good.size() / 2] = static_cast<char>(good[good.size() / 2] ^ 1);
        // Another version's checksum has another seed, as another pattern's has.
        for (const QByteArray &bad :
             {good.chopped(9), QByteArray(), altered, QByteArray(good + 'x'), bytesOf(folder.pathOf(other))}) {
            writeAtomically(folder.pathOf(small), bad);
            QVERIFY(fetch(folder) && m_hasBuilt);
            VERIFY_CONTAINS(m_notice, "rebuilt");
            QCOMPARE(bytesOf(folder.pathOf(small)), good);
        }
    }

    void worksFromMemoryIfTheFolderCannotBeWritten()
    {
        const QTemporaryDir home;
        writeAtomically(home.filePath("file"), "Not even root can make a folder under this.");
        QVERIFY(fetch(TableFolder(home.filePath("file/tables"))));
        VERIFY_CONTAINS(m_notice, "in memory only");
    }

    void storesNoMoreAfterATableCannotBeWritten()
    {
        const QTemporaryDir home;
        constexpr Pattern other{{4, 4}, 0b110011, 2};
        QVERIFY(TableCache(TableFolder(home.filePath("tables")), {}).store({small, other}, {}));
        QCOMPARE(TableFolder(home.filePath("tables")).files().size(), 2);

        writeAtomically(home.filePath("file"), "No folder.");
        TableCache cache(TableFolder(home.filePath("file/tables")), {});
        QVERIFY(!cache.store({small, other}, {}));
        QVERIFY(!cache.find(other, TableCache::Reach::Memory));
    }

#ifdef Q_OS_UNIX
    void worksFromMemoryIfTheDiskIsFull()
    {
        const QTemporaryDir home;
        std::optional<FullDisk> full(std::in_place);
        const TableCache::Table table = fetch(TableFolder(home.path()));
        full.reset();
        QVERIFY(table);
        VERIFY_CONTAINS(m_notice, qt_error_string(EFBIG) + ". The tables are kept in memory only");
        QVERIFY(QDir(home.path()).isEmpty());
    }
#endif

    void removesWhatAKilledWriterLeft()
    {
        const QTemporaryDir home;
        const TableFolder folder(home.path());
        writeAtomically(folder.pathOf(small) + ".aBcDeF", "half a table");
        fetch(folder);
        QCOMPARE(QDir(home.path()).entryList(QDir::Files).size(), 1);
    }

    void storesNothingWhenStopped()
    {
        const QTemporaryDir home;
        std::stop_source source;
        TableCache cache(TableFolder(home.path()), {[&](double) { source.request_stop(); }});
        cache.build({small}, source.get_token());
        QVERIFY(!cache.find(small, TableCache::Reach::Disk));
        QVERIFY(QDir(home.path()).isEmpty());
    }

    void deletesNoFileOfTheUsers()
    {
        const QTemporaryDir home;
        const TableFolder folder(home.path());
        const QString table = QFileInfo(folder.pathOf(small)).fileName();
        const QStringList own{"results.table",   "mod.table.js", "Budget.TABLE.xlsx", "1x1-f-0.table", "4x4-0f-4.table",
                              table + ".backup", table + ".old", "copy of " + table,  "build.lock"};
        for (const QString &name : own) {
            writeAtomically(home.filePath(name), "The user's own.");
            QFile file(home.filePath(name));
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        }
        QVERIFY(fetch(folder));
        QCOMPARE(folder.files().size(), 1);
        folder.clear();
        QCOMPARE(QDir(home.path()).entryList(QDir::Files).size(), own.size());
        for (const QString &name : own)
            QCOMPARE(bytesOf(home.filePath(name)), "The user's own.");
    }

    void takesAnEmptyVariableAsUnset()
    {
        qputenv("CLOCKSLIDE_TABLES", "");
        QVERIFY(TableFolder::standardPath().endsWith("/clockslide"));
    }

    void goesOnWithoutABuilderThatHangs()
    {
        const QTemporaryDir home;
        const TableFolder folder(home.path());
        const std::unique_ptr<QLockFile> held = folder.lock({});
        QVERIFY(held && fetch(folder));
        VERIFY_CONTAINS(m_notice, "suspended");
        QCOMPARE(folder.files().size(), 1);
    }
};

CLOCKSLIDE_SUITE(TableCacheTest);

} // namespace clockslide::testing::table_cache

#include "table_cache_test.moc"
