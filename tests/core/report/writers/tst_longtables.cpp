#include "core/report/writers/output.h"
#include "tests/core/report/written.h"
#include "tests/support/builders.h"
#include "tests/support/suite.h"

#include <QBuffer>

using namespace podium;
using namespace podium::test;

namespace {

constexpr qsizetype longTableRows = 60'000;

// Rows said to be so long make three slabs, each worth two threads. Each row is its number, stored somewhere
// else.
Result<void> writeNumberedRows(QIODevice &device, Progress *progress = nullptr)
{
    Output out(device, progress);
    out.writeRows({longTableRows, 5'000,
                   [](qsizetype row) { return static_cast<int>(row * 7'919 % longTableRows); },
                   [](QByteArray &text, qsizetype row, int) {
                       text += QByteArray::number(row).leftJustified(99) + '\n';
                   }});
    return out.finish();
}

} // namespace

class TestLongTables : public QObject
{
    Q_OBJECT

private slots:
    void rowsFromTwoThreadsComeOutInOrder();
    void cancellingStopsTheWriting();
    void storedFiguresAreTheOnesShown();
};

void TestLongTables::rowsFromTwoThreadsComeOutInOrder()
{
    QBuffer file;
    QVERIFY(file.open(QIODevice::ReadWrite) && writeNumberedRows(file) && file.seek(0));
    for (qsizetype row = 0; row < longTableRows; ++row)
        QCOMPARE(file.readLine().trimmed(), QByteArray::number(row));
    QVERIFY(file.atEnd());
}

void TestLongTables::cancellingStopsTheWriting()
{
    Progress progress;
    progress.cancel();
    QBuffer file;
    QVERIFY(file.open(QIODevice::WriteOnly));
    QVERIFY(!writeNumberedRows(file, &progress));
    QVERIFY(file.size() < longTableRows * 100 / 2);
}

void TestLongTables::storedFiguresAreTheOnesShown()
{
    Report report = reportOf(marks("Ana 7 99, =Ben 100 absent, Cai -0.25 -, Dov 4294.967296 0.000001"));
    const QString direct = asCsv(report);
    QVERIFY2(direct.contains("\n1,Dov,4294.967297,4294.967296,0.000001\n2,Ana,106,7,99\n3,'=Ben,100,100,"
                             "abs\n4,Cai,-0.25,-0.25,\n"),
             qPrintable(direct));
    report.sections.first().storedAt = {};
    QCOMPARE(asCsv(report), direct);
}

PODIUM_TEST(TestLongTables)
#include "tst_longtables.moc"
