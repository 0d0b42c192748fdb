#pragma once

#include "core/clock/argument.h"
#include "core/clock/reasons.h"
#include "core/clock/slips.h"
#include "ui/game/activity.h"

namespace clockslide::ui {

/// Why a position cannot be won, and where it last could.
struct DeadEnd {
    clocks::Obstacle obstacle;            ///< Of the position after the first move that lost, unless it is of now.
    int winnableMoves;                    ///< How many moves can stay; -1 if the clock has no solution at all.
    std::vector<clocks::Slip> slips = {}; ///< If it has none: what may have been meant.
    bool isOfNow = false;                 ///< The first obstacle would have named a number that has been cleared since.
};

/// A hint that is told a step at a time: where to look, the rule, each inference, and only then the move.
struct HintInSteps {
    clocks::Argument argument;
    int step = 0;

    static constexpr int firstInference = 2;

    /// How many come before the move. With no argument, one says so.
    int count() const { return argument.steps.empty() ? 1 : firstInference + static_cast<int>(argument.steps.size()); }
    bool tellsMove() const { return step >= count(); }

    /// Those that have been told.
    std::span<const clocks::Inference> inferences() const
    {
        return std::span(argument.steps)
            .first(std::clamp<int>(step + 1 - firstInference, 0, static_cast<int>(argument.steps.size())));
    }
};

/// What a search says of a position: a whole solution that begins with its picks, or a dead end, or, if stopped,
/// neither.
struct Prospect {
    clocks::Order order;
    std::optional<DeadEnd> deadEnd;

    static Prospect of(const clocks::Position &position, const Budget &budget);
};

/// What a dial and its panel show, whether the clock is played or followed. The activity signals each change.
class DialSource {
public:
    /// With more, the numbers would be too small to read.
    static constexpr int mostNodes = 64;

    /// Throws Error if the clock has more than mostNodes.
    static void checkFits(const clocks::Clock &clock);

    DialSource() = default;
    Q_DISABLE_COPY_MOVE(DialSource)
    virtual ~DialSource() = default;

    virtual Activity &activity() = 0;
    virtual const clocks::Position &position() const = 0;

    /// The picks so far and those to come, while a whole way is showing.
    virtual clocks::Order route() const = 0;

    /// The marked move, or -1 if none is marked.
    virtual int nextPick() const = 0;

    /// The reason for nextPick(), if that is a hint and once it has been worked out.
    virtual std::optional<clocks::Reason> hintReason() const { return std::nullopt; }

    /// Nothing unless a hint is being told so, and has been worked out.
    virtual std::optional<HintInSteps> hintInSteps() const { return std::nullopt; }
    virtual void tellStep(int /*step*/) {}

    /// Null where there is no pencil.
    virtual const Pencil *pencil() const { return nullptr; }

    /// A link goes from no mark to certain, to ruled out, and round again. So does a node, by start and end.
    virtual void cycleLink(int /*from*/, int /*to*/) {}
    virtual void cycleNode(int /*node*/) {}

    /// Known once a way has been asked for, or the game is lost.
    virtual const std::optional<DeadEnd> &deadEnd() const = 0;

    /// Ignores a node that cannot be picked.
    virtual void pick(int node) = 0;
    virtual void goBackToWinnable() = 0;
};

} // namespace clockslide::ui
