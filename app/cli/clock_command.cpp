#include "app/cli/commands.h"
#include "app/cli/draw_option.h"
#include "app/cli/input.h"
#include "core/clock/solver.h"
#include "core/io/text.h"
#include "core/io/text/puzzle_text.h"
#include "core/io/wording/argument_wording.h"
#include "core/io/wording/clock_wording.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace clockslide::cli {

using namespace clocks;

namespace {

/// The answer to one clock.
class ClockAnswer {
public:
    ClockAnswer(const Clock &clock, const Options &options, int base, double seconds)
        : m_start(clock), m_options(options), m_base(base), m_wording(clock, base), m_budget(interruption(), seconds)
    {
    }

    Exit give()
    {
        if (m_start.clock().hasOversizedValue() && !m_options.has("batch"))
            tell(m_wording.oversizeWarning());
        if (m_options.has("check"))
            return reportCheck(io::checkOrder(m_start.clock(), m_options.text("check"), m_base, m_budget), m_options);
        return m_options.has("all") ? giveAll() : m_options.has("count") ? giveCount() : giveOne();
    }

    /// The one solution that give() has printed, if it has.
    const std::optional<Order> &order() const { return m_order; }

private:
    bool asJson() const { return m_options.has("json"); }

    QByteArray replayed(const Order &order, char separator) const
    {
        if (!m_start.isSolvedBy(order))
            throw std::logic_error("the solver returned an order that does not clear the clock");
        QByteArray text;
        for (const int node : order)
            text.append(QByteArray::number(node + m_base)).append(separator);
        return text.chopped(1);
    }

    Exit giveOne()
    {
        const Solution solution = solve(m_start, m_budget);
        if (solution.status != Solution::Status::Solved) {
            const Count none{0, solution.status == Solution::Status::Unsolvable};
            if (asJson())
                printJson(summary(none));
            else if (none.isComplete || m_options.has("batch"))
                printLine(none.isComplete ? "None" : "stopped");
            return conclude(none);
        }
        const QByteArray line = replayed(solution.order, ' ');
        m_order = solution.order;
        const QStringList steps = m_options.has("steps") ? stepsOf(solution.order) : QStringList();
        if (asJson()) {
            QJsonObject object = summary({1, true});
            QJsonArray order;
            for (const int node : solution.order)
                order += node + m_base;
            object["order"] = order;
            if (!steps.isEmpty())
                object["steps"] = QJsonArray::fromStringList(steps);
            if (!steps.isEmpty() && m_start.clock().size() <= Facts::mostNodes)
                object["hints"] = hintsOf(solution.order);
            printJson(object);
        } else {
            printLine(steps.isEmpty() ? QString(line) : steps.join(m_options.has("batch") ? u' ' : u'\n'));
        }
        return Exit::Answered;
    }

    QStringList stepsOf(const Order &order) const
    {
        const std::vector<Reason> reasons = explainSolution(m_start.clock(), order, m_budget);
        QStringList steps;
        for (int i = 0; i < std::ssize(order); ++i) {
            steps += Text::tr("%1. %2 (%3). %4")
                         .arg(QString::number(i + 1), m_wording.step(order, i), m_wording.place(order[i]),
                              m_wording.reason(reasons[i], order[i]));
        }
        return steps;
    }

    /// As the window tells them to a player who asks at every move.
    QJsonArray hintsOf(const Order &order) const
    {
        QJsonArray hints;
        Position position = m_start;
        for (const auto &argument : argueEachMove(m_start.clock(), order, Technique::DeadEnd, m_budget)) {
            hints.append(QJsonArray::fromStringList(io::hintSentences(position, argument)));
            position.play(order[position.picks().size()]);
        }
        return hints;
    }

    Exit giveCount()
    {
        const Count count = countSolutions(m_start, m_budget);
        if (asJson())
            printJson(countSummary(count));
        else
            printLine(QString::number(count.solutions));
        return conclude(count);
    }

