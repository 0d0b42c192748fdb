#include "ui/history/daily_sheet.h"

#include "core/io/days.h"
#include "ui/drawing/theme.h"
#include "ui/history/daily_results.h"

#include <QCalendarWidget>
#include <QPainter>
#include <QTextCharFormat>

#include <map>

namespace clockslide::ui {

/// A day of the streak is filled in. Under its number, a disc stands for the clock won and a square for the board.
class DailySheet::Calendar : public QCalendarWidget {
public:
    explicit Calendar(const QLocale &locale)
    {
        setLocale(locale);
        setFirstDayOfWeek(QLocale::system().firstDayOfWeek());
        setAccessibleName(DailySheet::tr("Calendar"));
        setNavigationBarVisible(false);
        setVerticalHeaderFormat(NoVerticalHeader);
        setDateEditEnabled(false);
        setDateRange({2000, 1, 1}, QDate::currentDate());
        for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday})
            setWeekdayTextFormat(day, {});
    }

    /// Whoever was looking at the day that has ended now sees the new one.
    void turnTo(QDate today)
    {
        const bool wasOnToday = selectedDate() == maximumDate();
        setMaximumDate(today);
        if (wasOnToday)
            setSelectedDate(today);
    }

    void mark(std::span<const io::Entry> entries)
    {
        m_days.clear();
        for (const io::Entry &entry : entries) {
            Day &day = m_days[entry.day];
            (entry.kind.isClock ? day.hasClock : day.hasBoard) |= entry.isWon();
            day.isInStreak |= entry.isWon() && entry.isOnTime;
        }
        updateCells();
    }

protected:
    void paintCell(QPainter *painter, const QRect &rect, QDate date) const override
    {
        const auto found = m_days.find(io::dayNumber(date));
        const Day day = found == m_days.end() ? Day() : found->second;
        const bool isOpen = date <= maximumDate() && date.month() == monthShown();
        const QColor ink = day.isInStreak ? theme().ink : isOpen ? theme().text : theme().muted;
        const QRectF box = QRectF(rect).adjusted(3, 3, -3, -3);
        const double unit = std::clamp(box.height() / 12, 3.0, 6.0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillRect(rect, theme().panel);
        painter->setPen(date == selectedDate() ? QPen(theme().text, 2.5) : QPen(Qt::NoPen));
        painter->setBrush(day.isInStreak ? theme().accent : isOpen ? theme().control : theme().panel);
        painter->drawRoundedRect(box, 8, 8);
        painter->setPen(ink);
        QFont font = boldFont(3.2 * unit + 3);
        font.setBold(isOpen);
        font.setUnderline(date == maximumDate());
        painter->setFont(font);
        painter->drawText(box.translated(0, -1.2 * unit), Qt::AlignCenter, QString::number(date.day()));
        painter->setPen(Qt::NoPen);
        painter->setBrush(ink);
        const QRectF mark(box.center() + QPointF(0.4 * unit, 1.8 * unit), QSizeF(2 * unit, 2 * unit));
        if (day.hasClock)
            painter->drawEllipse(mark.translated(-2.8 * unit, 0));
        if (day.hasBoard)
            painter->drawRect(mark);
        painter->restore();
    }

private:
    struct Day {
        bool hasClock = false;
        bool hasBoard = false;
        bool isInStreak = false;
    };

    std::map<int, Day> m_days;
};

