#pragma once

#include <QString>

#include <optional>

namespace clockslide::io::reader {

/// If the text is a table with headings in which one column holds numbers, and the others only a numbering or words:
/// that column, as a list in brackets. Throws Error if one of its cells is no number.
std::optional<QString> valueColumnOf(QStringView text);

} // namespace clockslide::io::reader
