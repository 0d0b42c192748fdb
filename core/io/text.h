#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace clockslide {

/// Gives tr() to code outside a QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// Bad input, or a file that cannot be read or written. The message is for the user.
class Error : public std::runtime_error {
public:
    explicit Error(const QString &message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// What to tell the user of an exception that nobody expected, or of a lack of memory.
QString faultMessage(const std::exception &fault);

/// A user's text in quotation marks: shortened, and with nothing that a terminal would act on.
QString quoted(const QString &text, qsizetype longest = 40);

/// The numbers, each raised by `base`.
QString joined(const std::vector<int> &numbers, const QString &separator, int base = 0);

} // namespace clockslide
