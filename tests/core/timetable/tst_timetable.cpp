#include "core/editing/bookingedits.h"
#include "core/editing/matchedits.h"
#include "core/editing/rowchoice.h"
#include "core/stages/followthrough.h"
#include "core/text/clocktext.h"
#include "core/timetable/clashes.h"
#include "core/timetable/dayboard.h"
#include "core/timetable/plantext.h"
#include "tests/support/builders.h"
#include "tests/support/festival.h"
#include "tests/support/suite.h"
#include "tests/support/tournaments.h"

#include <QRandomGenerator>

using namespace podium;
using namespace podium::test;

namespace {

DayPlan onPitches(int count, int rest = 0)
{
    return {.pitches = parsePitches(QString::number(count)).value(),
            .start = {9, 0},
            .slotMinutes = 10,
            .restMinutes = rest};
}

void enter(Competition &competition, const DayMatch &match, const QString &score)
{
    applyRevision(competition, withFollowThrough(competition, typeScore(competition, match, score).value()));
}

// Plays the day in the order of its times, with random winners, and so finds out who really is where. Returns
// the first broken rule.
QString brokenRule(Competition competition, QRandomGenerator &random)
{
    const DayPlan plan = competition.day;
    const DayMatches before = dayMatches(competition);
    QHash<QString, int> freeAt;
    for (const int index : before.inOrder()) {
        const DayMatches now = dayMatches(competition);
        const DayMatch one =
            now.matches.at(now.indexOf(before.matches[index].stage, before.matches[index].key));
        const int start = minuteOf(one.booking.time);
        if (one.state == DayMatch::State::Waiting)
            return one.title() + " has no sides when it is due";
        for (const Break &pause : plan.breaks) {
            if (start < minuteOf(pause.until) && start + plan.slotMinutes > minuteOf(pause.from))
                return one.title() + " is in a break";
        }
        for (const auto &[who, rest] :
             {std::pair(one.booking.pitch, 0), std::pair(QString(one.event + one.names[0]), plan.restMinutes),
              std::pair(QString(one.event + one.names[1]), plan.restMinutes)}) {
            if (std::exchange(freeAt[who], start + plan.slotMinutes + rest) > start)
                return who + " is not free for " + one.title();
        }
        // Margins that all differ leave no tie in a group.
        const QString margin = QString::number(1 + (index * 1'000) + random.bounded(1'000));
        if (one.isOpen())
            enter(competition, one, random.bounded(2) == 0 ? margin + "-0" : "0-" + margin);
    }
    const DayMatches after = dayMatches(competition);
    return std::ranges::any_of(
               after.matches,
               [](const DayMatch &one) { return one.isOpen() && one.key.round.path != BracketPath::Decider; })
               ? "a match has no time"
               : "";
}

QString clashText(const Competition &competition)
{
    QStringList messages;
    for (const Clash &clash : clashesOf(dayMatches(competition)))
        messages.append(clash.message);
    return messages.join(u'\n');
}

Competition withTimes(const QString &fixtures, const QStringList &slotTexts)
{
    Contest contest = matches(fixtures);
    for (int row = 0; row < slotTexts.size(); ++row)
        contest.stage.bookings[{matchesOf(contest)[row].id}] = {
            row + 1, parseClock(slotTexts[row].section(u' ', 0, 0)), slotTexts[row].section(u' ', 1)};
    Competition competition = competitionOf(contest);
    competition.day = onPitches(2, 10);
    return competition;
}

} // namespace

class TestTimetable : public QObject
{
    Q_OBJECT

private slots:
    void clockIsRead_data();
    void clockIsRead();
    void randomDaysKeepEveryRule();
    void groupsAreShortAndWaitsEven();
    void planningAgainKeepsWhatIsPlayedOrPinned();
    void dayThatCannotFitSaysWhatWould();
    void pinBeforeItsFeedersIsRefused();
    void oneFencerInTwoEventsIsInOnePlace();
    void clashIsNamed_data();
    void clashIsNamed();
    void movingSwapsAndPushingKeepsWhatIsPlayed();
    void boardSaysWhatIsOnAndLate();
    void dateCellTakesATime();
    void findTakesTwoTeams();
};

void TestTimetable::clockIsRead_data()
{
    QTest::addColumn<QString>("time");
    for (const char *text :
         {"14:05", "14.05", "14h05", "1405", "2:05 pm", "14:05:00", "14:05 Uhr", "１４：０５"})
        QTest::newRow(text) << "14:05";
    QTest::newRow("9") << "09:00";
    QTest::newRow("930") << "09:30";
    QTest::newRow("12:10 am") << "00:10";
    for (const char *text : {"25:00", "10:75", "14:05 pm", "2-1", "soon"})
        QTest::newRow(text) << "";
}

