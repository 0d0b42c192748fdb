#include "core/picture/dial/hue_vote.h"
#include "core/picture/dial_tracker.h"
#include "tests/support/drawn_dials.h"
#include "tests/support/suite.h"

namespace clockslide::testing::dial_suite {

using clocks::Clock;
using drawing::GameCamera;
using drawing::GameScene;
using picture::DialPlace;
using picture::Doubt;

class DialTest : public QObject {
    Q_OBJECT

    const drawing::Typefaces m_faces{"DejaVu"};
    const Clock m_twelve{{3, 6, 1, 4, 2, 5, 3, 1, 2, 6, 1, 4}};
    static constexpr QSize small{480, 300};

    static std::optional<picture::Finding> read(const GameScene &scene, const picture::Clues &clues = {})
    {
        return picture::readNumbers(io::readerModels(), io::pixelsOf(scene.image), clues);
    }

    static std::optional<DialPlace> locate(const QImage &image, const Clock &clock,
                                           const std::optional<DialPlace> &last = {})
    {
        return locateDial(io::readerModels(), io::pixelsOf(image), clock, last);
    }

private slots:
    void drawsTheSameSceneAgain()
    {
        const auto draw = [&](int seed) { return drawing::drawGameClock(seed, m_twelve, {true}, {}, small).image; };
        QVERIFY(draw(1) == draw(1));
        QVERIFY(draw(1) != draw(2));
    }

    void followsTheLastNumbersUnderAMovingCamera()
    {
        GameCamera camera{.zoom = 0.8};
        std::vector<bool> isCleared(m_twelve.size());
        std::optional<DialPlace> place;
        for (const int left : {12, 5, 4, 3, 2, 1}) {
            camera.turn += left < 5 ? 7 : 0;
            camera.tilt = left == 3 || left == 1 ? 39 : 45;
            for (int node = left; node < m_twelve.size(); ++node)
                isCleared[node * 5 % m_twelve.size()] = true;
            const GameScene scene = drawing::drawGameClock(1, m_twelve, isCleared, camera, {640, 400});
            place = locate(scene.image, m_twelve, place);
            QVERIFY2(place && std::ranges::count(place->isShown, true) == left, qPrintable(QString::number(left)));
            QVERIFY(worstMiss(scene, place->corners, 0, place->isShown) < 0.5);
        }
    }

    void readsEachSizeFromItsTop()
    {
        int doubted = 0;
        for (int nodes = 5; nodes <= 13; ++nodes) {
            drawing::Dice dice(nodes);
            const Clock clock = anyGameClock(dice, nodes);
            const GameCamera camera{.turn = 360.0 * (dice.below(nodes) + 0.2) / nodes, .tilt = dice.between(10, 52)};
            GameScene scene = drawing::drawGameClock(nodes, clock, {}, camera, {640, 400});
            if (nodes % 2 == 0)
                photographScreen(scene, dice);
            const auto finding = read(scene);
            QVERIFY2(finding && finding->puzzle == drawnFrom(scene, clock).puzzle, qPrintable(QString::number(nodes)));
            doubted += finding->doubtfulCells.empty() ? 0 : 1;
            QVERIFY(worstMiss(scene, finding->corners, scene.topNode()) < 0.25);
        }
        QVERIFY(doubted <= 2); // The scenes differ a little between compilers.
    }

    void takesClues()
    {
        using Kind = picture::Clues::Kind;
        const GameScene scene = drawing::drawGameClock(1, m_twelve, {}, {}, small);
        const picture::Finding found = read(scene, {Kind::Clock}).value();
        QVERIFY(found.isSure() && std::get<Clock>(found.puzzle) == m_twelve);
        picture::Corners rough = found.corners;
        rough[1] = rough[1] + picture::Point{6, -5};
        const picture::Finding told = read(scene, {.nodes = 12, .corners = rough}).value();
        QVERIFY(told.isSure() && told.puzzle == found.puzzle);
        const auto miscounted = read(scene, {.nodes = 6});
        QVERIFY(!miscounted || !miscounted->isSure());
        QVERIFY(!read(scene, {Kind::Board}));
    }

