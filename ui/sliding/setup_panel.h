#pragma once

#include "ui/navigation/navigator.h"
#include "ui/sliding/state/sliding_session.h"
#include "ui/widgets/size_choice.h"

namespace clockslide::ui {

/// What New shuffles, and the records for that kind of game. No choice touches the game in play.
class SetupPanel : public QWidget {
    Q_OBJECT

public:
    SetupPanel(SlidingSession &session, Navigator &navigator);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeWays(Navigator &navigator);
    void refresh();

    SlidingSession &m_session;
    SizeChoice *m_size;
    QComboBox *m_target;
    QComboBox *m_distance = nullptr;
    QCheckBox *m_keepsPhoto = nullptr;
    QWidget *m_photoOptions = nullptr;
};

} // namespace clockslide::ui
