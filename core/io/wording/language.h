#pragma once

#include <QString>

namespace clockslide::io {

/// Makes tr() speak `code` ("en" or "zh_CN"), or the system's language if that is empty. May be called again.
/// Returns the code of the language chosen.
QString useLanguage(const QString &code = {});

} // namespace clockslide::io
