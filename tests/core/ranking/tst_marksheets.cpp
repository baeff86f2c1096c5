#include "core/explain/allchecks.h"
#include "core/explain/ceremony.h"
#include "tests/support/builders.h"
#include "tests/support/shorthand.h"
#include "tests/support/suite.h"

using namespace podium;
using namespace podium::test;

namespace {

AnyRules normalisedWithAbsence(const QByteArray &policy)
{
    return amended("total",
                   QByteArray(R"("order": ["normalised"], "absent": "POLICY")").replace("POLICY", policy));
}

Contest sixPupilsWith(const QByteArray &awards)
{
    return marks("A 9, B 8, C 8, D 5, E 4, F 1", amended("total", R"("awards": [)" + awards + ']'));
}

// "A First place, D Best effort"
QString honoured(const Contest &contest)
{
    const Table table = rank(contest).tables.first();
    QStringList lines;
    for (const int position : honouredPositions(table))
        lines.append(table.nameOf(table.rows[position]) + u' '
                     + honoursOf(table, table.rows[position]).join(u'+'));
    return lines.join(", ");
}

} // namespace

class TestMarkSheets : public QObject
{
    Q_OBJECT

private slots:
    void anAbsenceNeverBeatsANegativeMark();
    void aBlankPenaltyIsNone();
    void aMarkAboveItsMaximumCrownsNobody();
    void aWildMarkIsAThingToCheck();
    void decimalsAddUpExactly();
    void negativeMarksSubtract();
    void weightsApplyToTheWeightedTotalOnly();
    void weightsThatDoNothingAreFlagged();
    void oneColumnBreaksATie();
    void lowerCanBeBetter();
    void absenceNeverWinsWhereLowerIsBetter();
    void absencePolicies();
    void unmarkedKeepsTheStandingsProvisional();
    void nobodyWaitsForTheMarksOfOneWhoWithdrew();
    void subjectWithoutSpreadCountsForNothing();
    void guestsAreListedButMoveNobody();
    void awardsNeverSplitATie_data();
    void awardsNeverSplitATie();
    void aSpecialAwardLeavesTheFirstThreeTheirs();
    void whoeverHasNoResultWinsNothing();
    void firstAwardThatHoldsIsGiven();
    void cutOffOnANormalisedScoreIsExact();
    void noAwardsBeforeTheFirstMark();
    void overrideGivesAndTakesAway();
    void guestsTakeNoAwardEvenByOverride();
    void subjectTablesListThoseWhoSat();
    void categoriesKeepTheOverallOrderAndItsTies();
    void teamsCountTheirBestFew();
    void shortTeamGainsNothingFromNegativeScores();
    void viewThatDoesNotFitIsRefused();
};

void TestMarkSheets::decimalsAddUpExactly()
{
    QCOMPARE(places(marks("A 0.1 0.2, B 0.3 0, C 0.299999 0")), "1 A, 1 B, 3 C");
}

void TestMarkSheets::negativeMarksSubtract()
{
    QCOMPARE(figures(marks("A 5 -7.5, B 0 0"), "total"), "B 0, A -2.5");
}

void TestMarkSheets::weightsApplyToTheWeightedTotalOnly()
{
    const auto sheet =
        marks("A 10 0, B 0 6", amended("total", R"("order": ["weighted-total"], "weights": [0.5, 1])"));
    QCOMPARE(figures(sheet, "weighted-total"), "B 6, A 5");
    QCOMPARE(figures(sheet, "total"), "B 6, A 10");
    QVERIFY(allChecks(sheet).isEmpty());
}

void TestMarkSheets::weightsThatDoNothingAreFlagged()
{
    const auto sheet = marks("A 10 0, B 0 6", amended("total", R"("weights": [0.5, 1])"));
    QCOMPARE(places(sheet), "1 A, 2 B");
    QVERIFY(messages(allChecks(sheet)).join(u' ').startsWith("the weights change no place"));
}

void TestMarkSheets::oneColumnBreaksATie()
{
    QCOMPARE(places(marks("A 6 4, B 4 6"), amended("total", R"("order": ["total", {"column": "s2"}])")),
             "1 B, 2 A");
}

