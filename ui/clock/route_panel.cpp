#include "ui/clock/route_panel.h"

#include "core/io/wording/clock_wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/move_list.h"

namespace clockslide::ui {

RoutePanel::RoutePanel(DialSource &source, QString idleText, bool isCompact)
    : m_source(source), m_idleText(std::move(idleText)), m_isCompact(isCompact), m_caption(makeLabel({}, "caption")),
      m_headline(makeParagraph({}, "headline")), m_detail(makeParagraph({}, "caption")),
      m_goBack(makeButton({}, [this] { m_source.goBackToWinnable(); })), m_steps(new MoveList(MoveList::Shape::Lines))
{
    setLayout(column({column({m_caption, m_headline}, 0), m_detail, m_goBack, {m_steps, 1000}, nullptr}, 6));
    connect(m_steps, &MoveList::chosen, &source.activity(), &Activity::seek);
    connect(&source.activity(), &Activity::changed, this, &RoutePanel::refresh);
    refresh();
}

void RoutePanel::refresh()
{
    const clocks::Position &position = m_source.position();
    const io::ClockWording wording(position.clock());
    const int made = static_cast<int>(m_source.position().picks().size());
    const int next = m_source.nextPick();
    const clocks::Order route = m_source.route();
    QList<MoveList::Move> steps;
    for (int step = 0; step < std::ssize(route); ++step)
        steps.append({wording.step(route, step), wording.place(route[step])});
    m_steps->setMoves(steps);
    m_steps->setVisible(!m_isCompact && !route.empty());
    m_steps->setNext(made);

    const auto &deadEnd = m_source.deadEnd();
    m_goBack->setVisible(deadEnd && deadEnd->winnableMoves >= 0);
    if (deadEnd) {
        showDeadEnd(*deadEnd);
    } else if (next >= 0) {
        clocks::Order order = position.picks();
        order.push_back(next);
        const std::optional<clocks::Reason> reason = m_source.hintReason();
        const int size = position.clock().size();
        showText(m_caption, made == 0 ? tr("Step %1 of %2").arg(1).arg(size)
                                      : tr("Step %1 of %2, at %3").arg(made + 1).arg(size).arg(wording.place(next)));
        showText(m_headline, made == 0 ? wording.start(next) : wording.step(order, made));
        showText(m_detail, reason                  ? wording.reason(*reason, next)
                           : made == 0 && size > 2 ? wording.wayTo(next)
                                                   : QString());
    } else if (!m_source.activity().isSearching()) {
        showText(m_caption, {});
        showText(m_headline, position.isWon() ? tr("Cleared") : QString());
        showText(m_detail, route.empty() && !position.isWon() ? m_idleText : QString());
    }
}

void RoutePanel::showDeadEnd(const DeadEnd &deadEnd)
{
    const int undone = static_cast<int>(m_source.position().picks().size()) - deadEnd.winnableMoves;
    showText(m_caption, {});
    showText(m_headline, deadEnd.winnableMoves < 0 ? tr("Impossible clock") : tr("No way to win from here"));
    showText(m_detail, io::ClockWording(m_source.position().clock()).obstacle(deadEnd.obstacle));
    m_goBack->setText(tr("Go back %n step(s)", nullptr, undone));
    m_goBack->setToolTip(tr("To the last position that could be won"));
}

} // namespace clockslide::ui
