#include "core/base/files.h"
#include "core/file/podiumreader.h"
#include "core/file/podiumwriter.h"
#include "tests/support/builders.h"
#include "tests/support/festival.h"
#include "tests/support/readings.h"
#include "tests/support/shorthand.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QTemporaryDir>

using namespace podium;
using namespace podium::test;

namespace {

// These files stand for what released versions saved. Never edit one; add another.
QByteArray keptSample(const QString &name)
{
    return readFile(PODIUM_SOURCE_DIR "/tests/files/podium/" + name + ".podium").value();
}

} // namespace

class TestPodiumFile : public QObject
{
    Q_OBJECT

private slots:
    void opensALeagueOfVersion1();
    void opensAMarkSheetOfVersion1();
    void opensEventsOfVersion2();
    void opensAWholeDayOfVersion2();
    void refusesEventsThatCannotBeToldApart();
    void savesEverythingThatItOpens();
    void refusesDamage_data();
    void refusesDamage();
    void refusesAFileCutShortAnywhere();
    void savesWhatVersion2Added();
};

void TestPodiumFile::opensALeagueOfVersion1()
{
    const Competition file = parsePodiumFile(keptSample("version-1-league")).value();
    const MatchContest league(soleContest(file));
    QCOMPARE(file.title, "Sample \"league\"");
    QCOMPARE(contentOf(league), "Ashby 24-17 OT (4-2 tries) (1-0 bonus) Müllheim [round 1 East 2024-09-07], "
                                "Müllheim D0.5-V0.5 SO Ashby [round 2 East], Ashby postponed 北湖 [round 3], "
                                "北湖 3-0 void Fir Vale [West], Fir Vale w/o home Ashby, "
                                "Müllheim double forfeit Fir Vale, 北湖 v Müllheim");
    QCOMPARE(league.matches().last().id.value, 9);
    QVERIFY((league.entrantAt(0) == Entrant{{1}, {{1}}, {"Ashby", "007", "North", "U15"}}));
    QVERIFY((league.entry(2) == Entry{{2}, true, Withdrawal::Annul}));
    QVERIFY(league.entry(1).withdrawal == Withdrawal::Keep);
    QVERIFY(league.entry(3).withdrawal == Withdrawal::Forfeit);

    const Rulings &rulings = league.rulings();
    QCOMPARE(league.play().legs, 2);
    QVERIFY(rulings.isFinal);
    QVERIFY((rulings.adjustments == QList<Adjustment>{{{2}, Decimal::fromMillionths(-1'500'000), "late"}}));
    QVERIFY((rulings.decisions.value(0) == Decision{{EntrantId{2}, EntrantId{1}}, DecisionKind::PlayOff}));
    QVERIFY((rulings.awardOverrides.value(0) == AwardOverride{{4}, "Cup"}));

    const MatchRules &rules = league.rules();
    const auto whole = Decimal::whole;
    QCOMPARE(rules.name, "house rules");
    QVERIFY(rules.sport.name == "rugby" && rules.acrossGroups && rules.drawsAllowed);
    QVERIFY((rules.points == Points{whole(4), whole(2), whole(0), whole(3), whole(1), whole(-1)}));
    QVERIFY((rules.order.value(1)
             == Criterion{Measure::HeadToHead,
                          {},
                          {Measure::Points, Measure::Difference},
                          Reapply::AfterAll,
                          Mutual::All,
                          true}));
    QVERIFY((rules.bonus == Bonus{4, 7}));
    QVERIFY((rules.walkover == WinnerAndLoser{whole(28), whole(0)}));
    QVERIFY((rules.zones.value(0) == Zone{"Down", true, 1}));
    QCOMPARE(rules.marginCap, 50);
}