void TestMarkSheets::lowerCanBeBetter()
{
    QCOMPARE(figures(ruled(marks("A 72, B 68"), {"lower-is-better S1"}), "total"), "B 68, A 72");
    QCOMPARE(figures(ruled(marks("A 10 4, B 9 1"), {"lower-is-better S2"}), "total"), "B 8, A 6");
}

void TestMarkSheets::absenceNeverWinsWhereLowerIsBetter()
{
    const auto golf = ruled(marks("A 72, B absent, C 68"), {"lower-is-better S1"});
    QCOMPARE(places(golf), "1 C, 2 A, 2 B");
    QCOMPARE(figures(ruled(golf, {"maximum S1=100"}), "total"), "C 68, A 72, B 100");
    QVERIFY(footnotes(golf).endsWith(
        "Where lower is better, the maximum or else the worst mark takes the place of 0."));
}

void TestMarkSheets::absencePolicies()
{
    const QString sheet = "A 8, B 4, C absent";
    QCOMPARE(figures(marks(sheet, normalisedWithAbsence("zero")), "normalised"),
             "A 1.5000, B 0.0000, C -1.5000");
    QCOMPARE(figures(marks(sheet, normalisedWithAbsence("zero-outside-statistics")), "normalised"),
             "A 1.0000, B -1.0000, C -3.0000");
    QCOMPARE(figures(marks(sheet, normalisedWithAbsence("average")), "normalised"),
             "A 1.0000, C 0.0000, B -1.0000");
}

void TestMarkSheets::unmarkedKeepsTheStandingsProvisional()
{
    QCOMPARE(verdict(marks("A 8, B -")), "leading");
    QCOMPARE(verdict(marks("A 8, B absent")), "champion");
    QCOMPARE(verdict(ruled(marks("A 8, B -"), {"final"})), "champion");
    QCOMPARE(verdict(marks("A -, B -")), "no-results");
    QCOMPARE(verdict(marks("A absent, B absent")), "no-results");
    QCOMPARE(footnotes(marks("A 8, B absent")), "An absence counts as a mark of 0.");
}

void TestMarkSheets::nobodyWaitsForTheMarksOfOneWhoWithdrew()
{
    const auto sheet = ruled(marks("A 8 8, B 9 -, C - -"), {"withdraw B=keep", "withdraw C=annul"});
    QCOMPARE(places(sheet), "1 A, 2 B, - C");
    QCOMPARE(verdict(sheet), "champion");
    QVERIFY(footnotes(sheet).contains("Withdrawn, with results so far kept: B."));
    QCOMPARE(rank(sheet, {Breakdown::Subject}).tables[1].verdict, Verdict::Champion);
    QCOMPARE(messages(ceremonyChecks(sheet, rank(sheet))), QStringList());
}

void TestMarkSheets::subjectWithoutSpreadCountsForNothing()
{
    for (const auto &policy : absencePolicyIds) {
        const AnyRules rules = normalisedWithAbsence(policy.id);
        QCOMPARE(figures(marks("A absent 7 2, B absent 7 4", rules), "normalised"), "B 1.0000, A -1.0000");
        QCOMPARE(figures(marks("A 5", rules), "normalised"), "A 0.0000");
    }
    QCOMPARE(figures(marks("A 5, B absent", normalisedWithAbsence("average")), "normalised"),
             "A 0.0000, B 0.0000");
}

void TestMarkSheets::guestsAreListedButMoveNobody()
{
    const auto sheet = ruled(marks("G 100, A 8, B 4", normalisedWithAbsence("zero")), {"guest G"});
    QCOMPARE(places(sheet), "1 A, 2 B, - G");
    QCOMPARE(figures(sheet, "normalised"), "A 1.0000, B -1.0000, G 47.0000");
}

void TestMarkSheets::awardsNeverSplitATie_data()
{
    QTest::addColumn<QString>("winners");
    QTest::newRow(R"("min": 8)") << "A X, B X, C X";
    QTest::newRow(R"("min": 8.000001)") << "A X";
    QTest::newRow(R"("top": 2)") << "A X, B X, C X";
    QTest::newRow(R"("at-least": "1/6")") << "A X";
    QTest::newRow(R"("at-least": "1/5")") << "A X, B X, C X";
    QTest::newRow(R"("at-most": "1/3")") << "A X";
    QTest::newRow(R"("at-most": "50%")") << "A X, B X, C X";
    QTest::newRow(R"("at-most": "1/7")") << "";
    QTest::newRow(R"("any-mark": 5)") << "A X, B X, C X, D X";
}

