#include "core/editing/filemerge.h"
#include "core/file/podiumreader.h"
#include "core/file/podiumwriter.h"
#include "core/import/import.h"
#include "core/ranking/rank.h"
#include "core/report/hallpages.h"
#include "core/report/privacy.h"
#include "core/report/reports.h"
#include "core/report/writers/calendarwriter.h"
#include "core/report/writers/csvwriter.h"
#include "core/report/writers/htmlwriter.h"
#include "core/schedule/fixtures.h"
#include "core/stages/followthrough.h"
#include "tests/support/builders.h"
#include "tests/support/festival.h"
#include "tests/support/suite.h"
#include "tests/support/tournaments.h"

#include <QBuffer>
#include <QTimeZone>

using namespace podium;
using namespace podium::test;

namespace {

Competition plannedFestival(int events = 2)
{
    return planned(
        festival(events, 8, 2),
        {.pitches = {"1", "2", "Hall, east"}, .date = {2027, 5, 1}, .breaks = {{{10, 0}, {10, 20}}}});
}

QByteArray bytesFrom(const std::function<Result<void>(QIODevice &)> &write)
{
    QBuffer file;
    return file.open(QIODevice::WriteOnly) && write(file) ? file.data() : QByteArray();
}

QByteArray csvOf(const Competition &competition, ReportKind kind)
{
    return bytesFrom(
        [&](QIODevice &file) { return writeCsv(file, makeReport(competition, {kind}).value(), false); });
}

QStringList timesOf(const Competition &competition)
{
    const DayMatches day = dayMatches(competition);
    QStringList times;
    for (const DayMatch &one : day.matches)
        times.append(one.event + one.title() + one.booking.time.toString() + one.booking.pitch);
    times.sort();
    return times;
}

} // namespace

class TestDayReports : public QObject
{
    Q_OBJECT

private slots:
    void timetableIsSavedWhole();
    void timetableImportsAgain();
    void laterFileBringsItsTimes();
    void numberTellsWhichMeetingARowIs();
    void placeInTheBracketIsNotMergedAsATeam();
    void kickOffsMakeNoTimetable();
    void sheetsAreForEachTeamPitchAndMatch();
    void calendarHoldsOneTeamsMatches();
    void webPageOffersEachTeamItsNextMatch();
    void noSheetOrPageNamesAnyoneUnderNumbers();
    void hallPutsSmallGroupsTogether();
    void hallSaysNothingOfTheDesk();
};

void TestDayReports::timetableIsSavedWhole()
{
    Competition competition = plannedFestival();
    applyRevision(competition, togglePin(competition, dayMatches(competition), 14));
    const QByteArray saved = bytesFrom([&](QIODevice &file) { return writePodiumFile(file, competition); });
    QVERIFY(parsePodiumFile(saved).value() == competition);
    QVERIFY(parsePodiumFile(QByteArray(saved).replace("\"09:15\"", "\"29:15\""))
                .error()
                .message.contains("time"));
}

void TestDayReports::timetableImportsAgain()
{
    const Competition competition = plannedFestival();
    const Import again = importBytes(csvOf(competition, ReportKind::Timetable), "day.csv");
    QVERIFY2(again.succeeded(), qPrintable(again.errors.value(0).toString()));
    QCOMPARE(timesOf(again.competition), timesOf(competition));
}

void TestDayReports::laterFileBringsItsTimes()
{
    const Competition league = competitionOf(matches("Ash v Bay, Bay v Cob"));
    const Competition file = importBytes("Uhrzeit,Feld,Heim,Gast\n10.15,2,Bay,Cob\n", "plan.csv").competition;
    const Competition merged = revised(league, mergeFile(league, file).value().revision);
    QCOMPARE(timesOf(merged), (QStringList{"Ash v Bay", "Bay v Cob10:15:002"}));
    QCOMPARE(timesOf(importBytes(csvOf(merged, ReportKind::Results), "back.csv").competition),
             timesOf(merged));
}

void TestDayReports::numberTellsWhichMeetingARowIs()
{
    Day cup(2, 1, R"({"base": "football", "then": {"legs": 2}})");
    cup.edit(0, completeFixtures(MatchContest(cup.stage(0)), 4).value());
    Day day(planned(cup.competition(), {.pitches = {"1"}}));
    const auto mergeScoreOf = [&](int number, const QString &round) {
        const DayMatches before = dayMatches(day.competition());
        const int index = matchNumbered(before, QString::number(number)).value();
        const QString row = QString("%1,1,%2,%3,7-0,%4\n")
                                .arg(round, before.matches[index].names[0], before.matches[index].names[1])
                                .arg(number);
        const Competition file =
            importBytes("Round,Pitch,Home,Away,Score,Match\n" + row.toUtf8(), "card.csv").competition;
        day.revise(mergeFile(day.competition(), file).value().revision);
        return dayMatches(day.competition()).matches[index].score;
    };
    QCOMPARE(mergeScoreOf(4, ""), "7–0");
    day.playOut(0, "9-0");
    QCOMPARE(mergeScoreOf(6, "Final"), "7–0");
}

void TestDayReports::placeInTheBracketIsNotMergedAsATeam()
{
    const Competition file =
        importBytes("Round,Home,Away,Score\nSemi-final,A1,B2,2-0\n", "day.csv").competition;
    QVERIFY(mergeFile(plannedFestival(1), file).error().message.contains("is a place in the bracket"));
}

