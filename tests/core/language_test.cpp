#include "tests/support/suite.h"

#include <QDir>

namespace clockslide::testing::language {

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void choosesTheNearestLanguage()
    {
        for (const char *code : {"zh", "zh_CN", "zh_TW", "zh-Hant-HK"})
            QCOMPARE(io::useLanguage(code), "zh_CN");
        for (const char *code : {"en_GB", "sw", "nonsense", ""})
            QCOMPARE(io::useLanguage(code), "en");
    }

    void hasANameAndAManualForEachFile()
    {
        QSet<QString> names;
        for (const QString &code : io::languages()) {
            for (const char *part : {"/guide.md", "/reference.md"})
                QVERIFY(QFile::exists(CLOCKSLIDE_SOURCE "/resources/manual/" + code + part));
            names << io::languageName(code);
        }
        QCOMPARE(names.size(), QDir(CLOCKSLIDE_SOURCE "/translations").entryList({"*.ts"}).size());
    }
};

CLOCKSLIDE_SUITE(LanguageTest);

} // namespace clockslide::testing::language

#include "language_test.moc"
