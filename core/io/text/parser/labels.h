#pragma once

#include "core/sliding/size.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringList>

#include <optional>

// What the words beside a puzzle mean. The words themselves are listed in lexer/forms.h. Nothing here throws.

namespace clockslide::io::reader {

/// Lower-case words with spaces between them. One that ends in `*` stands for all that begin so.
class WordList {
public:
    explicit WordList(const char *words);

    bool has(const QString &word) const;
    bool hasAnyOf(const QStringList &words) const;

private:
    QSet<QString> m_words;
    QStringList m_stems;
};

QRegularExpression caseless(const QString &pattern);

/// Words that a message blames, on one line, with more room than a number needs.
QString quotedInFull(QStringView words);

enum class Role { None, Start, Target };

/// What the words before a board say of it.
struct Meaning {
    Role role = Role::None;
    bool isPlain = false;      ///< Said by a word such as "goal", and not only by one such as "output" or "to".
    Role first = Role::None;   ///< The role that it names first, which matters over two boards side by side.
    bool isOnlyALabel = false; ///< It has no word that would make it a title, as "final exam" has.
    bool isTerse = false;      ///< It is too short to be a sentence, so it names the roles in the order of the boards.
};

/// Lower-case words, with `goalState` and `GOAL_STATE` both as "goal" and "state". Only the end of a long text counts.
QStringList wordsOfLabel(QStringView label);

/// Running prose has no role, whatever words it holds.
Meaning meaningOf(QStringView label);

/// The size in `int b[3][2]`, "3 rows, 2 columns" or its Chinese and Japanese form.
std::optional<sliding::Size> sizeNamedIn(QStringView label);

enum class Firmness { None, Loose, Firm };

/// Whether the label ends in a name for the target. "Goal" and "final state" are firm; "end" may name anything.
Firmness namesTheTarget(QStringView label);

enum class Dimension { Width, Height, Size, Shape };

/// What the number after such a label as `cols =` gives. A Shape is rows and then columns.
std::optional<Dimension> dimensionOf(QStringView label);

} // namespace clockslide::io::reader
