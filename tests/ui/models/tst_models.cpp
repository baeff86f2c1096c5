#include "core/editing/entrantedits.h"
#include "core/editing/subjectedits.h"
#include "tests/support/builders.h"
#include "tests/support/suite.h"
#include "ui/document/document.h"
#include "ui/models/crosstablemodel.h"
#include "ui/models/entrantsmodel.h"
#include "ui/models/marksheetmodel.h"
#include "ui/models/matchlistmodel.h"
#include "ui/models/previewmodel.h"
#include "ui/models/roles.h"
#include "ui/models/standingsmodel.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace podium;
using namespace podium::test;

namespace {

const int scoreColumn = MatchListModel::columnOf(MatchField::Result);
const int homeColumn = MatchListModel::columnOf(MatchField::Home);

// A model over its own document, under Qt's tester.
template <typename Model>
struct Bench
{
    explicit Bench(const Contest &competition)
        : document(competitionOf(competition))
    {
    }

    Result<void> type(int row, int column, const QString &text)
    {
        return model.type(model.index(row, column), text);
    }
    QItemSelection block(int top, int left, int bottom, int right) const
    {
        return {model.index(top, left), model.index(bottom, right)};
    }
    // "1-0||2-2" for three rows, with commas between columns.
    QString cells(int left, int right) const
    {
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row) {
            QStringList texts;
            for (int column = left; column <= right; ++column)
                texts.append(model.index(row, column).data(Qt::EditRole).toString());
            rows.append(texts.join(u','));
        }
        return rows.join(u'|');
    }
    QString cells(int column) const { return cells(column, column); }
    int steps() { return document.undoGroup().activeStack()->index(); }
    void undo() { document.undoGroup().undo(); }

    Document document;
    Model model{document};
    QAbstractItemModelTester tester{&model};
};

void showStandingsOf(StandingsModel &model, const Contest &competition)
{
    model.setTable(rank(competition).tables.first(), competition.rules());
}

} // namespace

class TestModels : public QObject
{
    Q_OBJECT

private slots:
    void matchListTakesAndUndoesScores();
    void matchListFiltersAndSortsOnlyOnRequest();
    void matchListPastesAndClearsInOneStep();
    void crossTableShowsTheSameResultsAsTheList();
    void crossTablePastesNewMatchesInOneStep();
    void crossTableFollowsItsEntrants();
    void poolHasItsFiguresBesideIt();
    void markSheetPastesAndClearsInOneStep();
    void markSheetLinesUpItsDecimals();
    void markSheetRefusesABadBlockWhole();
    void markSheetFiltersSortsAndLosesASubject();
    void entrantsAreRenamedSortedAndRemoved();
    void standingsKeepTheSelectionAndNeverReset();
    void previewMarksTheFaultyRow();
};

void TestModels::matchListTakesAndUndoesScores()
{
    const MatchContest start = matches("A 1-0 B, B v C, C v A");
    Bench<MatchListModel> list(start);
    QCOMPARE(list.model.firstMissing(), list.model.index(1, scoreColumn));
    QVERIFY(list.type(1, scoreColumn, "2:1"));
    QVERIFY(list.type(2, scoreColumn, "0 3"));
    QVERIFY(!list.type(0, scoreColumn, "lots"));
    QCOMPARE(list.cells(scoreColumn), "1-0|2-1|0-3");
    list.undo();
    list.undo();
    QCOMPARE(list.cells(scoreColumn), "1-0||");
    QVERIFY(list.document.competition() == competitionOf(start));
    QVERIFY(!list.document.isModified());
}

