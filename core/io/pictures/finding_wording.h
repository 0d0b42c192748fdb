#pragma once

#include "core/picture/base/picture.h"

#include <QStringList>

// A finding's doubts in the user's language. Rows and columns count from 1.

namespace clockslide::io {

/// A whole sentence.
QString doubtText(picture::Doubt doubt);

/// What is doubtful, in whole sentences; empty if the finding is sure.
QStringList doubtsOf(const picture::Finding &finding);

} // namespace clockslide::io
