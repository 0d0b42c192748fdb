#pragma once

#include <QFontDatabase>
#include <QStringList>

namespace clockslide::drawing {

/// The words that stand beside boards in figures, in one script.
struct Vocabulary {
    QFontDatabase::WritingSystem script;
    QStringList start;
    QStringList goal;
    QStringList others;
    QString space; ///< What stands between two words.
};

/// Latin first, and then Chinese with Japanese, Korean and Cyrillic.
const std::vector<Vocabulary> &vocabularies();

} // namespace clockslide::drawing
