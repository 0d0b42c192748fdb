#include "core/io/files.h"
#include "core/support/buffer.h"
#include "core/support/memory.h"
#include "tests/support/suite.h"

#include <QDir>

namespace clockslide::testing::memory {

class MemoryTest : public QObject {
    Q_OBJECT

    static std::size_t freeWith(const QMap<QString, QByteArray> &files)
    {
        const QTemporaryDir root;
        for (const auto &[name, content] : files.asKeyValueRange()) {
            QDir(root.path()).mkpath(QFileInfo(name).path());
            io::writeAtomically(root.filePath(name), content);
        }
        return freeMemoryUnder(root.path().toStdString());
    }

private slots:
    void takesTheTightestLimit()
    {
        QMap<QString, QByteArray> files;
        QCOMPARE(freeWith(files), std::numeric_limits<std::size_t>::max());
        files["proc/meminfo"] = "MemTotal: 9000 kB\nMemFree: 10 kB\nMemAvailable: 1000 kB\n";
        files["proc/self/cgroup"] = "0::/user/app\n";
        files["sys/fs/cgroup/user/app/memory.max"] = "max\n";
        QCOMPARE(freeWith(files), 1'024'000U);
        files["sys/fs/cgroup/user/memory.max"] = "5000\n";
        files["sys/fs/cgroup/user/memory.current"] = "4000\n";
        files["sys/fs/cgroup/user/memory.stat"] = "anon 3000\ninactive_file 700\nactive_file 200\n";
        QCOMPARE(freeWith(files), 1900U);
        files["sys/fs/cgroup/user/memory.current"] = "6000\n";
        QCOMPARE(freeWith(files), 0U);
    }

    /// In a container, the group's own folder is the top one.
    void readsTheFirstVersionOfControlGroups()
    {
        QCOMPARE(freeWith({{"proc/self/cgroup", "5:cpu:/\n4:memory:/docker/1f\n"},
                           {"sys/fs/cgroup/memory/memory.limit_in_bytes", "5000\n"},
                           {"sys/fs/cgroup/memory/memory.usage_in_bytes", "4000\n"},
                           {"sys/fs/cgroup/memory/memory.stat", "inactive_file 1\ntotal_inactive_file 500\n"}}),
                 1500U);
    }

    void refusesABufferThatCouldNotBeFilled()
    {
        const std::size_t bytes = freeMemory();
        if (isSanitized || bytes == std::numeric_limits<std::size_t>::max())
            QSKIP("It needs to know the free memory, and an allocator that may refuse.");
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, Buffer<char>{bytes});
    }
};

CLOCKSLIDE_SUITE(MemoryTest);

} // namespace clockslide::testing::memory

#include "memory_test.moc"
