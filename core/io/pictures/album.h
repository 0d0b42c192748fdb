#pragma once

#include <QImage>

namespace clockslide::io {

/// The solved pictures that the user has kept, each a PNG file that holds its name. Other files are passed over.
class Album {
public:
    /// Each is tried on every picture that has no numbers.
    static constexpr int mostPictures = 100;

    explicit Album(QString folder) : m_folder(std::move(folder)) {}

    /// In the order of the alphabet.
    QStringList names() const;

    /// Null if it cannot be read.
    QImage picture(const QString &name) const;

    /// Throws Error, also rather than replace one of the same name.
    void keep(const QString &name, QImage picture) const;

    /// Throws Error.
    void forget(const QString &name) const;

private:
    QString pathOf(const QString &name) const;

    QString m_folder;
};

} // namespace clockslide::io
