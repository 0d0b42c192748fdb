#include "app/cli/commands.h"
#include "app/cli/draw_option.h"
#include "app/cli/input.h"
#include "core/io/tables/table_cache.h"
#include "core/io/text.h"
#include "core/io/text/puzzle_text.h"
#include "core/io/wording/coach_wording.h"
#include "core/io/wording/sliding_wording.h"
#include "core/support/process.h"

#include <QJsonArray>

namespace clockslide::cli {

using namespace sliding;

namespace {

void printTrace(Puzzle puzzle, const Path &moves)
{
    const Size size = puzzle.size();
    for (std::size_t made = 0; made <= moves.size(); ++made) {
        const int blank = puzzle.board.blank();
        printLine(QStringLiteral("%1:%2").arg(size.row(blank)).arg(size.column(blank)));
        printLine(io::gridText(puzzle.differences(), size.width));
        if (made < moves.size())
            puzzle.play(moves[made]);
    }
}

void announceTables(qint64 bytes)
{
    tell(Text::tr("This proof needs %1 of tables, which are built now and kept for later.").arg(megabytes(bytes)));
}

Limits limitsOf(const Options &options)
{
    constexpr int mostThreads = 1024;
    const bool prove = options.has("optimal");
    const auto threads = static_cast<int>(options.number("threads", 1, mostThreads).value_or(0));
    return {options.seconds("time").value_or(prove ? unlimited : 1), prove, std::min(threads, usableCores()),
            static_cast<Fewest>(options.choice("fewest", {"moves", "clicks"}).value_or(0))};
}

class SlideCommand {
public:
    explicit SlideCommand(const Options &options)
        : m_options(options), m_limits(limitsOf(options)),
          m_notation(
              static_cast<io::Notation>(options.choice("notation", {"blank", "tile", "numbers", "runs"}).value_or(0))),
          m_tables(io::TableFolder(), {showTableProgress, tell, announceTables}, m_limits.threads)
    {
    }

    /// It keeps the moves that it prints in `subject`, whose puzzle it answers.
    Exit answer(ui::Subject &subject)
    {
        const Puzzle &puzzle = *subject.board();
        if (m_options.has("check"))
            return reportCheck(io::checkMoves(puzzle, m_options.text("check"), m_notation), m_options);
        if (m_options.has("method"))
            return answerByMethod(subject);
        const Answer answer = solve(puzzle, m_limits, m_options.has("no-tables") ? &m_weights : &m_tables,
                                    interruption(), [this](const Answer &best) { showBounds(best); });
        if (answer.status != Answer::Status::Solved)
            return reportNoMoves(puzzle, answer.status == Answer::Status::Unsolvable);
        printMoves(puzzle, answer);
        subject.solution = answer.moves;
        subject.isProved = isOptimal(answer);
        subject.countsClicks = countsClicks();
        if (isOptimal(answer) || (!m_limits.prove && !interruption().stop_requested()))
            return Exit::Answered;
        flush();
        tell(Text::tr("Stopped before a proof. The best so far: %1.").arg(boundsOf(answer)));
        return Exit::Unfinished;
    }

private:
    bool countsClicks() const { return m_limits.fewest == Fewest::Clicks; }
    bool isOptimal(const Answer &answer) const
    {
        return countsClicks() ? answer.hasFewestClicks() : answer.isShortest();
    }

    QString boundsOf(const Answer &answer) const
    {
        return countsClicks() ? io::clickBoundsText(answer.clicks, answer.clicksLowerBound)
                              : io::boundsText(static_cast<int>(answer.moves.size()), answer.lowerBound);
    }

    void showBounds(const Answer &answer) const
    {
        const QString left = m_limits.prove ? io::timeLeftText(answer.proofSecondsLeft) : QString();
        showProgress(
            QStringLiteral("%1 (%2%) %3").arg(boundsOf(answer)).arg(qRound(100 * answer.proofProgress)).arg(left));
    }

    Exit answerByMethod(ui::Subject &subject) const
    {
        const Puzzle &puzzle = *subject.board();
        if (!puzzle.parity().solvable())
            return reportNoMoves(puzzle, true);
        const double began = now();
        const std::vector<Stage> stages = solveByMethod(puzzle);
        Answer answer{Answer::Status::Solved, {}, puzzle.manhattan()};
        QJsonArray objects;
        QStringList lines;
        Board board = puzzle.board;
        for (const Stage &stage : stages) {
            const QString moves = io::movesText(board, stage.moves, m_notation);
            QJsonArray placed;
            for (const int tile : stage.placed)
                placed += board.numbering().numberOf(tile);
            objects +=
                QJsonObject{{"goal", io::goalText(stage, board.numbering())}, {"moves", moves}, {"placed", placed}};
            lines += io::goalText(stage, board.numbering()) + ": " + moves;
            for (const int cell : stage.moves) {
                board.slide(cell);
                answer.moves.push_back(cell);
            }
        }
        if (!puzzle.isSolvedBy(answer.moves))
            throw std::logic_error("The method's moves do not solve the puzzle.");
        answer.seconds = now() - began;
        // A batch has one line for each puzzle.
        printMoves(puzzle, answer, lines.join(m_options.has("batch") ? "; " : "\n"), {{"stages", objects}});
        subject.solution = answer.moves;
        return Exit::Answered;
    }

