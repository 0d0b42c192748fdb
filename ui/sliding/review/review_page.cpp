#include "ui/sliding/review/review_page.h"

#include "ui/sliding/review/method_review.h"
#include "ui/sliding/review/solver_review.h"

#include <QKeyEvent>
#include <QSlider>
#include <QStackedWidget>

namespace clockslide::ui {

using namespace sliding;

ReviewPage::ReviewPage(SlidingSession &session, Navigator &navigator)
    : Page(session, navigator), m_reviewer(session), m_summary(makeParagraph({}, "figure")),
      m_leg(makeChoice(tr("Which board"), {}, [this](int leg) { m_reviewer.chooseLeg(leg); }))
{
    auto *method = new MethodReview(session, m_reviewer);
    auto *views = new QStackedWidget;
    views->addWidget(method);
    views->addWidget(new SolverReview(session, m_reviewer));
    auto *judge =
        new Switch({tr("By the method"), tr("By the solver")}, [views](int index) { views->setCurrentIndex(index); });
    judge->setCurrent(0);
    connect(views, &QStackedWidget::currentChanged, judge, &Switch::setCurrent);
    m_leg->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QPushButton *close = makeButton(tr("Close"), Qt::Key_Escape, [&navigator] { navigator.back(); });
    setLayout(column({row({{m_summary, 1}, m_leg, judge, close}), {views, 1}}, 6));
    layout()->setContentsMargins(14, 10, 14, 10);
    setRole(this, "card");
    connect(method, &MethodReview::drillWanted, this, &ReviewPage::drillWanted);
    connect(&m_reviewer, &Reviewer::changed, this, &ReviewPage::refresh);
    refresh();
}

/// The arrows step through whichever moves are in view.
void ReviewPage::keyPressEvent(QKeyEvent *event)
{
    const int step = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    if (step == 0)
        return Page::keyPressEvent(event);
    for (QSlider *slider : findChildren<QSlider *>()) {
        if (slider->isVisible())
            slider->triggerAction(step > 0 ? QSlider::SliderSingleStepAdd : QSlider::SliderSingleStepSub);
    }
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
    m_summary->setText(summary());
    for (int leg = m_leg->count(); leg < m_reviewer.legCount(); ++leg)
        m_leg->addItem(tr("Board %1").arg(leg + 1), leg);
    m_leg->setVisible(m_reviewer.legCount() > 1);
}

} // namespace clockslide::ui