void TestMarkSheets::awardsNeverSplitATie()
{
    QTEST(cells(firstTable(sixPupilsWith(R"({"name": "X", )" + QByteArray(QTest::currentDataTag()) + '}')),
                "award"),
          "winners");
}

void TestMarkSheets::aSpecialAwardLeavesTheFirstThreeTheirs()
{
    const MarkContest sheet = marks("A 9, B 8, C 7, D 1");
    QCOMPARE(honoured(ruled(sheet, {"award D=Best effort", "award B=Neatest"})),
             "A First place, B Second place+Neatest, C Third place, D Best effort");
    QCOMPARE(honoured(ruled(sheet, {"award A=Gold"})), "A Gold, B Second place, C Third place");
    QCOMPARE(honoured(ruled(sheet, {"award A="})), "B Second place, C Third place");
}

void TestMarkSheets::whoeverHasNoResultWinsNothing()
{
    QCOMPARE(honoured(marks("A 9, B 8, C absent")), "A First place, B Second place");
    QCOMPARE(honoured(marks("A 9 9, B 8 8, C absent 0")), "A First place, B Second place, C Third place");
    QCOMPARE(honoured(marks("A 9, B absent", amended("total", R"("awards": [{"name": "Cup", "top": 2}])"))),
             "A Cup");
    QCOMPARE(honoured(ruled(marks("A 9, B absent"), {"award B=Courage"})), "A First place, B Courage");
    QCOMPARE(places(marks("A 3 3, B DSQ DNS, C DSQ 1")), "1 A, 2 C, - B");
}

void TestMarkSheets::firstAwardThatHoldsIsGiven()
{
    const auto sheet = sixPupilsWith(
        R"({"name": "Gold", "top": 1}, {"name": "Silver", "at-most": "1/2"}, {"name": "Mention", "any-mark": 5})");
    QCOMPARE(cells(firstTable(sheet), "award"), "A Gold, B Silver, C Silver, D Mention");
}

void TestMarkSheets::cutOffOnANormalisedScoreIsExact()
{
    const auto sheet =
        marks("A 0.3, B 0.2, C 0.1", amended("science", R"("awards": [{"name": "X", "min": 0}])"));
    QCOMPARE(cells(firstTable(sheet), "award"), "A X, B X");
}

void TestMarkSheets::noAwardsBeforeTheFirstMark()
{
    QCOMPARE(cells(firstTable(marks("A -, B -", amended("total", R"("awards": [{"name": "X", "top": 1}])"))),
                   "award"),
             "");
}

void TestMarkSheets::overrideGivesAndTakesAway()
{
    const auto sheet = ruled(sixPupilsWith(R"({"name": "Gold", "top": 1})"), {"award A=", "award F=Effort"});
    QCOMPARE(cells(firstTable(sheet), "award"), "F Effort");
    QCOMPARE(
        footnotes(sheet),
        "A has no award, by the organiser's decision. F has the award Effort by the organiser's decision.");
}

void TestMarkSheets::guestsTakeNoAwardEvenByOverride()
{
    const auto sheet = ruled(sixPupilsWith(R"({"name": "Gold", "top": 1})"), {"guest A", "award A=Gold"});
    QCOMPARE(cells(firstTable(sheet), "award"), "B Gold, C Gold");
    QCOMPARE(messages(allChecks(sheet)), QStringList{"A takes no place, and so cannot have the award Gold"});
}

void TestMarkSheets::subjectTablesListThoseWhoSat()
{
    const auto tables = rank(marks("A 1 9, B 5 absent, C 5 2"), {Breakdown::Subject}).tables;
    QCOMPARE(tables.size(), 2);
    QCOMPARE(places(tables[0]), "1 B, 1 C, 3 A");
    QCOMPARE(places(tables[1]), "1 A, 2 C");
}

