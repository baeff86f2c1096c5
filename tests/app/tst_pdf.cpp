#include "tests/app/desk.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QStandardPaths>

using namespace podium::test;

namespace {

// The text of each page, with single spaces between words and no empty lines.
QStringList pdfPages(const QString &flags, const QByteArray &input)
{
    const Desk desk;
    if (const Ran ran = desk.cli("rank - -o out.pdf " + flags, input); ran.status != 0)
        return {ran.err};
    static const QRegularExpression spaces(" +");
    static const QRegularExpression breaks(R"( ?\n[\n ]*)");
    return desk.run("pdftotext", "-layout -enc UTF-8 out.pdf -")
        .out.normalized(QString::NormalizationForm_KC)
        .replace(spaces, " ")
        .replace(breaks, "\n")
        .split(u'\f', Qt::SkipEmptyParts);
}

QString pdfPaper(const QString &flags, const QByteArray &input)
{
    const Desk desk;
    desk.cli("rank - -o out.pdf " + flags, input);
    static const QRegularExpression size(R"(Page size: +(\d+ x \d+))");
    return size.match(desk.run("pdfinfo", "out.pdf").out).captured(1);
}

// Pupil n is in place n, with 1000 - n in each subject.
QByteArray pupilsSheet(int pupils, int subjects, const QString &name = "Pupil%1x")
{
    QString csv = "Name";
    for (int subject = 1; subject <= subjects; ++subject)
        csv += QString(",Paper%1x").arg(subject);
    for (int pupil = 1; pupil <= pupils; ++pupil)
        csv += u'\n' + name.arg(pupil) + QString(",%1").arg(1'000 - pupil).repeated(subjects);
    return csv.toUtf8() + '\n';
}

} // namespace

class TestPdf : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase();
    void everyPageStandsAloneAndEveryoneIsListedOnce_data();
    void everyPageStandsAloneAndEveryoneIsListedOnce();
    void aWrappedRowIsNotSplit();
    void aWideTableRepeatsTheNames();
    void aFootnoteIsOnThePageOfItsRow();
    void theClosingNotesNeverHaveAPageAlone();
    void namesAreSelectableText();
    void paperFollowsTheFlagsAndTheColumns();
    void aPageRangeKeepsThePageNumbers();
    void eachCertificateAndSlipIsAPage();
    void privacyHoldsOnPaper();
    void slipsSharePagesAndAreNeverSplit();
};

void TestPdf::initTestCase()
{
    if (isWindows)
        QSKIP("The pages are read back with poppler, which is not built for Windows");
    QVERIFY2(!QStandardPaths::findExecutable("pdftotext").isEmpty(), "Install poppler-utils");
}

void TestPdf::everyPageStandsAloneAndEveryoneIsListedOnce_data()
{
    QTest::addColumn<QString>("flags");
    QTest::newRow("A4") << "--paper a4";
    QTest::newRow("Letter, landscape") << "--paper letter --orientation landscape";
}