void TestTimetable::clockIsRead()
{
    QTEST(clockText(parseClock(QTest::currentDataTag())), "time");
}

void TestTimetable::randomDaysKeepEveryRule()
{
    const QByteArrayList brackets = {R"("third-place": true)", R"("bracket": "double")",
                                     R"("bracket": "every-place")", R"("for-title": 2)"};
    for (quint32 seed = 0; seed < 24; ++seed) {
        QRandomGenerator random(seed);
        Competition competition;
        for (int number = 1, count = random.bounded(1, 3); number <= count; ++number) {
            const int groups = random.bounded(1, 4);
            Event &event = competition.events.emplaceBack(
                plannedEvent(random.bounded(3 * groups, (4 * groups) + 2), groups,
                             R"({"base": "football", "then": {"qualify": {"each-group": 2}, )"
                                 + brackets.at(random.bounded(4)) + "}}")
                    .value());
            event.id = {number};
            event.name = QString("U%1 ").arg(number);
        }
        DayPlan plan = onPitches(random.bounded(1, 6), random.bounded(16));
        plan.start = {0, random.bounded(60)};
        plan.breaks = {{{1, 5}, {1, 32}}, {{2, 0}, {2, 45}}};
        competition = planned(competition, plan);
        const QString broken = brokenRule(competition, random) + clashText(competition);
        QVERIFY2(broken.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(broken)));
    }
}

// The bound is the longest of: the matches shared among the pitches; a team's matches with their rests; a
// group's rounds with theirs.
void TestTimetable::groupsAreShortAndWaitsEven()
{
    QStringList faults;
    for (quint32 seed = 0; seed < 60; ++seed) {
        QRandomGenerator random(seed);
        const int groups = random.bounded(2, 5);
        const int teams = random.bounded(3 * groups, (6 * groups) + 1);
        const int pitches = random.bounded(1, 7);
        const int rest = random.bounded(2);
        DayPlan plan = onPitches(pitches, 10 * rest);
        plan.start = {0, 0};
        const DayMatches day = dayMatches(planned(festival(random.bounded(1, 3), teams, groups), plan));
        int count = 0;
        int used = 0;
        int longestWait = 0;
        QHash<int, int> last;
        for (const int index : day.inOrder()) {
            const DayMatch &one = day.matches[index];
            const int slot = minuteOf(one.booking.time) / 10;
            for (const int team : one.isOfFirstGroups ? QList{one.people[0], one.people[1]} : QList<int>()) {
                longestWait = std::max(longestWait, slot - last.value(team, slot));
                last.insert(team, slot);
                used = slot + 1;
            }
            count += one.isOfFirstGroups ? 1 : 0;
        }
        const int rounds = (((teams + groups - 1) / groups) - 1) | 1;
        const int bound = std::max((count + pitches - 1) / pitches, ((rounds - 1) * (rest + 1)) + 1);
        const int fewestGames = (teams / groups) - 1;
        if (used > (bound * 11 / 10) + 1 || longestWait > (2 * used / fewestGames) + 1)
            faults += QString("seed %1: %2 slots for a bound of %3, and a wait of %4")
                          .arg(seed)
                          .arg(used)
                          .arg(bound)
                          .arg(longestWait);
    }
    QCOMPARE(faults.join("; "), "");
}

void TestTimetable::planningAgainKeepsWhatIsPlayedOrPinned()
{
    Competition competition = planned(festival(2, 8, 2), onPitches(3, 10));
    const DayMatches day = dayMatches(competition);
    const auto numbered = [&](int number) { return matchNumbered(day, QString::number(number)).value(); };
    enter(competition, day.matches[numbered(1)], "1-0");
    applyRevision(competition, togglePin(competition, dayMatches(competition), numbered(20)));
    DayPlan later = onPitches(4, 10);
    later.start = {9, 35};
    const Competition again = planned(competition, later);
    QCOMPARE(slotOf(again, 1), slotOf(competition, 1));
    QCOMPARE(slotOf(again, 20), slotOf(competition, 20));
    QVERIFY(slotOf(again, 2) >= QString("09:35"));
    QCOMPARE(dayMatches(again).matches[numbered(2)].booking.number, 2);
    QCOMPARE(clashText(again), "");
}

void TestTimetable::dayThatCannotFitSaysWhatWould()
{
    // 12 group matches, 2 semi-finals and a final.
    DayPlan plan = onPitches(1);
    plan.end = {11, 0};
    QCOMPARE(planDay(festival(1, 8, 2), {plan}).error().message,
             "the day cannot be over by 11:00. Any one of these would do: an end at 11:30; 2 at a time; a "
             "start every 8 minutes");
}