void TestModels::matchListFiltersAndSortsOnlyOnRequest()
{
    Bench<MatchListModel> list(matches("A 1-0 B, B v C, C v A"));
    list.model.setFilter({.missingOnly = true});
    QVERIFY(list.type(0, scoreColumn, "2-1"));
    QCOMPARE(list.cells(homeColumn, scoreColumn), "B,2-1|C,");
    list.model.setFilter({});
    list.model.sort(homeColumn, Qt::DescendingOrder);
    QVERIFY(list.type(0, scoreColumn, "4-4"));
    QCOMPARE(list.cells(homeColumn, scoreColumn), "C,4-4|B,2-1|A,1-0");
    list.model.sort(-1, Qt::AscendingOrder);
    QCOMPARE(list.cells(homeColumn, scoreColumn), "A,1-0|B,2-1|C,4-4");
    list.model.setFilter({.text = "nobody"});
    QCOMPARE(list.model.rowCount(), 0);
}

void TestModels::matchListPastesAndClearsInOneStep()
{
    Bench<MatchListModel> list(matches("A v B, B v C, C v A"));
    QVERIFY(list.model.paste(list.block(0, scoreColumn, 0, scoreColumn), "1-0\r\n2-0\r\n3-0\r\n"));
    QCOMPARE(list.steps(), 1);
    QVERIFY(list.model.fill(list.block(0, 0, 1, scoreColumn + 1), {}, "Clear"));
    QCOMPARE(list.cells(homeColumn, scoreColumn), "A,|B,|C,3-0");
    list.undo();
    QCOMPARE(list.cells(scoreColumn), "1-0|2-0|3-0");
}

void TestModels::crossTableShowsTheSameResultsAsTheList()
{
    Bench<MatchListModel> list(matches("A 1-0 B, B v C, C v A"));
    CrossTableModel square(list.document);
    const QAbstractItemModelTester tester(&square);
    QVERIFY(!square.flags(square.index(1, 1)).testFlag(Qt::ItemIsEditable));
    QCOMPARE(toneOf(square.index(0, 1).data(ToneRole)), Tone::Win);
    QCOMPARE(toneOf(square.index(1, 0).data(ToneRole)), Tone::Loss);
    QVERIFY(square.type(square.index(2, 1), "3-1"));
    QCOMPARE(list.cells(scoreColumn), "1-0|1-3|");
    list.undo();
    QCOMPARE(square.index(2, 1).data().toString(), "");
}

void TestModels::crossTablePastesNewMatchesInOneStep()
{
    Bench<CrossTableModel> square(matches("A 1-0 B, C 2-2 D"));
    const QString before = square.cells(0, 3);
    QVERIFY(!square.model.paste(square.block(0, 2, 0, 2), "1-1\tlots"));
    QCOMPARE(square.cells(0, 3), before);
    QVERIFY(square.model.paste(square.block(0, 2, 0, 2), "1-1\t2-0\n0-3\t4-0"));
    QCOMPARE(square.cells(0, 1), ",1-0|0-1,|1-1,3-0|0-2,0-4");
    QVERIFY(square.model.fill(square.block(0, 0, 3, 3), {}, "Clear"));
    QCOMPARE(square.cells(0, 1), ",|,|,|,");
    QCOMPARE(square.steps(), 2);
    square.undo();
    square.undo();
    QCOMPARE(square.cells(0, 3), before);
    QCOMPARE(matchesOf(square.document.contest()).size(), 2);
}

void TestModels::poolHasItsFiguresBesideIt()
{
    Bench<CrossTableModel> pool(matches("A V-3 B, B V4-2 C, C v A", matchPreset("fencing")));
    QCOMPARE(pool.model.headerData(6, Qt::Horizontal, Qt::DisplayRole), "Ind");
    QCOMPARE(pool.cells(3, 6), "1,5,3,+2|1,7,7,0|0,2,4,-2");
    QVERIFY(pool.model.type(pool.model.index(2, 0), "V-0"));
    QCOMPARE(pool.cells(3, 6), "1,5,8,-3|1,7,7,0|1,7,4,+3");
    QVERIFY(!pool.model.flags(pool.model.index(0, 3)).testFlag(Qt::ItemIsEditable));
    QVERIFY(!pool.model.paste(pool.block(0, 2, 0, 2), "2\tV"));
    QCOMPARE(pool.model.matchRows(pool.block(0, 2, 0, 6)), QList<int>{2});
}

