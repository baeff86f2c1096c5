#include "core/competition/checks.h"
#include "core/editing/crosstable.h"
#include "core/editing/entrantedits.h"
#include "core/editing/matchedits.h"
#include "core/schedule/blueprint.h"
#include "core/schedule/pools.h"
#include "core/schedule/roundrobin.h"
#include "core/stages/nextseason.h"
#include "tests/support/builders.h"
#include "tests/support/shorthand.h"
#include "tests/support/suite.h"

using namespace podium;
using namespace podium::test;

namespace {

// "1-4 2-3 / 4-3 1-2"
QString pairingsText(const QList<Pairing> &pairings)
{
    QStringList words;
    int round = pairings.first().round;
    for (const Pairing &pairing : pairings) {
        if (std::exchange(round, pairing.round) != pairing.round)
            words.append("/");
        words.append(QString("%1-%2").arg(pairing.home + 1).arg(pairing.away + 1));
    }
    return words.join(u' ');
}

QList<int> meetingsOfEachPair(const QList<Pairing> &pairings)
{
    QHash<quint64, int> meetings;
    for (const Pairing &pairing : pairings)
        ++meetings[pairKey(pairing.home, pairing.away)];
    return meetings.values();
}

MatchContest drawnUp(int entrants, const char *rules, int legs, int groups = 1, const Calendar &calendar = {})
{
    Blueprint blueprint{.rules = preset(rules), .groups = groups, .legs = legs, .calendar = calendar};
    for (int number = 1; number <= entrants; ++number)
        blueprint.entrants.append({.details = {QString("E%1").arg(number)}});
    return MatchContest(newContest(blueprint).value());
}

bool anyonePlaysTwiceInARound(const MatchContest &competition)
{
    QSet<std::pair<int, int>> appearances;
    for (const Match &match : competition.matches()) {
        appearances.insert({match.round, match.home.entrant.value});
        appearances.insert({match.round, match.away.entrant.value});
    }
    return appearances.size() != 2 * competition.matches().size();
}

MatchContest joinedLate(const MatchContest &competition)
{
    return accepted(competition, addLateEntrants(competition, {{.details = {"Late"}}}));
}

} // namespace

class TestSchedule : public QObject
{
    Q_OBJECT

private slots:
    void regroupingBooksNobodyTwiceAndPointsOutWhatIsLeft();
    void bergerTablesAreThePublishedOnes();
    void oddFieldRestsWhoeverWouldMeetTheHighestNumber();
    void boutOrdersAreThePublishedOnes();
    void everyPairMeetsOnceALegInAnyField();
    void homeAndAwayAreBalanced();
    void nobodyFencesTwiceRunningInAPoolOfFiveOrMore();
    void nineTeamsGetSeventyTwoFixturesWithRestWeeks();
    void thirteenFencersMakePoolsOfSevenAndSix();
    void seedsSnakeThroughThePools();
    void anyTwoClubMatesAreKeptApart();
    void latecomerKeepsEveryResultAndFillsRestWeeks();
    void latecomerJoinsTheSmallestPool();
    void clubMatesFenceFirst();
    void latecomersBoutsAreSpreadOut();
    void latecomerGetsFixturesOnlyIfTheOthersHaveTheirs();
    void latecomerDoesNotMeetOneWhoWithdrew();
    void secondLegReversesWhatWasPlayed();
    void impossibleSchedulesAreRefused();
    void nextSeasonHasAsManyLegsAsWerePlayed();
    void firstFencersToArriveAreDrawnIntoPools();
    void tooManyFixturesAreRefused();
};