void TestTimetable::pinBeforeItsFeedersIsRefused()
{
    Competition competition = planned(festival(1, 8, 2), onPitches(2));
    applyRevision(competition, togglePin(competition, dayMatches(competition), 14));
    QVERIFY(planDay(competition, {onPitches(1)})
                .error()
                .message.startsWith("No. 15, Winner 13 v Winner 14 is pinned before"));
}

void TestTimetable::oneFencerInTwoEventsIsInOnePlace()
{
    Competition competition = competitionOf(matches("Ana v Ben", preset("fencing")));
    competition.events.append(eventOf(matches("Ana v Cai", preset("fencing")), "Sabre"));
    competition.events.last().id = {2};
    competition = planned(competition, onPitches(2));
    QVERIFY(slotOf(competition, 2).startsWith("09:10"));
}

void TestTimetable::clashIsNamed_data()
{
    QTest::addColumn<QStringList>("times");
    QTest::addColumn<QString>("clash");
    QTest::newRow("none") << QStringList{"9:00 1", "9:00 2", "9:20 1"} << "";
    QTest::newRow("pitch") << QStringList{"9:00 1", "9:05 1", "9:30 1"}
                           << "09:05, No. 2, C v D: Pitch 1 is taken by No. 1, A v B";
    QTest::newRow("two places") << QStringList{"9:00 1", "9:30 2", "9:05 2"}
                                << "09:05, No. 3, A v C: A would be in two places";
    QTest::newRow("rest") << QStringList{"9:00 1", "9:40 2", "9:15 1"}
                          << "09:15, No. 3, A v C: A would rest for only 5 minutes";
    QTest::newRow("no time") << QStringList{"9:00 1", "9:00 2"} << "A v C is not in the timetable";
}

void TestTimetable::clashIsNamed()
{
    QFETCH(QStringList, times);
    QTEST(clashText(withTimes("A v B, C v D, A v C", times)), "clash");
}

void TestTimetable::movingSwapsAndPushingKeepsWhatIsPlayed()
{
    Competition competition = withTimes("A 1-0 B, C v D, A v C", {"9:00 1", "9:00 2", "9:20 1"});
    QVERIFY(moveMatch(competition, dayMatches(competition), 2, {9, 0}, "1")
                .error()
                .message.endsWith("has been played there"));
    applyRevision(competition, moveMatch(competition, dayMatches(competition), 1, {9, 20}, "1").value());
    QCOMPARE(slotOf(competition, 3), "09:00 2");
    applyRevision(competition, pushBack(competition, dayMatches(competition), {9, 0}, 10).value());
    QCOMPARE((QStringList{slotOf(competition, 1), slotOf(competition, 2), slotOf(competition, 3)}),
             (QStringList{"09:00 1", "09:30 1", "09:10 2"}));
    QVERIFY(!pushBack(competition, dayMatches(competition), {9, 0}, 15 * 60));
}

void TestTimetable::boardSaysWhatIsOnAndLate()
{
    const DayMatches day =
        dayMatches(withTimes("A v B, C 1-0 D, A v C, E v F", {"9:00 1", "9:00 2", "9:20 2", "9:30 1"}));
    const DayBoard board = boardAt(day, {{2026, 5, 1}, {9, 22}});
    QCOMPARE(board.now, QList{0});
    QCOMPARE(board.late, (QList{0, 2}));
    QCOMPARE(board.freePitches, QStringList{"2"});
    QCOMPARE(board.couldGoOn, QList{3});
    QCOMPARE(board.next, (QList{2, 3}));
}

void TestTimetable::dateCellTakesATime()
{
    MatchContest league = matches("A v B");
    for (const auto &[typed, time] : {std::pair("30/12/2026 10:15", "10:15"), std::pair("11:40", "11:40")}) {
        league = edited(league, typeMatchField(league, 0, MatchField::Date, typed).value());
        QCOMPARE(matchFieldText(league, 0, MatchField::Date), "2026-12-30");
        QCOMPARE(matchFieldText(league, 0, MatchField::Time), time);
    }
    QVERIFY(!typeMatchField(league, 0, MatchField::Time, "soon"));
}

void TestTimetable::findTakesTwoTeams()
{
    const MatchContest league = matches("Rovers v United, Rovers v City, City v United");
    for (const char *text : {"rov uni", "United v Rovers", "rovers, united", "Rovers - United"})
        QCOMPARE(matchingMatches(league, {.text = text}), QList{0});
    QCOMPARE(matchingMatches(league, {.text = "rov"}), (QList{0, 1}));
}

PODIUM_TEST(TestTimetable)
#include "tst_timetable.moc"
