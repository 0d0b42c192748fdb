#pragma once

#include <QString>

#include <span>
#include <vector>

// The lexer. It takes any text, and throws nothing: what it does not know is a Word.

namespace clockslide::io::reader {

/// A piece of the text. Quotation marks, bullets, markup and table rules give none.
struct Token {
    enum class Kind : std::uint8_t {
        Number, ///< Also as code writes it: `4.0`, `4.`, `4e+00`, `-1`.
        Run,    ///< Tiles of one character each with something that is no digit among them, or a mistyped number.
        Sign,   ///< Something that may stand for the blank or for a tile: a letter, a mark, `None`.
        NoText, ///< An empty string, `''`.
        Word,
        Index, ///< A number that names what follows: `3)`, `3:`, `3.`.
        Size,  ///< `3x3:`.
        Comment,
        Delimiter,
        RowEnd,
        Open,
        Close,
        Assign,
        Arrow,
    };

    QStringView text;
    Kind kind = Kind::Word;

    bool isCell() const { return kind == Kind::Number || kind == Kind::Run || kind == Kind::Sign; }
    int depthChange() const { return kind == Kind::Open ? 1 : kind == Kind::Close ? -1 : 0; }
    bool hasDigits() const { return kind == Kind::Number || kind == Kind::Run; }
};

struct Line {
    QStringView text;
    int number = 0;            ///< From 1.
    bool hasDelimiter = false; ///< Commas or the like part its cells. Tabs do not count, as they may be padding.
    std::size_t first = 0;     ///< Its tokens are those from here up to `end`. There is at least one.
    std::size_t end = 0;
};

/// The tokens point into the text, which must be normalised, and must outlive them.
struct Tokens {
    std::vector<Token> all;
    std::vector<Line> lines;

    std::span<const Token> of(const Line &line) const
    {
        return std::span(all).subspan(line.first, line.end - line.first);
    }
};

/// Takes time in proportion to the text.
Tokens tokenise(QStringView text);

} // namespace clockslide::io::reader
