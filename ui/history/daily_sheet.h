#pragma once

#include "ui/game/logbook.h"
#include "ui/widgets/sheet.h"

#include <QDate>

namespace clockslide::ui {

/// A calendar of the daily puzzles: the streak, which days are done, and a way into any day up to today.
class DailySheet : public Sheet {
    Q_OBJECT

public:
    /// `prefersBoard` says which puzzle Enter opens. `daysInPlay` has the days of the clock and of the board that are
    /// being played, or 0.
    DailySheet(Logbook &logbook, const QLocale &locale, bool prefersBoard, std::array<int, 2> daysInPlay);

signals:
    void puzzleWanted(bool isBoard, QDate date);
    void resultWanted(int day);

private:
    class Calendar;

    QLayout *makeMonthBar();
    void refresh();

    std::array<int, 2> m_daysInPlay;
    std::vector<io::Entry> m_entries;
    Calendar *m_calendar;
    QLabel *m_month;
    QPushButton *m_later = nullptr;
    QLabel *m_streak;
    QLabel *m_longest;
    QLabel *m_date;
    std::array<QLabel *, 2> m_results; ///< The clock's, and the board's.
    QPushButton *m_copy;
};

} // namespace clockslide::ui
