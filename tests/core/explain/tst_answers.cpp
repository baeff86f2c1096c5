#include "core/editing/markedits.h"
#include "core/editing/matchedits.h"
#include "core/explain/ceremony.h"
#include "core/explain/course.h"
#include "core/explain/explanation.h"
#include "core/explain/headline.h"
#include "core/explain/impact.h"
#include "core/ranking/notes.h"
#include "core/rules/terms.h"
#include "tests/support/builders.h"
#include "tests/support/shorthand.h"
#include "tests/support/suite.h"

using namespace podium;
using namespace podium::test;

namespace {

Explanation whyAbove(const Contest &competition, int one, int other)
{
    const Standings standings = rank(competition);
    return Explainer(competition, standings, standings.tables.first()).pair(one, other);
}

QString bannerOf(const Contest &competition)
{
    const Headline headline = headlineOf(firstTable(competition), competition.rules());
    return headline.text + " / " + headline.detail;
}

QStringList beforeTheCeremony(const Contest &competition)
{
    return messages(ceremonyChecks(competition, rank(competition)));
}

QString summaryOfChange(const Contest &before, const Contest &after)
{
    return impactSummary(impactOf(rank(before), rank(after)));
}

} // namespace

class TestAnswers : public QObject
{
    Q_OBJECT

private slots:
    void explainsHeadToHeadWithItsMatches();
    void explainsEachApplicationOfHeadToHead();
    void explainsThatHeadToHeadIsWaiting();
    void namesTheDecisionThatAppliesAndNotALapsedOne();
    void valuesThatDifferNeverLookEqual();
    void showsTheWorkingOfNormalisedMarks();
    void oneAppealPassesTheTitleBetweenTwoOthers();
    void impactCountsAwardsAndPlaces();
    void entrantInTwoGroupsDoesNotMoveByItself();
    void differenceMatchesEntrantsByName();
    void differenceListsMarksAndRulings();
    void ceremonyListsWhatIsMissing();
    void ceremonyListsTiesOnABoundary();
    void ceremonyListsATitleWonOnEntryOrder();
    void championWithAMatchToSpare();
    void leaderWhoCanBeCaughtOnPointsIsNoChampionWhateverTheDifference();
    void tieBreakAmongThoseWhoHaveFinishedSettlesTheTitle();
    void sonnebornBergerWaitsForOtherPeoplesGames();
    void rivalsCannotAllWinAgainstEachOther();
    void claimsNothingFromAFaultyFixtureList();
    void claimsNothingWhenMarginsComeFirst();
    void badgesSayWhichWayAZoneIsStillOpen();
    void courseFollowsEachRound();
    void distributionCountsEveryoneAndShowsCutOffs();
    void ceremonyCallsLowerAwardsTogether();
    void chosenEntrantsTieIsOfferedFirst();
    void onlyNotesOnEntrantsAreNumbered();
    void ceremonyListsATieOnAShare();
    void leagueAwardCanHaveAMinimum();
    void explanationSaysWhatIsStillOpenAndWhatCannotBeAsked();
    void rulesLineHasEveryKindOfPoint();
    void courseFollowsTheRoundsNotTheList();
};

void TestAnswers::explainsHeadToHeadWithItsMatches()
{
    const Explanation why = whyAbove(matches("A 1-0 B, B 5-0 C", preset("uefa")), 0, 1);
    QCOMPARE(why.paragraphs,
             QStringList{"A and B both have 3 points. A are ahead on head-to-head points, 3 to 0."});
    QCOMPARE(why.exhibits.last().rows, QList<QStringList>({{"A", "B", "1–0"}}));
}

void TestAnswers::explainsEachApplicationOfHeadToHead()
{
    const Explanation why = whyAbove(matches("A 1-0 B, B 2-1 C, C 2-1 A", preset("uefa")), 1, 2);
    QVERIFY(why.paragraphs.first().endsWith(
        "Head-to-head is then applied again, to A and B alone. A are ahead on head-to-head points, 3 to 0."));
    QCOMPARE(why.exhibits.size(), 4);
}

void TestAnswers::explainsThatHeadToHeadIsWaiting()
{
    const Explanation why = whyAbove(matches("A 1-0 B, B 5-0 C, B v A", preset("la-liga")), 0, 1);
    QVERIFY(why.paragraphs.first().contains("so this step is left out: head-to-head."));
    QCOMPARE(why.decidedBy.measure, Measure::Difference);
}

