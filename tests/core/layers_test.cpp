#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace clockslide::testing::layers {

/// The folders that each folder includes from, with all cut to `depth` parts.
QMap<QString, QSet<QString>> includesAt(int depth)
{
    const QRegularExpression include("#include \"(.*)/");
    const QDir root(CLOCKSLIDE_SOURCE);
    QMap<QString, QSet<QString>> uses;
    for (const char *top : {"app", "core", "ui"}) {
        for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            const QString own = root.relativeFilePath(files.fileInfo().path()).section(u'/', 0, depth - 1);
            for (const QRegularExpressionMatch &match : include.globalMatch(QString::fromUtf8(bytesOf(path))))
                uses[own] += match.captured(1).section(u'/', 0, depth - 1);
            uses[own] -= own;
        }
    }
    return uses;
}

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    /// CMake keeps its targets apart, and this the folders within one.
    void noFoldersIncludeEachOther()
    {
        for (int depth = 1; depth <= 5; ++depth) {
            QMap<QString, QSet<QString>> left = includesAt(depth);
            QVERIFY(left.size() >= 3);
            for (qsizetype before = 0; std::exchange(before, left.size()) != left.size();) {
                const QStringList folders = left.keys();
                left.removeIf(
                    [&](const auto &entry) { return !entry.value().intersects({folders.begin(), folders.end()}); });
            }
            QVERIFY2(left.isEmpty(), qPrintable("A circle is among " + left.keys().join(", ")));
        }
    }
};

CLOCKSLIDE_SUITE(LayersTest);

} // namespace clockslide::testing::layers

#include "layers_test.moc"
