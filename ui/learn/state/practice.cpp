#include "ui/learn/state/practice.h"

#include "core/clock/mistakes.h"

#include <QDir>

namespace clockslide::ui {

namespace {

std::optional<io::Drill> drillOfLoss(const io::AnyGame &game)
{
    const auto *played = std::get_if<io::ClockGame>(&game);
    if (!played || !played->position().isLost() || played->start().clock().size() > io::Drill::mostNumbers)
        return std::nullopt;
    const std::optional<clocks::Position> before = beforeLosingPick(played->position());
    if (!before)
        return std::nullopt;
    return io::Drill{io::gameUpTo(*before)};
}

} // namespace

void Practice::watch(const Session &session)
{
    connect(&session, &Session::cued, this, [this, &session, last = std::optional<io::Drill>()](Cue cue) mutable {
        if (cue != Cue::Win && cue != Cue::Loss)
            return;
        // Undo lets one puzzle end again and again.
        const io::AnyGame game = session.snapshot();
        const bool isAnother = !last || !last->isOf(game);
        last = io::Drill{game};
        update([game, isAnother](io::Drills &drills) {
            if (isAnother)
                drills.count(game);
            if (const std::optional<io::Drill> lost = drillOfLoss(game))
                drills.miss(*lost);
        });
    });
}

void Practice::record(const io::Drill &drill, bool hasPassed)
{
    update([=](io::Drills &drills) { hasPassed ? drills.pass(drill) : drills.miss(drill); });
}

void Practice::update(const std::function<void(io::Drills &)> &change)
{
    m_worker.start([this, change] {
        try {
            bool hasFallenDue = false;
            const io::Drills::Stored stored = io::Drills::update(m_path, [&](io::Drills &drills) {
                const auto dueBefore = std::ranges::count_if(drills.all(), &io::Drill::isDue);
                change(drills);
                hasFallenDue = std::ranges::count_if(drills.all(), &io::Drill::isDue) > dueBefore;
            });
            m_worker.post([this, stored, hasFallenDue] {
                m_drills = stored.drills;
                m_hasFailed = false;
                emit changed();
                if (!stored.setAside.isEmpty())
                    emit failed(tr("The list of puzzles to practise was damaged, and begins afresh. The old file is "
                                   "kept as %1.")
                                    .arg(QDir::toNativeSeparators(stored.setAside)));
                if (hasFallenDue)
                    emit notice(tr("A puzzle that you missed is ready for another try, under Learn."));
            });
        } catch (const Error &error) {
            m_worker.post([this, message = error.message()] {
                if (!std::exchange(m_hasFailed, true))
                    emit failed(message);
            });
        }
    });
}

} // namespace clockslide::ui
