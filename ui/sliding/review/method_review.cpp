#include "ui/sliding/review/method_review.h"

#include "core/io/wording/coach_wording.h"
#include "ui/sliding/review/stage_bars.h"

#include <QSlider>

namespace clockslide::ui {

using namespace sliding;

namespace {

constexpr int findingsShown = 3;

} // namespace

MethodReview::MethodReview(SlidingSession &session, const Reviewer &reviewer)
    : m_reviewer(reviewer), m_bars(new StageBars),
      m_choices(new Switch(QStringList(findingsShown, QString()), [this](int index) { choose(m_worst[index]); })),
      m_habit(makeParagraph({}, "figure")), m_cure(makeParagraph()), m_ways(new TwoWays(session, true))
{
    QPushButton *retry = makeButton(
        tr("Try it again"),
        [this] {
            emit drillWanted({io::newGame(m_reviewer.review().positionAt(finding().from)), finding().habit});
            reveal();
        },
        "primary");
    QPushButton *show = makeButton(tr("Show me"), [this] { reveal(); }, "flat");
    retry->setMinimumSize(180, 40);
    m_ways->setCover(boxed(row({nullptr, column({nullptr, retry, show, nullptr}), nullptr})));
    setLayout(column({m_bars, m_choices, column({m_habit, m_cure}, 0), {m_ways, 100}, nullptr}, 6));
    connect(m_bars, &StageBars::chosen, this, &MethodReview::choose);
    connect(&reviewer, &Reviewer::changed, this, [this] {
        if (m_hasScorecard != (m_reviewer.scorecard() != nullptr))
            takeScorecard();
    });
    takeScorecard();
}

void MethodReview::takeScorecard()
{
    m_hasScorecard = m_reviewer.scorecard() != nullptr;
    m_names.clear();
    m_worst.clear();
    m_revealed.clear();
    if (m_hasScorecard) {
        const std::vector<PlayedStage> &stages = *m_reviewer.scorecard();
        const Numbering numbering = m_reviewer.review().positionAt(0).board.numbering();
        for (int index = 0; index < std::ssize(stages); ++index) {
            QStringList numbers;
            for (const int tile : stages[index].tiles)
                numbers += QString::number(numbering.numberOf(tile));
            m_names += numbers.join(", ");
            if (stages[index].finding)
                m_worst.push_back(index);
        }
        std::ranges::stable_sort(m_worst, std::greater(),
                                 [&](int index) { return stages[index].finding.value().lost; });
        m_worst.resize(std::min<std::size_t>(m_worst.size(), findingsShown));
    }
    for (int index = 0; index < findingsShown; ++index) {
        m_choices->button(index)->setVisible(index < std::ssize(m_worst));
        if (index < std::ssize(m_worst))
            m_choices->button(index)->setText(tr("Placing %1: %2 over par")
                                                  .arg(m_names[m_worst[index]])
                                                  .arg(m_reviewer.scorecard()->at(m_worst[index]).overPar));
    }
    m_choices->setVisible(m_worst.size() > 1);
    choose(m_worst.empty() ? -1 : m_worst.front());
}

void MethodReview::choose(int stage)
{
    m_chosen = stage;
    m_ways->slider()->setValue(0);
    refresh();
}

void MethodReview::reveal()
{
    m_revealed.insert(m_chosen);
    m_ways->slider()->setValue(0);
    refresh();
}

void MethodReview::refresh()
{
    m_bars->present(m_hasScorecard ? *m_reviewer.scorecard() : std::vector<PlayedStage>(), m_names, m_chosen);
    m_choices->setCurrent(static_cast<int>(std::ranges::find(m_worst, m_chosen) - m_worst.begin()));
    m_ways->setVisible(m_chosen >= 0);
    if (m_chosen < 0) {
        m_habit->setText(m_hasScorecard ? tr("Nothing to mend") : QString());
        m_cure->setText(
            m_hasScorecard
                ? tr("No habit cost you moves against the method that Learn teaches. Moves from hints are not judged.")
                : QString());
        return;
    }
    const auto [habit, from, to, lost] = finding();
    const Review &review = m_reviewer.review();
    const Puzzle position = review.positionAt(from);
    const Stage stage = nextStage(position).value();
    m_habit->setText(io::habitText(habit));
    m_cure->setText(io::cureText(habit));
    m_ways->present(position, {review.moves().begin() + from, review.moves().begin() + to}, stage.moves, stage.tiles);
    const bool isWhole = to - from - lost >= std::ssize(stage.moves);
    m_ways->setCaptions(isWhole ? tr("Your way: %n move(s)", nullptr, to - from)
                                : tr("Your part of it: %n move(s) wasted", nullptr, lost),
                        tr("Par, by the method: %n move(s)", nullptr, static_cast<int>(stage.moves.size())));
    m_ways->setCovered(!m_revealed.contains(m_chosen));
}

} // namespace clockslide::ui