void TestMarkSheets::categoriesKeepTheOverallOrderAndItsTies()
{
    const auto sheet = withDetails(marks("A 9, B 8, C 8, D 8, E 1"), Detail::Category, "U12 U9 U12 U9 U9");
    const auto tables = rank(sheet, {Breakdown::Category}).tables;
    QCOMPARE(tables[0].name, "U9");
    QCOMPARE(places(tables[0]), "1 B, 1 D, 3 E");
    QCOMPARE(places(tables[1]), "1 A, 2 C");
}

void TestMarkSheets::teamsCountTheirBestFew()
{
    const auto sheet = marks("A 5, B 5, C 5, D 9, E 2, F 10", amended("total", R"("team-size": 2)"));
    const Table teams = firstTable(withDetails(sheet, Detail::Club, "X X X Y Y Z"), {Breakdown::Team});
    QCOMPARE(places(teams), "1 Y, 2 X, 2 Z");
    QCOMPARE(cells(teams, "total"), "Y 11, X 10, Z 10");
}

void TestMarkSheets::shortTeamGainsNothingFromNegativeScores()
{
    const auto sheet = marks("A 5, B 4, C 6", amended("science", R"("team-size": 2)"));
    QCOMPARE(places(firstTable(withDetails(sheet, Detail::Club, "X X Y"), {Breakdown::Team})), "1 X, - Y");
}

void TestMarkSheets::viewThatDoesNotFitIsRefused()
{
    QCOMPARE(refusal(checkViewFits({Breakdown::Team}, marks("A 1"))), "no entrant has a school or club");
    QCOMPARE(refusal(checkViewFits({.venue = Venue::Home}, marks("A 1"))),
             "a mark sheet has no rounds, and no home or away");
}

void TestMarkSheets::anAbsenceNeverBeatsANegativeMark()
{
    QCOMPARE(places(marks("Ana -2, Ben -5, Cai absent")), "1 Ana, 2 Ben, 3 Cai");
    QCOMPARE(places(marks("Cai absent, Ana -5", preset("science"))), "1 Ana, 2 Cai");
    QCOMPARE(places(marks("Al 10 -5, Bo 10 -2, Cy 10 absent, Di 3 -")), "1 Bo, 2 Al, 3 Cy, 4 Di");
    QCOMPARE(places(ruled(marks("Al 10 -5, Cy 10 -"), {"withdraw Cy=keep"})), "1 Al, 2 Cy");
    QCOMPARE(places(marks("Ana 3, Ben -5, Cai absent, Dee -1", preset("science"))),
             "1 Ana, 2 Dee, 3 Ben, 4 Cai");
    QCOMPARE(figures(marks("Ana 10 -2, Ben 10 -5, Cai 10 absent"), "total"), "Ana 8, Ben 5, Cai 4");
}

void TestMarkSheets::aBlankPenaltyIsNone()
{
    QCOMPARE(figures(marks("Ana 10 -, Ben 11 -5, Cai absent absent"), "total"), "Ana 10, Ben 6, Cai 0");
}

void TestMarkSheets::aMarkAboveItsMaximumCrownsNobody()
{
    const MarkContest sheet = ruled(marks("Ana 90, Ben 580"), {"maximum S1=100", "final"});
    QCOMPARE(verdict(sheet), "leading");
    QVERIFY(!firstTable(sheet, {Breakdown::Subject}).finished);
    QCOMPARE(verdict(ruled(sheet, {"maximum S1=600"})), "champion");
}

void TestMarkSheets::aWildMarkIsAThingToCheck()
{
    const auto checks = [](const char *list) { return messages(allChecks(marks(list))).join(u'\n'); };
    QVERIFY(checks("A 90, B 580, C 71, D 100, E 33")
                .startsWith("B: 580 in S1 is far above the other marks, which go up to 100"));
    QVERIFY(checks("A 90 80, B 580 40").startsWith("B: 580 in S1"));
    QVERIFY(checks("A 7, B 85, C 9.5, D 6").startsWith("B: 85 in S1"));
    for (const char *sound : {"A 1, B 7, C 0, D 2", "A 100, B 30, C 20, D 41", "A 105, B 90, C 70, D 99",
                              "A 5 90, B 7 60, C 8 75"})
        QCOMPARE(checks(sound), "");
}

PODIUM_TEST(TestMarkSheets)
#include "tst_marksheets.moc"
