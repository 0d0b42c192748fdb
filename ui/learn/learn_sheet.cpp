#include "ui/learn/learn_sheet.h"

#include "ui/learn/state/lesson.h"
#include "ui/learn/trend_panel.h"

namespace clockslide::ui {

LearnSheet::LearnSheet(Settings &settings, Practice &practice, Logbook &logbook, bool prefersBoard)
{
    const auto list = [&](bool isSliding, const QString &title, const QString &blurb) {
        QBoxLayout *lines =
            column({makeLabel(title, "figure"), makeParagraph(blurb, "caption"), makeDrills(practice, isSliding)}, 6);
        const std::vector<Lesson> lessons = isSliding ? slidingLessons() : clockLessons();
        const auto isDone = [&](const Lesson &lesson) { return settings.lessonsDone().contains(lesson.id); };
        const auto next = static_cast<std::size_t>(std::ranges::find_if_not(lessons, isDone) - lessons.begin());
        for (std::size_t index = 0; index < lessons.size(); ++index) {
            const QString &name = lessons[index].title;
            const bool isNext = index == next && isSliding == prefersBoard;
            QPushButton *button = makeButton(
                isDone(lessons[index]) ? tr("%1 (done)").arg(name) : name,
                [this, isSliding, index] { emit lessonWanted(isSliding, index); }, isNext ? "primary" : "");
            button->setMinimumHeight(34);
            lines->addLayout(row({makeLabel(QString::number(index + 1), "caption"), {button, 1}}));
            if (isSliding == prefersBoard && (index == 0 || isNext))
                setKeyTaker(button);
        }
        if (isSliding) {
            lines->addSpacing(10);
            lines->addWidget(new TrendPanel(logbook));
        }
        lines->addStretch();
        return lines;
    };
    QLayout *clock = list(false, tr("The Hands of Time"), tr("From the rules to the hardest clocks."));
    QLayout *board = list(true, tr("The sliding puzzle"), tr("One method that solves a board of any size."));
    arrange(
        tr("Learn"), row({nullptr}),
        column({{scrolling(row({{clock, 1}, {board, 1}}, 28)), 1},
                makeCheckBox(tr("In my games, hints explain before they show the move"), settings, settings.coaches)}));
    practice.refresh();
}

QWidget *LearnSheet::makeDrills(Practice &practice, bool isSliding)
{
    QPushButton *button = makeButton(
        {},
        [this, &practice, isSliding] {
            const auto due = std::ranges::find_if(practice.drills(), [=](const io::Drill &drill) {
                return drill.isDue() && drill.isBoard() == isSliding;
            });
            if (due != practice.drills().end())
                emit drillWanted(io::Drill(*due));
        },
        "primary");
    button->setMinimumHeight(34);
    QLabel *later = makeParagraph({}, "caption");
    QWidget *box = boxed(column({button, later}, 4));
    box->hide();
    connect(&practice, &Practice::changed, box, [=, &practice] {
        int due = 0;
        std::vector<int> waits;
        for (const io::Drill &drill : practice.drills()) {
            if (drill.isBoard() == isSliding && drill.isDue())
                ++due;
            else if (drill.isBoard() == isSliding)
                waits.push_back(drill.gamesLeft);
        }
        button->setText(tr("Try again what you missed (%1 due)").arg(due));
        button->setVisible(due > 0);
        showText(later, waits.empty() ? QString()
                                      : tr("Missed puzzles that wait: %1. The next comes back after %n game(s).",
                                           nullptr, std::ranges::min(waits))
                                            .arg(waits.size()));
        box->setVisible(due > 0 || !waits.empty());
    });
    return box;
}

} // namespace clockslide::ui