void TestDayReports::kickOffsMakeNoTimetable()
{
    const Import import = importBytes(
        "Date,Home,Away,Score\n30/12/2026 10:15,Ash,Bay,1-0\n31/12/2026,Bay,Cob,\n", "league.csv");
    QVERIFY(import.warnings.isEmpty());
    QCOMPARE(timesOf(import.competition), (QStringList{"Ash v Bay10:15:00", "Bay v Cob"}));
    QVERIFY(!hasTimetable(import.competition));
}

void TestDayReports::sheetsAreForEachTeamPitchAndMatch()
{
    const Competition competition = plannedFestival();
    const auto sections = [&](ReportKind kind) { return makeReport(competition, {kind}).value().sections; };
    QCOMPARE(sections(ReportKind::Timetable).first().rowCount, 30);
    QCOMPARE(sections(ReportKind::Schedules).size(), 16);
    QCOMPARE(sections(ReportKind::Schedules).first().rowCount, 3);
    QCOMPARE(sections(ReportKind::PitchSchedules).last().heading, "Hall, east");
    QCOMPARE(sections(ReportKind::Cards).size(), 30);
    QCOMPARE(sections(ReportKind::Cards).first().heading, "No. 1 · 09:00 · Pitch 1 · U10 · Group A");
    QCOMPARE(makeReport(festival(1, 8, 2), {ReportKind::Timetable}).error().message,
             "the day has not been planned yet");
}

void TestDayReports::calendarHoldsOneTeamsMatches()
{
    Competition competition = plannedFestival(1);
    competition.title = QString(40, u'杯') + ";\nEND:VEVENT";
    const auto calendar = [&] {
        return bytesFrom([&](QIODevice &file) {
            return writeCalendar(file, competition, {.kind = ReportKind::Schedules, .entrant = "t1"},
                                 {{2027, 1, 1}, {0, 0}, QTimeZone::utc()});
        });
    };
    QByteArray text = calendar();
    for (const QByteArray &line : text.split('\n'))
        QVERIFY(line.size() <= 76 && line.isValidUtf8());
    text.replace("\r\n ", "");
    QCOMPARE(text.count("\r\nEND:VEVENT"), 3);
    QVERIFY(text.contains("\r\nDTSTART:20270501T090000\r\nSUMMARY:T1 v T8\r\n"));
    competition.day.date = {};
    QCOMPARE(calendar(), "");
}

void TestDayReports::webPageOffersEachTeamItsNextMatch()
{
    const QByteArray page = bytesFrom(
        [](QIODevice &file) { return writeHtmlPage(file, makeReport(plannedFestival(1), {}).value()); });
    QVERIFY(page.contains("<a href=\"#for-T1\">T1</a>"));
    QVERIFY(
        page.sliced(page.indexOf("id=\"for-T1\"")).first(200).contains("Next: 09:00 · Pitch 1 · T1 v T8"));
}

void TestDayReports::noSheetOrPageNamesAnyoneUnderNumbers()
{
    Competition competition = plannedFestival(1);
    competition.publishing.privacy.anonymous = true;
    for (const ReportKind kind :
         {ReportKind::Standings, ReportKind::Timetable, ReportKind::Schedules, ReportKind::PitchSchedules}) {
        const QByteArray page = bytesFrom(
            [&](QIODevice &file) { return writeHtmlPage(file, makeReport(competition, {kind}).value()); });
        QVERIFY(page.contains("No. 8") && !page.contains("T8"));
    }
    const QByteArray calendar = bytesFrom(
        [&](QIODevice &file) { return writeCalendar(file, competition, {ReportKind::Schedules}, {}); });
    QVERIFY(calendar.contains("No. 8") && !calendar.contains("T8"));
    competition.publishing.privacy = {.top = 1};
    QVERIFY(makeReport(competition, {}).value().ownSections.isEmpty());
    QVERIFY(!makeReport(competition, {ReportKind::Timetable}));
}

void TestDayReports::hallPutsSmallGroupsTogether()
{
    const QList<Standings> stages = publicStandings(festival(1, 24, 6));
    const auto panels = [&](int across) {
        QList<qsizetype> counts;
        for (const HallPage &page : standingsPages(stages, {.brackets = false}, across))
            counts.append(page.panels.size());
        return counts;
    };
    QCOMPARE(panels(3), QList<qsizetype>{6});
    QCOMPARE(panels(2), (QList<qsizetype>{3, 3}));
    const QList<HallPage> pages = nowAndNextPages(dayMatches(plannedFestival()), {{2027, 5, 1}, {9, 5}});
    QCOMPARE(pages.first().panels.first().section.columns.last().label(0), "T1 v T8");
    QCOMPARE(pages.first().panels.last().section.columns.first().label(0), "09:15");
}

void TestDayReports::hallSaysNothingOfTheDesk()
{
    const QList<HallPage> pages = standingsPages({rank(marks("Ana 5 4, Ben 3 -"))}, {}, 2);
    QVERIFY2(pages.first().headline.endsWith(" · Provisional"), qPrintable(pages.first().headline));
}

PODIUM_TEST(TestDayReports)
#include "tst_dayreports.moc"
