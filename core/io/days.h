#pragma once

#include <QDate>

namespace clockslide::io {

/// The number YYYYMMDD, by which the daily puzzles go.
inline int dayNumber(QDate date)
{
    return date.year() * 10'000 + date.month() * 100 + date.day();
}

/// It is invalid if the number is no date, as 0 is.
inline QDate dateOfDay(int day)
{
    return {day / 10'000, day / 100 % 100, day % 100};
}

} // namespace clockslide::io
