#pragma once

#include "app/cli/console.h"

#include <QCommandLineParser>

#include <optional>

namespace clockslide::cli {

/// One command's options. Everything here throws Error on bad usage.
class Options {
public:
    /// `arguments` are those after the command's name.
    Options(QString usage, QStringList arguments);

    /// With a `value` name, the option takes a value.
    void add(const QString &name, const QString &description, const QString &value = {});

    /// False if it printed the help instead.
    bool parse();

    bool has(const QString &name) const { return m_parser.isSet(name); }
    QString text(const QString &name) const { return m_parser.value(name); }
    QStringList words() const { return m_parser.positionalArguments(); }

    std::optional<quint64> number(const QString &name, quint64 least, quint64 most) const;
    std::optional<double> seconds(const QString &name) const;

    /// The index of the option's value among `choices`.
    std::optional<int> choice(const QString &name, const QStringList &choices) const;

    void allowOneOf(const QStringList &names) const;

private:
    QString m_usage;
    QStringList m_arguments;
    QList<QCommandLineOption> m_options;
    QCommandLineParser m_parser;
};

} // namespace clockslide::cli
