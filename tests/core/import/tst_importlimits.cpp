#include "core/base/limits.h"
#include "core/import/rows/csv.h"
#include "tests/support/builders.h"
#include "tests/support/readings.h"
#include "tests/support/suite.h"

#include <QTemporaryFile>

using namespace podium;
using namespace podium::test;

class TestImportLimits : public QObject
{
    Q_OBJECT

private slots:
    void refusesContestText_data();
    void refusesContestText() { checkRefusal(); }
    void readsContestTextAsTheRulesSay();
    void takesTheMostColumnsAndNoMore();
    void refusesALongCell();
    void refusesTooManyRows();
    void refusesALargeFileUnread();
    void takesTheMostGroupsAndNoMore();
    void refusesAWideCrossTableUnread();
    void refusesTooManyJudges();
    void stopsListingProblems();
    void canBeCancelled();
    void namesWhatItCannotRead();
};

void TestImportLimits::refusesContestText_data()
{
    addRefusalColumns();
    QTest::newRow("two billion claimed") << "2000000000\n0 1\n1 0" << 1 << "number of entrants";
    QTest::newRow("five million claimed") << "5000000\n0 1\n1 0" << 4 << "the number found is 2";
    QTest::newRow("too many rows") << "1\n0\n0" << 3 << "the number found is 2";
    QTest::newRow("short row") << "2\n70 80\n60" << 3 << "but found 1";
    QTest::newRow("typo") << "2\n70 80\n60 7O" << 3 << "not a number";
    QTest::newRow("negative goals") << "2\n0 1\n-1 0" << 3 << "negative";
}

void TestImportLimits::readsContestTextAsTheRulesSay()
{
    QCOMPARE(readingOf("2\r\n0 3\r\n1 0\r\n"), "1 3-1 2");
    QCOMPARE(readingOf("2\n0 3\n1 0", {.rules = preset("total")}), "Subject 1|Subject 2: 1 0 3, 2 1 0");
}

void TestImportLimits::takesTheMostColumnsAndNoMore()
{
    QByteArray header = "Name";
    for (int column = 1; column < limits::columns; ++column)
        header += ",Q" + QByteArray::number(column);
    const QByteArray row = "\nAna" + QByteArray(",7").repeated(limits::columns - 1);
    QCOMPARE(subjectsOf(imported(header + row)).size(), limits::columns - 1);
    QCOMPARE(readingOf(header + row + ",7"), "Line 2: there are more than 4000 columns, which is the limit");
}

void TestImportLimits::refusesALongCell()
{
    const QByteArray start = "Name,Maths\nAna,7\n";
    QCOMPARE(imported(start + QByteArray(limits::cellBytes, 'n') + ",8").entrants.size(), 2);
    QVERIFY(readingOf(start + QByteArray(limits::cellBytes + 1, 'n') + ",8")
                .startsWith("Line 3: a cell is longer"));
}

void TestImportLimits::refusesTooManyRows()
{
    CsvReader reader(QByteArray("7\n").repeated(limits::rows + 1), ',');
    int rows = 0;
    while (reader.next())
        ++rows;
    QCOMPARE(rows, limits::rows);
    QVERIFY(reader.problem().value().message.contains("limit"));
}

void TestImportLimits::refusesALargeFileUnread()
{
    QTemporaryFile file;
    QVERIFY(file.open() && file.resize(limits::fileBytes + 1));
    QVERIFY(listOf(importFile(file.fileName()).errors).contains("larger than 1000 MB"));
}

void TestImportLimits::takesTheMostGroupsAndNoMore()
{
    for (const auto &[header, line] : {std::pair("Group,Home,Away,Score\n", "G%1,Ash %1,Elm %1,1-0\n"),
                                       std::pair("Group,Name,Maths\n", "G%1,Pupil %1,7\n")}) {
        QByteArray file = header;
        for (int group = 1; group <= limits::groups; ++group)
            file += QString(line).arg(group).toUtf8();
        QCOMPARE(imported(file).groups().names.size(), limits::groups);
        QCOMPARE(readingOf(file + QString(line).arg(0).toUtf8()),
                 "Line 30002: there are more than 30000 groups, which is the limit");
    }
}

void TestImportLimits::refusesAWideCrossTableUnread()
{
    QByteArray file;
    for (int team = 0; team <= limits::crossTableEntrants; ++team)
        file += ",T" + QByteArray::number(team);
    for (int team = 0; team <= limits::crossTableEntrants; ++team)
        file += "\nT" + QByteArray::number(team) + (team == 0 ? ",,1-0" : ",1-0");
    QCOMPARE(readingOf(file, {.layout = Layout::CrossTable}),
             "Line 1: a cross-table can have at most 2000 entrants");
}

void TestImportLimits::refusesTooManyJudges()
{
    QByteArray file = "Entry,Judge,Idea\n";
    for (int judge = 0; judge <= limits::judges; ++judge)
        file += "Maze,Judge " + QByteArray::number(judge) + ",7\n";
    QCOMPARE(readingOf(file), "a sheet can have at most 200 judges");
}

void TestImportLimits::stopsListingProblems()
{
    const Import import = importBytes("Home,Away,Score\n" + QByteArray("Ash,Ash,1-0\n").repeated(5000), {});
    QCOMPARE(import.errors.size(), 1001);
    QVERIFY(import.errors.last().message.contains("too many problems"));
}

void TestImportLimits::canBeCancelled()
{
    Progress progress;
    progress.cancel();
    const QByteArray file = "Home,Away,Score\n" + QByteArray("Ash,Elm,1-0\n").repeated(5000);
    QCOMPARE(listOf(importBytes(file, {}, {}, &progress).errors), "cancelled");
    QVERIFY(progress.percent() > 0);
}

void TestImportLimits::namesWhatItCannotRead()
{
    QVERIFY(readingOf("\xD0\xCF\x11\xE0").contains("damaged"));
    QVERIFY(readingOf("%PDF-1.7").contains("PDF"));
    QVERIFY(readingOf("<!DOCTYPE html>").contains("web page"));
    QVERIFY(readingOf(QByteArray(64, '\0')).contains("not a text file"));
    QCOMPARE(readingOf(" \n\n"), "there is nothing in it");
}

PODIUM_TEST(TestImportLimits)
#include "tst_importlimits.moc"
