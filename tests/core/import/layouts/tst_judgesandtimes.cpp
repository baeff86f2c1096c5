#include "tests/support/builders.h"
#include "tests/support/readings.h"
#include "tests/support/shorthand.h"
#include "tests/support/suite.h"

using namespace podium;
using namespace podium::test;

namespace {

void addJudgedReading(const char *name, const QString &file, const QString &content,
                      const QString &warning = {})
{
    QTest::newRow(name) << file << content << warning;
}

} // namespace

class TestJudgesAndTimes : public QObject
{
    Q_OBJECT

private slots:
    void reads_data();
    void reads() { checkReading(); }
    void refuses_data();
    void refuses() { checkRefusal(); }
    void timesThatDoNotCountCastNoDoubtOnTheMarks();
    void findsWhatIsToCount();
    void theRulesSayWhatTheColumnsAre();
};

void TestJudgesAndTimes::reads_data()
{
    addReadingColumns();
    addJudgedReading(
        "a row for each judge",
        "Entry,Judge,Idea,Talk,Total\nMaze,Adams,7,6,13\nMaze,baker,6,7,13\nStill,Baker,8,8,16\n",
        "Idea · Adams|Idea · baker|Talk · Adams|Talk · baker: Maze 7 6 6 7, Still - 8 - 8");
    addJudgedReading("numbered judges, and a row for each criterion",
                     "Judge no,Name,Criterion,Score\n1,Maze,Idea,7\n1,Maze,Talk,6\n2,Maze,Idea,5\n",
                     "Idea · Judge no 1|Idea · Judge no 2|Talk · Judge no 1: Maze 7 5 6");
    addJudgedReading("every judge saw everyone", "Name,Judge 1,Judge 2\nAna,7,8\nBen,9,5\n",
                     "Judge 1|Judge 2: Ana 7 8, Ben 9 5");
    addJudgedReading("not every judge did", "Name,Judge 1,Judge 2\nAna,7,8\nBen,9,\n",
                     "Mark · Judge 1|Mark · Judge 2: Ana 7 8, Ben 9 -", "the mean");
    addJudgedReading("dives",
                     "Name,Dive,DD,J1,J2,J3\nAna,1,2.5,7,8,7\nBen,1,2,6,6,6\nAna,2,3,5,5,5\nBen,2,2,7,7,8\n",
                     "Dive 1 · DD|Dive 1 · J1|Dive 1 · J2|Dive 1 · J3|Dive 2 · DD|Dive 2 · J1|Dive 2 · "
                     "J2|Dive 2 · J3: Ana 2.5 7 8 7 3 5 5 5, Ben 2 6 6 6 2 7 7 8");
    addJudgedReading("minutes and seconds", "Name,Time\nAna,21:07\nBen,19:58\nCai,DNF\n",
                     "less Time: Ana 21:07, Ben 19:58, Cai DNF");
    addJudgedReading("no header", "Ana,1:02.41\nBen,59.80\nCai,1:10.00\n",
                     "less Column B: Ana 1:02.41, Ben 59.80, Cai 1:10.00");
    addJudgedReading("decimal commas", "Name;Zeit\nAna;1:02,41\nBen;59,80\n",
                     "less Zeit: Ana 1:02.41, Ben 59.80");
    addJudgedReading("the start and the pace are no results",
                     "Name,Start time,Time,Pace\nAna,09:01:00,41:07,4:07\nBen,09:02:00,39:58,3:59\n",
                     "less Time: Ana 41:07, Ben 39:58", "“Pace” is not counted");
    addJudgedReading(
        "split times are no scores, and name no sides",
        "Name,5k,10k,Finish\nAna,20:10,40:55,1:30:00\nBen,19:30,39:07,1:31:00\nCy,25:03,50:09,1:50:02\n",
        "less Finish: Ana 1:30:00, Ben 1:31:00, Cy 1:50:02");
    addJudgedReading("two runs and their total",
                     "Name,Run 1,Run 2,Total\nAna,58.1,1:00.2,1:58.3\nBen,59.0,1:01.0,2:00.0\n",
                     "less Run 1|less Run 2: Ana 58.1 1:00.2, Ben 59.0 1:01.0");
    addJudgedReading("the chip before the gun",
                     "Name,Chip time,Gun time\nAna,0:41:07,0:41:30\nBen,0:39:58,0:41:40\n",
                     "less Chip time: Ana 0:41:07, Ben 0:39:58", "ranked on “Chip time”");
    addJudgedReading("a time beside a score", "Name,Score,Time\nAna,7,4:31\nBen,9,5:02\n",
                     "Score: Ana 7, Ben 9", "holds times, and is not counted");
    addJudgedReading("a row for each race",
                     "Name,Race,Time\nAna,1,21:07\nBen,1,19:58\nAna,2,20:01\nBen,2,22:13\n",
                     "less 1|less 2: Ana 21:07 20:01, Ben 19:58 22:13");
    addJudgedReading("a sprint", "Name,100m,Wind\nAna,12.9,0.4\nBen,13.4,1.1\n",
                     "less 100m: Ana 12.9, Ben 13.4", "“Wind” is unlike the marks");
    addJudgedReading("runs that are likely times", "Name,Run 1\nAna,12.90\nBen,13.4\n",
                     "less Run 1: Ana 12.90, Ben 13.4", "the lowest total is taken to win");
    addJudgedReading("marks that may be times", "Name,Course 1\nAna,12.9\nBen,13.4\n",
                     "Course 1: Ana 12.9, Ben 13.4", "may be times");
    addJudgedReading("a stroke", "Name,50 Free\nAna,32.90\nBen,33.41\n",
                     "less 50 Free: Ana 32.90, Ben 33.41");
    addJudgedReading("races that look like times of day",
                     "Name,Race 1,Race 2\nAna,19:10,19:30\nBen,18:45,19:41\n",
                     "less Race 1|less Race 2: Ana 19:10 19:30, Ben 18:45 19:41", "the times are added up");
    addJudgedReading("a start with no seconds", "Name,Start,Finish\nAna,10:00,10:45:10\nBen,10:02,10:46:00\n",
                     "Start|less Finish: Ana 10:00:00 10:45:10, Ben 10:02:00 10:46:00");
    addJudgedReading("a start by the stopwatch", "Name,Start,Finish\nAna,0:00,45:10\nBen,2:00,46:00\n",
                     "Start|less Finish: Ana 0:00 45:10, Ben 2:00 46:00", "“Start” is taken off “Finish”");
    addJudgedReading("a start beside the time taken", "Name,Start,Time\nAna,10:00,45:11\nBen,10:02,44:00\n",
                     "less Time: Ana 45:11, Ben 44:00", "“Start” is not taken off “Time”");
    addJudgedReading(
        "a round of guessing",
        "Team,Music,Guess the Year,Name the Team,Tie-break question\nOwls,8,6,3,30\nBats,6,10,4,45\n",
        "Music|Guess the Year|Name the Team: Owls 8 6 3, Bats 6 10 4", "“Guess the Year” is counted");
    addJudgedReading("a round on teams", "Name,Music,Teams,Film\nOwls,8,6,3\nBats,6,10,7\n",
                     "Music|Teams|Film: Owls 8 6 3, Bats 6 10 7", "“Teams” is counted");
    addJudgedReading(
        "a row for each round, and a column for each judge",
        "Name,Round,Judge 1,Judge 2\nAna,1,7,8\nBen,1,6,6\nAna,2,5,5\nBen,2,9,8\n",
        "Round 1 · Judge 1|Round 1 · Judge 2|Round 2 · Judge 1|Round 2 · Judge 2: Ana 7 8 5 5, Ben 6 6 9 8");
    addJudgedReading("a penalty as a time", "Name,Time,Penalty\nAna,1:20.5,0:10\nBen,1:25.0,\n",
                     "less Time|less Penalty: Ana 1:20.5 0:10, Ben 1:25.0 -", "counted against");
    addJudgedReading("judges by name", "Act,Judge Adams,Judge Baker\nAna,5,6\nBen,8,\n",
                     "Mark · Judge Adams|Mark · Judge Baker: Ana 5 6, Ben 8 -", "the mean");
    addJudgedReading("a form", "Your name,Project,Idea\nAdams,Maze,7\nAdams,Still,8\nBaker,Maze,6\n",
                     "Idea · Adams|Idea · Baker: Maze 7 6, Still 8 -");
    addJudgedReading("times across the top", "Race,Ana,Ben\nRace 1,1:02.4,59.9\nRace 2,1:01.4,58.2\n",
                     "less Race 1|less Race 2: Ana 1:02.4 1:01.4, Ben 59.9 58.2", "the times are added up");
    addJudgedReading("jokers by name", "Team,Music,Film,Joker\nOwls,8,5,film\nBats,7,9,Music\nAnts,6,6,-\n",
                     "Music|Film: Owls 8 5 x2, Bats 7 x2 9, Ants 6 6",
                     "the round that “Joker” names is doubled");
    addJudgedReading("jokers by number",
                     "Team,Round 1,Round 2,Joker\nOwls,8,5,2\nBats,7,9,R1\nAnts,6,,Round 2\n",
                     "Round 1|Round 2: Owls 8 5 x2, Bats 7 x2 9, Ants 6 x2", "names is doubled");
    addJudgedReading("jokers that the total bears out",
                     "Team,Music,Film,Joker round,Total\nOwls,8,5,2,18\nBats,7,9,1,23\n",
                     "Music|Film: Owls 8 5 x2, Bats 7 x2 9");
    addJudgedReading("jokers that are doubled already",
                     "Team,R1,R2,Joker,Total\nOwls,8,10,R2,18\nBats,14,9,R1,23\n",
                     "R1|R2: Owls 8 10, Bats 14 9");
    addJudgedReading("jokers before the rounds", "Joker,Music,Film,Team\nMusic,8,5,Owls\nFilm,7,9,Bats\n",
                     "Music|Film: Owls 8 x2 5, Bats 7 9 x2", "names is doubled");
    addJudgedReading("jokers beside a round on the 80s", "Team,Music,80s,Joker\nOwls,8,5,2\nBats,7,9,1\n",
                     "Music|80s: Owls 8 5 x2, Bats 7 x2 9", "names is doubled");
    addJudgedReading("jokers by topic",
                     "Team,Round 1 - Music,Round 2 - Film,Joker\nOwls,8,5,Film\nBats,7,9,Music\n",
                     "Round 1 - Music|Round 2 - Film: Owls 8 5 x2, Bats 7 x2 9", "names is doubled");
    addJudgedReading("jokers beside their points",
                     "Team,R1,R2,Joker Round,Joker Points\nOwls,8,5,2,5\nBats,7,9,1,7\n",
                     "R1|R2|Joker Points: Owls 8 5 5, Bats 7 9 7");
    addJudgedReading("a class after the marks",
                     "Name,Art,Drama,Class\nAna,68,79,1\nBen,77,59,2\nCai,66,68,4\n",
                     "Art|Drama: Ana [1] 68 79, Ben [2] 77 59, Cai [4] 66 68");
    addJudgedReading("a round on years", "Team,Year,Music,Film\nOwls,3,8,5\nBats,9,6,9\nCats,4,7,7\n",
                     "Music|Film: Owls [3] 8 5, Bats [9] 6 9, Cats [4] 7 7", "“Year” is not counted");
    addJudgedReading("whole seconds", "Name,50 Free\nAna,45\nBen,38\n", "less 50 Free: Ana 45, Ben 38",
                     "the lowest total is taken to win");
    addJudgedReading("house points with a half", "House,Sprint,Relay\nRed,10,7.5\nBlue,8,7.5\n",
                     "Sprint|Relay: Red 10 7.5, Blue 8 7.5");
    addJudgedReading(
        "track and field",
        "Event,Name,Result\n100m,Ana,14.2\n100m,Ben,13.1\nLong jump,Ana,3.1\nLong jump,Ben,3.45\n",
        "less 100m|Long jump: Ana 14.2 3.1, Ben 13.1 3.45");
    addJudgedReading("a long race and the field",
                     "Event,Name,Result\n800m,Ana,2:44.2\n800m,Ben,2:43.1\n800m,Cai,2:50.0\nShot "
                     "put,Ana,23.1\nShot put,Ben,21.45\n",
                     "less 800m|Shot put: Ana 2:44.2 23.1, Ben 2:43.1 21.45, Cai 2:50.0 -");
    addJudgedReading("strokes down the side", "Event,Ana,Ben\n50 Free,35.2,33.1\n50 Back,41.3,42.7\n",
                     "less 50 Free|less 50 Back: Ana 35.2 41.3, Ben 33.1 42.7");
    addJudgedReading("laps down the side", "Lap,Ana,Ben\nLap 1,24.1,22.3\nLap 2,23.5,23\n",
                     "less Lap 1|less Lap 2: Ana 24.1 23.5, Ben 22.3 23", "the lowest total is taken to win");
    addJudgedReading("a joker on the picture round",
                     "Team,Round 1,Picture round,Joker\nOwls,8,5,Picture\nBats,7,9,1\n",
                     "Round 1|Picture round: Owls 8 5 x2, Bats 7 x2 9", "names is doubled");
    addJudgedReading("a pace in a long race", "Name,Time,Pace\nAna,10:50:00,6:30\nBen,11:41:40,7:01\n",
                     "less Time: Ana 10:50:00, Ben 11:41:40", "“Pace” is not counted");
    addJudgedReading("golf", "Name,Out,In,Total\nAna,46,46,92\nBen,40,40,80\nCai,50,49,99\n",
                     "less Out|less In: Ana 46 46, Ben 40 40, Cai 50 49", "the lowest total is taken to win");
    addJudgedReading("a handicap", "Name,Game 1,Game 2,Hcp\nAna,120,140,30\nBen,180,150,0\n",
                     "Game 1|Game 2: Ana 120 140, Ben 180 150", "“Hcp” is not counted");
    addJudgedReading("a finish after noon", "Name,Start,Finish\nAna,12:30:00,1:12:10\nBen,12:35:00,1:14:00\n",
                     "less Finish: Ana 1:12:10, Ben 1:14:00", "“Start” is not taken off");
    addJudgedReading("jokers with a point", "Team,R1,R2,Joker\nOwls,8.0,5.0,2.0\nBats,7.0,9.0,1.0\n",
                     "R1|R2: Owls 8 5 x2, Bats 7 x2 9", "names is doubled");
    addJudgedReading("the joker's points", "Team,R1,R2,Joker\nOwls,8,5,5\nBats,7,9,7\n",
                     "R1|R2|Joker: Owls 8 5 5, Bats 7 9 7");
    addJudgedReading("the joker's points, by the total",
                     "Team,R1,R2,Joker,Total\nOwls,2,5,2,9\nBats,7,1,1,9\n",
                     "R1|R2|Joker: Owls 2 5 2, Bats 7 1 1");
    addJudgedReading("jokers on rounds that are not there",
                     "Team,R1,R2,Joker\nOwls,8,5,Film\nBats,7,9,Music\n", "R1|R2: Owls 8 5, Bats 7 9",
                     "name none of the rounds");
    addJudgedReading("a row of jokers", "Round,Owls,Bats\nRound 1,8,7\nRound 2,5,9\nJoker,2,1\n",
                     "Round 1|Round 2|Joker: Owls 8 5 2, Bats 7 9 1", "is added like any other");
    addJudgedReading("everyone's joker", "Team,R1,R2\nOwls,8,5 x2\nBats,7,9 x2\n",
                     "R1|R2: Owls 8 5 x2, Bats 7 9 x2");
    addJudgedReading(
        "dives of their own choice",
        "Name,Dive,DD,J1,J2,J3\nAna,101A,2,7,8,7\nBen,103B,2,6,6,6\nAna,301C,3,5,5,5\nBen,101A,2,7,7,8\n",
        "Dive 1 · DD|Dive 1 · J1|Dive 1 · J2|Dive 1 · J3|Dive 2 · DD|Dive 2 · J1|Dive 2 · J2|Dive 2 · J3: "
        "Ana 2 7 8 7 3 5 5 5, Ben 2 6 6 6 2 7 7 8");
}

