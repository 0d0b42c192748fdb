#pragma once

#include "ui/learn/state/practice.h"
#include "ui/widgets/sheet.h"

namespace clockslide::ui {

/// The lessons of both puzzles, the drills that are due, and how the stages of boards have gone.
class LearnSheet : public Sheet {
    Q_OBJECT

public:
    /// The keys start on the first lesson of that puzzle which is not done.
    LearnSheet(Settings &settings, Practice &practice, Logbook &logbook, bool prefersBoard);

signals:
    void lessonWanted(bool isSliding, std::size_t lesson);
    void drillWanted(const clockslide::io::Drill &drill);

private:
    QWidget *makeDrills(Practice &practice, bool isSliding);
};

} // namespace clockslide::ui
