#pragma once

#include "ui/support/settings.h"

#include <optional>

namespace clockslide::ui {

/// All that the window can show. To add one, name it in its group here, as the order of the groups counts, and
/// make its widget in makeScreen().
enum class Screen {
    // The homes: one for each activity. They are stored by number.
    ClockPlay,
    ClockRoute,
    Sliding,

    // The small window's pages, which stand in for the last two.
    ClockGuide,
    BoardGuide,

    // Pages that stand in for Sliding, also while another tab is in view.
    Editor,
    Review,
    StoredReview, ///< The way back from it leads to the game that waits.

    // Pages in front of either tab, one at a time.
    Drill,
    Lesson,

    // Sheets, one at a time in front of any page. They take no command but Stop, and the game's time stands still.
    PictureReading,
    NewClock,
    NewBoard,
    Calendar,
    Photo,
    Learn,
    History,
    Export,
    Settings,
    Keys, ///< It stays the last, as the tests count the screens by it.
};

constexpr Screen homeOfGame(bool isBoard)
{
    return isBoard ? Screen::Sliding : Screen::ClockPlay;
}

constexpr Screen newGameOf(bool isBoard)
{
    return isBoard ? Screen::NewBoard : Screen::NewClock;
}

/// The one place that knows which screen is showing, and the way back from it. It needs no widget.
class Navigator : public QObject {
    Q_OBJECT

public:
    explicit Navigator(Settings &settings) : m_settings(settings) {}

    // From the back to the front. Each is the one before it, unless something stands in for that.
    Screen home() const { return static_cast<Screen>(m_settings.page()); }
    Screen tabPage() const;
    Screen page() const { return m_frontPage.value_or(tabPage()); }
    Screen screen() const { return m_sheet.value_or(page()); }

    bool isOnBoards() const { return home() == Screen::Sliding; }
    bool hasSheet() const { return m_sheet.has_value(); }
    bool isCompact() const { return m_isCompact; }

    /// The one of the Clock tab's homes that was last in view.
    Screen clockHome() const { return static_cast<Screen>(m_settings.clockPage()); }

    /// False once a screen's widget is of no more use. It is made afresh for the next visit.
    bool holds(Screen screen) const;

    /// Closes what stands in front of that screen. The small window's pages come by setCompact(), and the editor by
    /// setSlidingPage().
    void go(Screen screen);

    /// Closes the screen in front, if it is no home and no page of the small window.
    void back();
    void closeSheet();

    /// Changes what the Sliding tab shows, without going there.
    void setSlidingPage(Screen page);

    /// Does nothing while a picture's reading is open, as its corrections would be lost.
    void setCompact(bool isCompact);

signals:
    void changed();

    /// It comes before changed().
    void compactChanged();

    /// back() has closed this screen.
    void backedOut(clockslide::ui::Screen screen);
    void refused(const QString &reason);

private:
    void setHome(Screen home);
    void openSheet(Screen sheet);

    Settings &m_settings;
    Screen m_slidingPage = Screen::Sliding;
    std::optional<Screen> m_frontPage;
    bool m_isCompact = false;
    std::optional<Screen> m_sheet;
};

} // namespace clockslide::ui