void TestAnswers::namesTheDecisionThatAppliesAndNotALapsedOne()
{
    const auto league =
        ruled(matches("A 1-1 B, A 1-0 C, B 1-0 C"), {"decide B>A=play-off", "decide A>B>C=lots"});
    QVERIFY(whyAbove(league, 0, 1).paragraphs.first().endsWith("a play-off put B ahead."));
}

void TestAnswers::valuesThatDifferNeverLookEqual()
{
    const auto league =
        matches("A 1001-1000 C, B 1000-999 D", amended("football", R"("order": ["score-ratio"])"));
    QCOMPARE(whyAbove(league, 0, 1).paragraphs,
             QStringList{"B are above A on goal average, 1.001001 to 1.001."});
}

void TestAnswers::showsTheWorkingOfNormalisedMarks()
{
    const Explanation why = whyAbove(marks("A 60 90, B 80 60, C 50 40", preset("science")), 0, 1);
    QCOMPARE(why.paragraphs, QStringList{"B is above A on normalised score, 1.3125 to 1.2."});
    QCOMPARE(why.exhibits.first().rows.first(), QStringList({"S1", "80", "63.333", "11.111", "1", "1.5000"}));
}

void TestAnswers::oneAppealPassesTheTitleBetweenTwoOthers()
{
    const auto before = marks("A 60 90, B 80 60, C 40 40", preset("science"));
    const auto after = accepted(before, typeMark(before, 2, 0, "50"));
    QCOMPARE(summaryOfChange(before, after), "The title passes from A to B. 2 places move.");
}

void TestAnswers::impactCountsAwardsAndPlaces()
{
    const AnyRules rules = amended("total", R"("awards": [{"name": "Medal", "top": 2}])");
    const auto before = marks("A 9, B 8, C 7", rules);
    QCOMPARE(summaryOfChange(before, marks("A 9, B 6, C 7", rules)),
             "Champion unchanged. 2 awards change, 2 places move.");
    QCOMPARE(summaryOfChange(before, marks("A 10, B 8, C 7", rules)), "No place changes.");
    QCOMPARE(summaryOfChange(before, marks("A 9, B 8, C -", rules)), "The title is open again; on top: A.");
}

void TestAnswers::entrantInTwoGroupsDoesNotMoveByItself()
{
    auto league = matches("A 1-0 B, C 1-0 A");
    league = accepted(league, typeMatchField(league, 0, MatchField::Group, "First"));
    league = accepted(league, typeMatchField(league, 1, MatchField::Group, "Second"));
    QCOMPARE(summaryOfChange(league, league), "No place changes.");
}

void TestAnswers::differenceMatchesEntrantsByName()
{
    const auto difference =
        differenceBetween(matches("A 1-0 B, C 0-0 B"), matches("C 0-0 B, A 1-2 B"), false);
    QCOMPARE(difference->results.size(), 1);
    const ResultChange &change = difference->results.first();
    QCOMPARE(QStringList({change.what, change.from, change.to}), QStringList({"A v B", "1-0", "1-2"}));
    QCOMPARE(difference->impact.topAfter, "B");
    QVERIFY(!difference->rulesChanged);
}

void TestAnswers::differenceListsMarksAndRulings()
{
    QCOMPARE(differenceBetween(marks("A 1, B 2"), marks("B absent, A 1"), false)->results.at(0).to, "absent");
    const auto league = matches("A 1-0 B");
    QCOMPARE(differenceBetween(league, ruled(league, {"adjust A=-1"}), true)->results.at(0).to,
             "A: 1 point deducted.");
    QVERIFY(!differenceBetween(league, marks("A 1"), false));
}

void TestAnswers::ceremonyListsWhatIsMissing()
{
    QCOMPARE(beforeTheCeremony(matches("A 2-0 B, A 1-0 C, B v C")), QStringList{"B v C has no result"});
    QCOMPARE(beforeTheCeremony(marks("A 5 5, B 4 -")), QStringList{"S2: 1 mark missing, starting with B"});
    QCOMPARE(beforeTheCeremony(marks("A 5, B 4")), QStringList());
}

void TestAnswers::ceremonyListsTiesOnABoundary()
{
    const AnyRules rules = amended("total", R"("awards": [{"name": "Medal", "top": 2}])");
    QCOMPARE(beforeTheCeremony(marks("A 9, B 8, C 8", rules)),
             QStringList{"level on the boundary of an award: B and C"});
    QCOMPARE(beforeTheCeremony(marks("A 9, B 9, C 8", rules)), QStringList{"level for first place: A and B"});
    QCOMPARE(beforeTheCeremony(marks("A 9, B 8, C 7, D 7", rules)), QStringList());
}