void TestSchedule::bergerTablesAreThePublishedOnes()
{
    QCOMPARE(pairingsText(bergerTable(4)), "1-4 2-3 / 4-3 1-2 / 2-4 3-1");
    QCOMPARE(pairingsText(bergerTable(6)),
             "1-6 2-5 3-4 / 6-4 5-3 1-2 / 2-6 3-1 4-5 / 6-5 1-4 2-3 / 3-6 4-2 5-1");
    QCOMPARE(pairingsText(bergerTable(8)), "1-8 2-7 3-6 4-5 / 8-5 6-4 7-3 1-2 / 2-8 3-1 4-7 5-6 / 8-6 7-5 "
                                           "1-4 2-3 / 3-8 4-2 5-1 6-7 / 8-7 1-6 2-5 3-4 / 4-8 5-3 6-2 7-1");
}

void TestSchedule::oddFieldRestsWhoeverWouldMeetTheHighestNumber()
{
    QCOMPARE(pairingsText(bergerTable(3)), "2-3 / 1-2 / 3-1");
}

void TestSchedule::boutOrdersAreThePublishedOnes()
{
    QCOMPARE(pairingsText(boutOrder(4)), "1-4 2-3 1-3 2-4 3-4 1-2");
    QCOMPARE(pairingsText(boutOrder(5)), "1-2 3-4 5-1 2-3 5-4 1-3 2-5 4-1 3-5 4-2");
    QCOMPARE(pairingsText(boutOrder(6)), "1-2 4-3 6-5 3-1 2-6 5-4 1-6 3-5 4-2 5-1 6-4 2-3 1-4 5-2 3-6");
    QCOMPARE(pairingsText(boutOrder(7)),
             "1-4 2-5 3-6 7-1 5-4 2-3 6-7 5-1 4-3 6-2 5-7 3-1 4-6 7-2 3-5 1-6 2-4 7-3 6-5 1-2 4-7");
    QCOMPARE(pairingsText(boutOrder(8)), "2-3 1-5 7-4 6-8 1-2 3-4 5-6 8-7 4-1 5-2 8-3 6-7 4-2 8-1 7-5 3-6 "
                                         "2-8 5-4 6-1 3-7 4-8 2-6 3-5 1-7 4-6 8-5 7-2 1-3");
}

void TestSchedule::everyPairMeetsOnceALegInAnyField()
{
    for (int field = 0; field <= 30; ++field) {
        for (const int legs : {1, 2, 3}) {
            const QList<int> expected(field * (field - 1) / 2, legs);
            QCOMPARE(meetingsOfEachPair(bergerTable(field, legs)), expected);
            QCOMPARE(meetingsOfEachPair(boutOrder(field, legs)), expected);
            QVERIFY(!anyonePlaysTwiceInARound(drawnUp(field, "football", legs)));
        }
    }
}

void TestSchedule::homeAndAwayAreBalanced()
{
    for (int field = 2; field <= 30; ++field) {
        for (int legs = 1; legs <= 4; ++legs) {
            QList<int> surplus(field);
            for (const Pairing &pairing : bergerTable(field, legs)) {
                ++surplus[pairing.home];
                --surplus[pairing.away];
            }
            for (const int extra : std::as_const(surplus))
                QCOMPARE(std::abs(extra), legs * (field - 1) % 2);
        }
    }
}

void TestSchedule::nobodyFencesTwiceRunningInAPoolOfFiveOrMore()
{
    for (int field = 5; field <= 20; ++field) {
        const QList<Pairing> bouts = boutOrder(field);
        for (qsizetype at = 1; at < bouts.size(); ++at)
            QCOMPARE(
                QSet<int>({bouts[at - 1].home, bouts[at - 1].away, bouts[at].home, bouts[at].away}).size(),
                4);
    }
}

void TestSchedule::nineTeamsGetSeventyTwoFixturesWithRestWeeks()
{
    const auto league = drawnUp(9, "football", 2, 1, {QDate(2026, 9, 6), 7});
    QCOMPARE(league.matches().size(), 72);
    QCOMPARE(lastRound(league), 18);
    QCOMPARE(league.matches().last().date, QDate(2026, 9, 6).addDays(17 * 7));
    QCOMPARE(verdict(league), "no-results");
    QCOMPARE(messages(thingsToCheck(league)), QStringList());
}

