#include "core/explain/ceremony.h"
#include "core/report/answersections.h"
#include "core/report/writers/fixturecsv.h"
#include "tests/core/report/written.h"
#include "tests/support/builders.h"
#include "tests/support/suite.h"

#include <QBuffer>

using namespace podium;
using namespace podium::test;

namespace {

QStringList footnoteLines(const Section &section)
{
    QStringList lines;
    for (const Footnote &footnote : section.footnotes)
        lines.append(QString(footnote.mark + u' ' + footnote.text).trimmed());
    return lines;
}

Competition medalSheet()
{
    const AnyRules medals = rulesFrom(
        R"({"base": "total", "awards": [{"name": "Gold", "top": 1}, {"name": "Silver", "top": 3}]})");
    return competitionOf(marks("Dan 1, Ana 9, {award} 8, Cai 7", medals), "Quiz");
}

Contest twoRounds()
{
    return imported("Round,Date,Home,Away,Score\n1,2026-05-02,A,B,2-1\n2,2026-05-09,C,A,\n");
}

} // namespace

class TestSections : public QObject
{
    Q_OBJECT

private slots:
    void aLeaderIsNoChampion();
    void thePageCrownsWhomJsonCrowns();
    void tieBreaksAndDeductionsHaveFootnotes();
    void zonesAreSpeltOut();
    void placesAndNamesCannotBeLeftOut();
    void eachTableCanHaveItsPage();
    void crossTableShowsEachRowsOwnResults();
    void fixturesGoByRound();
    void aRoundsDateIsShownOnce();
    void theRoundSheetIsForTheNextRound();
    void thePoolSheetIsBlankAndListsTheBouts();
    void eachMarkerHasAList();
    void theAnnouncerEndsWithTheWinner();
    void onlyAnAwardThatIsNamedSoIsAMedal();
    void certificatesAreFilledInOnce();
    void aTeamsSlipHasItsRecordAndItsMatches();
    void changesAreCountedFromThePrintout();
    void unsuitableReportsAreRefused();
    void pupilsSlipsFollowTheRegister();
    void resultThatCannotCountSaysSoOnPaper();
    void viewsNameThemselvesAndTheirMembers();
    void historyHasTheLatestFirst();
    void differenceHasWhatWasRemovedAndTheRules();
    void zonesAreColouredOnTheWebPage();
    void groupsDatesAndFurtherMeetingsAreNamed();
    void whatCannotBeShownIsRefused();
};

void TestSections::aLeaderIsNoChampion()
{
    const Report open = reportOf(matches("A 1-0 B, B v C, C v A"));
    QCOMPARE(open.status, "Provisional");
    QVERIFY(open.sections.first().look(0).leader && !open.sections.first().look(0).champion);
    const Report finished = reportOf(matches("A 1-0 B, B 1-0 C, C 0-1 A"));
    QCOMPARE(finished.status, "Final");
    QVERIFY(finished.sections.first().look(0).champion && !finished.sections.first().look(1).champion);
}

// A page does without the search that JSON has, which must not change who is crowned.
void TestSections::thePageCrownsWhomJsonCrowns()
{
    const QStringList pairs = {"A %1 B", "C %1 D", "A %1 C", "B %1 D", "A %1 D", "B %1 C"};
    const QStringList results = {"v", "1-0", "0-0", "0-1"};
    int crownedEarly = 0;
    for (unsigned code = 0; code < 4'096; code += 3) {
        QStringList list;
        for (unsigned match = 0; match < pairs.size(); ++match)
            list.append(pairs[match].arg(results[(code >> (2 * match)) % 4]));
        const MatchContest league = matches(list.join(", "));
        const Table searched = rank(league, {}, Effort::Search).tables.first();
        const bool crowned = searched.verdict == Verdict::Champion;
        QVERIFY2(reportOf(league).sections.first().look(0).champion == crowned, qPrintable(list.join(", ")));
        crownedEarly += crowned && !searched.finished ? 1 : 0;
    }
    QVERIFY(crownedEarly > 0);
}

