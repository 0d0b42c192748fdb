#pragma once

#include "ui/shell/state/workspace.h"

#include <QFrame>

namespace clockslide::ui {

/// Shows what was understood of a text, and what was left out or guessed, before that replaces the game.
class ProposalPage : public QFrame {
    Q_OBJECT

public:
    ProposalPage(Workspace &workspace, const Import &proposal);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    Workspace &m_workspace;
};

} // namespace clockslide::ui
