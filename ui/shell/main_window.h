#pragma once

#include "ui/inbox/screen_capture.h"
#include "ui/shell/held_keys.h"
#include "ui/shell/state/workspace.h"
#include "ui/shell/system_theme.h"
#include "ui/widgets/page.h"

#include <QMainWindow>

class QPushButton;
class QStackedLayout;

namespace clockslide::ui {

class Menus;
class NoticeBar;
class Sheet;
class Switch;

/// The one window: its tabs and pages, its top bar, and its notices.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace &workspace);
    ~MainWindow() override;

    Page &page() const;
    PageId pageId() const { return m_workspace.page(); }
    void showPage(PageId id);

    /// 0 for the Clock tab, on the page that it had last; 1 for Sliding.
    void showTab(int index);

    void perform(Command command);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void build();
    QWidget *makeTopBar();
    QWidget *makeWarningBar();
    Page *makePage(PageId id);
    Page *makeSlidingPage();
    void performOnPage(Command command);
    void toggleCompact();
    void tell(const QString &text, bool isBad = false);
    void showProposal();
    void followScan();
    void showLesson(bool isSliding, std::size_t lesson);
    void closeLesson();
    void cover(QWidget *question);
    void uncover();
    void showSheet(Sheet *sheet);
    void showHistory();
    void showDaily();
    void showPhoto();
    void copyResult(int day);
    void refreshCommands();
    void refreshKeys();
    void refreshTheme();
    void restyle();

    Workspace &m_workspace;
    Menus *m_menus = nullptr;
    Switch *m_tabs = nullptr;
    QPushButton *m_fewest = nullptr;
    QStackedLayout *m_stack = nullptr;
    std::array<Page *, 3> m_pages{}; ///< By PageId; each is made when first shown.
    QWidget *m_proposal = nullptr;   ///< A sheet, or a text's or a picture's reading, in the page's place.
    Page *m_lesson = nullptr;        ///< It stands in the page's place, and takes the commands.
    NoticeBar *m_notice = nullptr;
    HeldKeys m_heldKeys;
    SystemTheme m_systemTheme;
    ScreenCapture m_capture{m_workspace, *this};
    QStringList m_keys = m_workspace.settings().keys();
    int m_theme = -1;
    bool m_isCompact = false;
};

} // namespace clockslide::ui
