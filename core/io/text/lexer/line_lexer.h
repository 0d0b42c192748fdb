#pragma once

#include "core/io/text/lexer/lexer.h"

namespace clockslide::io::reader {

/// Appends the tokens of one line, each judged by its neighbours alone. `isInComment` carries a block comment on to
/// the next line.
void lexLine(QStringView line, bool &isInComment, std::vector<Token> &tokens);

} // namespace clockslide::io::reader
