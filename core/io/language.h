#pragma once

#include <QString>

namespace clockslide::io {

/// Makes tr() speak `code` ("en" or "zh_CN"), or the system's language if that is empty. May be called again.
void useLanguage(const QString &code = {});

/// "en" or "zh_CN".
QString currentLanguage();

} // namespace clockslide::io
