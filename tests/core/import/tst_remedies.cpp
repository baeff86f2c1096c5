#include "core/import/meaning.h"
#include "tests/support/builders.h"
#include "tests/support/readings.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace podium;
using namespace podium::test;

// Every column has a reason, and every remedy does what it says.
class TestRemedies : public QObject
{
    Q_OBJECT

private slots:
    void everyWordHasItsMeaning();
    void everyColumnHasAReason();
    void remedySettlesItsDoubt();
    void optionsComeBackFromTheirOverrides();
    void ownExportIsReadExactly();
};

void TestRemedies::everyWordHasItsMeaning()
{
    QFile file(":/words/headers.json");
    QVERIFY(file.open(QIODevice::ReadOnly));
    for (const QString &id : QJsonDocument::fromJson(file.readAll()).object().keys())
        QVERIFY2(valueOf(meaningIds, id), qPrintable(id));
}

void TestRemedies::everyColumnHasAReason()
{
    const Import import =
        importBytes("#,Name,Phone,Maths,Art,Total,,Jotting\n1,Ana,5,7,8,15\n2,Ben,6,1,2,3", {});
    QCOMPARE(import.plan.reasons.size(), import.plan.roles.size());
    QVERIFY(!import.plan.reasons.contains(QString()));
    QCOMPARE(import.plan.reasons.at(3), "“Total” counts it");
    QVERIFY(!import.isInDoubt());
}

void TestRemedies::remedySettlesItsDoubt()
{
    const QList<std::tuple<QByteArray, int, QString>> cases = {
        {"Ash,Elm,2,1\nOak,Fir,0,3", 0, "Ash 2-1 Elm, Oak 0-3 Fir"},
        {"Name,Task,Penalty\nAna,70,0\nBen,69,10", 0, "Task|less Penalty: Ana 70 0, Ben 69 10"},
        {"Name,Task,Penalty\nAna,70,0\nBen,69,10", 1, "Task|Penalty: Ana 70 0, Ben 69 10"},
        {"Name,Task,Penalty\nAna,70,0\nBen,69,10", 2, "Task: Ana 70, Ben 69"},
        {"Name,Art,Exam,Total\nAna,95,60,67\nBen,55,80,75", 0, "Art|Exam: Ana 95 60, Ben 55 80"},
        {"Name,Maths,Art,Total\nAna,1,2,3\nBen,4,5,9\nCai,6,6,21", 0, "Total: Ana 3, Ben 9, Cai 21"},
        {"Name,Strokes\nAna,72\nBen,69", 0, "Strokes: Ana 72, Ben 69"},
        {"Name,Art\nTop points,20\nAna,18", 0, "Art: Top points 20, Ana 18"},
        {"Name;Maths\nAna;1.234\nBen;950", 1, "Maths: Ana 1234, Ben 950"},
        {"Game,Graphics,Fun\nOrbit,7,8\nMosaic,9,6", 0, "Graphics|Fun: Orbit 7 8, Mosaic 9 6"},
        {"Home,Away,Score\nA,B,1-0\nB,C,0-0\nC,D,0-0\nD,A,0-0\nA,C,0-0", 0,
         "A 1-0 B, B v C, C v D, D v A, A v C"},
        {"Player 1,Player 2,Player 3,Player 4,Score\nA,B,C,E,6-2\nA,C,B,E,6-4", 0,
         "A & B 6-2 C & E, A & C 6-4 B & E"}};
    for (const auto &[file, remedy, content] : cases) {
        const Import first = importBytes(file, {});
        QVERIFY2(first.isInDoubt(), file);
        ImportOptions options;
        for (const Override &given : (first.errors + first.warnings).first().remedies.value(remedy).overrides)
            QVERIFY(applyOverride(options, given));
        const Import second = importBytes(file, {}, options);
        QCOMPARE(contentOf(second), content);
        QCOMPARE(listOf(second.errors + second.warnings), "");
    }
}

void TestRemedies::optionsComeBackFromTheirOverrides()
{
    const QList<Override> overrides = {
        {Setting::Encoding, "GB18030"}, {Setting::Delimiter, "\t"},      {Setting::Sheet, "Two"},
        {Setting::Header, "0"},         {Setting::Layout, "mark-sheet"}, {Setting::Column, "mark=a=b"},
        {Setting::Decimal, "comma"},    {Setting::Dates, "month-first"}, {Setting::Wins, "lowest"},
        {Setting::Nil, "draw"},         {Setting::SkipLine, "3-5"},      {Setting::KeepLine, "7-7"}};
    QCOMPARE(overrides.size(), std::ssize(settingIds));
    ImportOptions options;
    for (const Override &given : overrides)
        QVERIFY(applyOverride(options, given));
    QCOMPARE(overridesOf(options), overrides);
    QVERIFY(!applyOverride(options, {Setting::SkipLine, "5-3"}));
    QVERIFY(!applyOverride(options, {Setting::Column, "crown=1"}));
}

void TestRemedies::ownExportIsReadExactly()
{
    QCOMPARE(readingOf("Home,Away,Home score,Away score,Podium rulings\nBye,TBD,2,1\nTotal,-,0,0"),
             "Bye 2-1 TBD, Total 0-0 -");
    QCOMPARE(readingOf("Name,Guest,Group,Total,Podium rulings\nMaximum,,1,9\nAverage,,2,7"),
             "Group|Total: Maximum 1 9, Average 2 7");
}

PODIUM_TEST(TestRemedies)
#include "tst_remedies.moc"