    /// JSON is written piece by piece too, so that memory stays constant.
    Exit giveAll()
    {
        // A shorter time shows solutions sooner, and lists them more slowly.
        constexpr double secondsBetweenFlushes = 0.1;
        const char *between = asJson() ? "," : m_options.has("batch") ? "; " : "";
        const char *after = *between == 0 ? "\n" : "";
        const char *before = "";
        double flushedAt = 0;
        write(asJson() ? R"({"orders":[)" : "");
        const auto print = [&](const Order &order) {
            write(std::exchange(before, between));
            write(QByteArray(asJson() ? '[' + replayed(order, ',') + ']' : replayed(order, ' ') + after));
            if (now() > flushedAt + secondsBetweenFlushes) {
                flush();
                flushedAt = now();
            }
            return true;
        };
        const Count count = listSolutions(m_start, print, m_budget);
        if (asJson())
            write(QByteArray("]," + QJsonDocument(countSummary(count)).toJson(QJsonDocument::Compact).mid(1) + '\n'));
        else if (count.solutions == 0 && count.isComplete)
            printLine("None");
        else if (m_options.has("batch"))
            printLine(count.solutions == 0 ? "stopped" : "");
        return conclude(count);
    }

    QJsonObject summary(Count count) const
    {
        return {{"status", count.solutions > 0 ? "solved"
                           : count.isComplete  ? "unsolvable"
                                               : "stopped"},
                {"seconds", now() - m_began}};
    }

    QJsonObject countSummary(Count count) const
    {
        QJsonObject object = summary(count);
        object["count"] = static_cast<qint64>(count.solutions);
        object["complete"] = count.isComplete;
        return object;
    }

    Exit conclude(Count count) const
    {
        flush();
        if (!count.isComplete) {
            tell(count.solutions > 0 ? Text::tr("Stopped before the end: there may be more solutions.")
                                     : Text::tr("Stopped with no answer: the clock may still have a solution."));
            return Exit::Unfinished;
        }
        if (count.solutions == 0 && !m_options.has("batch"))
            tell(m_wording.obstacle(explainImpossible(m_start)));
        return count.solutions > 0 ? Exit::Answered : Exit::NoSolution;
    }

    Position m_start;
    const Options &m_options;
    int m_base;
    io::ClockWording m_wording;
    Budget m_budget;
    double m_began = now();
    std::optional<Order> m_order;
};

} // namespace

Exit runClock(const QStringList &arguments)
{
    Options options(Text::tr("Usage: clockslide-cli clock [PUZZLE...] [OPTION...]\n"
                             "Prints a solution as places counted clockwise from the top, or None."),
                    arguments);
    options.add("all", Text::tr("List every solution."));
    options.add("count", Text::tr("Count the solutions."));
    options.add("steps", Text::tr("Give the solution in words, with reasons."));
    options.add("check", Text::tr("Replay this answer, and name its first bad step."), "ORDER");
    options.add("base", Text::tr("The number of the top place; 0 by default."), "0|1");
    options.add("time", Text::tr("Give up after this many seconds."), "S");
    options.add("draw", Text::tr("Also write the route (.png), an animation (.gif) or the steps (.pdf)."), "FILE");
    addInputOptions(options);
    if (!options.parse())
        return Exit::Answered;
    options.allowOneOf({"all", "count", "steps", "check"});
    options.allowOneOf({"draw", "all", "count"});
    const DrawOption drawing = drawOptionForAnswer(options);
    const int base = options.choice("base", {"0", "1"}).value_or(0);
    const double seconds = options.seconds("time").value_or(unlimited);
    return answerEach(options, io::Wanted::Clock, [&](const io::Reading &reading) {
        drawing.check(reading.puzzle);
        ClockAnswer answer(std::get<Clock>(reading.puzzle), options, base, seconds);
        const Exit exit = answer.give();
        return drawing.drawAnswer({reading.puzzle, answer.order()}, exit);
    });
}

} // namespace clockslide::cli