    void neverReadsGapsAsASmallerClock()
    {
        std::vector<bool> everySecond(12);
        for (int node = 1; node < 12; node += 2)
            everySecond[node] = true;
        for (const double emptyRing : {0.0, 0.4}) {
            drawing::GameStyle style = drawing::gameStyle(2);
            style.emptyRing = emptyRing;
            for (const auto &[clock, isCleared] : {std::pair(Clock({3, 6, 1, 4, 5, 5, 3, 1, 2, 6, 1, 4}), everySecond),
                                                   {Clock({1, 2, 2, 1, 2, 1}), {false, false, true}},
                                                   {m_twelve, {true, true, false, false, true}}}) {
                const auto finding = read(drawGameClock(style, clock, isCleared, {}, small));
                QVERIFY(finding && !finding->isSure());
                QCOMPARE(finding->cells(), clock.size());
                QCOMPARE(std::ssize(finding->unseenCells), std::ranges::count(isCleared, true));
            }
            // What is left of this one would be a fair clock of six, if its discs were larger.
            const picture::Finding fair = read(drawGameClock(style, m_twelve, everySecond, {}, small)).value();
            QVERIFY(fair.doubts.contains(Doubt::Gaps));
            QVERIFY(fair.cells() == 12 || emptyRing == 0);
        }
    }

    void doubtsACoveredDisc()
    {
        for (const int node : {0, 4, 7}) {
            drawing::Dice dice(node);
            GameScene scene = drawing::drawGameClock(3, m_twelve, {}, {}, small);
            coverDisc(scene, dice, node);
            const picture::Finding finding = read(scene).value();
            QCOMPARE(finding.cells(), 12);
            QCOMPARE(finding.doubtfulCells, std::vector{node});
            QVERIFY(finding.doubts.empty());
        }
    }

    void readsASixOfAnyHue()
    {
        for (const int hue : {6, 60, 140, 184, 246, 310}) {
            drawing::GameStyle style = drawing::gameStyle(4);
            style.colours[5] = QColor::fromHsv(hue, 200, 255).toRgb();
            const picture::Finding finding = read(drawGameClock(style, m_twelve, {}, {}, {640, 400})).value();
            QVERIFY2(std::get<Clock>(finding.puzzle) == m_twelve && finding.isSure(), qPrintable(QString::number(hue)));
        }
    }

    void settlesAnUnclearDigitByShiftedHues()
    {
        // Here a 1 has the hue that the game gives a 2.
        std::vector<picture::Ballot> ballots;
        for (const auto &[value, hue] : {std::pair(1, 33), {2, 62}, {3, 120}, {4, 210}, {1, 31}, {2, 60}, {3, 124}}) {
            ballots.push_back({{}, hue});
            ballots.back().chances[value - 1] = 1;
        }
        ballots.push_back({{0.4, 0.6}, 34});
        QCOMPARE(voteOnValues(ballots).votes.back().value, 1);
        ballots.back().hue.reset();
        QVERIFY(voteOnValues(ballots).votes.back().margin < 1);
    }

    void followsTheCameraThroughAGame()
    {
        std::optional<DialPlace> last;
        std::vector<bool> isCleared(12);
        for (int picks = 0; picks < 12; isCleared[picks++ * 5 % 12] = true) {
            drawing::Dice dice(picks);
            const GameCamera camera{100.0 + 7 * picks, 50.0 - picks, 0.9 - 0.01 * picks, {0.005 * picks, 0}};
            GameScene scene = drawing::drawGameClock(5, m_twelve, isCleared, camera, {640, 400});
            addBadge(scene, dice, m_faces.pick(dice), picks * 5 % 12);
            last = locate(scene.image, m_twelve, last);
            QVERIFY2(last, qPrintable(QString::number(picks)));
            QVERIFY(worstMiss(scene, last->corners) < 0.3);
            QVERIFY(std::ranges::equal(last->isShown, isCleared, std::not_equal_to()));
            QVERIFY(std::abs(2 * last->discRadius / scene.discRadius - 1) < 0.15);
        }
    }

    void locatesNoOtherClock()
    {
        const QImage image = drawing::drawGameClock(6, m_twelve, {}, {}, small).image;
        const std::optional<DialPlace> last = locate(image, m_twelve);
        QVERIFY(last);
        std::vector<int> values = m_twelve.values();
        values[4] = 3;
        QVERIFY(!locate(image, Clock(values), last));
        QVERIFY(!locate(image, Clock({3, 1, 2, 3, 2, 1}), last));
        QVERIFY(!locate(drawPlainly(sliding::Board({3, 3})), m_twelve, last));
    }

    void locatesAPlainClock()
    {
        const Clock clock({2, 3, 1, 4, 2, 1, 3, 4});
        QImage image = drawPlainly(clock);
        const std::optional<DialPlace> whole = locate(image, clock);
        QVERIFY(whole && std::ranges::count(whole->isShown, true) == 8);
        QPainter(&image).fillRect(135, 15, 50, 50, Qt::black);
        const std::optional<DialPlace> played = locate(image, clock, whole);
        QVERIFY(played && !played->isShown[0] && played->isShown[1]);
        QVERIFY(!locate(image, Clock({2, 3, 1, 4, 2, 1, 3, 3}), whole));
    }
};

CLOCKSLIDE_SUITE(DialTest);

} // namespace clockslide::testing::dial_suite

#include "dial_test.moc"
