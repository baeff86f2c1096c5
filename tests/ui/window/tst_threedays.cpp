#include "tests/support/builders.h"
#include "tests/support/suite.h"
#include "tests/ui/desk.h"
#include "ui/models/crosstablemodel.h"

#include <QComboBox>
#include <QLineEdit>

using namespace podium;
using namespace podium::test;

namespace {

constexpr int olympiadPupils = 600;

// A line for each number from 1.
QString numberedLines(const QString &pattern, int count)
{
    QString lines;
    for (int number = 1; number <= count; ++number)
        lines += pattern.arg(number) + u'\n';
    return lines;
}

Answer byCreating(const QString &title, const QString &names)
{
    return [title, names](QDialog &) {
        typeKeys(title + u'\t');
        pasteText(names);
        pressKey(Qt::CTRL | Qt::Key_Return);
    };
}

Answer byNamingEntrant(const QString &name, const QString &furtherKeys)
{
    return [name, furtherKeys](QDialog &dialog) {
        fieldOf<QComboBox>(dialog, "Entrant").setFocus();
        pressKey(Qt::CTRL | Qt::Key_A);
        typeKeys(name + furtherKeys);
    };
}

qint64 stillMissing(const Desk &desk)
{
    return desk.workspace().standings().table().missing;
}

// The rows of the two teams under the cursor.
std::pair<int, int> sidesAtCursor(const Desk &desk)
{
    const Match match = matchesOf(desk.contest()).at(desk.workspace().editors().selectedMatches().at(0));
    const Entrants &teams = desk.contest().entrants;
    return {teams.rowOf(match.home.entrant), teams.rowOf(match.away.entrant)};
}

// The team with the lower number wins, but the first two draw.
void typeScores(const Desk &desk, int count)
{
    for (int typed = 0; typed < count; ++typed) {
        const auto [home, away] = sidesAtCursor(desk);
        const QString decided = home < away ? "2-0\n" : "0:2\n";
        typeKeys(home + away == 1 ? "1 1\n" : decided);
    }
}

// The fencer with the lower number wins, to the last empty cell of the pool.
void fenceThePool(const Desk &desk)
{
    const auto *sheet = qobject_cast<CrossTableModel *>(desk.view().editorModel());
    pressKey(Qt::CTRL | Qt::Key_G);
    for (int typed = 0; typed < 42 && desk.view().currentIndex().data().toString().isEmpty(); ++typed) {
        const QModelIndex cell = desk.view().currentIndex();
        const bool wins = sheet->square().entrantAt(cell.row()) < sheet->square().entrantAt(cell.column());
        typeKeys(wins ? "V\n" : "3\n");
    }
}

QList<qsizetype> poolSizes(const Contest &competition)
{
    QList<qsizetype> sizes;
    for (const GroupId pool : competition.groupsInUse())
        sizes.append(rowsByGroup(MatchContest(competition))[pool.value].members.size());
    std::ranges::sort(sizes, std::greater());
    return sizes;
}

// Every script once, in no order, but for those of pupils 7, 8 and 9. Only pupil 321 has full marks.
void typeThePile()
{
    for (int script = 0; script < olympiadPupils; ++script) {
        const int pupil = (script * 277 % olympiadPupils) + 1;
        if (pupil < 7 || pupil > 9)
            typeKeys(QString("%1\n%2\n").arg(pupil).arg(pupil == 321 ? 100 : pupil % 90));
    }
}

} // namespace

class TestThreeDays : public QObject
{
    Q_OBJECT

private slots:
    void youthLeagueSeason();
    void fencingClubEvening();
    void olympiadOfSixHundred();
};

void TestThreeDays::youthLeagueSeason()
{
    Desk desk;
    desk.press(Qt::CTRL | Qt::Key_N, {byCreating("Youth League", numberedLines("Team %1", 9))});
    QVERIFY(desk.workspace().isOpen());
    QCOMPARE(matchesOf(desk.contest()).size(), 72);
    QCOMPARE(matchesOf(desk.contest()).last().round, 18);
    QCOMPARE(desk.banner(), "No results yet");

    // The first Sunday, with one score the wrong way round.
    const auto [home, away] = sidesAtCursor(desk);
    typeKeys(home < away ? "0-2\n" : "2-0\n");
    typeScores(desk, 3);
    pressKey(Qt::Key_Up, 4);
    desk.press(Qt::CTRL | Qt::Key_T);
    QCOMPARE(desk.view().currentIndex().data(Qt::EditRole).toString(), home < away ? "2-0" : "0-2");

    // The second is rained off, and played at the end.
    desk.press(Qt::CTRL | Qt::Key_G);
    desk.choose(Action::PostponeRound);
    QCOMPARE(std::ranges::count(matchesOf(desk.contest()), MatchStatus::Postponed, &Match::status), 4);
    desk.press(Qt::CTRL | Qt::Key_G);
    QCOMPARE(desk.view().currentIndex().row(), 8);
    typeScores(desk, 64);
    QCOMPARE(stillMissing(desk), 4);
    desk.press(Qt::CTRL | Qt::Key_G);
    typeScores(desk, 4);
    QCOMPARE(stillMissing(desk), 0);

    for (int row = 8; row < 72 && sidesAtCursor(desk) != std::pair(7, 6); ++row)
        pressKey(Qt::Key_Down);
    desk.choose(Action::Walkover, {byTyping("\n")});
    desk.choose(Action::Adjust, {byNamingEntrant("Team 3", "\t-7\tIneligible player\n")});
    desk.choose(Action::Withdraw, {byNamingEntrant("Team 9", "\n")});
    QVERIFY2(figures(desk.contest(), "points")
                 .startsWith(
                     "Team 1 38, Team 2 38, Team 4 24, Team 3 23, Team 5 18, Team 6 12, Team 8 3, Team 7 3"),
             qPrintable(figures(desk.contest(), "points")));
    QCOMPARE(desk.banner(), "Play-off needed: Team 1 and Team 2");

    desk.run([&] { clickButton(desk.window(), "Record…"); }, {[](QDialog &dialog) {
                 clickButton(dialog, "Down");
                 pressKey(Qt::CTRL | Qt::Key_Return);
             }});
    QCOMPARE(desk.banner(), "Team 2 are champions");

    desk.choose(Action::NextSeason,
                {byTyping("Next year\n"), byClicking("Save"), byChoosingFile(desk.path("season.podium"))});
    QVERIFY(bytesOf(desk.path("season.podium")).contains("Ineligible player"));
    QCOMPARE(desk.contest().entrants.name(0), "Team 2");
    QCOMPARE(matchesOf(desk.contest()).size(), 56);
    QCOMPARE(desk.banner(), "No results yet");
}