void TestAnswers::ceremonyListsATitleWonOnEntryOrder()
{
    QCOMPARE(beforeTheCeremony(marks("A 9, B 9, C 1", preset("science"))),
             QStringList{"below the boundary of an award on entry order alone: B"});
}

void TestAnswers::championWithAMatchToSpare()
{
    const auto league = matches("A 1-0 B, A 1-0 C, A v D, B 0-0 C, B 0-0 D, C 0-0 D");
    QCOMPARE(bannerOf(league), "A are champions / With 1 match to spare");
}

void TestAnswers::leaderWhoCanBeCaughtOnPointsIsNoChampionWhateverTheDifference()
{
    const auto league = matches("A 99-0 B, A 99-0 C, A v D, B 0-0 C, B 0-1 D, C 1-0 D");
    QCOMPARE(bannerOf(league),
             "A lead by 2 points / 1 of 6 matches to play; 1 more point would make first place certain");
}

void TestAnswers::tieBreakAmongThoseWhoHaveFinishedSettlesTheTitle()
{
    const auto league = matches("A 0-0 B, A 2-0 C, A 1-0 D, B 1-0 C, B 1-0 D, C v D");
    QCOMPARE(bannerOf(league), "A are champions / No remaining result can change it");
    QCOMPARE(cells(firstTable(league), "possible"), "A 1, B 2, D 3–4, C 3–4");
}

void TestAnswers::sonnebornBergerWaitsForOtherPeoplesGames()
{
    const auto players =
        matches("A ½-½ B, A 1-0 C, A ½-½ D, A 1-0 E, B ½-½ C, B 1-0 D, B 1-0 E, C ½-½ D, C ½-½ E, D v E",
                preset("chess"));
    QCOMPARE(firstTable(players).leaders().size(), 1);
    QCOMPARE(verdict(players), "leading");
}

void TestAnswers::rivalsCannotAllWinAgainstEachOther()
{
    // B and C can each reach A's three points, but not both.
    const auto league = matches("A 0-0 B, A 0-0 C, B v C");
    const auto leader = ruled(league, {"adjust A=1"});
    QCOMPARE(rank(leader, {}, Effort::Bounds).tables[0].prospects[0], (Prospect{1, 3, false}));
    QCOMPARE(rank(leader, {}, Effort::Search).tables[0].prospects[0], (Prospect{1, 2, true}));
}

void TestAnswers::claimsNothingFromAFaultyFixtureList()
{
    const QString settled = "A 1-0 B, A 1-0 C, A 1-0 D, B 0-0 C, B v D";
    QCOMPARE(verdict(matches(settled + ", C v D")), "champion");
    QCOMPARE(verdict(matches(settled)), "leading");
    QCOMPARE(verdict(ruled(matches(settled + ", C v D, A 1-0 B"), {"legs 1"})), "leading");
}

void TestAnswers::claimsNothingWhenMarginsComeFirst()
{
    const auto league = matches("A 9-0 B, A 9-0 C, B v C", amended("football", R"("order": ["difference"])"));
    QVERIFY(firstTable(league).prospects.isEmpty());
    QCOMPARE(verdict(league), "leading");
}

void TestAnswers::badgesSayWhichWayAZoneIsStillOpen()
{
    const AnyRules rules =
        amended("football", R"("zones": [{"name": "Down", "bottom": 1}, {"name": "Play-out", "bottom": 2}])");
    QCOMPARE(cells(firstTable(matches("A 1-0 B, A 1-0 C, B v C", rules)), "settled"),
             "A First place, B Play-out at best, C Play-out at best");
}

void TestAnswers::courseFollowsEachRound()
{
    const auto league = matches("A 1-0 B, B 3-0 A");
    const Course course = courseOf(MatchContest(league), firstTable(league));
    QCOMPARE(course.ranks, QList<QList<int>>({{1, 2}, {2, 1}}));
    QVERIFY(course.countsMatches);
}

void TestAnswers::distributionCountsEveryoneAndShowsCutOffs()
{
    const auto sheet =
        marks("A 3, B 3, C 1, D 0", amended("total", R"("awards": [{"name": "Medal", "top": 1}])"));
    const Distribution distribution = distributionOf(firstTable(sheet), sheet.rules());
    QCOMPARE(distribution.counts, QList<int>({1, 1, 0, 2}));
    QCOMPARE(distribution.cutOffs.first().second, 3.0);
}

