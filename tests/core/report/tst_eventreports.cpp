#include "core/editing/history.h"
#include "core/report/privacy.h"
#include "tests/core/report/written.h"
#include "tests/support/builders.h"
#include "tests/support/shorthand.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace podium;
using namespace podium::test;

namespace {

Competition leagueAndQuiz()
{
    return withEvents({{"U10", matches("Castle 1-0 Mill, Mill v Park")}, {"Quiz", marks("Ana 9, Ben 5")}});
}

QString headingsOf(const Report &report)
{
    QStringList headings;
    for (const Section &section : report.sections)
        headings.append(section.heading);
    return headings.join(", ");
}

} // namespace

class TestEventReports : public QObject
{
    Q_OBJECT

private slots:
    void allEventsFollowEachOtherUnderTheirOwnRules();
    void oneEventIsNamedInTheTitle();
    void anEventThatHasNoSuchReportIsLeftOut();
    void eachEventKeepsItsZones();
    void certificatesNameTheEvent();
    void changesAreCountedFromEachEventsOwnPrintout();
    void privacyCoversEveryEvent();
    void jsonNamesEventsOnlyWhereThereAreSeveral();
};

void TestEventReports::allEventsFollowEachOtherUnderTheirOwnRules()
{
    const Report report = reportOf(leagueAndQuiz());
    QCOMPARE(headingsOf(report), "U10, Quiz");
    QCOMPARE(report.title + u' ' + report.status, "Cup Provisional");
    QCOMPARE(report.rulesLine, "");
    QVERIFY(report.sections.first().footnotes.last().text.contains("goal difference"));
    QVERIFY(report.sections.last().footnotes.last().text.contains("Ranked on total"));
}

void TestEventReports::oneEventIsNamedInTheTitle()
{
    const Report report = makeReport(leagueAndQuiz(), {.event = {2}}).value();
    QCOMPARE(report.title + u' ' + report.status, "Cup, Quiz Final");
    QVERIFY(!asText(report).contains("Castle"));
    QCOMPARE(reportOf(withEvents({{"U10", marks("Ana 1")}})).title, "Cup");
}

void TestEventReports::anEventThatHasNoSuchReportIsLeftOut()
{
    QCOMPARE(headingsOf(reportOf(leagueAndQuiz(), ReportKind::CrossTable)), "U10");
    QCOMPARE(headingsOf(reportOf(leagueAndQuiz(), ReportKind::MarkerList)), "Quiz · S1");
    QVERIFY(refusal(makeReport(leagueAndQuiz(), {.kind = ReportKind::CrossTable, .event = {2}}))
                .contains("does not suit"));
    QVERIFY(refusal(makeReport(leagueAndQuiz(), {.kind = ReportKind::Results}))
                .endsWith("choose one of U10, Quiz"));
    QVERIFY(refusal(makeReport(leagueAndQuiz(), {.view = {Breakdown::Subject}})).startsWith("U10: "));
}

void TestEventReports::eachEventKeepsItsZones()
{
    const Report report = reportOf(withEvents(
        {{"One", marks("A 2, B 1", amended("total", R"("zones": [{"name": "Down", "bottom": 1}])"))},
         {"Two", marks("C 2, D 1", amended("total", R"("zones": [{"name": "Up", "top": 1}])"))}}));
    QCOMPARE(report.sections.first().look(1).zoneColour, 0xD9483BU);
    QCOMPARE(report.sections.last().look(0).zoneColour, 0x2E9E5BU);
}

void TestEventReports::certificatesNameTheEvent()
{
    const Section certificate = reportOf(leagueAndQuiz(), ReportKind::Certificates).sections.last();
    QCOMPARE(certificate.heading + " " + certificate.headline, "Second place Ben");
    QVERIFY(certificate.paragraphs.contains("Cup, Quiz"));
}

void TestEventReports::changesAreCountedFromEachEventsOwnPrintout()
{
    Competition day = withEvents({{"U10", marks("A 1, B 2")}, {"U12", marks("C 1, D 2")}});
    recordPrintout(day, {}, QDateTime::currentDateTime());
    for (const StageRef stage : day.stages())
        applyRevision(day, inStage(stage, {SetMarks{{{0, 0, Decimal::whole(9)}}}}));
    recordPrintout(day, {2}, QDateTime::currentDateTime());
    const Report changes = reportOf(day, ReportKind::Changes);
    QCOMPARE(headingsOf(changes), "U10, U10 · 1 change to results, U12");
    QCOMPARE(changes.sections.last().headline, "No place changes.");
}

void TestEventReports::privacyCoversEveryEvent()
{
    Competition day = leagueAndQuiz();
    day.publishing.privacy.anonymous = true;
    const QString shown = asHtml(reportOf(day)) + asJson(publicStandings(day));
    QVERIFY2(!shown.contains("Castle") && !shown.contains("Ana"), qPrintable(shown));
}

void TestEventReports::jsonNamesEventsOnlyWhereThereAreSeveral()
{
    const auto tablesOf = [](const Competition &competition) {
        return QJsonDocument::fromJson(asJson(publicStandings(competition)).toUtf8())["tables"].toArray();
    };
    const QJsonArray tables = tablesOf(leagueAndQuiz());
    QCOMPARE(tables.size(), 2);
    QCOMPARE(tables[1]["event"].toString() + u' ' + tables[1]["rules"].toString(), "Quiz total");
    QCOMPARE(tables[1]["leaders"][0].toString(), "Ana");
    QVERIFY(!tablesOf(withEvents({{"U10", marks("Ana 1")}})).first().toObject().contains("event"));
}

PODIUM_TEST(TestEventReports)
#include "tst_eventreports.moc"
