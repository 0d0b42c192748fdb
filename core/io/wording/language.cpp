#include "core/io/wording/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace clockslide::io {
namespace {

bool loadTranslation(QTranslator &translator, const QLocale &locale)
{
    return translator.load(locale, "clockslide", "_", ":/translations");
}

QString codeOfFile(const QString &path)
{
    return QFileInfo(path).baseName().section(u'_', 1);
}

} // namespace

QStringList languages()
{
    QStringList codes;
    for (const QString &file : QDir(":/translations").entryList())
        codes += codeOfFile(file);
    return codes;
}

QString languageName(const QString &code)
{
    constexpr struct {
        const char *source;
        const char *comment;
    } name = QT_TRANSLATE_NOOP3("Text", "English", "the name of this language, in itself");
    QTranslator translator;
    const QString own = loadTranslation(translator, QLocale(code))
                            ? translator.translate("Text", name.source, name.comment)
                            : QString();
    return own.isEmpty() ? name.source : own;
}

QString useLanguage(const QString &code)
{
    qDeleteAll(qApp->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    auto *ours = new QTranslator(qApp);
    const QStringList wishes = code.isEmpty() ? QLocale::system().uiLanguages() : QStringList(code);
    // Asked one wish at a time, Qt prefers another region of the first language to the second language.
    for (const QString &wish : wishes + QStringList("en")) {
        if (loadTranslation(*ours, QLocale(wish)) || loadTranslation(*ours, QLocale(QLocale(wish).language())))
            break;
    }
    QString chosen = codeOfFile(ours->filePath());
    auto *qts = new QTranslator(qApp);
    if (qts->load(QLocale(chosen), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
    QCoreApplication::installTranslator(ours); // English has one too, for its plurals.
    return chosen;
}

} // namespace clockslide::io
