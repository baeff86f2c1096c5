#include "core/base/limits.h"
#include "tests/support/builders.h"
#include "tests/support/readings.h"
#include "tests/support/suite.h"

using namespace podium;
using namespace podium::test;

// Files that hold more than one table, or hold theirs another way round.
class TestImportShapes : public QObject
{
    Q_OBJECT

private slots:
    void splitsEvents_data();
    void splitsEvents() { checkReading(); }
    void readsOtherShapes_data();
    void readsOtherShapes() { checkReading(); }
    void refuses_data();
    void refuses() { checkRefusal(); }
    void divisionIsFoundPastTheSample();
    void tooManyEventsCanBeGroups();
};

void TestImportShapes::splitsEvents_data()
{
    addReadingColumns();
    QTest::newRow("by a column")
        << "Age group,Home,Away,Score\nU10,Ash,Elm,1-0\nU12,Ash,Oak,2-0\nu10,Elm,Ash,0-0"
        << "U10: Ash 1-0 Elm, Elm 0-0 Ash; U12: Ash 2-0 Oak" << "";
    QTest::newRow("by numbers") << "Division,Home,Away,Score\n1,Ash,Elm,1-0\n2,Fir,Oak,2-0"
                                << "Division 1: Ash 1-0 Elm; Division 2: Fir 2-0 Oak" << "";
    QTest::newRow("by two columns") << "Season,Class,Gender,Home,Away,Score\n2026,U10,Boys,Ash,Elm,1-0\n2026,"
                                       "U10,Girls,Ash,Elm,2-0\n2026,U12,Boys,Ash,Elm,3-0"
                                    << "U10 Boys: Ash 1-0 Elm; U10 Girls: Ash 2-0 Elm; U12 Boys: Ash 3-0 Elm"
                                    << "";
    QTest::newRow("by headings")
        << "Division 1\nHome,Away,Score\nAsh,Elm,1-0\n\nDivision 2\nHome,Away,Score\nAsh,Oak,2-0"
        << "Division 1: Ash 1-0 Elm; Division 2: Ash 2-0 Oak" << "";
    QTest::newRow("under shared rounds")
        << "League,Home,Away,Score\nRound 1\nNorth,Ash,Elm,1-0\nSouth,Fir,Oak,2-0"
        << "North: Ash 1-0 Elm [round 1]; South: Fir 2-0 Oak [round 1]" << "";
    QTest::newRow("an unknown column that sorts the sides")
        << "Lohko,Home,AwaII,Score\nI,A,B,1-0\nI,B,C,1-0\nI,C,A,1-0\nII,D,E,1-0\nII,E,F,1-0\nII,F,D,1-0"
        << "A 1-0 B [I], B 1-0 C [I], C 1-0 A [I], D 1-0 E [II], E 1-0 F [II], F 1-0 D [II]" << "";
    QTest::newRow("no column at all")
        << "Home,Away,Score\nA,B,1-0\nB,C,1-0\nC,A,1-0\nD,E,1-0\nE,F,1-0\nF,D,1-0"
        << "A 1-0 B, B 1-0 C, C 1-0 A, D 1-0 E, E 1-0 F, F 1-0 D" << "never meet";
}