    Exit reportNoMoves(const Puzzle &puzzle, bool isUnsolvable) const
    {
        QStringList others;
        for (const Preset preset : puzzle.reachableInstead())
            others += preset == Preset::Spiral ? "spiral" : "blank-first";
        if (m_options.has("json"))
            printJson({{"status", isUnsolvable ? "unsolvable" : "stopped"}, {"seconds", 0}});
        else if (isUnsolvable || m_options.has("batch"))
            printLine(isUnsolvable ? "None" : "stopped");
        flush();
        if (isUnsolvable && !m_options.has("batch"))
            tell(Text::tr("No solution. %1\n%2 to mend it.").arg(io::parityReason(puzzle), io::mendingAdvice(puzzle)));
        if (!others.isEmpty())
            tell(Text::tr("%1 If that is meant, add --target %2.")
                     .arg(io::otherTargetsRemark(puzzle), others.join(u'|')));
        return isUnsolvable ? Exit::NoSolution : Exit::Unfinished;
    }

    void printMoves(const Puzzle &puzzle, const Answer &answer, const std::optional<QString> &text = {},
                    QJsonObject more = {}) const
    {
        const QString moves = io::movesText(puzzle.board, answer.moves, m_notation);
        if (m_options.has("trace"))
            printTrace(puzzle, answer.moves);
        if (m_options.has("boards"))
            write(io::boardsText(puzzle.board, answer.moves).toUtf8());
        if (!m_options.has("json")) {
            printLine(text.value_or(moves));
            return;
        }
        const QJsonObject usual{{"status", "solved"},
                                {"moves", moves},
                                {"length", static_cast<int>(answer.moves.size())},
                                {"optimal", isOptimal(answer)},
                                {"lower_bound", answer.lowerBound},
                                {"nodes", static_cast<qint64>(answer.nodes)},
                                {"seconds", answer.seconds}};
        for (const QString &key : usual.keys())
            more[key] = usual[key];
        if (countsClicks()) {
            more["clicks"] = answer.clicks;
            more["clicks_lower_bound"] = answer.clicksLowerBound;
        }
        printJson(more);
    }

    const Options &m_options;
    Limits m_limits;
    io::Notation m_notation;
    io::Weights m_weights;
    io::TableCache m_tables;
};

} // namespace

Exit runSlide(const QStringList &arguments)
{
    Options options(Text::tr("Usage: clockslide-cli slide [PUZZLE...] [OPTION...]\n"
                             "Prints the blank's moves from a start to a target, or None."),
                    arguments);
    options.add("target", Text::tr("A board, or standard, blank-first, snake or spiral."), "BOARD");
    options.add("time", Text::tr("Search for this many seconds; 1 by default."), "S");
    options.add("optimal", Text::tr("Search until the answer is proved shortest."));
    options.add("fewest", Text::tr("What to have few of; moves by default. A click slides a whole straight run."),
                "moves|clicks");
    options.add("method", Text::tr("Solve as people do, and print a stage a line."));
    options.add("threads", Text::tr("Use at most this many cores."), "N");
    options.add("no-tables", Text::tr("Neither build nor use the tables on disk."));
    options.add("notation", Text::tr("What the moves name; the blank by default."), "blank|tile|numbers|runs");
    options.add("trace", Text::tr("Print the blank and the difference map at each step."));
    options.add("boards", Text::tr("Print each board on the way."));
    options.add("check", Text::tr("Replay this answer, and name its first bad step."), "MOVES");
    options.add("draw", Text::tr("Also write the puzzle (.png), an animation (.gif) or the steps (.pdf)."), "FILE");
    addInputOptions(options);
    if (!options.parse())
        return Exit::Answered;
    options.allowOneOf({"trace", "boards", "json"});
    options.allowOneOf({"trace", "boards", "check"});
    options.allowOneOf({"method", "optimal"});
    options.allowOneOf({"method", "fewest"});
    options.allowOneOf({"method", "check"});
    const DrawOption drawing = drawOptionForAnswer(options);
    SlideCommand command(options);
    return answerEach(options, io::Wanted::Board, [&](const io::Reading &reading) {
        ui::Subject subject{reading.puzzle, std::nullopt};
        const Exit exit = command.answer(subject);
        return drawing.drawAnswer(subject, exit);
    });
}

} // namespace clockslide::cli