void TestJudgesAndTimes::timesThatDoNotCountCastNoDoubtOnTheMarks()
{
    const Import import = importBytes("Name,Maths,Run\nAna,7.5,1:02.5\nBen,9,1:10\n", {});
    QCOMPARE(import.warnings.size(), 1);
    QVERIFY(import.warnings.first().message.contains("holds times, and is not counted"));
}

void TestJudgesAndTimes::findsWhatIsToCount()
{
    QCOMPARE(figures(imported("Name,Start,Finish\nAna,10:00:00,10:35:10\nBen,10:05:00,10:36:00\n"), "total"),
             "Ben 31:00, Ana 35:10");
    QCOMPARE(places(imported("Name,Attempt 1,Attempt 2\nAna,4.1,4.2\nBen,X,4.9\nCai,X,X\n")),
             "1 Ben, 2 Ana, - Cai");
    QCOMPARE(places(imported("Name,Attempt 1,Attempt 2\nAna,12.9,12.5\nBen,13.0,DNF\nCai,12.1,12.3\n")),
             "1 Cai, 2 Ana, 3 Ben");
    QCOMPARE(figures(imported("Name,DD,J1,J2,J3,J4,J5\nAna,2,7,7,7,7,7\nBen,2,6,6,6,6,\n"), "total"),
             "Ana 42, Ben 36");
}

