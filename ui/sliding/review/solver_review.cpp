#include "ui/sliding/review/solver_review.h"

#include "ui/sliding/review/review_graph.h"

#include <QSlider>

namespace clockslide::ui {

using namespace sliding;

namespace {

constexpr int stretchesShown = 3;

} // namespace

SolverReview::SolverReview(SlidingSession &session, const Reviewer &reviewer)
    : m_reviewer(reviewer), m_graph(new ReviewGraph(reviewer.review())),
      m_choices(new Switch(QStringList(stretchesShown, QString()), [this](int index) { choose(index); })),
      m_allClear(makeParagraph()),
      m_ways(new TwoWays(session, false, makeButton(tr("Play on from there"), [this, &session] {
                             session.startFrom(m_reviewer.review().positionAt(m_chosen.value().from));
                         })))
{
    setLayout(column({{m_graph, 2}, m_choices, m_allClear, {m_ways, 6}}, 6));
    connect(m_graph, &ReviewGraph::chosen, this, &SolverReview::choose);
    connect(m_ways->slider(), &QSlider::valueChanged, this, &SolverReview::showCaptions);
    connect(m_ways->slider(), &QSlider::actionTriggered, this, [this] { m_hasUserChosen = true; });
    connect(&reviewer, &Reviewer::changed, this, &SolverReview::refresh);
    refresh();
}

void SolverReview::refresh()
{
    const Review &review = m_reviewer.review();
    if (!review.hasWay()) { // Another board's stretches would lie outside this one's moves.
        m_hasUserChosen = false;
        m_stretches.clear();
        m_chosen.reset();
    }
    if (!m_hasUserChosen && review.hasWay()) {
        m_stretches = review.worstStretches(stretchesShown, m_reviewer.hintedMoves());
        m_chosen = m_stretches.empty() ? std::nullopt : std::optional(m_stretches.front());
    }
    for (int index = 0; index < stretchesShown; ++index) {
        m_choices->button(index)->setVisible(index < std::ssize(m_stretches));
        if (index >= std::ssize(m_stretches))
            continue;
        const auto [from, to, lost] = m_stretches[index];
        const QString moves = to == from + 1 ? tr("Move %1").arg(to) : tr("Moves %1 to %2").arg(from + 1).arg(to);
        m_choices->button(index)->setText(
            tr("%1. %2: %3 wasted").arg(index + 1).arg(moves).arg(to - from - review.needed(from) + review.needed(to)));
    }
    const int chosen =
        static_cast<int>(std::ranges::find(m_stretches, m_chosen.value_or(Review::Stretch())) - m_stretches.begin());
    m_choices->setCurrent(chosen);
    m_graph->setStretches(m_stretches, chosen);

    m_ways->setVisible(m_chosen.has_value());
    showText(m_allClear, m_chosen || m_reviewer.isBusy() || !review.hasWay()
                             ? QString()
                             : tr("No better way was found for any move of your own."));
    if (m_chosen)
        m_ways->present(review.positionAt(m_chosen->from),
                        {review.moves().begin() + m_chosen->from, review.moves().begin() + m_chosen->to},
                        review.wayFrom(m_chosen->from));
    showCaptions();
}

void SolverReview::choose(int index)
{
    m_hasUserChosen = true;
    m_chosen = m_stretches[index];
    m_ways->slider()->setValue(0);
    refresh();
}

void SolverReview::showCaptions()
{
    if (!m_chosen)
        return;
    const Review &review = m_reviewer.review();
    const auto [from, to, lost] = *m_chosen;
    const int made = std::min(m_ways->slider()->value(), to - from);
    m_ways->setCaptions(tr("Your way: %1 to go").arg(review.needed(from + made)),
                        (review.isProved(from) ? tr("A shortest way: %1 to go") : tr("A better way: %1 to go"))
                            .arg(std::max(static_cast<int>(review.wayFrom(from).size()) - made, 0)));
}

} // namespace clockslide::ui
