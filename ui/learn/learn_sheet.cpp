#include "ui/learn/learn_sheet.h"

#include "ui/learn/state/lesson.h"

namespace clockslide::ui {

LearnSheet::LearnSheet(Settings &settings, bool prefersBoard)
{
    const auto list = [&](bool isSliding, const QString &title, const QString &blurb) {
        QBoxLayout *lines = column({makeLabel(title, "figure"), makeParagraph(blurb, "caption")}, 6);
        const std::vector<Lesson> lessons = isSliding ? slidingLessons() : clockLessons();
        const auto isDone = [&](const Lesson &lesson) { return settings.lessonsDone().contains(lesson.id); };
        const auto next = static_cast<std::size_t>(std::ranges::find_if_not(lessons, isDone) - lessons.begin());
        for (std::size_t index = 0; index < lessons.size(); ++index) {
            const QString &name = lessons[index].title;
            const bool isNext = index == next && isSliding == prefersBoard;
            QPushButton *button = makeButton(
                isDone(lessons[index]) ? tr("%1 (done)").arg(name) : name,
                [this, isSliding, index] { emit lessonWanted(isSliding, index); }, isNext ? "primary" : "");
            button->setMinimumHeight(40);
            lines->addLayout(row({makeLabel(QString::number(index + 1), "caption"), {button, 1}}));
            if (isSliding == prefersBoard && (index == 0 || isNext))
                setKeyTaker(button);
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
}

} // namespace clockslide::ui
