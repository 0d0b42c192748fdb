#pragma once

#include "ui/game/session.h"
#include "ui/navigation/command.h"
#include "ui/navigation/navigator.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

/// A screen that shows a puzzle and takes the game's commands.
class Page : public QFrame {
    Q_OBJECT

public:
    Activity &activity() const { return m_activity; }

    virtual void perform(Command command);
    virtual bool canPerform(Command command) const;

    /// A button for a command, which is enabled while that can be performed. With no text, it has the command's name.
    QPushButton *commandButton(Command command, const char *role = "", const QString &text = {});

    /// Whether Undo or Redo has come to the end of this game's moves. A key that is held stops there.
    virtual bool leadsToAnotherGame(Command command) const;

    /// Gives the keys to the board, or to what stands in its place.
    void takeFocus() { m_keyTaker->setFocus(); }

    /// Takes the keys back from a button, a list or a field. False if no such control had them.
    bool returnKeys();

    /// For Copy.
    virtual QString positionText() const { return m_activity.positionText(); }

    /// Whether the puzzle in view can be saved, exported or followed in another game. If not, it gives a notice.
    virtual bool checkWhole() { return true; }

    /// Makes that puzzle the activity's, as it is about to be saved.
    virtual void commit() {}

    /// The small window is about to take this page's place.
    virtual void prepareToGuide() { commit(); }

    /// It lets go of the state for good, ahead of being deleted.
    virtual void retire() {}

signals:
    /// For the window, or for the page that is in view by then.
    void commandWanted(clockslide::ui::Command command);
    void commandsChanged();
    void notice(const QString &text);

protected:
    Page(Activity &activity, Navigator &navigator);

    Navigator &navigator() const { return m_navigator; }
    bool eventFilter(QObject *board, QEvent *event) override;

    /// Puts the board and its panel side by side, over the playback bar. With `keepsRoomForBar`, the board keeps its
    /// size as that comes and goes.
    void arrange(QWidget *board, QLayout *panel, bool keepsRoomForBar = false);

    /// The game's time passes only while one of the widgets that were given here is in view.
    void timeWhileShown(QWidget *view) { view->installEventFilter(this); }

    /// Not a focus proxy, which would make the Tab key skip the controls before it.
    void setKeyTaker(QWidget *widget) { m_keyTaker = widget; }
    bool hasKeysOnBoard() const { return m_keyTaker->hasFocus(); }

private:
    QString tipOf(Command command, const QString &text) const;
    QWidget *makeWayBack();
    QWidget *makeCurtain();

    Activity &m_activity;
    Navigator &m_navigator;
    QWidget *m_keyTaker = this;
};

} // namespace clockslide::ui
