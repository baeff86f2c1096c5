#include "core/base/tr.h"
#include "translations/language.h"
#include "ui/widgets/window/mainwindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

#include <cstdio>

namespace {

// Qt would abort without one.
bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace

int main(int argc, char **argv)
{
    using namespace podium;
    const std::unique_ptr<QCoreApplication> application =
        hasDisplay() ? std::make_unique<QApplication>(argc, argv)
                     : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setOrganizationName("podium");
    QCoreApplication::setApplicationName("podium");
    QCoreApplication::setApplicationVersion(PODIUM_VERSION);
    installLanguage(QSettings().value("language").toString());

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Ranks leagues, pools and mark sheets."));
    parser.addPositionalArgument("FILE", Tr::tr("A competition, or results to import."), "[FILE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(*application);
    if (!hasDisplay()) {
        std::fputs(
            qUtf8Printable(Tr::tr("podium: there is no display to open the window on. podium-cli needs none.")
                           + u'\n'),
            stderr);
        return 1;
    }
    openFirstWindows(parser.positionalArguments().value(0));
    return QApplication::exec();
}
