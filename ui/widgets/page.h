#pragma once

#include "ui/game/session.h"
#include "ui/navigation/command.h"
#include "ui/navigation/navigator.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

/// One game on screen: its board, side panel, playback bar and banner.
class Page : public QFrame {
    Q_OBJECT

public:
    Activity &activity() const { return m_activity; }

    virtual void perform(Command command);
    virtual bool canPerform(Command command) const;

    /// Whether Undo or Redo has come to the end of this game's moves. A key that is held stops there.
    virtual bool leadsToAnotherGame(Command command) const;

    /// Gives the keys to the board, or to what stands in its place.
    void takeFocus() { m_keyTaker->setFocus(); }

    /// Takes the keys back from a button, a list or a field. False if no such control had them.
    bool returnKeys();

    /// For Copy.
    virtual QString positionText() const { return m_activity.positionText(); }

    /// It lets go of the state for good, ahead of being deleted.
    virtual void retire() {}

signals:
    /// For the window, or for the page that is in view by then.
    void commandWanted(clockslide::ui::Command command);
    void commandsChanged();
    void notice(const QString &text);

    /// A text for a friend, of the puzzles of this day.
    void resultWanted(int day);

protected:
    Page(Activity &activity, Navigator &navigator);

    Navigator &navigator() const { return m_navigator; }

    bool eventFilter(QObject *board, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

    /// Puts the parts in their usual places, and returns the whole.
    QWidget *arrange(QWidget *board, QLayout *panel);

    /// The game's time passes only while one of the widgets that were given here is in view.
    void timeWhileShown(QWidget *view) { view->installEventFilter(this); }

    /// Not a focus proxy, which would make the Tab key skip the controls before it.
    void setKeyTaker(QWidget *widget) { m_keyTaker = widget; }

    /// Shows the banner that outcome() gives.
    void refreshBanner();
    virtual std::optional<Banner::Content> outcome() { return std::nullopt; }

    /// For a leg that playback has solved.
    static Banner::Content nextLegBanner(Session &session);

    /// Replay, Retry and Next; after a daily puzzle, what leads on from that.
    QList<Banner::Button> winButtons(Session &session);

private:
    void stop();
    QWidget *makeWayBack();
    QWidget *makeCurtain();

    Activity &m_activity;
    Navigator &m_navigator;
    QWidget *m_keyTaker = this;
    Banner *m_banner = nullptr;
    bool m_isBannerDismissed = false;
};

} // namespace clockslide::ui
