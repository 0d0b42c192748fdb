#pragma once

#include <QStringView>

#include <functional>
#include <span>
#include <vector>

namespace clockslide::io::reader {

/// A token of code: a name, a number or an operator, as most programming languages would cut them.
struct Lexeme {
    enum class Kind : std::uint8_t { Name, Number, Open, Close, Quote, Mark, Nothing };

    QStringView text = {};
    Kind kind = Kind::Nothing;
    bool isCell = false;   ///< It lies between the first and the last cell of a puzzle.
    bool isQuoted = false; ///< It lies in a string.
    int parent = -1;       ///< The bracket that is open here.
    int partner = -1;      ///< For a bracket: its other half.
};

/// A line, and those that brackets or a puzzle's rows tie to it. A line of prose is one too.
struct Statement {
    std::vector<Lexeme> lexemes;
    qsizetype indent = 0;

    int size() const { return static_cast<int>(lexemes.size()); }

    /// Past either end, there is Nothing.
    const Lexeme &operator[](int index) const;

    /// Whether no space parts a lexeme from the one before it.
    bool touches(int index) const;

    QStringView textOf(int first, int last) const;
};

/// Visits each statement in turn, without its comments. `cells` and `comments` point into the text, in its order.
void forEachStatement(QStringView text, std::span<const QStringView> cells, std::span<const QStringView> comments,
                      const std::function<void(const Statement &)> &visit);

} // namespace clockslide::io::reader
