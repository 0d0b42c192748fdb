#pragma once

#include "core/clock/reasons.h"
#include "core/clock/slips.h"
#include "ui/clock/state/hint_in_steps.h"
#include "ui/game/activity.h"

namespace clockslide::ui {

/// Why a position cannot be won, and where it last could.
struct DeadEnd {
    clocks::Obstacle obstacle;            ///< Of the position after the first move that lost, unless it is of now.
    int winnableMoves;                    ///< How many moves can stay; -1 if the clock has no solution at all.
    std::vector<clocks::Slip> slips = {}; ///< If it has none: what may have been meant.
    bool isOfNow = false;                 ///< The first obstacle would have named a number that has been cleared since.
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
    static constexpr int mostNodes = clocks::Facts::mostNodes;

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

    /// Null unless a hint is being told so, and has been worked out.
    virtual const HintInSteps *hintInSteps() const { return nullptr; }

    /// Pencils in what the steps up to this one prove, and rubs out what later ones did.
    virtual void tellStep(int /*step*/) {}

    /// Null where there is no pencil.
    virtual const Pencil *pencil() const { return nullptr; }

    /// A link goes from no mark to certain, to ruled out, and round again. So does a node, by its own marks.
    virtual void cycleLink(int /*from*/, int /*to*/) {}
    virtual void cycleNode(int /*node*/) {}

    /// Known once a way has been asked for, or the game is lost.
    virtual const std::optional<DeadEnd> &deadEnd() const = 0;

    /// Ignores a node that cannot be picked.
    virtual void pick(int node) = 0;
    virtual void goBackToWinnable() = 0;
};

} // namespace clockslide::ui
