#pragma once

#include <QStringList>

namespace clockslide::io {

/// The codes of the languages that have a file in `translations`, such as "en" and "zh_CN".
QStringList languages();

/// What a language calls itself, so that it can be found from any other.
QString languageName(const QString &code);

/// Makes tr() speak the language nearest to `code`, or to the system's if that is empty; failing that, English.
/// May be called again. Returns the code of the language chosen.
QString useLanguage(const QString &code = {});

} // namespace clockslide::io