void TestAnswers::ceremonyCallsLowerAwardsTogether()
{
    const AnyRules rules =
        amended("total", R"("awards": [{"name": "Gold", "top": 2}, {"name": "Silver", "top": 6}])");
    const MarkContest sheet = ruled(marks("A 9, B 8, C 7, D 6, E 5, F 4, G 3", rules), {"award G=Gold"});
    QStringList calls;
    for (const Call &call : ceremonyCalls(rank(sheet), 2))
        calls.append(call.title + u' ' + call.names.join(u'+'));
    QCOMPARE(calls.join(", "), "Silver E+F, Silver D, Silver C, Gold G, Gold B, Gold A");
}

void TestAnswers::chosenEntrantsTieIsOfferedFirst()
{
    const MarkContest sheet = marks("A 9, B 9, C 7, D 5, E 5");
    QStringList ties;
    for (const QList<EntrantId> &tie : tiesToSettle(rank(sheet), 4))
        ties.append(decisionNames(sheet.entrants, {tie}));
    QCOMPARE(ties, QStringList({"D and E", "A and B"}));
    QVERIFY(tiesToSettle(rank(matches("A v B")), -1).isEmpty());
}

void TestAnswers::onlyNotesOnEntrantsAreNumbered()
{
    const Table table =
        firstTable(ruled(matches("A w/o home B, B 1-0 C"), {"adjust B=-1", "adjust A=1", "adjust B=2"}));
    const QStringList numbers = noteNumbers(table);
    QCOMPARE(numbers, QStringList({"1", "2", "3", ""}));
    QCOMPARE(noteNumbersOf(table, numbers, 1), QStringList({"1", "3"}));
}

void TestAnswers::ceremonyListsATieOnAShare()
{
    const AnyRules rules = amended("total", R"("awards": [{"name": "Gold", "at-least": "1/3"}])");
    QCOMPARE(beforeTheCeremony(marks("A 9, B 8, C 8, D 5", rules)),
             QStringList("level on the boundary of an award: B and C"));
    QCOMPARE(beforeTheCeremony(marks("A 9, B 8, C 7, D 7", rules)), QStringList());
}

void TestAnswers::leagueAwardCanHaveAMinimum()
{
    const auto winners = [](const QByteArray &order) {
        const AnyRules rules =
            amended("football", R"("awards": [{"name": "Cup", "min": 1}], "order": )" + order);
        const Table table = firstTable(matches("A 2-0 B, B 0-1 C, C 1-1 A", rules));
        QStringList names;
        for (const int position : honouredPositions(table))
            names.append(table.nameOf(table.rows[position]));
        return names.join(u' ');
    };
    QCOMPARE(winners(R"(["points", "difference"])"), "A C");
    QCOMPARE(winners(R"(["conceded", "difference"])"), "A C");
}

void TestAnswers::explanationSaysWhatIsStillOpenAndWhatCannotBeAsked()
{
    const auto explained = [](const Contest &competition, const QStringList &names) {
        const auto explanation = explanationFor(competition, rank(competition, {}, Effort::Search), names);
        return explanation ? explanation->paragraphs.join(u' ') : explanation.error().message;
    };
    QVERIFY(explained(matches("A 1-0 B, A 1-0 C, B v C"), {"A"}).contains("Place 1 is certain."));
    QVERIFY(explained(matches("A 1-0 B, A 1-0 C, B v C"), {"B"})
                .contains("no better than 2 and no worse than 3"));
    QCOMPARE(explained(matches("A v B"), {"A"}), "No results yet");
    QVERIFY(explained(imported("Group,Home,Away,Score\nN,A,B,1-0\nS,C,D,1-0"), {"A", "C"})
                .contains("different groups"));
}

void TestAnswers::rulesLineHasEveryKindOfPoint()
{
    QVERIFY(rulesSummary(emptyContest(preset("volleyball"))).contains("3–2 gives 2 and 1"));
    const QString rugby = rulesSummary(emptyContest(amended("rugby", R"("margin-cap": 50)")));
    QVERIFY2(rugby.contains("+1 for 4 tries") && rugby.contains("losing by 7 or fewer")
                 && rugby.contains("up to 50"),
             qPrintable(rugby));
}

void TestAnswers::courseFollowsTheRoundsNotTheList()
{
    const Contest league = imported("Round,Home,Away,Score\n2,A,B,3-0\n1,B,A,1-0");
    QCOMPARE(courseOf(MatchContest(league), firstTable(league)).ranks, QList<QList<int>>({{2, 1}, {1, 2}}));
}

PODIUM_TEST(TestAnswers)
#include "tst_answers.moc"
