#include "core/sliding/search/beam/pacer.h"
#include "tests/support/suite.h"

#include <numeric>

namespace clockslide::testing::pacer {

using namespace sliding;

class PacerTest : public QObject {
    Q_OBJECT

    static constexpr double nodes = 1e7;

    /// At one node a second, the time that the test takes does not count.
    static std::vector<double> widthsOf(Pacer::Taper taper, int ceiling)
    {
        std::vector<double> widths;
        double left = nodes;
        for (int made = 0; made < ceiling; ++made) {
            Pacer pacer({.seconds = left, .nodesPerSecond = 1, .ceiling = ceiling}, {});
            widths.push_back(static_cast<double>(pacer.width(made, taper, 1)));
            left -= widths.back();
        }
        return widths;
    }

private slots:
    void isNarrowAtBothEndsAndLevelBetween()
    {
        const std::vector<double> widths = widthsOf({40, 5, 21}, 100);
        QVERIFY(widths[5] < widths[21] / 8 && widths[80] < widths[21] / 8);
        QVERIFY(std::abs(widths[21] / widths[55] - 1) < 0.05);
        // The first layers must not be planned as if they were full.
        QVERIFY(std::abs(widths[12] / widths[21] - 0.25) < 0.02);
    }

    void spendsItsAllowanceOnWaysOfAnyLength()
    {
        for (const int ceiling : {30, 45, 100, 300}) {
            const std::vector<double> widths = widthsOf({40, 5, 21}, ceiling);
            const double spent = std::accumulate(widths.begin(), widths.end(), 0.0) / nodes;
            QVERIFY2(spent > 0.8 && spent < 1.001, qPrintable(QString("%1 of %2").arg(spent).arg(ceiling)));
        }
    }
};

CLOCKSLIDE_SUITE(PacerTest);

} // namespace clockslide::testing::pacer

#include "pacer_test.moc"
