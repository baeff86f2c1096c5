#include "translations/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace podium {
namespace {

void install(const QLocale &locale, const QString &catalogue, const QString &folder)
{
    auto translator = std::make_unique<QTranslator>();
    if (translator->load(locale, catalogue, "_", folder)
        && QCoreApplication::installTranslator(translator.get()))
        translator.release()->setParent(QCoreApplication::instance());
}

} // namespace

QStringList availableLanguages()
{
    QStringList codes;
    for (const QFileInfo &file : QDir(":/translations").entryInfoList())
        codes.append(file.baseName().section(u'_', 1));
    return codes;
}

void installLanguage(const QString &code)
{
    if (!code.isEmpty() && QLocale(code).language() != QLocale().language())
        QLocale::setDefault(QLocale(code));
    const QLocale locale = code.isEmpty() ? QLocale() : QLocale(code);
    // English has a catalogue too, for its plurals, and lies underneath every other.
    install(QLocale(QLocale::English), "podium", ":/translations");
    if (locale.language() == QLocale::C || (locale.language() == QLocale::English && !code.isEmpty()))
        return;
    install(locale, "podium", ":/translations");
    install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace podium
