#include "ui/clock/route_panel.h"

#include "core/io/wording/argument_wording.h"
#include "core/io/wording/clock_wording.h"
#include "ui/widgets/key_map.h"
#include "ui/widgets/move_list.h"

namespace clockslide::ui {

namespace {

QString remarkOn(const HintInSteps &hint)
{
    QStringList remarks;
    if (hint.argument && !hint.argument->isEasyToFollow() && !hint.tellsMove())
        remarks += RoutePanel::tr("This hint is a long one, so you may want to skip to the move.");
    if (hint.hidesMarks)
        remarks += RoutePanel::tr("Pencil marks that are wrong or unsure are hidden during this hint.");
    return remarks.join(u' ');
}

/// What the signs on the dial mean, for those that this step shows.
QString keyTo(const HintInSteps &hint, const clocks::Position &position)
{
    const clocks::Step *step = hint.currentStep();
    if (!step)
        return {};
    QStringList lines;
    const auto isMaybeStart = [](const auto &entry) { return entry.second == Pencil::Mark::MaybeStart; };
    HintInSteps before = hint;
    --before.step;
    if (position.picks().empty() && hint.step + 1 < hint.count() && std::ranges::any_of(before.marks(), isMaybeStart))
        lines += RoutePanel::tr("Known so far: the start is one of those marked “start?”.");
    if (step->technique == clocks::Technique::DeadEnd && step->starts.size() > 1)
        lines += RoutePanel::tr("Suppose that none of them is the start. Then each needs a way in.");
    if (!step->run.empty())
        lines += RoutePanel::tr("Check the arrows in order, from 1. Red rings mark the dead end.");
    if (step->run.size() > step->waysOut.size())
        lines += RoutePanel::tr("“in”: the only way left into a number.");
    if (!step->waysOut.empty())
        lines += RoutePanel::tr("“out”: the only way left out of a number that cannot be the end.");
    if (step->technique != clocks::Technique::SharedWayIn && step->weighed.size() > step->loopClosers.size())
        lines += RoutePanel::tr("×: ruled out, or it clashes with another move or with the start.");
    if (!step->loopClosers.empty())
        lines += RoutePanel::tr("“loop”: it would close a loop too early.");
    return lines.join(u'\n');
}

} // namespace

QString deadEndTitle(const DeadEnd &deadEnd)
{
    return deadEnd.winnableMoves < 0 ? RoutePanel::tr("This clock has no solution")
                                     : RoutePanel::tr("Move %1 was the mistake").arg(deadEnd.winnableMoves + 1);
}

QString deadEndText(const clocks::Position &position, const DeadEnd &deadEnd)
{
    const io::ClockWording wording(position.clock());
    return deadEnd.winnableMoves < 0
               ? wording.obstacle(deadEnd.obstacle)
               : wording.blame(position.picks()[deadEnd.winnableMoves], deadEnd.obstacle, deadEnd.isOfNow);
}

RoutePanel::RoutePanel(DialSource &source, QString idleText, bool isCompact)
    : m_source(source), m_idleText(std::move(idleText)), m_isCompact(isCompact),
      m_caption(makeParagraph({}, "caption")), m_headline(makeParagraph({}, "figure")),
      m_detail(makeParagraph({}, "caption")), m_remark(makeParagraph({}, "caption")),
      m_key(makeParagraph({}, "caption")), m_goBack(makeButton({}, [this] { m_source.goBackToWinnable(); })),
      m_steps(new MoveList)
{
    m_slipBox = makeSlipButtons();
    m_hintBox = makeHintButtons();
    setLayout(column({column({m_caption, m_headline}, 0),
                      m_slipBox,
                      m_detail,
                      m_remark,
                      m_hintBox,
                      m_key,
                      m_goBack,
                      {m_steps, 1000},
                      nullptr},
                     6));
    connect(m_steps, &MoveList::chosen, &source.activity(), &Activity::seek);
    connect(&source.activity(), &Activity::changed, this, &RoutePanel::refresh);
    refresh();
}

QWidget *RoutePanel::makeHintButtons()
{
    m_stepBack = makeButton(tr("Back"), [this] {
        if (const HintInSteps *hint = m_source.hintInSteps())
            m_source.tellStep(hint->step - 1);
    });
    m_skip = makeButton(tr("Skip to the move"), [this] {
        if (const HintInSteps *hint = m_source.hintInSteps())
            m_source.tellStep(hint->count());
    });
    return boxed(row({m_stepBack, {m_skip, 1}}, 6));
}

QWidget *RoutePanel::makeSlipButtons()
{
    QBoxLayout *buttons = column({makeLabel(tr("Perhaps one number was mistyped:"), "caption")}, 4);
    for (int index = 0; index < (m_isCompact ? 2 : 3); ++index) {
        m_slips += makeButton({}, [this, index] {
            m_source.activity().replaceGame(io::newGame(m_source.deadEnd().value().slips.at(index).meant));
        });
        buttons->addWidget(m_slips.back());
    }
    return boxed(buttons);
}

void RoutePanel::showHint(const HintInSteps &hint)
{
    const clocks::Step *step = hint.currentStep();
    showText(m_caption, tr("Step %1 of %2. Press Hint for more.").arg(hint.step + 1).arg(hint.count()));
    showText(m_headline, step ? io::techniqueName(step->technique) : QString());
    m_headline->setToolTip(step ? io::techniqueText(step->technique) : QString());
    showText(m_detail, io::hintSentences(m_source.position(), hint.argument).at(hint.step));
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
    m_slipBox->setVisible(deadEnd && !deadEnd->slips.empty());
    const HintInSteps *hint = m_source.hintInSteps();
    m_hintBox->setVisible(hint != nullptr);
    m_stepBack->setEnabled(hint && hint->step > 0);
    m_skip->setEnabled(hint && !hint->tellsMove());
    m_headline->setToolTip({});
    showText(m_remark, hint ? remarkOn(*hint) : QString());
    showText(m_key, hint ? keyTo(*hint, position) : QString());
    setRole(m_detail, next >= 0 && !hint && !deadEnd ? "caption" : "");
    if (deadEnd) {
        showDeadEnd(*deadEnd);
    } else if (hint && !hint->tellsMove()) {
        showHint(*hint);
    } else if (next >= 0) {
        clocks::Order order = position.picks();
        order.push_back(next);
        // After an argument, the short reason would only say it again, and less well.
        const std::optional<clocks::Reason> reason = hint && hint->argument ? std::nullopt : m_source.hintReason();
        const int size = position.clock().size();
        showText(m_caption, hint        ? tr("Press Hint to play it.")
                            : made == 0 ? tr("Step %1 of %2").arg(1).arg(size)
                                        : tr("Step %1 of %2, at %3").arg(made + 1).arg(size).arg(wording.place(next)));
        showText(m_headline, made == 0 ? wording.start(next) : wording.step(order, made));
        showText(m_detail, reason                  ? wording.reason(*reason, next)
                           : made == 0 && size > 2 ? wording.wayTo(next)
                                                   : QString());
    } else if (!m_source.activity().isSearching()) {
        showText(m_caption, {});
        showText(m_headline, position.isWon() ? tr("All cleared") : QString());
        showText(m_detail, route.empty() && !position.isWon() ? m_idleText : QString());
    }
}

void RoutePanel::showDeadEnd(const DeadEnd &deadEnd)
{
    const clocks::Position &position = m_source.position();
    const int kept = deadEnd.winnableMoves;
    showText(m_caption, kept < 0 || position.isLost() ? QString() : tr("No way to win from here"));
    showText(m_headline, deadEndTitle(deadEnd));
    showText(m_detail, deadEndText(position, deadEnd));
    m_goBack->setText(tr("Go back %n step(s)", nullptr, static_cast<int>(position.picks().size()) - kept));
    m_goBack->setToolTip(tr("To the last position that could be won"));
    for (int index = 0; index < m_slips.size(); ++index) {
        m_slips[index]->setVisible(index < std::ssize(deadEnd.slips));
        if (index < std::ssize(deadEnd.slips))
            m_slips[index]->setText(io::slipText(position.clock(), deadEnd.slips[index]));
    }
}

} // namespace clockslide::ui
