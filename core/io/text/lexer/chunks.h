#pragma once

#include "core/io/text/lexer/lexer.h"

#include <QStringList>

namespace clockslide::io::reader {

// A chunk is what stands between spaces and punctuation.

/// Number, Run, Sign or Word.
Token::Kind kindOfChunk(QStringView chunk);

/// A Number's plain digits: "4" for `4.0`. Anything that is no whole number stays as it is.
QString plainNumber(QStringView chunk);

/// Where the word is among them, in either case; or -1.
qsizetype indexAmong(std::span<const QStringView> words, QStringView word);

/// Whether it is one of the usual ways to write the blank that are no digit. A letter other than x is not.
bool standsForBlank(QStringView chunk);

/// The length of what a spreadsheet or a program writes for a value that it lacks, such as `#DIV/0!` or `n/a`,
/// if the text begins with one; otherwise 0.
qsizetype placeholderLength(QStringView text);

/// The length of the date that the text begins with, or 0.
qsizetype dateLength(QStringView text);

/// Whether it is cells that hyphens join, as `4-_-5` is.
bool isHyphenated(QStringView chunk);

/// Whether the cells, none of them empty, count up from 0, 1 or A, or are all one bullet.
bool isNumbering(const QStringList &cells);

/// The value of each run of digits, wherever it stands.
std::vector<int> numbersIn(QStringView text);

/// Most puzzles are bare numbers, which need no search for words.
bool hasLetters(QStringView text);

inline bool isDigit(QChar c)
{
    return c >= u'0' && c <= u'9';
}

inline bool isLatinLetter(QChar c)
{
    return (c >= u'a' && c <= u'z') || (c >= u'A' && c <= u'Z');
}

} // namespace clockslide::io::reader
