#include "core/game/kind.h"

#include <charconv>

namespace clockslide {
namespace {

constexpr std::array<std::string_view, 3> levelWords{"easy", "medium", "hard"};

/// Takes the parts of a kind's text from its front.
class KindReader {
public:
    explicit KindReader(std::string_view text) : m_rest(text) {}

    bool take(std::string_view word)
    {
        m_rest.remove_prefix(m_rest.starts_with(' ') ? 1 : 0);
        const bool isThere = !word.empty() && m_rest.starts_with(word);
        m_rest.remove_prefix(isThere ? word.size() : 0);
        return isThere;
    }

    /// It is 0 if there is none.
    int number()
    {
        take({});
        int value = 0;
        m_rest.remove_prefix(std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value).ptr - m_rest.data());
        return value;
    }

private:
    std::string_view m_rest;
};

} // namespace

Kind Kind::fromText(std::string_view text)
{
    KindReader reader(text);
    Kind kind{.isClock = reader.take("clock"), .width = reader.number()};
    kind.height = reader.take("x") ? reader.number() : 0;
    for (std::size_t level = 0; level < levelWords.size(); ++level) {
        if (reader.take(levelWords[level]))
            kind.level = static_cast<int>(level);
    }
    kind.distance = reader.take("within") ? reader.number() : 0;
    for (std::size_t mode = 0; mode < modeRules.size(); ++mode) {
        if (reader.take(modeRules[mode].word))
            kind.mode = static_cast<Mode>(mode);
    }
    kind.legs = reader.number();
    kind.isPhoto = reader.take("photo");
    return kind.text() == text ? kind : Kind{.unknown = std::string(text)};
}

std::string Kind::text() const
{
    if (!unknown.empty() || (!isClock && width == 0))
        return unknown;
    std::string whole = isClock ? "clock" : std::to_string(width) + 'x' + std::to_string(height);
    const auto add = [&whole](bool isWanted, std::string_view word) {
        if (isWanted)
            (whole += ' ') += word;
    };
    add(isClock && width > 0, std::to_string(width));
    add(level.has_value(), levelWords.at(level.value_or(0)));
    add(distance > 0, "within " + std::to_string(distance));
    add(!rules().word.empty(), rules().word);
    add(rules().legs == ModeRules::Legs::Chosen, std::to_string(legs));
    add(isPhoto, "photo");
    return whole;
}

} // namespace clockslide
