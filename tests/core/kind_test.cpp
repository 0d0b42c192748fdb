#include "core/io/history/kinds.h"
#include "core/support/random.h"
#include "tests/support/suite.h"

namespace clockslide::testing::kind_suite {

class KindTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheStoredKinds_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("5x5") << "5x5";
        QTest::newRow("16x3 within 20") << "16x3 · shuffled by 20 moves";
        QTest::newRow("4x4 within 5 blindfold photo") << "4x4 · shuffled by 5 moves · blindfold · photo";
        QTest::newRow("3x3 marathon 42") << "3x3 · marathon of 42";
        QTest::newRow("5x4 relay") << "5x4 · relay";
        QTest::newRow("5x5 daily") << "Daily board";
        QTest::newRow("clock daily") << "Daily clock";
        QTest::newRow("clock run") << "Run of clocks";
        QTest::newRow("clock 12") << "Clock of 12 numbers";
        QTest::newRow("clock 8 medium") << "Clock of 8 numbers · Medium";
        QTest::newRow("4x4 upside down") << "4x4 upside down";
    }

    void readsTheStoredKinds()
    {
        const Kind kind = Kind::fromText(QTest::currentDataTag());
        QTEST(io::kindName(kind), "name");
        QCOMPARE(io::kindText(kind), QTest::currentDataTag());
    }

    void storesEachModesKindsApart()
    {
        Random random(1);
        for (int round = 0; round < cases(2000); ++round) {
            Kind kind{.isClock = random.below(2) == 0, .width = 2 + random.below(15)};
            kind.mode = static_cast<Mode>(random.below(static_cast<int>(modeRules.size())));
            kind.legs = kind.rules().legs == ModeRules::Legs::Chosen ? 2 + random.below(50) : 0;
            if (kind.isClock) {
                kind.level = random.below(3);
            } else {
                kind.height = 2 + random.below(15);
                kind.distance = 5 * random.below(3);
                kind.isPhoto = random.below(2) == 0;
            }
            QVERIFY2(Kind::fromText(kind.text()) == kind, kind.text().c_str());
        }
    }

    void givesAnyTextBack()
    {
        Random random(2);
        const std::array words{"clock", "4",      "0",   "-1",       "x",    " ",
                               " ",     "within", "run", "marathon", "hard", "99999999999"};
        for (int round = 0; round < cases(5000); ++round) {
            std::string text;
            for (int left = random.below(7); left > 0; --left)
                text += words[random.below(static_cast<int>(words.size()))];
            QCOMPARE(Kind::fromText(text).text(), text);
        }
    }

    /// Or two texts of an older or a newer release would share their records.
    void keepsEachMisspeltKindApart()
    {
        Random random(3);
        const std::array stored{"4x4 within 5 blindfold photo", "3x3 marathon 42", "clock 8 medium", "clock run"};
        const std::string_view letters = " 0159x-nyh";
        for (int round = 0; round < cases(5000); ++round) {
            const std::string right = stored[round % stored.size()];
            std::string text = right;
            const int at = random.below(static_cast<int>(text.size()));
            const int removed = random.below(3);
            const int added = random.below(2);
            text.replace(at, removed, added, letters[random.below(static_cast<int>(letters.size()))]);
            const Kind kind = Kind::fromText(text);
            QCOMPARE(kind.text(), text);
            QVERIFY2((kind == Kind::fromText(right)) == (text == right), text.c_str());
            QVERIFY2(kind.unknown.empty() || kind == Kind{.unknown = text}, text.c_str());
        }
    }
};

CLOCKSLIDE_SUITE(KindTest);

} // namespace clockslide::testing::kind_suite

#include "kind_test.moc"