void TestImportShapes::readsOtherShapes_data()
{
    addReadingColumns();
    QTest::newRow("two pools")
        << "Pool 1\nName,1,2,3\nAna,,V,V\nBen,1,,V\nCai,2,2,\n\nPool 2\nName,1,2\nDev,,V\nEli,1,"
        << "Ana V-1 Ben [Pool 1], Ana V-2 Cai [Pool 1], Ben V-2 Cai [Pool 1], Dev V-1 Eli [Pool 2]" << "";
    QTest::newRow("pools named in the corner")
        << "Group A,Ash,Elm\nAsh,,2-0\nElm,,\nGroup B,Oak,Fir\nOak,,1-1\nFir,,"
        << "Ash 2-0 Elm [Group A], Oak 1-1 Fir [Group B]" << "";
    QTest::newRow("pools with a gap, and away from the edge")
        << ",Name,1,2\n\n,Ana,,V\n,Ben,1,\n,Name,1,2\n,Dev,,V\n,Eli,2," << "Ana V-1 Ben [1], Dev V-2 Eli [2]"
        << "";
    QTest::newRow("subjects on the right")
        << "Ana,Ben,Subject\n7,8,Maths\n9,4,Art" << "Maths|Art: Ana 7 9, Ben 8 4" << "";
    QTest::newRow("a grid of letters")
        << ",Ana,Ben,Cai\nAna,x,W,D\nBen,L,x,W\nCai,D,L,x" << "Ana 1-0 Ben, Ana 0-0 Cai, Ben 1-0 Cai" << "";
    QTest::newRow("pupils across the top")
        << "Subject,Ana,Ben\nMaths,7,8\nArt,9,absent\nTotal,16,8" << "Maths|Art: Ana 7 9, Ben 8 absent" << "";
    QTest::newRow("players across the top") << "Date,Ana,Ben\n2026-01-07,7,8\n2026-01-14,9,\nTotal,16,9"
                                            << "2026-01-07|2026-01-14: Ana 7 9, Ben 8 -" << "add up to 8";
    QTest::newRow("two sheets, one below the other")
        << "Juniors\nName,Maths\nAna,7\n\nSeniors\nName,Maths\nBen,8"
        << "Maths: Ana [Juniors] 7, Ben [Seniors] 8" << "--skip-line 5";
    QTest::newRow("a table beside the results")
        << "Home,Away,Score,,Team,GF,GA\nAsh,Elm,2-1,,Ash,2,1\nElm,Oak,0-1,,Oak,1,0\n,,,,Elm,1,3"
        << "Ash 2-1 Elm, Elm 0-1 Oak" << "";
    QTest::newRow("a round for each row") << "Name,Round,Score\nAna,1,7\nBen,1,8" << "1: Ana 7, Ben 8" << "";
    QTest::newRow("a row for each judge")
        << "team_id,judge_id,Idea,Talk\nT1,J1,8,7\nT2,J1,7,8\nT1,J2,5,6\nT2,J2,4,3"
        << "Idea · J1|Idea · J2|Talk · J1|Talk · J2: T1 [T1] 8 5 7 6, T2 [T2] 7 4 8 3" << "";
    QTest::newRow("a total for each race")
        << "Circuit,Name,Tips,Bonus,Total\nSpa,Ana,5,3,8\nSpa,Ben,4,0,4\nMonza,Ana,1,0,1\nMonza,Ben,2,1,3"
        << "Spa|Monza: Ana 8 1, Ben 4 3" << "";
    QTest::newRow("each line in quotes")
        << "\"Name;Maths\"\n\"Ana;7\"\n\"Ben;8\"" << "Maths: Ana 7, Ben 8" << "";
    QTest::newRow("names in quotes") << "\"Alt, Ana\"\n\"Berg, Ben\"" << "Alt, Ana, Berg, Ben" << "";
    QTest::newRow("a ladder") << "Position,Name,Injured on\n1,Ana,\n2,Ben," << "less Position: Ana 1, Ben 2"
                              << "ranked on";
    QTest::newRow("a table for each week")
        << "Week 1\nTeam,Score\nOwls,40\nBats,35\n\nWeek 2\nTeam,Score\nBats,45\nOwls,1"
        << "Week 1|Week 2: Owls 40 1, Bats 35 45" << "";
    QTest::newRow("rounds and topics")
        << "Round,Topic,Owls,Bats\n1,Film,8,7\n2,Food,7,9" << "1|2: Owls 8 7, Bats 7 9" << "";
    QTest::newRow("friendlies") << "Type,Home,Away,Score\nLeague,Ash,Elm,1-0\nFriendly,Elm,Ash,5-0"
                                << "League: Ash 1-0 Elm; Friendly: Elm 5-0 Ash" << "";
    QTest::newRow("teams A to C") << "Team A\nTeam B\nTeam C" << "Team A, Team B, Team C" << "";
    QTest::newRow("a school with a v")
        << "Name,School,Maths\nAna,A v B,5\nBen,A v B,7" << "Maths: Ana [A v B] 5, Ben [A v B] 7" << "";
}

void TestImportShapes::refuses_data()
{
    addRefusalColumns();
    QTest::newRow("a second class with other subjects")
        << "Name,Maths,Art\nAna,9,9\nBen,5,6\n\nName,Maths,Art,French\nCai,1,2,3\nDev,4,5,6\nEli,7,8,9" << 5
        << "other columns";
    QTest::newRow("two lists side by side")
        << "Home,Score,Away,,Home,Score,Away\nAsh,2-1,Elm,,Oak,1-0,Fir" << 1 << "side by side";
    QTest::newRow("ages and towns") << "Ana,26,Bath,10\nBen,29,York,9\nCai,44,Hull,8" << 1
                                    << "could be read as";
    QTest::newRow("games or entrants")
        << "Game,Graphics,Fun\nOrbit,7,8\nMosaic,9,6" << 1 << "could be read as";
    QTest::newRow("a slip on the diagonal")
        << "Fencer,1,2,3\nAna,,5,5\nBen,4,5,5\nCai,4,1," << 3 << "diagonal";
    QTest::newRow("two winners in a grid") << ",Ana,Ben,Cai\nAna,,W,D\nBen,W,,W\nCai,D,L," << 3 << "differ";
    QTest::newRow("a slip in the second pool")
        << "Name,1,2\nAna,,5\nBen,1,\n\nName,1,2\nDev,,5\nEli,l," << 7 << "Eli v Dev";
}

void TestImportShapes::divisionIsFoundPastTheSample()
{
    const QByteArray file =
        "Division,Home,Away,Score\n" + QByteArray("North,Ash,Elm,1-0\n").repeated(400) + "South,Oak,Fir,2-0";
    QVERIFY(readingOf(file).endsWith("; South: Oak 2-0 Fir"));
}

void TestImportShapes::tooManyEventsCanBeGroups()
{
    QByteArray file = "Season,Home,Away,Score";
    for (int season = 0; season <= limits::events; ++season)
        file += ("\nS" + QByteArray::number(season) + ",Ash,Elm,1-0").repeated(3);
    QVERIFY(readingOf(file).endsWith("limit --column group=#1 --column ignore=#1"));
}

PODIUM_TEST(TestImportShapes)
#include "tst_importshapes.moc"
