#pragma once

#include <QStringList>

namespace clockslide::io {

/// An answer without what stands round its steps.
struct BareAnswer {
    QString steps;
    QStringList counts = {}; ///< How many steps it says that it has.
    bool saysNone = false;
};

/// Takes off labels such as "Solution:", the numbers of the steps, stated lengths, and the rest of `--json`'s object.
/// Throws Error if the text is too long, or if a label may hold steps.
BareAnswer bareAnswer(const QString &text);

} // namespace clockslide::io
