#include "core/io/wording/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace clockslide::io {
namespace {

QString nearestLanguage(const QStringList &wishes)
{
    for (const QString &wish : wishes) {
        const QLocale::Language language = QLocale(wish).language();
        if (language == QLocale::Chinese)
            return "zh_CN";
        if (language == QLocale::English)
            break;
    }
    return "en";
}

void install(const QString &file)
{
    auto *translator = new QTranslator(qApp);
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QString useLanguage(const QString &code)
{
    QString language = nearestLanguage(code.isEmpty() ? QLocale::system().uiLanguages() : QStringList(code));
    qDeleteAll(qApp->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    if (language != u"en")
        install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language);
    install(":/translations/clockslide_" + language); // English has one too, for its plurals.
    return language;
}

} // namespace clockslide::io
