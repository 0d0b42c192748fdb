#include "core/io/history/game_log.h"
#include "core/support/random.h"
#include "tests/support/played_games.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace clockslide::testing::mode_suite {

/// These hold for every row of `modeRules`, so a new mode is tested as soon as it has one.
class ModeTest : public QObject {
    Q_OBJECT

    static Challenge anyChallenge(Random &random, std::size_t row)
    {
        Challenge challenge{static_cast<Mode>(row % modeRules.size())};
        challenge.day = challenge.rules().isOfADay ? 20270101 + random.below(28) : 0;
        challenge.legs = challenge.rules().hasSeveralLegs() ? 2 + random.below(20) : 1;
        challenge.seed = random.below(1'000'000);
        challenge.leg = random.below(challenge.legs);
        return challenge;
    }

    static Kind kindFor(const Challenge &challenge)
    {
        const bool areLegsChosen = challenge.rules().legs == ModeRules::Legs::Chosen;
        return {.width = 2, .height = 2, .mode = challenge.mode, .legs = areLegsChosen ? challenge.legs : 0};
    }

    static io::AnyGame gameOf(const Challenge &challenge, double seconds)
    {
        io::AnyGame game = playedGame(kindFor(challenge), seconds);
        io::asGame(game).attempt().challenge = challenge;
        return game;
    }

private slots:
    void keepsTheStoredNumbersAndWords()
    {
        const std::array stored{std::pair(Mode::Single, ""),
                                std::pair(Mode::Daily, "daily"),
                                std::pair(Mode::Blindfold, "blindfold"),
                                std::pair(Mode::Relay, "relay"),
                                std::pair(Mode::Marathon, "marathon"),
                                std::pair(Mode::Run, "run")};
        QCOMPARE(stored.size(), modeRules.size());
        for (int number = 0; const auto &[mode, word] : stored)
            QVERIFY2(static_cast<int>(mode) == number++ && rulesOf(mode).word == word, word);
    }

    void givesEachModeAWordAndANameOfItsOwn()
    {
        QStringList names;
        for (std::size_t row = 0; row < modeRules.size(); ++row) {
            Kind kind = kindFor({static_cast<Mode>(row)});
            if (row > 0 && QLatin1StringView(kind.rules().boardName).isEmpty())
                kind = {.isClock = true, .mode = kind.mode, .legs = kind.legs};
            const std::string word(kind.rules().word);
            QVERIFY2(row == 0 || QString::fromStdString(word).contains(QRegularExpression("^[a-z]+$")), word.c_str());
            QVERIFY2(Kind::fromText(kind.text()) == kind, word.c_str());
            names += io::kindName(kind);
        }
        QCOMPARE(names.removeDuplicates() + names.removeAll(QString()), 0);
    }

    void offersEachModeUnlessItIsOfADay()
    {
        std::set<Mode> offered;
        for (const bool isClock : {false, true}) {
            using Choices = std::span<const ModeChoice>;
            for (const ModeChoice &choice : isClock ? Choices(clockChoices) : Choices(boardChoices)) {
                const ModeRules &rules = rulesOf(choice.mode);
                const QString name = isClock ? rules.clockName : rules.boardName;
                const bool areLegsChosen = rules.legs == ModeRules::Legs::Chosen;
                QVERIFY2(name.isEmpty() == rules.isPlain() && name.contains("%1") == areLegsChosen, choice.label);
                QCOMPARE(*choice.label != 0 && *choice.blurb != 0,
                         !offered.contains(choice.mode) || (isClock && rules.isPlain()));
                QVERIFY2(areLegsChosen ? choice.legs > 1 : choice.legs == 0, choice.label);
                offered.insert(choice.mode);
            }
        }
        for (std::size_t row = 0; row < modeRules.size(); ++row)
            QVERIFY2(offered.contains(static_cast<Mode>(row)) != modeRules[row].isOfADay,
                     qPrintable(QString::number(row)));
    }

    void hasRulesThatFitTogether()
    {
        for (const ModeRules &rules : modeRules) {
            const std::string word(rules.word);
            QVERIFY2(rules.seconds >= 0 && rules.secondsACell >= 0, word.c_str());
            QVERIFY2(!rules.isEndless() || rules.seconds > 0, word.c_str()); // Only its countdown can end it.
            QVERIFY2(rules.secondsACell == 0 || (rules.seconds > 0 && rules.hasSeveralLegs()), word.c_str());
        }
    }

    void endsAfterItsLastLegUnlessItIsEndless()
    {
        constexpr int mostLegs = 100;
        Random random(1);
        for (int round = 0; round < cases(1000); ++round) {
            Challenge challenge = anyChallenge(random, round);
            while (challenge.hasNextLeg() && challenge.leg < mostLegs)
                ++challenge.leg;
            QCOMPARE(challenge.leg, challenge.rules().isEndless() ? mostLegs : challenge.legs - 1);
        }
    }

    void savesAGameOfEachMode()
    {
        Random random(2);
        for (int round = 0; round < cases(500); ++round) {
            const io::AnyGame game = gameOf(anyChallenge(random, round), 1 + round);
            const io::AnyGame opened = io::readGame(io::writeGame(game));
            QVERIFY2(io::asGame(opened).attempt() == io::asGame(game).attempt(), io::writeGame(game).constData());
        }
    }

    void ranksEachModeInTheHistory()
    {
        Random random(3);
        std::vector<io::AnyGame> games;
        for (std::size_t round = 0; round < 10 * modeRules.size(); ++round) {
            const Challenge challenge = anyChallenge(random, round);
            games.push_back(gameOf(challenge, 1 + random.below(100)));
        }
        const QTemporaryDir folder;
        const io::GameLog log(folder.path());
        log.add(games);
        const std::vector<io::Entry> entries = log.entries({});
        QCOMPARE(entries.size(), games.size());
        for (std::size_t i = 0; i < games.size(); ++i) {
            const Game &game = io::asGame(games[i]);
            const Challenge &challenge = game.attempt().challenge;
            QVERIFY(entries[i].kind == kindFor(challenge));
            QCOMPARE(entries[i].day, challenge.day);
            QCOMPARE(entries[i].result(), challenge.rules().isEndless() ? -1.0 - challenge.leg : game.tally().seconds);
        }
    }
};

CLOCKSLIDE_SUITE(ModeTest);

} // namespace clockslide::testing::mode_suite

#include "mode_test.moc"

#include <set>
