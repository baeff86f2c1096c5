#include "core/base/files.h"
#include "tests/app/desk.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

using namespace podium;
using namespace podium::test;

namespace {

QString textOf(const QString &page)
{
    return QString::fromUtf8(readFile(PODIUM_SOURCE_DIR "/" + page).value());
}

QStringList allPages()
{
    QStringList pages = {"README.md"};
    for (const QString &name : QDir(PODIUM_SOURCE_DIR "/docs").entryList({"*.md"}))
        pages.append("docs/" + name);
    return pages;
}

// With the files that the manual speaks of, as a user might have them.
class ReadersDesk : public Desk
{
public:
    ReadersDesk()
    {
        const QByteArray games = "Date,Home,Away,Score\n2026-06-06,Rovers,City,2-0\n2026-06-06,City,"
                                 "Tottenham,1-1\n2026-06-06,Tottenham,Rovers,\n";
        for (const char *name : {"results.csv", "league.csv", "u10.csv", "u12.csv"})
            write(name, games);
        write("late-results.csv", "Home,Away,Score\nTottenham,Rovers,0-1\n");
        write("week.csv", "Home,Away,Score\nTotenham,Rovers,0-1\n");
        write("marks.csv", "ID,Name,Maths\n17,Ana,7\n23,Ben,9\n");
        write("crest.png", readFile(PODIUM_SOURCE_DIR "/docs/start.png").value());
        for (const QString &arguments : QStringList{
                 "import results.csv -o season.podium", "import u10.csv --event U10 -o other-desk.podium",
                 "import \"" PODIUM_SOURCE_DIR "/resources/samples/evening.xml\" -o evening.podium"})
            std::ignore = cli(arguments);
    }

    // What it says on both streams, as at a terminal.
    Ran shell(QString command) const
    {
        command.replace("build/bin/", "").replace("resources/", "'" PODIUM_SOURCE_DIR "'/resources/");
        return run("sh", {}, "PATH='" PODIUM_BIN_DIR "':$PATH; exec 2>&1\n" + command.toUtf8());
    }
};

} // namespace

class TestManualCommands : public QObject
{
    Q_OBJECT

private slots:
    void everyCommandDoesWhatItsPageSays_data();
    void everyCommandDoesWhatItsPageSays();
    void everyLinkLeadsSomewhere_data() { everyCommandDoesWhatItsPageSays_data(); }
    void everyLinkLeadsSomewhere();
};

void TestManualCommands::everyCommandDoesWhatItsPageSays_data()
{
    QTest::addColumn<QString>("page");
    for (const QString &page : allPages())
        QTest::newRow(qPrintable(page)) << page;
}

// A console block shows what is printed, and its `cat` gives a file. In a sh block each command must succeed.
// Those that build or install are left out, but for whether `./dev` has them.
void TestManualCommands::everyCommandDoesWhatItsPageSays()
{
    if (isWindows)
        QSKIP("The manual's commands are for a POSIX shell");
    QFETCH(QString, page);
    static const QRegularExpression blocks("```(sh|console)\n(.*?)```",
                                           QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression devCommand(R"(\./dev \w+)");
    const QString text = textOf(page);
    for (const auto &used : devCommand.globalMatch(text))
        QVERIFY2(textOf("dev").contains(u'\n' + used.captured() + u' '), qPrintable(used.captured()));
    if (!text.contains(blocks))
        return;

    const ReadersDesk desk;
    if (page.endsWith("timetable.md"))
        desk.write("day.podium", desk.read("other-desk.podium"));
    for (const auto &block : blocks.globalMatch(text)) {
        const bool showsOutput = block.captured(1) == u"console";
        for (const QString &step :
             QString(u'\n' + block.captured(2)).split(showsOutput ? "\n$ " : "\n", Qt::SkipEmptyParts)) {
            const QString command = step.section(u'\n', 0, 0);
            const QString shown = step.section(u'\n', 1).trimmed();
            if (command.startsWith("cat ")) {
                desk.write(command.mid(4), shown.toUtf8());
            } else if (command.contains("podium-cli")) {
                const Ran ran = desk.shell(command);
                QVERIFY2(showsOutput ? ran.out.trimmed() == shown : ran.status == 0,
                         qPrintable(command + u'\n' + ran.out));
            }
        }
    }
}

void TestManualCommands::everyLinkLeadsSomewhere()
{
    QFETCH(QString, page);
    static const QRegularExpression links(R"(\]\(([^)#:]*)(?:#([^)]*))?\))");
    static const QRegularExpression punctuation(R"([^\p{L}\p{N}\n# _-])");
    const QString text = textOf(page);
    for (const auto &link : links.globalMatch(text)) {
        const QString target =
            link.captured(1).isEmpty() ? page : QFileInfo(page).path() + u'/' + link.captured(1);
        QVERIFY2(QFileInfo::exists(PODIUM_SOURCE_DIR "/" + target), qPrintable(link.captured()));
        QVERIFY2(link.captured(2).isEmpty()
                     || textOf(target)
                            .toLower()
                            .remove(punctuation)
                            .replace(u' ', u'-')
                            .contains("#-" + link.captured(2) + u'\n'),
                 qPrintable(link.captured()));
    }
}

PODIUM_TEST(TestManualCommands)
#include "tst_manualcommands.moc"