void TestSections::tieBreaksAndDeductionsHaveFootnotes()
{
    const Section table =
        reportOf(ruled(matches("A 3-0 B, B 1-0 C, C 1-0 A"), {"adjust C=-2:late"})).sections.first();
    QCOMPARE(footnoteLines(table),
             QStringList({"a Ahead of the next on goal difference.", "1 C: 2 points deducted (late)."}));
    QCOMPARE(table.look(0).marks, "a");
    QCOMPARE(table.look(1).marks, "");
    QCOMPARE(table.look(2).marks, "1");
}

void TestSections::zonesAreSpeltOut()
{
    const AnyRules zoned = rulesFrom(
        R"({"base": "total", "zones": [{"name": "Final", "top": 2}, {"name": "Out", "bottom": 1}]})");
    const Report report = reportOf(marks("A 4, B 3, C 2, D 1", zoned));
    QCOMPARE(footnoteLines(report.sections.first()), QStringList({"Final: places 1 to 2.", "Out: place 4."}));
    QCOMPARE(report.sections.first().look(2).zone, -1);
    QVERIFY(asText(report).contains("Out: place 4."));
}

void TestSections::placesAndNamesCannotBeLeftOut()
{
    const auto report = makeReport(competitionOf(marks("Ana 1 2")),
                                   {.privacy = Privacy{.hiddenColumns = {"s1", "Name", "Rank"}}});
    QCOMPARE(asCsv(*report), "Rank,Name,Total,S2\n1,Ana,3,2\n");
    const QList<ReportColumn> optional = optionalColumns(report->sections);
    QCOMPARE(optional.size(), 2);
    QCOMPARE(optional.first().id + optional.last().id, "TotalS2");
}

void TestSections::eachTableCanHaveItsPage()
{
    const auto report = makeReport(competitionOf(marks("Ana 1 9, Ben 2 3")),
                                   {.view = {Breakdown::Subject}, .pagePerSection = true});
    QCOMPARE(report->sections.size(), 2);
    QCOMPARE(cellsOf(report->sections[0], "Name"), "Ben, Ana");
    QVERIFY(report->sections[1].startsPage);
}

void TestSections::crossTableShowsEachRowsOwnResults()
{
    const Section square =
        reportOf(matches("A 2-1 B, C 3-0 A, B v C"), ReportKind::CrossTable).sections.first();
    QCOMPARE(cellsOf(square, "1"), ", 1–2, 3–0");
    QCOMPARE(cellsOf(square, "Rank"), "2, 3, 1");
}

void TestSections::fixturesGoByRound()
{
    const Report report = reportOf(twoRounds(), ReportKind::Fixtures);
    QCOMPARE(report.sections.size(), 2);
    QCOMPARE(cellsOf(report.sections[0], "Score"), "2–1");
    QCOMPARE(footnoteLines(report.sections[0]), QStringList({"No match: C."}));
    QCOMPARE(
        makeReport(competitionOf(twoRounds()), {.kind = ReportKind::Fixtures, .round = 3}).error().message,
        "there is no round 3");
}

void TestSections::aRoundsDateIsShownOnce()
{
    const Report report = reportOf(twoRounds(), ReportKind::Fixtures);
    QVERIFY(asText(report).contains("Round 1\n2 May 2026\n") && !asText(report).contains("2026-05-02"));
    QVERIFY(asCsv(report).contains("2026-05-02,A,"));
}

void TestSections::theRoundSheetIsForTheNextRound()
{
    const Report report = reportOf(twoRounds(), ReportKind::RoundSheet);
    QCOMPARE(report.sections.size(), 1);
    QCOMPARE(report.sections.first().heading, "Round 2");
}

void TestSections::thePoolSheetIsBlankAndListsTheBouts()
{
    const Report report =
        reportOf(matches("A V5-D3 B, B v C, C v A", preset("fencing")), ReportKind::PoolSheet);
    QCOMPARE(cellsOf(report.sections.first(), "2"), ", , ");
    QCOMPARE(cellsOf(report.sections.last(), "Order"), "1 – 2, 2 – 3");
    QVERIFY(asText(report).contains("3 – 1"));
}

void TestSections::eachMarkerHasAList()
{
    const Report report = reportOf(marks("Ana 1 2, Ben 3 4"), ReportKind::MarkerList);
    QCOMPARE(asCsv(report), "Name,Mark,Table\nAna,,S1\nBen,,S1\nAna,,S2\nBen,,S2\n");
}

