#pragma once

#include "ui/clock/state/typed_clock.h"
#include "ui/guide/state/dial_watch.h"
#include "ui/widgets/page.h"

namespace clockslide::ui {

class DialView;
class DigitField;
class PictureDial;
class RemarksPanel;

/// "Solve my puzzle" for a clock: its numbers go in, and its route appears.
class RoutePage : public Page {
    Q_OBJECT

public:
    /// It is laid out for the window's present size. "Play it" hands the clock to `game`.
    RoutePage(TypedClock &typed, Activity &game, OtherGame &otherGame, const Desktop &desktop, Navigator &navigator);

    const Watch &watch() const { return m_watch; }

    void perform(Command command) override;
    bool canPerform(Command command) const override;
    bool checkWhole() override;
    void prepareToGuide() override { m_typed.reveal(); }

private:
    void enter();
    void followPicture();
    QLayout *makeStatus();
    QLayout *makePanel(QLayout *status, Activity &game);
    QPushButton *makeEarlierButton();
    void refresh();
    QString status() const;

    TypedClock &m_typed;
    OtherGame &m_otherGame;
    DialWatch m_watch;
    DialView *m_dial;
    PictureDial *m_picture;
    DigitField *m_field;
    QLabel *m_status;
    QLabel *m_warning;
    RemarksPanel *m_remarks;
    QWidget *m_browser = nullptr;
    QWidget *m_check = nullptr;
    QPushButton *m_reveal = nullptr;
    QList<QWidget *> m_leads; ///< The buttons that need a clock with no doubt.
};

} // namespace clockslide::ui
