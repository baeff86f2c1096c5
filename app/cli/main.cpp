#include "app/cli/champion.h"
#include "app/cli/command.h"
#include "app/cli/diff.h"
#include "app/cli/explain.h"
#include "app/cli/fixtures.h"
#include "app/cli/import.h"
#include "app/cli/inspect.h"
#include "app/cli/rank.h"
#include "app/cli/rules.h"
#include "app/cli/timetable.h"
#include "core/system/system.h"
#include "translations/language.h"

#include <QGuiApplication>

#include <memory>

namespace podium::cli {
namespace {

QList<Command> commands()
{
    return {rankCommand(),      championCommand(), importCommand(),  rulesCommand(), fixturesCommand(),
            timetableCommand(), explainCommand(),  inspectCommand(), diffCommand()};
}

QString overview()
{
    QString text = Tr::tr("Ranks leagues, pools and mark sheets.") + "\n\n" + Tr::tr("Usage:") + u'\n';
    for (const Command &command : commands())
        text +=
            QString("  podium-cli %1 %2\n      %3\n").arg(command.name, command.operands, command.summary);
    return text + u'\n'
           + Tr::tr("FILE is a .podium file, CSV, TSV, XLSX, ODS, XLS or contest text; - is standard input.")
           + u'\n'
           + Tr::tr("“podium-cli COMMAND --help” lists a command's flags; “podium-cli --version” prints the "
                    "version.")
           + u'\n' + Tr::tr("Exit status: 0 done, 1 bad input or a failed write, 2 bad usage.") + u'\n';
}

QString helpFor(const Command &command)
{
    QString text = QString("%1 podium-cli %2 %3\n%4\n\n")
                       .arg(Tr::tr("Usage:"), command.name, command.operands, command.summary);
    for (const QCommandLineOption &option : command.options) {
        QStringList names;
        for (const QString &name : option.names())
            names.append((name.size() == 1 ? "-" : "--") + name);
        text +=
            QString("  %1\n      %2\n")
                .arg(QString(names.join(", ") + u' ' + option.valueName()).trimmed(), option.description());
    }
    return text;
}

Exit runCommand(const Command &command, const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, {}});
    if (!parser.parse(arguments))
        return complainOfUsage(parser.errorText());
    if (parser.isSet("help"))
        return print(helpFor(command));
    const qsizetype operands = parser.positionalArguments().size();
    if (operands < command.leastOperands || operands > command.mostOperands)
        return complainOfUsage(Tr::tr("expected: podium-cli %1 %2").arg(command.name, command.operands));
    const auto exit = unlessOutOfMemory([&] { return Result<Exit>(command.run(parser)); });
    return exit ? *exit : complain(exit.error());
}

// After bad usage, says where the right usage is.
Exit withHint(Exit exit, const QString &invocation)
{
    if (exit == Exit::BadUsage)
        tell(Tr::tr("Try “%1 --help”.").arg(invocation));
    return exit;
}

Exit dispatch(const QStringList &arguments)
{
    const QString name = arguments.value(1);
    const bool wantsHelp = name == u"--help" || name == u"-h" || name == u"help";
    if (name == u"--version" || name == u"-v")
        return print("podium-cli " PODIUM_VERSION "\n");
    for (const Command &command : commands()) {
        if (command.name == name)
            return withHint(runCommand(command, arguments.sliced(1)), "podium-cli " + name);
        if (wantsHelp && command.name == arguments.value(2))
            return print(helpFor(command));
    }
    if (wantsHelp)
        return print(overview());
    const QString misuse =
        name.isEmpty() ? Tr::tr("give a command") : Tr::tr("there is no command %1").arg(quoted(name));
    return withHint(complainOfUsage(misuse), "podium-cli");
}

// PDF, PNG and a logo with text in it need fonts, and so a QGuiApplication. That is slow to start, so it is
// made only when it may be needed.
std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv)
{
    const auto mayNeedFonts = [](const char *argument) {
        const QByteArray text = QByteArray(argument).toLower();
        return text.endsWith("pdf") || text.endsWith("png") || text.startsWith("--logo");
    };
    if (std::none_of(argv, argv + argc, mayNeedFonts))
        return std::make_unique<QCoreApplication>(argc, argv);
    if (os::needsDisplayServer()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QPA_PLATFORMTHEME", "");
    }
    // Qt would take --title and the like for its own.
    static int onlyTheProgram = 1;
    return std::make_unique<QGuiApplication>(onlyTheProgram, argv);
}

} // namespace
} // namespace podium::cli

int main(int argc, char **argv)
{
    using namespace podium;
    os::useByteStreams();
    // Qt complains of a locale that is not UTF-8, and then goes on in UTF-8, which is what is wanted.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &message) {
        if (type == QtFatalMsg || type == QtCriticalMsg)
            cli::tell(message);
    });
    QStringList arguments;
    {
        const QCoreApplication reader(argc, argv);
        arguments = QCoreApplication::arguments();
    }
    const auto application = cli::makeApplication(argc, argv);
    installLanguage({});
    return static_cast<int>(cli::dispatch(arguments));
}