void TestThreeDays::fencingClubEvening()
{
    Desk desk;
    desk.run([] { typeKeys("\t\t\n"); }, {byCreating("Club night", numberedLines("Fencer %1", 13))});
    QVERIFY(desk.workspace().isOpen());
    QCOMPARE(poolSizes(desk.contest()), QList<qsizetype>({7, 6}));

    const QModelIndex first = desk.view().currentIndex();
    typeKeys("V\n");
    QCOMPARE(desk.view().currentIndex(), first.sibling(first.column(), first.row()));
    typeKeys("3\n");
    // Won on priority.
    const int levelBout = desk.workspace().editors().selectedMatches().at(0);
    typeKeys("V4\n4\n");
    const QList<Match> fenced = matchesOf(desk.contest());
    QCOMPARE(fenced[levelBout].home.claim, Claim::Won);
    QVERIFY(fenced[levelBout].home.score == fenced[levelBout].away.score);
    QCOMPARE(desk.workspace().standings().table().entered, 2);

    desk.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N, {[](QDialog &) {
                   typeKeys("Fencer 14");
                   pressKey(Qt::CTRL | Qt::Key_Return);
               }});
    QCOMPARE(poolSizes(desk.contest()), QList<qsizetype>({7, 7}));
    QCOMPARE(stillMissing(desk), 40);
    QVERIFY(matchesOf(desk.contest()).contains(fenced[levelBout]));

    fenceThePool(desk);
    desk.choose(Action::Withdraw, {byNamingEntrant("Fencer 11", "\n")});
    QTest::keyClick(&fieldOf<QComboBox>(desk.workspace().editors(), "Group"), Qt::Key_Down);
    fenceThePool(desk);

    const Table &table = desk.workspace().standings().table();
    QVERIFY(table.spansGroups);
    QVERIFY(table.finished);
    QCOMPARE(table.placed, 13);
    QVERIFY2(desk.standings().startsWith("1 Fencer 1, 2 Fencer 2,"), qPrintable(desk.standings()));
    // Neither won a bout, but Fencer 14 had one fewer to lose.
    QVERIFY(desk.standings().endsWith("12 Fencer 14, 13 Fencer 13, - Fencer 11"));
    QVERIFY(desk.document().ranked().checks.isEmpty());
}

void TestThreeDays::olympiadOfSixHundred()
{
    Desk desk;
    desk.open(
        desk.write("roster.csv", ("ID,Name\n" + numberedLines("%1,Pupil %1", olympiadPupils)).toUtf8()));
    QVERIFY(desk.workspace().isOpen());
    desk.choose(Action::AddSubject, {byTyping("Maths\n")});
    desk.choose(Action::AddSubject, {byTyping("Physics\n")});
    desk.choose(Action::Maxima, {byTyping("100\n")});
    QCOMPARE(stillMissing(desk), 2 * olympiadPupils);

    desk.press(Qt::CTRL | Qt::Key_M);
    typeKeys("7\n580\n");
    QVERIFY(fieldOf<QLineEdit>(desk.window(), "Mark").hasFocus());
    QVERIFY(wordsIn(desk.workspace().editors()).contains("580"));
    QCOMPARE(stillMissing(desk), 2 * olympiadPupils);
    typeKeys("58\n");
    typeThePile();
    QCOMPARE(stillMissing(desk), olympiadPupils + 2);

    desk.press(Qt::CTRL | Qt::Key_1);
    pressKey(Qt::CTRL | Qt::Key_Home);
    pressKey(Qt::Key_Right);
    pasteText(QString("50\r\n").repeated(olympiadPupils));
    QCOMPARE(stillMissing(desk), 2);

    QTest::keyClick(&fieldOf<QComboBox>(desk.window(), "Missing marks"), Qt::Key_Down);
    const EditorModel &sheet = *desk.view().editorModel();
    QCOMPARE(sheet.rowCount(), 2);
    QVERIFY(sheet.headerData(0, Qt::Vertical).toString().endsWith("Pupil 8"));
    pressKey(Qt::SHIFT | Qt::Key_Down);
    desk.press(Qt::CTRL | Qt::SHIFT | Qt::Key_A);
    QVERIFY(subjectsOf(desk.contest()).first().marks[8].isAbsent());
    QCOMPARE(stillMissing(desk), 0);
    QCOMPARE(desk.banner(), "Pupil 321 is the champion");
}

PODIUM_TEST(TestThreeDays)
#include "tst_threedays.moc"