void TestPodiumFile::opensAMarkSheetOfVersion1()
{
    const Competition file = parsePodiumFile(keptSample("version-1-marks")).value();
    const MarkContest sheet(soleContest(file));
    const auto at = [](int minute) {
        return QDateTime::fromString("2024-09-07T10:00:00Z", Qt::ISODate).addSecs(minute * 60);
    };
    QCOMPARE(contentOf(sheet), "Maths|less Sprint: Ana 71.5 999999999.999999, Ben absent -0.000001, Cai - 0");
    QVERIFY((sheet.subjects()[0].heading == SubjectHeading{{1}, "Maths", Decimal::whole(100), false}));
    QVERIFY((sheet.subjects()[1].heading == SubjectHeading{{3}, "Sprint", {}, true}));
    QVERIFY((file.publishing == Publishing{{10, true}, "Well done", "\x89PNG"}));
    QVERIFY((file.history.value(1) == HistoryEntry{2, at(5), "Ana, Maths", "70", "71.5"}));
    QCOMPARE(file.printouts.value(0).revision, 1);
    QCOMPARE(file.highestPrintedRevision, 2);
    QCOMPARE(file.printouts.value(0).when, at(2));
    QCOMPARE(contentOf(contestOf(file.printouts.value(0).event, sheet.stage.id).value()), "Maths: Ana 70");

    const MarkRules &rules = sheet.rules();
    QVERIFY(rules.absent == AbsencePolicy::Average);
    QCOMPARE(rules.order.value(1).column, "Maths");
    QCOMPARE(rules.weightOf(0).toString(), "1.5");
    QCOMPARE(rules.weightOf(1).toString(), "0.8");
    QCOMPARE(rules.teamSize, 2);
    QCOMPARE(rules.awards.size(), 4);
    QVERIFY((rules.awards.first() == Award{"Gold", AwardBasis::AtLeast, Decimal::whole(1), 12}));
}

void TestPodiumFile::opensEventsOfVersion2()
{
    const Competition file = parsePodiumFile(keptSample("version-2-events")).value();
    QCOMPARE(file.title + ": " + file.events.first().name + ", " + file.events.last().name, "Day: U10, Quiz");
    const MatchContest league(file.contest(file.stages().first()));
    QCOMPARE(contentOf(league), "Castle 1-1 (4-3 pens) Mill [round 1 A], Park v Weir [round 1 B]");
    QVERIFY(league.entry(3).guest);
    QCOMPARE(league.nextEntrantId().value, 10);
    QCOMPARE(league.nextMatchId().value, 6);

    const StageRef quiz = file.stages().last();
    QCOMPARE(contentOf(file.contest(quiz)), "Maths: Ana [007 North] 71.5, Ben [008 South] absent");
    QVERIFY((file.publishing.privacy == Privacy{0, true, {"School"}}));
    QCOMPARE(file.printouts.size(), 1);
    QCOMPARE(contentOf(contestOf(file.printoutOf(quiz.event)->event, quiz.stage).value()),
             "Maths: Ana [007 North] 70, Ben [008 South] absent");
}

void TestPodiumFile::opensAWholeDayOfVersion2()
{
    const Competition file = parsePodiumFile(keptSample("version-2-day")).value();
    const QList<StageRef> stages = file.stages();
    QCOMPARE(stages.size(), 6);
    const auto figuresOf = [&](int stage, const char *column) {
        return figures(file.contest(stages[stage]), column);
    };
    // Cedar beat Ash on penalties, and the final is still to come.
    QVERIFY(places(file.contest(stages[1])).endsWith("Elm, 3 Ash, 3 Birch"));
    QVERIFY(!rank(file.contest(stages[1])).tables.first().finished);
    QCOMPARE(slotOf(file, 1), "10:00 Top");
    QCOMPARE(file.day.date, QDate(2026, 9, 27));
    QCOMPARE(file.day.breaks.size(), 1);
    // The means of three judges and of two: 22/3 + 25/3, and 7 + 7.5.
    QCOMPARE(figuresOf(2, "total"), "Oven 15.667, Kite 14.500");
    // Each drops its worst race, which for Tern is a DNF.
    QCOMPARE(figuresOf(3, "total"), "Tern 2, Skua 3, Auk 5");
    // With jokers and a penalty both have 20, and the Foxes' guess is nearer.
    QCOMPARE(figuresOf(4, "total"), "Foxes 20, Owls 20");
    QCOMPARE(places(file.contest(stages[4])), "1 Foxes, 2 Owls");
    QCOMPARE(contentOf(file.contest(stages[5])), "less 100m: Ana 12.90, Ben DSQ, Cai 1:02.41");
    QCOMPARE(places(file.contest(stages[5])), "1 Ana, 2 Cai, - Ben");
}

