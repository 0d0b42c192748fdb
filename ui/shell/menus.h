#pragma once

#include "ui/shell/state/workspace.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/key_map.h"
#include <QMap>

class QAction;
class QMainWindow;

namespace clockslide::ui {

/// Fills the window's menu bar. The keys work while it is hidden, too.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow &window, Workspace &workspace);

    /// Asks about those that a page takes.
    void enable(const std::function<bool(Command)> &isOnOffer);

    /// Takes the keys from the map that is in use.
    void renewKeys();

    /// Triggers the action that has this key, if there is one.
    void press(Qt::Key key);

    /// Empties the menu bar for a successor. Safe to call from one of its own actions.
    void retire();

signals:
    void commandChosen(clockslide::ui::Command command);

private:
    QAction *add(QMenu *menu, const QString &text, const std::function<void()> &act);
    void add(QMenu *menu, std::initializer_list<Command> commands);
    void showAsToggle(QMenu *menu, QAction *item, Settings::Value<bool> &value);
    void fillGameMenu(QMenu *menu);
    void listEarlierGames(QMenu *menu);
    void fillSolveMenu(QMenu *menu);
    void fillViewMenu(QMenu *menu);

    QMainWindow &m_window;
    Workspace &m_workspace;
    Settings &m_settings;

    QMap<Command, QAction *> m_commands;
};

} // namespace clockslide::ui
