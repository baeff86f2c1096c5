#include "core/base/tr.h"
#include "core/system/system.h"
#include "translations/language.h"
#include "ui/common/preferences.h"
#include "ui/window/mainwindow.h"
#include "ui/window/opening.h"
#include "ui/window/termination.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <memory>

namespace podium {
namespace {

// macOS hands over a double-clicked file as an event, not as an argument.
class Application : public QApplication
{
public:
    using QApplication::QApplication;

protected:
    bool event(QEvent *event) override
    {
        if (event->type() != QEvent::FileOpen)
            return QApplication::event(event);
        const QString path = static_cast<QFileOpenEvent *>(event)->file();
        for (QWidget *widget : topLevelWidgets()) {
            const auto *window = qobject_cast<MainWindow *>(widget);
            if (window && window->isVisible() && !window->workspace().isOpen()) {
                openFile(window->workspace(), path);
                return true;
            }
        }
        openFirstWindows(path);
        return true;
    }
};

void installChosenLanguage()
{
    installLanguage(preferences::language.value());
}

bool namesDisplay()
{
    return !os::needsDisplayServer() || !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

// Qt aborts when it cannot reach the display, and offers no way to ask first.
std::unique_ptr<Application> startOrExit(int &argc, char **argv, const QByteArray &complaint)
{
    static QByteArray lastWords;
    lastWords = complaint;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &message) {
            if (type == QtFatalMsg) {
                std::fputs(lastWords.constData(), stderr);
                std::_Exit(1);
            }
            // Qt's warnings say what is wrong with a display that was named.
            if (namesDisplay())
                std::fputs(qUtf8Printable(qFormatLogMessage(type, context, message) + u'\n'), stderr);
        });
    auto application = std::make_unique<Application>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

} // namespace
} // namespace podium

int main(int argc, char **argv)
{
    using namespace podium;
    QCoreApplication::setOrganizationName("podium");
    QCoreApplication::setApplicationName("podium");
    QCoreApplication::setApplicationVersion(PODIUM_VERSION);
    QGuiApplication::setDesktopFileName("podium");

    QCommandLineParser parser;
    QString noDisplay;
    {
        // What has to work without a display, in the user's language.
        const QCoreApplication early(argc, argv);
        installChosenLanguage();
        noDisplay = Tr::tr("podium: there is no display to open the window on. podium-cli needs none.");
        parser.setApplicationDescription(Tr::tr("Ranks leagues, pools and mark sheets."));
        parser.addPositionalArgument("FILE", Tr::tr("A competition, or results to import."), "[FILE]");
        parser.addHelpOption();
        parser.addVersionOption();
        // A flag unknown here may be one of Qt's own, which QApplication takes out.
        if (parser.parse(QCoreApplication::arguments()) && !parser.isSet("help-all"))
            parser.process(early);
    }
    const auto application = startOrExit(argc, argv, noDisplay.toUtf8() + '\n');
    installChosenLanguage();
    parser.process(*application);
    keepWorkOnTermination([](int signal) { std::raise(signal); });
    openFirstWindows(parser.positionalArguments().value(0));
    return QApplication::exec();
}