void TestSchedule::thirteenFencersMakePoolsOfSevenAndSix()
{
    const auto pools = drawnUp(13, "fencing", 1, usualPoolCount(13));
    QCOMPARE(rowsByGroup(pools)[1].members.size(), 7);
    QCOMPARE(rowsByGroup(pools)[2].members.size(), 6);
    QCOMPARE(pools.matches().size(), 21 + 15);
}

void TestSchedule::seedsSnakeThroughThePools()
{
    QCOMPARE(drawPools(QStringList(12), 3), QList<int>({0, 1, 2, 2, 1, 0, 0, 1, 2, 2, 1, 0}));
}

void TestSchedule::anyTwoClubMatesAreKeptApart()
{
    for (const int pools : {2, 3, 4}) {
        for (int one = 0; one < 13; ++one) {
            for (int other = 0; other < one; ++other) {
                QStringList clubs(13);
                clubs[one] = "Salle";
                clubs[other] = "salle";
                const QList<int> drawn = drawPools(clubs, pools);
                QVERIFY2(drawn[one] != drawn[other],
                         qPrintable(QString("%1 and %2 in %3").arg(one).arg(other).arg(pools)));
                for (int pool = 0; pool < pools; ++pool)
                    QVERIFY(drawn.count(pool) == 13 / pools || drawn.count(pool) == (13 / pools) + 1);
            }
        }
    }
}

void TestSchedule::latecomerKeepsEveryResultAndFillsRestWeeks()
{
    auto league = drawnUp(5, "football", 2);
    league = accepted(league, typeMatchField(league, 0, MatchField::Result, "2-1"));
    const auto joined = joinedLate(league);
    QVERIFY(joined.matches().first(20) == league.matches());
    QCOMPARE(joined.matches().size(), 30);
    QVERIFY(!anyonePlaysTwiceInARound(joined));
    QCOMPARE(joined.matches()[20].round, 2);
    QCOMPARE(std::ranges::count(joined.matches(), EntrantId{6},
                                [](const Match &match) { return match.home.entrant; }),
             5);
}

void TestSchedule::clubMatesFenceFirst()
{
    MatchContest pool(emptyContest(preset("fencing")));
    for (const char *club : {"North", "East", "north", "", "", "East"})
        pool.append({pool.nextEntrantId(), {}, {QString::number(pool.entrants.size() + 1), {}, club}});
    const QList<Match> bouts = accepted(pool, completeFixtures(pool, 1)).matches();
    QCOMPARE(bouts.size(), 15);
    QCOMPARE(QSet({pairKey(bouts[0]), pairKey(bouts[1])}), QSet({pairKey(1, 3), pairKey(2, 6)}));
}

void TestSchedule::latecomersBoutsAreSpreadOut()
{
    MatchContest pool = drawnUp(6, "fencing", 1, 1);
    pool = accepted(pool, typeMatchField(pool, 0, MatchField::Result, "V-3"));
    const MatchContest joined = joinedLate(pool);
    const QList<Match> &bouts = joined.matches();
    QCOMPARE(bouts.first(), pool.matches().first());
    QSet<quint64> pairs;
    QList<int> own;
    for (int row = 0; row < bouts.size(); ++row) {
        QCOMPARE(bouts[row].id.value, row + 1);
        pairs.insert(pairKey(bouts[row]));
        if (bouts[row].involves({7}))
            own.append(row);
    }
    QCOMPARE(pairs.size(), 21);
    QVERIFY(own.first() < 5);
    QVERIFY(std::ranges::adjacent_find(own, [](int row, int next) { return next == row + 1; }) == own.end());
}

void TestSchedule::latecomerJoinsTheSmallestPool()
{
    const auto joined = joinedLate(drawnUp(13, "fencing", 1, 2));
    QCOMPARE(rowsByGroup(joined)[2].members.size(), 7);
    QCOMPARE(joined.matches().size(), 21 + 21);
}