void TestModels::crossTableFollowsItsEntrants()
{
    Bench<CrossTableModel> square(matches("A 1-0 B, B 2-0 C, C 3-0 A"));
    // A view may read any cell up to the moment of a reset.
    QStringList lastSeen;
    connect(&square.model, &QAbstractItemModel::modelAboutToBeReset, this,
            [&] { lastSeen.append(square.cells(0, 1)); });
    square.document.submit("Remove", removeEntrants(square.document.contest(), {0}));
    QCOMPARE(square.cells(0, 1), ",2-0|0-2,");
    square.undo();
    QCOMPARE(square.cells(0, 2), ",1-0,0-3|0-1,,2-0|3-0,0-2,");
    QCOMPARE(lastSeen, QStringList({",1-0|0-1,|3-0,0-2", ",2-0|0-2,"}));
}

void TestModels::markSheetPastesAndClearsInOneStep()
{
    Bench<MarkSheetModel> sheet(marks("A 1 -, B - -, C - -"));
    QVERIFY(sheet.model.paste(sheet.block(1, 0, 1, 0), "2\t3\n4\t5\n"));
    QCOMPARE(sheet.cells(0, 1), "1,|2,3|4,5");
    QCOMPARE(sheet.model.copy(sheet.block(1, 0, 2, 1)).trimmed(), "2\t3\n4\t5");
    QVERIFY(sheet.model.paste(sheet.block(0, 1, 2, 1), "9"));
    QCOMPARE(sheet.cells(0, 1), "1,9|2,9|4,9");
    QVERIFY(sheet.model.fill(sheet.block(0, 0, 2, 1), {}, "Clear"));
    QCOMPARE(sheet.cells(0, 1), ",|,|,");
    QCOMPARE(sheet.steps(), 3);
    sheet.undo();
    QCOMPARE(sheet.cells(0, 1), "1,9|2,9|4,9");
}

void TestModels::markSheetLinesUpItsDecimals()
{
    QStringList pupils;
    for (int pupil = 1; pupil <= 60; ++pupil)
        pupils.append(QString("P%1 7 1").arg(pupil));
    Bench<MarkSheetModel> sheet(marks(pupils.join(", ") + ", Last 8.5 2"));
    const auto fractionIn = [&](int column) {
        return sheet.model.index(0, column).data(FractionRole).toString();
    };
    QCOMPARE(fractionIn(0), ".5");
    QCOMPARE(fractionIn(1), "");
    QVERIFY(sheet.type(1, 1, "2.25"));
    QCOMPARE(fractionIn(1), ".25");
}

void TestModels::markSheetRefusesABadBlockWhole()
{
    Bench<MarkSheetModel> sheet(marks("A 1, B 2"));
    const auto pasted = sheet.model.paste(sheet.block(0, 0, 0, 0), "7\nlots");
    QVERIFY(!pasted);
    QVERIFY(pasted.error().message.contains("Row 2"));
    QVERIFY(!sheet.model.paste(sheet.block(0, 0, 0, 0), "7\n8\n9"));
    QCOMPARE(sheet.cells(0), "1|2");
    QCOMPARE(sheet.steps(), 0);
}

