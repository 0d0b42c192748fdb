#pragma once

#include "ui/new_game/new_game_sheet.h"
#include "ui/sliding/state/sliding_session.h"
#include "ui/widgets/size_choice.h"

namespace clockslide::ui {

/// New game, for the sliding puzzle.
class NewBoardSheet : public NewGameSheet {
    Q_OBJECT

public:
    NewBoardSheet(SlidingSession &session, Navigator &navigator);

private:
    QWidget *makeOptions();
    QWidget *makeLegsRow();
    QWidget *makeMoreOptions();
    void chooseSize(sliding::Size size);
    void refresh();

    BoardOrder m_order;
    std::shared_ptr<const Artwork> m_photo; ///< The last game's.
    NumberSwitch *m_sides = nullptr;
    NumberSwitch *m_shuffle = nullptr;
    NumberSwitch *m_legs = nullptr;
    QWidget *m_shuffleRow = nullptr;
    QWidget *m_legsRow = nullptr;
    SizeChoice *m_size = nullptr;
    QComboBox *m_distance = nullptr;
    QComboBox *m_target = nullptr;
};

} // namespace clockslide::ui