void TestPdf::everyPageStandsAloneAndEveryoneIsListedOnce()
{
    QFETCH(QString, flags);
    const QStringList pages = pdfPages("--title Olympiad " + flags, pupilsSheet(600, 2));
    QVERIFY(pages.size() > 10 && pages.size() < 30);
    QStringList rows;
    for (qsizetype page = 0; page < pages.size(); ++page) {
        QVERIFY2(pages[page].contains("Olympiad") && pages[page].contains("# Name Total Paper1x Paper2x\n"),
                 qPrintable(pages[page]));
        QVERIFY(pages[page].contains(QString("page %1 of %2").arg(page + 1).arg(pages.size())));
        rows += pages[page].split(u'\n').filter(" Pupil");
    }
    QStringList expected;
    for (int pupil = 1; pupil <= 600; ++pupil)
        expected.append(
            QString("%1 Pupil%1x %2 %3 %3").arg(pupil).arg(2 * (1'000 - pupil)).arg(1'000 - pupil));
    QCOMPARE(rows, expected);
}

void TestPdf::aWrappedRowIsNotSplit()
{
    const QString name = "First%1x " + QString("Featherstonehaugh ").repeated(8) + "Last%1x";
    const QStringList pages = pdfPages({}, pupilsSheet(80, 2, name));
    QVERIFY(pages.size() > 2);
    for (int pupil = 2; pupil <= 80; ++pupil) {
        const QStringList holding = pages.filter(QString("First%1x").arg(pupil));
        QCOMPARE(holding.size(), 1);
        QVERIFY(holding.first().contains(QString("Last%1x").arg(pupil)));
    }
}

void TestPdf::aWideTableRepeatsTheNames()
{
    const QString text = pdfPages({}, pupilsSheet(5, 40)).join(u'\n');
    for (int subject = 1; subject <= 40; ++subject)
        QCOMPARE(text.count(QString("Paper%1x").arg(subject)), 1);
    QVERIFY(text.count("# Name") > 1);
    QCOMPARE(text.count("5 Pupil5x"), text.count("# Name"));
    QCOMPARE(text.count("995"), 40);
}

void TestPdf::aFootnoteIsOnThePageOfItsRow()
{
    QByteArray league = "Home,Away,Score\n";
    for (int team = 1; team < 100; ++team)
        league += QString("Leaders,Team%1x,%1-0\n").arg(team).toUtf8();
    const QStringList pages = pdfPages("--adjust Leaders=-1:late", league);
    QVERIFY(pages.size() > 1);
    QVERIFY2(pages.first().contains("Leaders: 1 point deducted (late)."), qPrintable(pages.first()));
}

void TestPdf::theClosingNotesNeverHaveAPageAlone()
{
    for (int pupils = 34; pupils <= 42; ++pupils) {
        const QString last = pdfPages("--paper a4", pupilsSheet(pupils, 2)).last();
        QVERIFY2(last.contains("Rules:") && last.contains(QString("Pupil%1x").arg(pupils)), qPrintable(last));
    }
}

void TestPdf::namesAreSelectableText()
{
    const QStringList names = {"Øystein Dvořák", "Griffith Duffield", "<b>Ana</b>", "=1+2", "王小明"};
    const QString text = pdfPages({}, QString("Name,Maths\n" + names.join(",1\n") + ",1\n").toUtf8()).first();
    for (const QString &name : names)
        QVERIFY2(text.contains("1 " + name + " 1 1"), qPrintable(text));
}

void TestPdf::paperFollowsTheFlagsAndTheColumns()
{
    QCOMPARE(pdfPaper("--paper a4", pupilsSheet(3, 2)), "595 x 842");
    QCOMPARE(pdfPaper("--paper letter", pupilsSheet(3, 2)), "612 x 792");
    QCOMPARE(pdfPaper("--paper a4", pupilsSheet(3, 14)), "842 x 595");
    QCOMPARE(pdfPaper("--paper a4 --orientation portrait", pupilsSheet(3, 14)), "595 x 842");
}

void TestPdf::aPageRangeKeepsThePageNumbers()
{
    const QStringList pages = pdfPages("--pages 2-3", pupilsSheet(200, 2));
    QCOMPARE(pages.size(), 2);
    QVERIFY(pages.first().contains("page 2 of "));
}

void TestPdf::eachCertificateAndSlipIsAPage()
{
    const QStringList certificates =
        pdfPages("--report certificates --wording \"Well done, {name}\"", pupilsSheet(5, 2));
    QCOMPARE(certificates.size(), 3);
    QVERIFY(certificates.last().contains("Well done, Pupil3x"));
    const QStringList slips = pdfPages("--report slips --page-each", pupilsSheet(5, 2));
    QCOMPARE(slips.size(), 5);
    QCOMPARE(slips.filter("Pupil2x").size(), 1);
    QCOMPARE(slips.filter("Rules:").size(), 5);
}

void TestPdf::privacyHoldsOnPaper()
{
    QCOMPARE(pdfPages("--top 2", pupilsSheet(5, 2)).first().count(" Pupil"), 2);
    const QString numbered = pdfPages("--numbers", pupilsSheet(5, 2)).first();
    QVERIFY(numbered.contains("5 No. 5") && !numbered.contains("Pupil"));
}

void TestPdf::slipsSharePagesAndAreNeverSplit()
{
    const QStringList pages = pdfPages("--report slips", pupilsSheet(10, 2));
    QVERIFY(pages.size() > 1 && pages.size() <= 4);
    QCOMPARE(pages.join(u'\n').count("Contribution"), 10);
    for (const QString &page : pages)
        QCOMPARE(page.count("Contribution"), page.count("Rules:"));
}

PODIUM_TEST(TestPdf)
#include "tst_pdf.moc"
