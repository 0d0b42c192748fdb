#include "core/clock/mistakes.h"
#include "core/io/storage/drills.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace clockslide::testing::drills_suite {

class DrillsTest : public QObject {
    Q_OBJECT

    static io::AnyGame gameOf(const char *text) { return io::newGame(io::readPuzzle(text)); }
    static io::Drill board() { return {gameOf("4 1 3/7 2 6/0 5 8"), sliding::Habit::LongWayRound}; }

    static int gamesUntilDue(io::Drills &drills)
    {
        int games = 0;
        for (; !drills.all().at(0).isDue(); ++games)
            drills.count(gameOf("1 2/0 3"));
        return games;
    }

    static int wins(const clocks::Position &position)
    {
        int count = position.isWon() ? 1 : 0;
        for (int node = 0; node < position.clock().size(); ++node) {
            if (clocks::Position next = position; next.play(node))
                count += wins(next);
        }
        return count;
    }

private slots:
    void bringsAMissBackAfterGrowingGaps()
    {
        io::Drills drills;
        drills.miss(board());
        drills.pass(board());
        drills.count(io::newGame(clocks::Clock({1, 1, 1})));
        QCOMPARE(gamesUntilDue(drills), 3);
        drills.pass(board());
        QCOMPARE(gamesUntilDue(drills), 8);
        drills.miss(board());
        for (const int games : {3, 8, 25}) {
            QCOMPARE(gamesUntilDue(drills), games);
            drills.pass(board());
        }
        QVERIFY(drills.all().empty());
    }

    void makesRoomAmongOnePuzzlesDrills()
    {
        io::Drills drills;
        drills.miss(board());
        for (int value = 1; value <= 40; ++value)
            drills.miss({io::newGame(clocks::Clock({value, 1, 1}))});
        QVERIFY(drills.all().size() == 31 && drills.all()[0].isBoard());
        QVERIFY(drills.all()[1].isOf(io::newGame(clocks::Clock({11, 1, 1}))));
    }

    void opensTheSampleOfVersion1()
    {
        const QByteArray bytes = io::storedBytes(samplePath("practice-1.json"));
        const io::Drills drills = io::Drills::read(bytes);
        QCOMPARE(drills.all().size(), 2U);
        const io::Drill &first = drills.all()[0];
        QVERIFY(first.isOf(board().game) && first.habit == board().habit && first.passes == 1 && first.gamesLeft == 6);
        QVERIFY(drills.all()[1].isDue() && io::asGame(drills.all()[1].game).moveCount() == 1);
        QCOMPARE(QJsonDocument::fromJson(drills.write()), QJsonDocument::fromJson(bytes));
    }

    void keepsAFileThatItCannotRead()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("practice.json");
        const auto miss = [](io::Drills &drills) { drills.miss(board()); };
        io::Drills::update(path, [](io::Drills &) {});
        QVERIFY(!QFile::exists(path));

        const QByteArray newer = R"({"format":"clockslide-practice","version":2})";
        io::writeAtomically(path, newer);
        QVERIFY_THROWS_EXCEPTION(Error, io::Drills::update(path, miss));
        QCOMPARE(io::storedBytes(path), newer);

        const QByteArray damaged =
            io::storedBytes(samplePath("practice-1.json")).replace("\"passes\":1", "\"passes\":3");
        io::writeAtomically(path, damaged);
        QCOMPARE(io::storedBytes(io::Drills::update(path, miss).setAside), damaged);
        QCOMPARE(io::Drills::read(io::storedBytes(path)).all().size(), 1U);
    }

    void storesWhichMovesWereHinted()
    {
        io::AnyGame any = gameOf("1 2 3/4 0 6/7 5 8");
        Game &game = io::asGame(any);
        QVERIFY(game.play(3) && game.propose({4, 7, 8}, 0) && game.play(4));
        game.show(Showing::Hint);
        QVERIFY(game.play(7) && game.play(6));
        game.show(Showing::Nothing);
        game.seekHistory(0);
        game.seekHistory(4);
        QCOMPARE(io::gameObject(io::gameIn(io::gameObject(any)))["hinted"].toArray(), QJsonArray{2});
        game.seekHistory(1);
        game.show(Showing::Hint);
        QVERIFY(game.play(4) && game.history().steps[1].isHinted);
    }

    void findsTheLosingPickAndTurnsTheClock()
    {
        Random random(1);
        int found = 0;
        for (int round = 0; round < cases(200); ++round) {
            std::vector<int> values(5 + random.below(5));
            std::ranges::generate(values, [&] { return 1 + random.below(static_cast<int>(values.size()) / 2); });
            clocks::Position played{clocks::Clock(values)};
            while (!played.isWon() && !played.isLost())
                played.play(random.below(played.clock().size()));
            const std::optional<clocks::Position> before = beforeLosingPick(played);
            QCOMPARE(before.has_value(), played.isLost() && wins(clocks::Position(played.clock())) > 0);
            if (!before)
                continue;
            clocks::Position after = *before;
            QVERIFY(after.play(played.picks()[before->picks().size()]) && wins(after) == 0 && wins(*before) > 0);
            const clocks::Position turned = disguised(*before, random);
            QVERIFY(turned.picks().size() == before->picks().size() && wins(turned) == wins(*before));
            found += turned != *before ? 1 : 0;
        }
        QVERIFY(found > 0);
    }
};

CLOCKSLIDE_SUITE(DrillsTest);

} // namespace clockslide::testing::drills_suite

#include "drills_test.moc"
#include <QJsonDocument>
