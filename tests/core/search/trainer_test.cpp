#include "app/train/network/trainer.h"

#include "tests/support/suite.h"
#include "tests/support/tables.h"

namespace clockslide::testing::trainer {

using namespace sliding;
using namespace train;

class TrainerTest : public QObject {
    Q_OBJECT

    io::TableCache m_cache{io::TableFolder(CLOCKSLIDE_TEST_TABLES), {}};
    Tables m_tables;

private slots:
    void initTestCase() { m_tables = tablesFrom(m_cache, patternsFor(Network::size, 0)); }

    void learnsItsLabels()
    {
        Random random(1);
        NetworkModel model(random);
        const std::vector<Sample> samples = labelPositions(m_tables, *m_cache.network(0), 0, {4, 4}, 64, 1);
        for (const Sample &sample : samples)
            QVERIFY(sample.moves > static_cast<float>(sample.largerSum) - 4 && sample.moves < 160);
        const float before = model.learn(samples, 0.002F);
        for (int step = 0; step < 100; ++step)
            model.learn(samples, 0.002F);
        QVERIFY(model.learn(samples, 0.002F) < before / 10);
    }

    void givesTheSameWeightsOnAnyNumberOfThreads()
    {
        if (isSanitized)
            QSKIP("Even the shortest course takes minutes under a sanitizer.");
        const auto trainedOn = [&](int threads, int rounds) {
            Random random(1);
            NetworkModel model(random);
            Team team(threads);
            if (rounds > 0)
                runCourse(model, {0, rounds, {2, 2}, 0.002F, 1}, m_tables, 1, team, [](int, float) {});
            return model.quantised();
        };
        const auto alone = trainedOn(1, 2);
        QVERIFY(alone->input == trainedOn(3, 2)->input);
        QVERIFY(alone->input != trainedOn(1, 0)->input);
    }
};

CLOCKSLIDE_SUITE(TrainerTest);

} // namespace clockslide::testing::trainer

#include "trainer_test.moc"