void TestModels::markSheetFiltersSortsAndLosesASubject()
{
    Bench<MarkSheetModel> sheet(marks("A 2 -, B 3 30, C 1 10"));
    sheet.model.setFilter({.missingOnly = true});
    QCOMPARE(sheet.cells(0, 1), "2,");
    QVERIFY(sheet.type(0, 1, "20"));
    sheet.model.setFilter({});
    sheet.model.sort(1, Qt::AscendingOrder);
    QCOMPARE(sheet.model.headerData(0, Qt::Vertical, Qt::DisplayRole).toString(), "C");
    QVERIFY(sheet.type(0, 1, "99"));
    QCOMPARE(sheet.cells(1), "99|20|30");
    sheet.document.submit("Remove", removeSubject(MarkContest(sheet.document.contest()), 1).value());
    QCOMPARE(sheet.model.columnCount(), 1);
    sheet.undo();
    QCOMPARE(sheet.cells(0, 1), "2,20|3,30|1,99");
}

void TestModels::entrantsAreRenamedSortedAndRemoved()
{
    Bench<EntrantsModel> entrants(matches("B 1-0 C, C v A"));
    QVERIFY(!entrants.type(0, 0, "C"));
    QVERIFY(entrants.type(0, 0, "Rovers"));
    entrants.model.sort(0, Qt::AscendingOrder);
    QVERIFY(entrants.model.paste(entrants.block(0, 1, 0, 1), "1\tNorth\n2\tSouth"));
    QCOMPARE(entrants.cells(0, 2), "A,1,North|C,2,South|Rovers,,");
    QVERIFY(entrants.model.fill(entrants.block(0, 0, 2, EntrantsModel::statusColumn), {}, "Clear"));
    QCOMPARE(entrants.cells(0, 2), "A,,|C,,|Rovers,,");
    QCOMPARE(entrants.steps(), 3);
    QVERIFY(entrants.type(2, EntrantsModel::groupColumn, "East"));
    entrants.model.setFilter({.group = {1}});
    entrants.document.submit("Remove", removeEntrants(entrants.document.contest(), {0}));
    QCOMPARE(entrants.model.rowCount(), 0);
    entrants.undo();
    QCOMPARE(entrants.cells(0), "Rovers");
}

void TestModels::standingsKeepTheSelectionAndNeverReset()
{
    StandingsModel model;
    const QAbstractItemModelTester tester(&model);
    const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
    showStandingsOf(model, marks("A 3, B 2, C 1"));
    QItemSelectionModel selection(&model);
    selection.select(model.index(2, 0), QItemSelectionModel::Select | QItemSelectionModel::Rows);
    for (const auto &[sheet, row] :
         {std::pair("A 3, B 2, C 9", 0), std::pair("A 3 1, B 2 1, C 1 1, D 9 9", 3),
          std::pair("A 3, B 1, C 2", 1)}) {
        showStandingsOf(model, marks(sheet));
        QCOMPARE(model.index(row, StandingsModel::nameColumn).data().toString(), "C");
        QVERIFY(selection.isSelected(model.index(row, StandingsModel::nameColumn)));
        for (const QModelIndex &cell : selection.selectedIndexes())
            QCOMPARE(cell.row(), row);
    }
    showStandingsOf(model, marks("A 3, B 2"));
    QVERIFY(selection.selectedIndexes().isEmpty());
    QCOMPARE(resets.size(), 0);
}

void TestModels::previewMarksTheFaultyRow()
{
    PreviewModel model;
    const QAbstractItemModelTester tester(&model);
    const Import import = importBytes("Home,Away,Score\nA,B,1-0\nB,C,lots\nC,A,2-2\n", "results.csv", {});
    QCOMPARE(import.errors.size(), 1);
    model.setImport(import);
    const QModelIndex faulty = model.index(model.rowOf(import.errors.first().line), 2);
    QCOMPARE(model.headerData(faulty.row(), Qt::Vertical, Qt::DisplayRole).toInt(), 3);
    QCOMPARE(toneOf(faulty.data(ToneRole)), Tone::Faulty);
    QCOMPARE(toneOf(faulty.siblingAtRow(faulty.row() - 1).data(ToneRole)), Tone::Plain);
    model.setImport({});
    QCOMPARE(model.rowCount(), 0);
}

PODIUM_TEST(TestModels)
#include "tst_models.moc"
