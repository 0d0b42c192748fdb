#pragma once

#include "ui/session/workspace.h"
#include "ui/widgets/page.h"

#include <QMainWindow>

class QStackedLayout;

namespace clockslide::ui {

class Menus;
class Switch;

/// The one window: its tabs and pages, and the ways for puzzles to come in and go out.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace &workspace);
    ~MainWindow() override;

    Workspace &workspace() const { return m_workspace; }
    Page &page() const;
    PageId pageId() const { return static_cast<PageId>(m_workspace.settings().page()); }
    void showPage(PageId id);

    /// 0 for the Clock tab, on the page that it had last; 1 for Sliding.
    void showTab(int index);

    void perform(Command command);

    // Each of these shows what goes wrong, and then leaves the game alone.
    void openFile(const QString &path);
    void openText(const QString &text);
    void saveFile(const QString &path);

    void copy();
    void paste();
    void toggleCompact();
    void chooseLanguage(const QString &code);
    void tell(const QString &text, bool isBad = false);

signals:
    void commandsChanged();

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    PageId clockPage() const { return static_cast<PageId>(m_workspace.settings().clockPage()); }
    void build();
    QWidget *makeTopBar();
    Page *makePage(PageId id);
    void adopt(const std::function<io::AnyGame()> &read, PageId pageForClock);
    void pasteText(const QString &text);
    void refreshTheme();

    Workspace &m_workspace;
    Menus *m_menus = nullptr;
    Switch *m_tabs = nullptr;
    QStackedLayout *m_stack = nullptr;
    std::array<Page *, 3> m_pages{}; ///< By PageId; each is made when first shown.
    Banner *m_notice = nullptr;

    int m_theme = -1;
    bool m_isCompact = false;
};

} // namespace clockslide::ui
