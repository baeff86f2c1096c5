#include "tests/support/suite.h"

#include "translations/language.h"

#include <map>

namespace podium::test {
namespace {

std::map<QString, QObject *(*)()> &suite()
{
    static std::map<QString, QObject *(*)()> classes;
    return classes;
}

} // namespace

bool addToSuite(const char *className, QObject *(*make)()) noexcept
{
    return suite().emplace(QString(className).sliced(4).toLower(), make).second;
}

int runSuite(const QStringList &arguments)
{
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    installLanguage("en");
    const QString wanted = arguments.value(1);
    if (!wanted.isEmpty() && !suite().contains(wanted)) {
        qCritical("There is no test class for %s", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto &[name, make] : suite()) {
        if (wanted.isEmpty() || wanted == name)
            failures +=
                QTest::qExec(std::unique_ptr<QObject>(make()).get(), arguments.mid(0, 1) + arguments.mid(2));
    }
    return failures == 0 ? 0 : 1;
}

} // namespace podium::test