DailySheet::DailySheet(Logbook &logbook, const QLocale &locale, bool prefersBoard, std::array<int, 2> daysInPlay)
    : m_daysInPlay(daysInPlay), m_calendar(new Calendar(locale)), m_month(makeLabel({}, "figure")),
      m_streak(makeLabel({}, "headline")), m_longest(makeLabel({}, "caption")), m_date(makeParagraph({}, "figure")),
      m_results{makeParagraph({}, "caption"), makeParagraph({}, "caption")},
      m_copy(makeButton(tr("Copy my result to share"),
                        [this] { emit resultWanted(io::dayNumber(m_calendar->selectedDate())); }))
{
    const auto puzzle = [&](bool isBoard) {
        QPushButton *play = makeButton(
            isBoard ? tr("Play the board") : tr("Play the clock"),
            [this, isBoard] { emit puzzleWanted(isBoard, m_calendar->selectedDate()); },
            isBoard == prefersBoard ? "primary" : "");
        return column({row({makeLabel(isBoard ? "■" : "●"), {m_results[isBoard ? 1 : 0], 1}}), play}, 4);
    };
    QLayout *month = column({makeMonthBar(), {m_calendar, 1}});
    QWidget *side =
        scrolling(column({column({m_streak, m_longest}, 0), m_date, puzzle(false), puzzle(true), m_copy, nullptr,
                          makeParagraph(tr("Everyone gets the same two puzzles each day. Win either on its own day "
                                           "to keep up the streak. Only a first try sets a record."),
                                        "caption")},
                         10));
    side->setFixedWidth(23 * fontMetrics().horizontalAdvance(u'M'));
    arrange(tr("Daily puzzles"), row({nullptr}), row({{month, 1}, side}, 20));
    setKeyTaker(m_calendar);
    connect(m_calendar, &QCalendarWidget::selectionChanged, this, &DailySheet::refresh);
    connect(m_calendar, &QCalendarWidget::currentPageChanged, this, &DailySheet::refresh);
    connect(m_calendar, &QCalendarWidget::activated, this,
            [this, prefersBoard](QDate date) { emit puzzleWanted(prefersBoard, date); });
    // One wait until midnight would be wrong after the computer has slept, or its clock has been set.
    auto *watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, [this] {
        if (const QDate today = QDate::currentDate(); today != m_calendar->maximumDate()) {
            m_calendar->turnTo(today);
            refresh();
        }
    });
    watch->start(1000);
    logbook.ask(this, &dailyEntries, [this](std::vector<io::Entry> entries) {
        m_entries = std::move(entries);
        m_calendar->mark(m_entries);
        refresh();
    });
    refresh();
}

QLayout *DailySheet::makeMonthBar()
{
    QPushButton *earlier = makeSymbolButton("‹", tr("The month before"), [this] { m_calendar->showPreviousMonth(); });
    m_later = makeSymbolButton("›", tr("The month after"), [this] { m_calendar->showNextMonth(); });
    earlier->setFixedWidth(44);
    m_later->setFixedWidth(44);
    return row({earlier, nullptr, m_month, nullptr, m_later});
}

void DailySheet::refresh()
{
    const QDate first(m_calendar->yearShown(), m_calendar->monthShown(), 1);
    const QDate date = m_calendar->selectedDate();
    const io::Streak streak = io::streakOf(m_entries, QDate::currentDate());
    m_month->setText(
        m_calendar->locale().toString(first, tr("MMMM yyyy", "a month, in the letters of QDate's formats")));
    m_later->setEnabled(first.addMonths(1) <= m_calendar->maximumDate());
    m_streak->setText(tr("Streak: %n day(s)", nullptr, streak.current));
    m_longest->setText(tr("The longest: %n day(s)", nullptr, streak.longest));
    m_date->setText(m_calendar->locale().toString(date, QLocale::LongFormat));
    m_copy->setEnabled(std::ranges::count(m_entries, io::dayNumber(date), &io::Entry::day) > 0);
    for (const bool isBoard : {false, true}) {
        const QString result = dailyResult(m_entries, io::dayNumber(date), isBoard);
        const bool isInPlay = m_daysInPlay[isBoard ? 1 : 0] == io::dayNumber(date);
        m_results[isBoard ? 1 : 0]->setText(!result.isEmpty() ? result
                                            : isInPlay        ? tr("You are playing it now")
                                                              : tr("Not played yet"));
    }
}

} // namespace clockslide::ui