void TestSections::theAnnouncerEndsWithTheWinner()
{
    QCOMPARE(cellsOf(reportOf(medalSheet(), ReportKind::Awards).sections.first(), "Award"),
             "Gold, Silver, Silver");
    QCOMPARE(cellsOf(reportOf(medalSheet(), ReportKind::AwardsReversed).sections.first(), "Name"),
             "Cai, {award}, Ana");
}

void TestSections::onlyAnAwardThatIsNamedSoIsAMedal()
{
    for (const auto &[award, medal] : QList<std::pair<QString, int>>{{"Gold medal", 0},
                                                                     {"Or", 0},
                                                                     {"Médaille d’argent", 1},
                                                                     {"三等奖", 2},
                                                                     {"Honourable mention", -1},
                                                                     {"Merit or better", -1},
                                                                     {"", -1}})
        QVERIFY2(medalNamed(award) == medal, qPrintable(award));
    const Report report = reportOf(medalSheet(), ReportKind::Certificates);
    QCOMPARE(report.sections.first().medal, 0);
    QCOMPARE(report.sections.last().medal, 1);
}

void TestSections::certificatesAreFilledInOnce()
{
    Competition sheet = medalSheet();
    sheet.publishing.wording = "{name} won {award}\nplace {place} in {title}, {date} {other}";
    const Report report = reportOf(sheet, ReportKind::Certificates);
    QCOMPARE(report.sections.size(), 3);
    QCOMPARE(report.sections[1].paragraphs,
             QStringList({"{award} won Silver", "place 2 in Quiz, 9 May 2026 {other}"}));
}

void TestSections::aTeamsSlipHasItsRecordAndItsMatches()
{
    const Report report = reportOf(matches("A 2-1 B, B 1-0 C, C 0-3 A"), ReportKind::Slips);
    QCOMPARE(report.sections[0].heading, "A");
    QCOMPARE(cellsOf(report.sections[1], "Points"), "6");
    QCOMPARE(cellsOf(report.sections[2], "Score"), "2–1, 0–3");
}

void TestSections::changesAreCountedFromThePrintout()
{
    Competition league = competitionOf(matches("A 0-1 B"));
    QVERIFY(!makeReport(league, {.kind = ReportKind::Changes}));
    league.printouts = {{.event = eventOf(matches("A 1-0 B"))}};
    const Report report = reportOf(league, ReportKind::Changes);
    QCOMPARE(cellsOf(report.sections.first(), "Name"), "B, A");
    QCOMPARE(cellsOf(report.sections.last(), "Result"), "A v B");
}

void TestSections::unsuitableReportsAreRefused()
{
    QVERIFY(!makeReport(competitionOf(marks("Ana 1")), {.kind = ReportKind::CrossTable}));
    QVERIFY(!makeReport(competitionOf(matches("A 1-0 B")), {.kind = ReportKind::MarkerList}));
    QVERIFY(!makeReport(competitionOf(matches("A 1-0 B")), {.view = {Breakdown::Subject}}));
    QVERIFY(!makeReport(competitionOf(marks("Ana 1")),
                        {.kind = ReportKind::Slips, .view = {Breakdown::Subject}}));
    QVERIFY(!makeReport(competitionOf(matches("A v B")), {.kind = ReportKind::Certificates}));
}

void TestSections::pupilsSlipsFollowTheRegister()
{
    const Contest sheet = imported("ID,Name,Category,Maths,Art\n01,Ana,9A,1,1\n02,Ben,9B,5,5");
    const Section first = reportOf(sheet, ReportKind::Slips).sections.first();
    QCOMPARE(first.heading + ", " + first.detail, "Ana, 01 · 9A");
    const Report list =
        makeReport(competitionOf(sheet), {.kind = ReportKind::MarkerList, .subject = "Art"}).value();
    QCOMPARE(list.sections.size(), 1);
    QCOMPARE(list.sections.first().heading + ": " + cellsOf(list.sections.first(), "Category"),
             "Art: 9A, 9B");
}

void TestSections::resultThatCannotCountSaysSoOnPaper()
{
    MatchContest pool = matches("A V-2 B, B V-3 C", preset("fencing"));
    pool.play().matches.first().away.claim = Claim::Won;
    for (const ReportKind kind : {ReportKind::CrossTable, ReportKind::Fixtures})
        QCOMPARE(asText(reportOf(pool, kind)).count("is not counted"), 1);
    QVERIFY(asText(reportOf(pool, ReportKind::Fixtures)).contains("A v B is not counted"));
}

