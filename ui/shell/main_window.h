#pragma once

#include "ui/inbox/screen_capture.h"
#include "ui/shell/held_keys.h"
#include "ui/shell/state/workspace.h"
#include "ui/shell/system_theme.h"
#include "ui/widgets/page.h"

#include <QMainWindow>

class QStackedLayout;

namespace clockslide::ui {

class Menus;
class NoticeBar;

/// The one window: its top bar, the navigator's screen, and its notices.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace &workspace);
    ~MainWindow() override;

    void perform(Command command);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// Null while that is being made.
    Page *page() const { return qobject_cast<Page *>(m_screens.value(m_navigator.page())); }
    void build();
    void showScreen();

    void changeSize();
    void storeGeometry(bool isSmall);
    void placeSmallWindow();

    QWidget *makeWarningBar();
    bool navigate(Command command);
    void openSolver();
    void save();
    void toggleCompact();
    void performOnPage(Command command);
    void refreshCommands();
    void followSettings();
    void restyle();

    Workspace &m_workspace;
    Navigator &m_navigator = m_workspace.navigator();
    Menus *m_menus = nullptr;

    QStackedLayout *m_stack = nullptr;
    QMap<Screen, QWidget *> m_screens; ///< Each is made when first shown, and kept while the navigator holds it.
    NoticeBar *m_notice = nullptr;
    HeldKeys m_heldKeys;
    SystemTheme m_systemTheme;
    ScreenCapture m_capture{m_workspace.inbox(), m_workspace.desktop(), *this};
    QStringList m_keys = m_workspace.settings().keys();
    int m_theme = m_workspace.settings().theme();
};

} // namespace clockslide::ui