void TestPodiumFile::refusesEventsThatCannotBeToldApart()
{
    for (const char *name : {R"("u10")", R"("")"})
        QVERIFY(refusal(parsePodiumFile(keptSample("version-2-events").replace(R"("Quiz")", name)))
                    .contains("“events”"));
    QVERIFY(refusal(parsePodiumFile(keptSample("version-2-events").replace(R"("round-robin")", R"("swiss")")))
                .contains("“play”"));
}

void TestPodiumFile::savesEverythingThatItOpens()
{
    const QTemporaryDir folder;
    for (const char *name : {"version-1-league", "version-1-marks", "version-2-events", "version-2-day"}) {
        const Competition competition = parsePodiumFile(keptSample(name)).value();
        QVERIFY(savePodiumFile(folder.filePath("saved.podium"), competition));
        QVERIFY(importFile(folder.filePath("saved.podium")).competition == competition);
    }
}

void TestPodiumFile::refusesDamage_data()
{
    QTest::addColumn<QString>("from");
    QTest::addColumn<QString>("to");
    QTest::addColumn<QString>("cause");
    QTest::newRow("newer version") << "\"version\": 1" << "\"version\": 99" << "newer Podium";
    QTest::newRow("no version") << "\"version\"" << "\"v\"" << "“version”";
    QTest::newRow("other JSON") << "\"podium\"" << "\"other\"" << "not a Podium";
    QTest::newRow("short column") << "\"U15\"," << "" << "“category”";
    QTest::newRow("ids out of order") << "[1,2,4,7]" << "[2,1,4,7]" << "“id”";
    QTest::newRow("unknown entrant") << "[1,2,1,4,7" << "[3,2,1,4,7" << "“entrant”";
    QTest::newRow("meets itself") << "[1,2,1,4,7" << "[2,2,1,4,7" << "“entrant”";
    QTest::newRow("unknown group") << "[1,1,2,0]" << "[1,1,3,0]" << "“group”";
    QTest::newRow("unknown status") << "\"postponed\"" << "\"delayed\"" << "“status”";
    QTest::newRow("negative score") << "[24," << "[-24," << "“score”";
    QTest::newRow("huge score") << "[24," << "[1e300," << "“score”";
    QTest::newRow("no such day") << "2024-09-07" << "2024-09-31" << "“date”";
    QTest::newRow("unknown rule") << "\"scored\"" << "\"luck\"" << "luck";
}

void TestPodiumFile::refusesDamage()
{
    QFETCH(QString, from);
    QFETCH(QString, to);
    QFETCH(QString, cause);
    const auto opened = parsePodiumFile(keptSample("version-1-league").replace(from.toUtf8(), to.toUtf8()));
    QVERIFY(!opened);
    QVERIFY2(opened.error().message.contains(cause), qPrintable(opened.error().message));
}

void TestPodiumFile::refusesAFileCutShortAnywhere()
{
    const QByteArray whole = keptSample("version-1-marks").trimmed();
    for (qsizetype size = 0; size < whole.size(); ++size)
        QVERIFY(!parsePodiumFile(whole.first(size)));
}

void TestPodiumFile::savesWhatVersion2Added()
{
    for (const QString &name : presetNames()) {
        const AnyRules rules = preset(name);
        Competition competition = competitionOf(
            rules.visit(
                [](const MatchRules &typed) -> Contest { return matches("A 1-1 (14-13 pens) B", typed); },
                [](const MarkRules &typed) -> Contest { return marks("A 1", typed); }),
            "Bell \a");
        competition.publishing = {.privacy = {3, true, {"Club", "数学"}}, .webPage = QUuid::createUuid()};
        QBuffer file;
        QVERIFY(file.open(QIODevice::WriteOnly) && writePodiumFile(file, competition));
        QVERIFY2(parsePodiumFile(file.data()) == competition, qPrintable(name));
    }
}

PODIUM_TEST(TestPodiumFile)
#include "tst_podiumfile.moc"