void TestSections::viewsNameThemselvesAndTheirMembers()
{
    const Contest league = imported("Round,Home,Away,Score\n1,A,B,1-0\n2,B,A,1-0");
    QCOMPARE(reportOf(league, ReportKind::Standings, {.venue = Venue::Home, .upToRound = 1}).subtitle,
             "Standings (home matches, after round 1)");
    const Contest sheet = imported("Name,School,Maths\nAna,North,1\nBen,North,2\nCai,South,9\nDev,,5");
    QCOMPARE(cellsOf(reportOf(sheet, ReportKind::Standings, {Breakdown::Team}).sections.first(), "Members"),
             "Cai, Ben, Ana");
    QCOMPARE(cellsOf(reportOf(sheet, ReportKind::Awards, {Breakdown::Club}).sections.first(), "Name"),
             "Ben, Ana");
}

void TestSections::historyHasTheLatestFirst()
{
    Competition league = competitionOf(matches("A 1-0 B"));
    league.history = {{.revision = 1, .what = "Old"},
                      {.revision = 2, .what = "New", .from = "1-0", .to = "2-0"}};
    const Section history = historySection(league);
    QCOMPARE(history.columns[0].label(0) + history.columns[2].label(0), "New2-0");
    QCOMPARE(history.rowCount, 2);
}

void TestSections::differenceHasWhatWasRemovedAndTheRules()
{
    const auto difference = [](const Contest &older, const Contest &newer) {
        return asText({.sections = differenceSections(differenceBetween(older, newer, true).value())})
            .simplified();
    };
    const QString league = difference(matches("A 1-0 B, B 2-0 A"), matches("A 1-0 B", preset("uefa")));
    QVERIFY2(league.contains("B v A 2-0") && league.contains("The rules have changed."), qPrintable(league));
    const QString sheet = difference(marks("A 1 8, B 2 6"), marks("A 1"));
    QVERIFY2(sheet.contains("A, S2 8") && sheet.contains("B, S1 2"), qPrintable(sheet));
}

void TestSections::zonesAreColouredOnTheWebPage()
{
    const QString page = asHtml(reportOf(
        matches("A 1-0 B", rulesFrom(R"({"base": "football", "zones": [{"name": "Up", "top": 1}]})"))));
    QCOMPARE(page.count("style=\"--zone:#"), 2);
}

void TestSections::groupsDatesAndFurtherMeetingsAreNamed()
{
    const Contest groups =
        imported("Round,Date,Group,Home,Away,Score\n1,2026-05-02,N,A,B,\n1,2026-05-02,S,C,D,");
    QCOMPARE(cellsOf(reportOf(groups, ReportKind::Fixtures).sections.first(), "Group"), "N, S");
    QBuffer csv;
    QVERIFY(csv.open(QIODevice::WriteOnly) && writeFixtureCsv(csv, MatchContest(groups), false));
    QCOMPARE(matchesOf(imported(csv.data())), matchesOf(groups));
    const MatchContest thrice = matches("A 1-0 B, B 1-0 A, A 2-2 B");
    QCOMPARE(reportOf(thrice, ReportKind::CrossTable).sections.last().detail, "Meeting 2 of 2");
}

void TestSections::whatCannotBeShownIsRefused()
{
    const auto whyNot = [](const Contest &competition, const ReportOptions &options) {
        const auto report = makeReport(competitionOf(competition), options);
        return report ? QString() : report.error().message;
    };
    MatchContest league = matches("A 1-0 B");
    QCOMPARE(whyNot(league, {.view = {.upToRound = 1}}), "the matches have no rounds");
    while (league.entrants.size() <= 3'000)
        league.append({.id = league.entrants.nextId(), .details = {"Namesake"}});
    QVERIFY(whyNot(league, {.kind = ReportKind::Results}).contains("the same name"));
    QVERIFY(whyNot(league, {.kind = ReportKind::CrossTable}).contains("at most"));
    QVERIFY(whyNot(league, {.kind = ReportKind::PoolSheet}).contains("at most"));
}

PODIUM_TEST(TestSections)
#include "tst_sections.moc"
