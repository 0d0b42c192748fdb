#include "ui/widgets/file_dialogs.h"

#include "core/io/private_files.h"
#include "core/io/storage/saved_game.h"

#include <QDateTime>
#include <QFileDialog>
#include <QImageReader>
#include <QMessageBox>
#include <QMimeDatabase>
#include <QSettings>
#include <QStandardPaths>

namespace clockslide::ui {
namespace {

QString folderNotePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/clockslide/folders.ini";
}

/// The last that was used for this purpose, if it is still there.
QDir folderFor(const QString &purpose, QStandardPaths::StandardLocation usual)
{
    for (const QString &path : {QSettings(folderNotePath(), QSettings::IniFormat).value(purpose).toString(),
                                QStandardPaths::writableLocation(usual)}) {
        if (QFileInfo(path).isDir())
            return path;
    }
    return QDir::home();
}

QString rememberFolder(const QString &purpose, const QString &path)
{
    if (!path.isEmpty()) {
        io::makePrivateFile(folderNotePath());
        QSettings(folderNotePath(), QSettings::IniFormat).setValue(purpose, QFileInfo(path).absolutePath());
    }
    return path;
}

/// Qt gives GTK only patterns, even for a MIME filter, and GTK minds their case. Cameras write `.JPG`.
QString filterOf(const QString &name, const QByteArrayList &mimeTypes, QStringList patterns = {})
{
    const QMimeDatabase database;
    for (const QByteArray &type : mimeTypes)
        patterns += database.mimeTypeForName(QString::fromLatin1(type)).globPatterns();
    for (const QString &pattern : QStringList(patterns))
        patterns += pattern.toUpper();
    patterns.removeDuplicates();
    return QStringLiteral("%1 (%2)").arg(name, patterns.join(u' '));
}

QString askForFile(QWidget *parent, const QString &title, const QString &start, const QString &filter)
{
    return QFileDialog::getOpenFileName(parent, title, start,
                                        filter + ";;" + filterOf(Text::tr("All files"), {}, {"*"}), nullptr,
                                        QFileDialog::HideNameFilterDetails);
}

QDir documentsFolder()
{
    return folderFor("documents", QStandardPaths::DocumentsLocation);
}

bool agreesToReplace(QWidget *parent, const QString &title, const QString &path)
{
    QMessageBox question(QMessageBox::Warning, title,
                         Text::tr("%1 exists already. Replace it?").arg(quoted(QFileInfo(path).fileName())),
                         QMessageBox::Yes | QMessageBox::No, parent);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

/// Under GTK, QFileDialog adds its default suffix only after the dialog has asked about the name without it.
QString askForNewFile(QWidget *parent, const QString &title, const QString &kind, const QString &suffix)
{
    QString path = documentsFolder().filePath(QDateTime::currentDateTime().toString("yyyy-MM-dd-hhmm") + suffix);
    do {
        path = rememberFolder("documents",
                              QFileDialog::getSaveFileName(parent, title, path, filterOf(kind, {}, {u'*' + suffix})));
        if (path.isEmpty() || path.endsWith(suffix, Qt::CaseInsensitive))
            return path;
        path += suffix;
    } while (QFile::exists(path) && !agreesToReplace(parent, title, path));
    return path;
}

} // namespace

QString askFileToOpen(QWidget *parent)
{
    const QString filter = filterOf(Text::tr("Games, puzzles and pictures"),
                                    QByteArrayList{"text/plain", "text/csv", "text/tab-separated-values"} +
                                        QImageReader::supportedMimeTypes(),
                                    {"*." + QString(io::savedGameSuffix)});
    return rememberFolder("documents", askForFile(parent, Text::tr("Open a game, a puzzle or a picture"),
                                                  documentsFolder().path(), filter));
}

QString askFileToSave(QWidget *parent)
{
    return askForNewFile(parent, Text::tr("Save the game"), Text::tr("Saved games"),
                         u'.' + QString(io::savedGameSuffix));
}

QString askFileToExport(QWidget *parent)
{
    return askForNewFile(parent, Text::tr("Export the games"), Text::tr("Tables"), ".csv");
}

QString askFileForPng(QWidget *parent)
{
    return askForNewFile(parent, Text::tr("Save the picture"), Text::tr("Pictures"), ".png");
}

QString askFileForGif(QWidget *parent)
{
    return askForNewFile(parent, Text::tr("Save the animation"), Text::tr("Animations"), ".gif");
}

QString askFileForPdf(QWidget *parent)
{
    return askForNewFile(parent, Text::tr("Save the pages"), Text::tr("PDF documents"), ".pdf");
}

QString askForPicture(QWidget *parent)
{
    const QString start = folderFor("pictures", QStandardPaths::PicturesLocation).path();
    return rememberFolder("pictures", askForFile(parent, Text::tr("Choose a picture"), start,
                                                 filterOf(Text::tr("Pictures"), QImageReader::supportedMimeTypes())));
}

} // namespace clockslide::ui
