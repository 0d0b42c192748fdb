#include "core/clock/argument.h"
#include "core/clock/daily.h"
#include "core/clock/dealing.h"
#include "core/clock/solver.h"
#include "core/io/days.h"
#include "core/io/wording/argument_wording.h"
#include "tests/bench/bench.h"

namespace clockslide::bench {

using namespace clocks;

namespace {

/// Each move's hint is taken twice: with no marks on the dial, and with those of all the hints before it.
class HintTally {
public:
    void add(const Clock &clock)
    {
        const Order order = solve(Position(clock)).order;
        Position position(clock);
        bool isEasy = true;
        for (const std::optional<Argument> &inTurn : argueEachMove(clock, order)) {
            std::optional<Argument> alone;
            m_slowest = std::max(m_slowest, secondsFor([&] { alone = argueNextMove(Facts(position)); }));
            for (const std::optional<Argument> &argument : {inTurn, alone}) {
                const QStringList sentences = io::hintSentences(position, argument);
                m_mostSteps = std::max(m_mostSteps, sentences.size());
                for (const QString &sentence : sentences)
                    m_mostWords = std::max(m_mostWords, sentence.split(u' ').size());
                isEasy = isEasy && argument && argument->isEasyToFollow();
            }
            m_unargued += alone ? 0 : 1;
            if (position.picks().empty() && alone)
                m_firstSteps.push_back(alone->steps.size());
            position.play(order[position.picks().size()]);
        }
        m_long += isEasy ? 0 : 1;
    }

    void print(const QString &title, bool hasTargets)
    {
        const auto row = [&](const char *what, const QString &measured, const char *target) {
            printRow(title + ": " + what, measured, hasTargets ? target : "");
        };
        std::ranges::sort(m_firstSteps);
        row("longest hint", QStringLiteral("%1 steps").arg(m_mostSteps), "8");
        row("median first hint", QStringLiteral("%1 steps").arg(m_firstSteps.at(m_firstSteps.size() / 2)), "5");
        row("with a long hint", QStringLiteral("%1; %2 moves with no argument").arg(m_long).arg(m_unargued), "0");
        row("longest sentence", QStringLiteral("%1 words").arg(m_mostWords), "25");
        row("slowest hint", figure(1000 * m_slowest, 0, " ms"), "100 ms");
    }

private:
    std::vector<std::size_t> m_firstSteps;
    qsizetype m_mostSteps = 0;
    qsizetype m_mostWords = 0;
    int m_long = 0;
    int m_unargued = 0;
    double m_slowest = 0;
};

void measureDealtHints(const QString &title, int count, int smallest, int largest)
{
    Random random(5);
    HintTally tally;
    double slowest = 0;
    int hard = 0;
    for (int index = 0; index < count; ++index) {
        const int size = smallest + index % (largest - smallest + 1);
        Deal dealt;
        slowest = std::max(slowest, secondsFor([&] { dealt = deal(size, Difficulty::Hard, random); }));
        hard += dealt.difficulty == Difficulty::Hard ? 1 : 0;
        tally.add(dealt.clock);
    }
    const bool hasTargets = largest <= mostNodesWithShortHints;
    tally.print(title, hasTargets);
    printRow(title + ": slowest deal", figure(1000 * slowest, 0, " ms; ") + QStringLiteral("%1 are hard").arg(hard),
             hasTargets ? "1 s" : "");
}

} // namespace

void measureHints()
{
    measureDealtHints("1,000 hard clocks of 8 to 13", 1000, 8, 13);
    HintTally dailies;
    for (QDate day(2027, 1, 1); day.year() == 2027; day = day.addDays(1))
        dailies.add(dailyClock(io::dayNumber(day)));
    dailies.print("The daily clocks of 2027", false);
    measureDealtHints("51 hard clocks of 14 to 64", 51, 14, mostDealtNodes);
}

} // namespace clockslide::bench
