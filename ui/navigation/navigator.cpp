#include "ui/navigation/navigator.h"

#include <cassert>
#include <utility>

namespace clockslide::ui {

Screen Navigator::tabPage() const
{
    if (m_isCompact)
        return home() == Screen::Sliding ? Screen::BoardGuide : Screen::ClockGuide;
    return home() == Screen::Sliding ? m_slidingPage : home();
}

bool Navigator::holds(Screen screen) const
{
    return screen <= Screen::Editor || screen == m_slidingPage || screen == page() || screen == m_sheet;
}

void Navigator::go(Screen screen)
{
    assert(screen <= Screen::Sliding || screen > Screen::Editor);
    if (screen > Screen::Lesson)
        return openSheet(screen);
    m_sheet.reset();
    m_frontPage = screen >= Screen::Drill ? std::optional(screen) : std::nullopt;
    if (screen == Screen::Review || screen == Screen::StoredReview)
        m_slidingPage = std::exchange(screen, Screen::Sliding);
    if (screen <= Screen::Sliding)
        setHome(screen);
    if (screen == Screen::ClockPlay && m_isCompact)
        setCompact(false);
    else
        emit changed();
}

void Navigator::setHome(Screen home)
{
    m_settings.page.set(static_cast<int>(home));
    if (home != Screen::Sliding)
        m_settings.clockPage.set(static_cast<int>(home));
}

/// Only a reading fits the small window.
void Navigator::openSheet(Screen sheet)
{
    const bool isReading = sheet == Screen::PictureReading;
    if (!isReading && m_sheet == Screen::PictureReading) { // Its corrections would be lost.
        emit refused(tr("First use the puzzle from this picture, or cancel."));
        return;
    }
    closeSheet();
    if (!isReading)
        setCompact(false);
    if (sheet == Screen::NewClock || sheet == Screen::NewBoard)
        setHome(homeOfGame(sheet == Screen::NewBoard));
    m_sheet = sheet;
    emit changed();
}

void Navigator::back()
{
    const Screen left = screen();
    if (left < Screen::Editor)
        return;
    if (m_sheet)
        m_sheet.reset();
    else if (!std::exchange(m_frontPage, std::nullopt))
        m_slidingPage = Screen::Sliding;
    emit backedOut(left);
    emit changed();
}

void Navigator::closeSheet()
{
    if (m_sheet)
        back();
}

void Navigator::setSlidingPage(Screen page)
{
    assert(page == Screen::Sliding || page == Screen::Editor);
    if (std::exchange(m_slidingPage, page) != page)
        emit changed();
}

void Navigator::setCompact(bool isCompact)
{
    if (isCompact == m_isCompact || m_sheet == Screen::PictureReading)
        return;
    m_isCompact = isCompact;
    m_sheet.reset();
    m_frontPage.reset();
    if (m_slidingPage != Screen::Editor)
        m_slidingPage = Screen::Sliding;
    if (isCompact && home() == Screen::ClockPlay)
        setHome(Screen::ClockRoute);
    emit compactChanged();
    emit changed();
}

} // namespace clockslide::ui
