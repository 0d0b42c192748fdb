#include "app/cli/options.h"

#include "core/io/text.h"
#include "core/io/wording/language.h"

#include <QRegularExpression>

#include <cmath>

namespace clockslide::cli {

Options::Options(QString usage, QStringList arguments) : m_usage(std::move(usage)), m_arguments(std::move(arguments)) {}

void Options::add(const QString &name, const QString &description, const QString &value)
{
    m_options += QCommandLineOption(name, description, value);
}

bool Options::parse()
{
    QStringList languages = io::languages().replaceInStrings(QRegularExpression("_.*"), {});
    languages.removeDuplicates();
    add("language", Text::tr("The language of messages; the system's by default."), languages.join(u'|'));
    m_options += QCommandLineOption({"h", "help"}, Text::tr("Show this help."));
    m_parser.addOptions(m_options);

    // `-1`, `->` and a table's rule belong to the puzzle, whose reader has better things to say about them.
    static const QRegularExpression puzzlePart(R"(^(?=-[\d>]|--[->]))");
    if (!m_parser.parse(QStringList("clockslide-cli") + QStringList(m_arguments).replaceInStrings(puzzlePart, " ")))
        throw Error(m_parser.errorText());
    choice("language", languages);
    if (!has("help"))
        return true;
    printLine(m_usage + u'\n');
    for (const QCommandLineOption &option : std::as_const(m_options))
        printLine(QString("  --%1 %2").arg(option.names().constLast(), option.valueName()).leftJustified(32) + u' ' +
                  option.description());
    return false;
}

std::optional<quint64> Options::number(const QString &name, quint64 least, quint64 most) const
{
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const quint64 value = text(name).toULongLong(&isNumber);
    if (!isNumber || value < least || value > most) {
        throw Error(Text::tr("--%1 takes a whole number from %2 to %3, not %4.")
                        .arg(name, QString::number(least), QString::number(most), quoted(text(name).trimmed())));
    }
    return value;
}

std::optional<double> Options::seconds(const QString &name) const
{
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const double value = text(name).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value) || value < 0)
        throw Error(Text::tr("--%1 takes seconds, such as 0.5, not %2.").arg(name, quoted(text(name).trimmed())));
    return value;
}

std::optional<int> Options::choice(const QString &name, const QStringList &choices) const
{
    if (!has(name))
        return std::nullopt;
    const qsizetype index = choices.indexOf(text(name).toLower());
    if (index < 0)
        throw Error(
            Text::tr("--%1 takes one of %2, not %3.").arg(name, choices.join(", "), quoted(text(name).trimmed())));
    return static_cast<int>(index);
}

void Options::allowOneOf(const QStringList &names) const
{
    QStringList given = names;
    given.removeIf([this](const QString &name) { return !has(name); });
    if (given.size() > 1)
        throw Error(Text::tr("--%1 and --%2 cannot be used together.").arg(given[0], given[1]));
}

} // namespace clockslide::cli
