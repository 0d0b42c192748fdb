#pragma once

#include <QString>

#include <vector>

namespace clockslide::io::reader {

/// Words that say which number stands for the blank: "8 is the hole", `BLANK = 8`.
struct NamedBlank {
    QString words;
    int number = 0;
    bool isSetting = false;   ///< It is code, where `gap = 10` may be of something else.
    bool mayBeAPlace = false; ///< `blank = 4` is also how a program notes where the blank is.
};

/// Finds them, and writes spaces over them so that their numbers join no board.
std::vector<NamedBlank> takeNamedBlanks(QString &text);

} // namespace clockslide::io::reader