void TestJudgesAndTimes::refuses_data()
{
    addRefusalColumns();
    QTest::newRow("a slip for 7.50") << "Name,Maths\nAna,8.5\nBen,7:50\nCai,6\n"
                                     << 3 << "does not hold times";
    QTest::newRow("no time") << "Name,Time\nAna,1:02.5\nBen,1:72.5\nCai,1:04\nDev,1:05\nEli,1:06\n"
                             << 3 << "is not a time";
    QTest::newRow("a joker on no round")
        << "Team,Music,Film,Joker\nOwls,8,5,Film\nBats,7,9,Flim\nAnts,6,6,Music\n"
        << 3 << "“Flim” is none of the rounds";
    QTest::newRow("a joker past the last round") << "Team,R1,R2,Joker\nOwls,8,5,1\nBats,7,9,3\nAnts,6,6,2\n"
                                                 << 3 << "“3” is none of the rounds";
    QTest::newRow("no start")
        << "Name,Start,Finish\nAna,10:00:00,10:42:10\nBen,,10:44:00\nCai,10:15:00,10:52:30\n"
        << 3 << "needs a start before it";
    QTest::newRow("no judge") << "Entry,Judge,Idea\nMaze,Adams,7\nMaze,,6\n" << 3 << "the judge is missing";
    QTest::newRow("a judge twice") << "Entry,Judge,Idea\nMaze,Adams,7\nMaze,Adams,6\n"
                                   << 3 << "already has 7 in “Idea · Adams”";
}

void TestJudgesAndTimes::theRulesSayWhatTheColumnsAre()
{
    QCOMPARE(readingOf("Name,Adams,Baker\nAna,7,8\nBen,9,\n", {.rules = preset("judged")}),
             "Mark · Adams|Mark · Baker: Ana 7 8, Ben 9 -");
    QCOMPARE(readingOf("Name,R1,R2,Nett\nAna,1,(3 DNC),1\nBen,(2),1,1\n",
                       {.rules = amended("sailing", R"("drop": {"worst": 1})")}),
             "R1|R2: Ana 1 3 DNC, Ben 2 1");
}

PODIUM_TEST(TestJudgesAndTimes)
#include "tst_judgesandtimes.moc"
