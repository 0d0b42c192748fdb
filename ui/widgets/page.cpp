#include "ui/widgets/page.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/playback_bar.h"

#include <QKeyEvent>

namespace clockslide::ui {

Page::Page(Session &session) : m_session(session)
{
    connect(&session, &Session::changed, this, &Page::commandsChanged);
    connect(&session, &Session::changed, this, &Page::refreshBanner);
    connect(&session, &Session::edited, this, [this] { m_isBannerDismissed = false; });
}

void Page::perform(Command command)
{
    const int step = m_session.game().planStep();
    switch (command) {
    case Command::New:
    case Command::Edit:
        break;
    case Command::Restart:
        m_session.restart();
        break;
    case Command::Undo:
        m_session.undo();
        break;
    case Command::Redo:
        m_session.redo();
        break;
    case Command::Hint:
        m_session.hint();
        break;
    case Command::Solve:
        m_session.solve();
        break;
    case Command::FindShortest:
        m_session.findShortest();
        break;
    case Command::Stop:
        m_isBannerDismissed |= m_banner && m_banner->isVisible();
        m_session.stop();
        refreshBanner();
        break;
    case Command::PlayPause:
        m_session.togglePlayback();
        break;
    case Command::StepBack:
        m_session.seek(step - 1);
        break;
    case Command::StepForward:
        m_session.seek(step + 1);
        break;
    case Command::ToStart:
        m_session.seek(0);
        break;
    case Command::ToEnd:
        m_session.seek(std::numeric_limits<int>::max());
        break;
    }
}

bool Page::canPerform(Command command) const
{
    if (command == Command::Hint || command == Command::Solve)
        return !m_session.game().isWon();
    return (command != Command::Undo || m_session.canUndo()) && (command != Command::Redo || m_session.canRedo());
}

QWidget *Page::arrange(QWidget *board, QLayout *panel)
{
    QFrame *side = card(panel);
    side->setMinimumWidth(std::max(324, 25 * fontMetrics().horizontalAdvance(u'M')));
    side->setMaximumWidth(side->minimumWidth() * 3 / 2);
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget *whole = boxed(column({{row({{board, 3}, {side, 1}}, 12), 1}, new PlaybackBar(m_session)}, 10));
    m_banner = new Banner(whole, side, Banner::Kind::Outcome);
    board->installEventFilter(this);
    setKeyTaker(board);
    return whole;
}

bool Page::eventFilter(QObject * /*board*/, QEvent *event)
{
    if (event->type() == QEvent::Hide && !event->spontaneous())
        m_session.suspend();
    else if (event->type() == QEvent::Show)
        m_session.resume();
    return false;
}

void Page::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && m_keyTaker->hasFocus() && m_banner && m_banner->isVisible())
        perform(Command::New);
    else
        QWidget::keyPressEvent(event);
}

void Page::refreshBanner()
{
    if (m_banner)
        m_banner->present(m_isBannerDismissed ? std::nullopt : outcome());
}

QList<Banner::Button> Page::winButtons()
{
    return {{tr("Replay"), [this] { m_session.replay(); }},
            {tr("Retry"), [this] { perform(Command::Restart); }},
            {tr("Next"), [this] { perform(Command::New); }}};
}

} // namespace clockslide::ui
