#include "ui/sliding/review/review_page.h"

#include "ui/sliding/coach_marks.h"
#include "ui/sliding/review/review_graph.h"
#include "ui/sliding/tile_painter.h"

#include <QPainter>
#include <QSlider>

namespace clockslide::ui {

using namespace sliding;

namespace {

constexpr int stretchesShown = 3;

} // namespace

/// A board, and the blank's next few moves on it.
class ReviewPage::WayView : public QWidget {
public:
    explicit WayView(SlidingSession &session) : m_session(session)
    {
        setMinimumSize(110, 110);
        QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        policy.setRetainSizeWhenHidden(true);
        setSizePolicy(policy);
    }

    void showWay(Puzzle position, std::span<const int> moves, std::size_t made)
    {
        constexpr std::size_t mostDrawn = 6; // More would cross themselves.
        made = std::min(made, moves.size());
        for (const int cell : moves.first(made))
            position.play(cell);
        const std::span<const int> ahead = moves.subspan(made, std::min(moves.size() - made, mostDrawn));
        setAccessibleDescription(io::gridText(position.board) +
                                 io::movesText(position.board, ahead, io::Notation::Blank));
        m_track = trackOf(position.board, 0, ahead);
        m_position = position;
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        if (!m_position)
            return;
        const BoardGeometry geometry = TilePainter::geometryFor(rect(), m_position->size(), m_session.picture().art());
        QPainter painter(this);
        m_tiles.paintBoard(painter, geometry, *m_position, m_session.settings(), m_session.picture().art());
        paintTrack(painter, geometry, m_track, 0.27, Qt::DotLine);
    }

private:
    SlidingSession &m_session;
    std::optional<Puzzle> m_position;
    Path m_track;
    TilePainter m_tiles;
};

ReviewPage::ReviewPage(SlidingSession &session, Navigator &navigator)
    : Page(session, navigator), m_session(session), m_reviewer(session), m_summary(makeParagraph({}, "figure")),
      m_graph(new ReviewGraph(m_reviewer.review())),
      m_choices(new Switch(QStringList(stretchesShown, QString()), [this](int index) { choose(index); })),
      m_ways{new WayView(session), new WayView(session)}, m_captions{makeLabel(), makeLabel()},
      m_leg(makeChoice(tr("Which board"), {},
                       [this](int leg) {
                           m_hasUserChosen = false;
                           m_reviewer.chooseLeg(leg);
                       })),
      m_step(new QSlider(Qt::Horizontal)),
      m_retry(makeButton(
          tr("Try again from there"),
          [this] { m_session.startFrom(m_reviewer.review().positionAt(m_chosen.value().from)); }, "primary"))
{
    QPushButton *close = makeButton(tr("Close"), Qt::Key_Escape, [&navigator] { navigator.back(); });
    m_leg->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_step->setAccessibleName(tr("Step through both ways"));
    m_ways[0]->setAccessibleName(tr("Your way"));
    m_ways[1]->setAccessibleName(tr("The better way"));
    for (QLabel *caption : m_captions)
        caption->setAlignment(Qt::AlignCenter);
    setLayout(column(
        {row({{m_summary, 1}, m_leg}),
         {m_graph, 2},
         m_choices,
         {row({{column({m_captions[0], {m_ways[0], 1}}, 2), 1}, {column({m_captions[1], {m_ways[1], 1}}, 2), 1}}), 5},
         row({makeLabel(m_step->accessibleName(), "caption"), {m_step, 1}, close, m_retry})},
        6));
    layout()->setContentsMargins(14, 10, 14, 10);
    setRole(this, "card");
    setKeyTaker(m_step);
    connect(m_graph, &ReviewGraph::chosen, this, &ReviewPage::choose);
    connect(m_step, &QSlider::valueChanged, this, &ReviewPage::showStep);
    connect(m_step, &QSlider::actionTriggered, this, [this] { m_hasUserChosen = true; });
    connect(&m_reviewer, &Reviewer::changed, this, &ReviewPage::refresh);
    refresh();
}

void ReviewPage::perform(Command command)
{
    if (command == Command::Stop)
        return navigator().back();
    navigator().setSlidingPage(Screen::Sliding);
    emit commandWanted(command);
}

QString ReviewPage::summary() const
{
    const Review &review = m_reviewer.review();
    const QString own = m_reviewer.legCount() > 1 ? tr("You made %n move(s) on this board.", nullptr, review.length())
                                                  : tr("You made %n move(s).", nullptr, review.length());
    if (m_reviewer.isBusy() || !review.hasWay())
        return own + u' ' + (m_reviewer.isBusy() ? tr("Looking for better ways…") : QString());
    return own + u' ' +
           (review.isProved(0) ? tr("The shortest way has %1.") : tr("The best we found has %1."))
               .arg(review.needed(0));
}

void ReviewPage::refresh()
{
    const Review &review = m_reviewer.review();
    m_summary->setText(summary());
    for (int leg = m_leg->count(); leg < m_reviewer.legCount(); ++leg)
        m_leg->addItem(tr("Board %1").arg(leg + 1), leg);
    m_leg->setVisible(m_reviewer.legCount() > 1);
    if (!review.hasWay()) { // Another board's stretches would lie outside this one's moves.
        m_hasUserChosen = false;
        m_stretches.clear();
        m_chosen.reset();
    }
    if (!m_hasUserChosen && review.hasWay()) {
        m_stretches = review.worstStretches(stretchesShown);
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
    m_retry->setEnabled(m_chosen.has_value());
    m_step->setRange(0, m_chosen ? m_chosen->to - m_chosen->from : 0);
    showStep();
}

void ReviewPage::choose(int index)
{
    m_hasUserChosen = true;
    m_chosen = m_stretches[index];
    m_step->setValue(0);
    refresh();
}

void ReviewPage::showStep()
{
    const Review &review = m_reviewer.review();
    for (WayView *way : m_ways)
        way->setVisible(m_chosen.has_value());
    if (!m_chosen) {
        for (QLabel *caption : m_captions)
            caption->clear();
        if (!m_reviewer.isBusy() && review.hasWay())
            m_summary->setText(summary() + u' ' + tr("No better way was found."));
        return;
    }
    const auto [from, to, lost] = *m_chosen;
    const int made = std::min(m_step->value(), to - from);
    const Path better = review.wayFrom(from);
    m_ways[0]->showWay(review.positionAt(from), std::span(review.moves()).subspan(from, to - from), made);
    m_ways[1]->showWay(review.positionAt(from), better, made);
    m_captions[0]->setText(tr("Your way: %1 to go").arg(review.needed(from + made)));
    m_captions[1]->setText((review.isProved(from) ? tr("A shortest way: %1 to go") : tr("A better way: %1 to go"))
                               .arg(std::max(static_cast<int>(better.size()) - made, 0)));
}

} // namespace clockslide::ui
