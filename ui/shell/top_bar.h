#pragma once

#include "ui/shell/state/workspace.h"
#include "ui/widgets/controls.h"

namespace clockslide::ui {

/// The two puzzles, and the four things to do besides playing. It shows where the navigator is.
class TopBar : public QWidget {
    Q_OBJECT

public:
    explicit TopBar(Workspace &workspace);

signals:
    void commandChosen(clockslide::ui::Command command);

private:
    /// The command whose button stands for the screen in view; none for a game.
    std::optional<Command> place() const;
    void chooseTab(bool isBoard);
    void refresh();

    Workspace &m_workspace;
    Switch *m_tabs;
    Switch *m_places;
};

} // namespace clockslide::ui