void TestSchedule::latecomerGetsFixturesOnlyIfTheOthersHaveTheirs()
{
    QCOMPARE(joinedLate(matches("A 1-0 B, B 1-0 C")).matches().size(), 2);
    QCOMPARE(joinedLate(matches("A void B, A 1-0 B, B 1-0 C, C v A")).matches().size(), 7);
}

void TestSchedule::latecomerDoesNotMeetOneWhoWithdrew()
{
    QCOMPARE(joinedLate(ruled(drawnUp(4, "football", 1), {"withdraw E1=annul"})).matches().size(), 6 + 3);
}

void TestSchedule::secondLegReversesWhatWasPlayed()
{
    const auto league = matches("B 1-0 A");
    const auto completed = accepted(league, completeFixtures(league, 2));
    QCOMPARE(matchName(completed, completed.matches().last()), "A v B");
}

void TestSchedule::impossibleSchedulesAreRefused()
{
    QCOMPARE(refusal(completeFixtures(matches("A v B"), 0)), "the number of legs must be from 1 to 100");
    QCOMPARE(refusal(newContest(
                 {.rules = preset("football"), .entrants = *parseEntrants("A\nB\nC"), .groups = 2})),
             "there are too few entrants for 2 groups");
}

void TestSchedule::nextSeasonHasAsManyLegsAsWerePlayed()
{
    const MatchContest last = matches("A 1-0 B, B 2-0 A");
    QCOMPARE(matchesOf(newContest(nextSeasonsBlueprint(eventOf(last))).value()).size(), 2);
    const MarkContest sheet = ruled(marks("A 1 2, B 3 4"), {"maximum S2=5"});
    const Contest next = newContest(nextSeasonsBlueprint(eventOf(sheet))).value();
    QCOMPARE(next.entrants.name(0), "A");
    QCOMPARE(subjectsOf(next).last().heading, sheet.subjects().last().heading);
    QVERIFY(subjectsOf(next).last().marks.first().isUnmarked());
}

void TestSchedule::firstFencersToArriveAreDrawnIntoPools()
{
    const MatchContest atOnce = drawnUp(12, "fencing", 1, 0);
    const MatchContest empty = drawnUp(0, "fencing", 1, 0);
    const QList<Entrant> fencers =
        parseEntrants(entrantLines(nextSeasonsBlueprint(eventOf(drawnUp(12, "fencing", 1))).entrants))
            .value();
    QCOMPARE(atOnce.groupsInUse().size(), 2);
    QCOMPARE(accepted(empty, addLateEntrants(empty, fencers)), atOnce);
    QVERIFY(drawnUp(12, "football", 1, 0).groupsInUse().isEmpty());
}

void TestSchedule::tooManyFixturesAreRefused()
{
    MatchContest crowd = drawnUp(0, "football", 1);
    for (int number = 0; number < 4'000; ++number)
        crowd.append({.id = crowd.entrants.nextId(), .details = {QString::number(number)}});
    QVERIFY(refusal(completeFixtures(crowd, 1)).contains("too many fixtures"));
}

void TestSchedule::regroupingBooksNobodyTwiceAndPointsOutWhatIsLeft()
{
    MatchContest league(newContest({.rules = preset("football"),
                                    .entrants = parseEntrants("A\nB\nC\nD\nE\nF\nG\nH").value(),
                                    .groups = 2})
                            .value());
    applyEdit(league, typeGroup(league, 0, "B").value());
    applyEdit(league, typeGroup(league, 1, "A").value());
    QVERIFY(thingsToCheck(league).value(0).message.contains("fixtures between groups"));
    applyEdit(league, completeFixtures(league, 1).value());
    QSet<std::pair<int, int>> booked;
    for (const Match &match : league.matches())
        booked << std::pair<int, int>(match.round, match.home.entrant.value)
               << std::pair<int, int>(match.round, match.away.entrant.value);
    QCOMPARE(booked.size(), 2 * league.matches().size());
}

PODIUM_TEST(TestSchedule)
#include "tst_schedule.moc"
