#pragma once

#include "ui/widgets/sheet.h"

namespace clockslide::ui {

/// The lessons of both puzzles, with those that are done.
class LearnSheet : public Sheet {
    Q_OBJECT

public:
    /// The keys start on the first lesson of that puzzle which is not done.
    LearnSheet(Settings &settings, bool prefersBoard);

signals:
    void lessonWanted(bool isSliding, std::size_t lesson);
};

} // namespace clockslide::ui
