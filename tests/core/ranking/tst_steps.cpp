#include "core/competition/marktext.h"
#include "core/editing/markedits.h"
#include "core/editing/subjectedits.h"
#include "core/explain/allchecks.h"
#include "core/explain/explanation.h"
#include "core/explain/latestround.h"
#include "core/ranking/clubpoints.h"
#include "core/rules/rulesfit.h"
#include "core/rules/rulesreader.h"
#include "core/rules/ruleswriter.h"
#include "tests/core/ranking/referencesteps.h"
#include "tests/support/builders.h"
#include "tests/support/property.h"
#include "tests/support/readings.h"
#include "tests/support/shorthand.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace podium;
using namespace podium::test;

namespace {

MarkRules randomSteps(int subjects, int judges)
{
    using enum Measure;
    MarkRules rules = markPreset("total");
    if (judges > 0) {
        rules.judges = {.combine = oneIn(3) ? Combine::Sum : Combine::Mean, .evensOut = oneIn(3)};
        if (oneIn(4))
            rules.judges->middle = pick(1, 2);
        else
            rules.judges->drop = {pick(0, 1), pick(0, 1)};
    }
    rules.cells = judges == 0 && oneIn(2) ? Cells::Places : Cells::Marks;
    if (oneIn(2))
        rules.placePoints = {Decimal::whole(pick(4, 5)), Decimal::whole(pick(2, 3)),
                             Decimal::whole(pick(0, 2))};
    rules.sharesDeadHeats = !oneIn(4);
    rules.codePlaces = {{MarkCode::Disqualified, pick(0, 2)}};
    rules.drop.best = subjects > 1 && oneIn(4) ? 1 : 0;
    if (oneIn(3))
        rules.keep = pick(1, subjects);
    else
        rules.drop.worst = pick(0, subjects - rules.drop.best - 1);
    for (int subject = 0; subject < subjects; ++subject)
        rules.weights.append(Decimal::fromMillionths(500'000LL * pick(1, 3)));
    rules.order = {{pickFrom(QList{Total, Total, Mean, WeightedTotal, Normalised})}};
    for (int more = pick(1, 2); more > 0; --more)
        rules.order.append(Criterion{pickFrom(QList{CountBack, LastResult})});
    if (oneIn(2))
        rules.order.append(Criterion{Total});
    return rules;
}

// Marks from 1 to 3, so that nearly everything is a tie.
Mark randomStepMark(bool mayBeJoker)
{
    if (oneIn(6))
        return pickFrom(QList<Mark>{{}, Mark::absent(), {MarkCode::DidNotFinish}});
    if (mayBeJoker && oneIn(12))
        return pickFrom(QList<Mark>{
            {MarkCode::Disqualified}, {MarkCode::NotExcludable}, {MarkCode::Joker, Decimal::whole(2)}});
    return Decimal::whole(pick(1, 3));
}

MarkContest randomSteppedSheet()
{
    const int subjects = pick(1, 4);
    const int judges = oneIn(2) ? pick(3, 4) : 0;
    const bool hasFactors = judges > 0 && oneIn(3);
    MarkContest sheet(emptyContest(randomSteps(subjects, judges)));
    for (int row = pick(3, 7); row > 0; --row)
        sheet.append({sheet.nextEntrantId(),
                      {.guest = sheet.entrants.size() > 0 && oneIn(8)},
                      {QString("E%1").arg(row)}});
    for (int subject = 0; subject < subjects; ++subject) {
        for (int judge = hasFactors ? -1 : 0; judge < std::max(judges, 1); ++judge) {
            Subject column{{.id = sheet.nextSubjectId(),
                            .name = QString("S%1").arg(subject),
                            .use = judge < 0 ? SubjectUse::Factor : SubjectUse::Marks,
                            .judge = judges > 0 ? QString("J%1").arg(judge) : QString()}};
            while (column.marks.size() < sheet.entrants.size())
                column.marks.append(judge < 0 || column.marks.isEmpty() ? Decimal::whole(pick(1, 3))
                                                                        : randomStepMark(judges == 0));
            sheet.play().subjects.append(column);
        }
    }
    return sheet;
}

MarkContest timed(const QString &list, const QByteArray &keys = {})
{
    MarkContest sheet = marks(list, keys.isEmpty() ? preset("total") : amended("total", keys));
    for (Subject &subject : sheet.play().subjects) {
        subject.heading.use = SubjectUse::Times;
        subject.heading.lowerIsBetter = true;
    }
    return sheet;
}

QString wordsOf(const Contest &contest, const QStringList &names)
{
    const Explanation explanation = explanationFor(contest, rank(contest), names).value();
    QStringList lines = explanation.paragraphs;
    for (const Exhibit &exhibit : explanation.exhibits) {
        for (const QStringList &row : exhibit.rows)
            lines.append(row.join(u'|'));
    }
    return lines.join(u'\n');
}

Contest smallFair(const QByteArray &judges)
{
    return imported("Entry,Judge,Method\nA,Kind,9\nB,Kind,10\nB,Strict,6\nC,Strict,4\nD,Strict,2\nD,Kind,"
                    "8\nA,Third,7\nB,Third,1\n",
                    {.rules = amended("judged", "\"judges\": " + judges)});
}

} // namespace

// Judges, places and drops, and the times, codes and jokers that they work on.
class TestSteps : public QObject
{
    Q_OBJECT

private slots:
    void everyCombinationAgreesWithTheReference();
    void theStepsAgreeWithThePlainSum();
    void marksAreReadBackAsTheyWereWritten_data();
    void marksAreReadBackAsTheyWereWritten();
    void whoeverDidNotFinishHasNoPlace();
    void theBestAttemptCounts();
    void aFirstTimeMakesTheLowestWin();
    void thirdsOfAPointAreExact();
    void aStrictJudgeCanBeEvenedOut();
    void aFairWaitsForEnoughJudges();
    void aSeriesDropsOnlyWhatItHasTooManyOf();
    void sailingKeepsItsOwnCodes();
    void aQuizHasJokersPenaltiesAndAGuess();
    void theLatestRoundShowsWhoMoved();
    void theWorkingSaysWhatWasDropped();
    void rulesThatCannotApplyAreRefused();
    void judgesAreRenamedAddedAndRemoved();
    void clubsEarnPointsAcrossEvents();
    void subjectPrizesStayWithinAGroup();
};

void TestSteps::everyCombinationAgreesWithTheReference()
{
    QCOMPARE(counterexample(
                 600,
                 [] {
                     const MarkContest sheet = randomSteppedSheet();
                     const QList<int> expected = referencePlaces(sheet);
                     const Table table = firstTable(sheet);
                     const bool agrees = std::ranges::all_of(
                         table.rows, [&](const Row &row) { return row.rank == expected[row.entrant]; });
                     const QByteArray rules =
                         QJsonDocument(rulesToJson(sheet.anyRules())).toJson(QJsonDocument::Compact);
                     if (parseRules(rules, {}).value() != sheet.anyRules())
                         return "the rules are not read back: " + QString(rules);
                     return agrees ? QString() : places(table) + u'\n' + contentOf(sheet) + u'\n' + rules;
                 }),
             QString());
}

void TestSteps::theStepsAgreeWithThePlainSum()
{
    QCOMPARE(counterexample(300,
                            [] {
                                MarkContest sheet = randomSheet();
                                const QString plain = places(sheet);
                                sheet.play().rules.order.append(Criterion{Measure::Nearest});
                                return places(sheet) == plain
                                           ? QString()
                                           : plain + u'\n' + places(sheet) + u'\n' + described(sheet);
                            }),
             QString());
}

void TestSteps::marksAreReadBackAsTheyWereWritten_data()
{
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("shown");
    QTest::addColumn<QString>("number");
    for (const auto &[typed, shown, number] :
         std::to_array<std::array<const char *, 3>>({{"12.9", "12.9", "12.9"},
                                                     {"59.80", "59.80", "59.8"},
                                                     {"1:02,41", "1:02.41", "62.41"},
                                                     {"75:30", "75:30", "4530"},
                                                     {"01:02:03", "01:02:03", "3723"},
                                                     {"12:40.0", "12:40.0", "760"},
                                                     {"dnf", "DNF", ""},
                                                     {"1:02.41 DSQ", "1:02.41 DSQ", ""},
                                                     {"29 rdg", "29 RDG", "29"},
                                                     {"RDG(4.5)", "4.5 RDG", "4.5"},
                                                     {"8×2", "8 x2", "8"},
                                                     {"-1000000000 J", "-1000000000 x2", "-1000000000"},
                                                     {"joker", "x2", ""}}))
        QTest::newRow(typed) << typed << shown << number;
}

void TestSteps::marksAreReadBackAsTheyWereWritten()
{
    QFETCH(QString, typed);
    const Mark mark = parseTypedMark(typed, SubjectUse::Times).value();
    QTEST(markText(mark), "shown");
    QTEST(mark.isNumber() ? mark.number().toString() : QString(), "number");
    QVERIFY(parseTypedMark(markText(mark), SubjectUse::Times).value() == mark);
}

void TestSteps::whoeverDidNotFinishHasNoPlace()
{
    const MarkContest race = timed("Ana 10.0 DNF, Ben 1:02.4 1:01.1, Cai 59.9 1:10, Dev absent 9.0");
    QCOMPARE(places(race), "1 Ben, 2 Cai, - Ana, - Dev");
    QCOMPARE(figures(race, "total"), "Ben 2:03.5, Cai 2:09.9, Ana DNF, Dev abs");
    QCOMPARE(verdict(race), "champion");
    QCOMPARE(places(timed("Ana -, Ben 13.1")), "1 Ben, - Ana");
    QCOMPARE(verdict(timed("Ana -, Ben 13.1")), "leading");
    QCOMPARE(verdict(timed("Ana DNF, Ben DSQ")), "no-results");
    QCOMPARE(places(ruled(timed("Ana 10 -, Ben 20 20"), {"final"})), "1 Ben, - Ana");
    QCOMPARE(places(marks("Ana DSQ 9, Ben 8 5, Cai 8 5", amended("total", R"("absent": "average")"))),
             "1 Ben, 1 Cai, 3 Ana");
    QVERIFY(messages(allChecks(timed("Ana 1.02, Ben 1:03, Cai 1:05"))).value(0).contains("far quicker"));
}

void TestSteps::theBestAttemptCounts()
{
    const MarkContest race = timed("Ana DNF 14.0, Ben 13.5 13.2, Cai DNS DSQ", R"("keep": 1)");
    QCOMPARE(places(race), "1 Ben, 2 Ana, - Cai");
    QCOMPARE(figures(race, "S1"), "Ben (13.5), Ana (DNF), Cai DNS");
    QCOMPARE(figures(marks("Ana X 4.1, Ben 4.05 3.9", amended("total", R"("keep": 1)")), "total"),
             "Ana 4.1, Ben 4.05");
}

void TestSteps::aFirstTimeMakesTheLowestWin()
{
    const MarkContest sheet = marks("Ana 59.8 8.5, Ben - -");
    const MarkContest race = marks("Ana 59.8, Ben -");
    QCOMPARE(places(accepted(race, typeMark(race, 1, 0, "1:02.5"))), "1 Ana, 2 Ben");
    QCOMPARE(refusal(typeMark(sheet, 1, 1, "7:50")), "7:50 is a time, but “S2” does not hold times");
    QCOMPARE(refusal(typeMark(sheet, 1, 0, "1:75")), "“1:75” is not a time such as 1:02.41");
}

void TestSteps::thirdsOfAPointAreExact()
{
    // Three dead heats of three make a whole point, which six decimal places would not.
    const MarkContest series =
        marks("A 5 5 5 0, B 5 5 5 0, C 5 5 5 0, D 1 1 1 9", amended("total", R"("place-points": [1])"));
    QCOMPARE(places(series), "1 A, 1 B, 1 C, 1 D");
    QCOMPARE(figures(series, "S1"), "A 0.333, B 0.333, C 0.333, D 0.000");
}

void TestSteps::aStrictJudgeCanBeEvenedOut()
{
    QCOMPARE(places(smallFair("{}")), "1 A, 2 B, 3 D, 4 C");
    QCOMPARE(places(smallFair(R"({"even-out": true})")), "1 B, 2 A, 3 C, 4 D");
    QCOMPARE(figures(smallFair(R"({"drop": {"best": 1, "worst": 1}})"), "total"), "A 8, B 6, D 5, C 4");
}

void TestSteps::aFairWaitsForEnoughJudges()
{
    QCOMPARE(verdict(smallFair("{}")), "champion");
    QCOMPARE(verdict(smallFair(R"({"at-least": 2})")), "leading");
    QCOMPARE(verdict(smallFair(R"({"combine": "sum"})")), "leading");
    QCOMPARE(messages(allChecks(smallFair("{}"))),
             QStringList({"B: the judges are far apart (Method: Kind 10, Third 1)",
                          "C has been seen by only 1 judge",
                          "D: the judges are far apart (Method: Kind 8, Strict 2)"}));
}

void TestSteps::aSeriesDropsOnlyWhatItHasTooManyOf()
{
    const MarkContest series =
        marks("A 1 2 -, B 2 1 -, C 3 DNF -", amended("series", R"("drop": {"worst": 1})"));
    QCOMPARE(figures(series, "total"), "B 18, A 18, C 6");
    QCOMPARE(figures(ruled(series, {"final"}), "total"), "B 10, A 10, C 6");
    QCOMPARE(refusal(typeMark(series, 0, 2, "0")),
             "0 is no finishing place; write a place from 1 up, or a code such as DNF");
}

void TestSteps::sailingKeepsItsOwnCodes()
{
    const MarkContest series =
        marks("A 1 DNE 1, B 2 1 DNC, C 2 2.5RDG 2", amended("sailing", R"("drop": {"worst": 1})"));
    QCOMPARE(figures(series, "total"), "B 3.5, C 4.5, A 5");
    QCOMPARE(figures(series, "S3"), "B (4 DNC), C 2, A 1");
    QCOMPARE(figures(marks("A 1, B 1, C PO, D NS, E DQ", preset("science-olympiad")), "total"),
             "A 1, B 1, C 5, D 6, E 7");
}

void TestSteps::aQuizHasJokersPenaltiesAndAGuess()
{
    const MarkContest quiz = ruled(marks("A 5x2 4 - 1900 99, B 8 8 2 - 0, C 3 x2 - - 0", preset("quiz")),
                                   {"holds S3=penalty", "holds S4=guess:1969", "holds S5=uncounted"});
    const MarkContest marked = accepted(quiz, typeMark(quiz, 2, 1, "5"));
    QCOMPARE(figures(marked, "total"), "A 14, B 14, C 13");
    QCOMPARE(verdict(marked), "leading");
    const MarkContest guessed = accepted(marked, typeMark(marked, 1, 3, "2000"));
    QCOMPARE(places(guessed), "1 B, 2 A, 3 C");
    QCOMPARE(verdict(guessed), "champion");
    QVERIFY(wordsOf(guessed, {"A", "B"})
                .contains("B are ahead on the distance from the answer in S4, 31 to 69."));
    QCOMPARE(refusal(toggleJoker(quiz, 0, 1)), "“A” has played the joker on “S1” already");
    QCOMPARE(figures(accepted(marked, toggleJoker(marked, 0, 0)), "total"), "B 14, C 13, A 9");
}

void TestSteps::theLatestRoundShowsWhoMoved()
{
    QVERIFY(!latestRoundOf(marks("A 5 -, B - -")));
    const LatestRound round = latestRoundOf(marks("A 9 1 10, B 5 7 -, C 1 1 -")).value_or(LatestRound());
    QCOMPARE(round.name, "S2");
    QCOMPARE(cells(round.standings.tables.first(), "total"), "B 12, A 10, C 2");
    QCOMPARE(cells(round.standings.tables.first(), "moved"), "B ▲ 1, A ▼ 1");
}

void TestSteps::theWorkingSaysWhatWasDropped()
{
    QVERIFY(wordsOf(smallFair(R"({"drop": {"best": 1, "worst": 1}})"), {"B"})
                .contains("Kind|(10)\nStrict|6\nThird|(1)\nMethod|6|6"));
    const MarkContest series =
        timed("A 1:10 1:20, B 1:10 1:15, C 1:30 1:00", R"("place-points": [10, 6, 4], "keep": 1)");
    QVERIFY(wordsOf(series, {"A"}).contains("S1|1:10|1|8\nS2|1:20|3|dropped\nTotal|||8"));
    QVERIFY(wordsOf(marks("A 1 3, B 2 2, C 3 1", preset("sailing")), {"A", "B"})
                .contains("count-back (times in place 1), 1 to 0"));
}

void TestSteps::rulesThatCannotApplyAreRefused()
{
    const MarkContest four = marks("A 1 2 3 4");
    QCOMPARE(refusal(checkRulesFit(amended("total", R"("drop": {"worst": 5})"), four)),
             "the rules drop 5 of each entrant's 4 results, so none would count");
    QCOMPARE(refusal(checkRulesFit(preset("diving"), four)),
             "the rules combine judges' marks, but this sheet has no judges");
    QCOMPARE(refusal(checkRulesFit(amended("judged", R"("judges": {"drop": {"best": 2, "worst": 1}})"),
                                   smallFair("{}"))),
             "the rules drop 3 of the 3 judges' marks, so none would count");
    QVERIFY(
        refusal(parseRules(R"({"base": "total", "place-points": [1, 2]})", {})).contains("cannot pay more"));
    QVERIFY(refusal(parseRules(R"({"base": "total", "keep": 2, "drop": {"worst": 1}})", {}))
                .contains("not both"));
    QVERIFY(refusal(parseRules(R"({"base": "football", "keep": 2})", {})).contains("is for marks"));
}

void TestSteps::judgesAreRenamedAddedAndRemoved()
{
    MarkContest sheet = marks("A 7 8");
    sheet = accepted(sheet, setJudges(sheet, {"X", "Y", "Z"}));
    QCOMPARE(contentOf(sheet), "S1 · X|S1 · Y|S1 · Z|S2 · X|S2 · Y|S2 · Z: A 7 - - 8 - -");
    QCOMPARE(refusal(setJudges(sheet, {"Y", "Z"})),
             "“X” has given marks; clear them before you remove this judge");
    sheet = accepted(sheet, setJudges(sheet, {"W", "Z"}));
    sheet = accepted(sheet, addSubject(sheet, {.name = "S3"}));
    sheet = accepted(sheet, changeSubject(sheet, 1, {.name = "T1"}));
    QCOMPARE(contentOf(accepted(sheet, removeSubject(sheet, 3))), "T1 · W|T1 · Z|S3 · W|S3 · Z: A 7 - - -");
}

void TestSteps::clubsEarnPointsAcrossEvents()
{
    const AnyRules rules = amended("total", R"("club-points": [10, 6, 4])");
    const Competition day = withEvents(
        {{"Jump", withDetails(marks("A 5, B 5, C 5, D 1", rules), Detail::Club, "Red Blue red Green")},
         {"Throw", withDetails(marks("E 9, F 8, I absent", rules), Detail::Club, "Blue Green Red")},
         {"Fun", withDetails(marks("G 9, H 8"), Detail::Club, "Green Green")}});
    const Table clubs = clubStandings(day).tables.first();
    QCOMPARE(cells(clubs, "total"), "Blue 16.667, Red 13.333, Green 6.000");
    QCOMPARE(cells(clubs, "Throw"), "Blue 10, Red 0, Green 6");
}

void TestSteps::subjectPrizesStayWithinAGroup()
{
    QStringList prizes;
    for (const Table &table :
         rank(imported("Name,Group,Maths\nAna,Junior,30\nBen,Junior,10\nCai,Senior,20\n"),
              {Breakdown::Subject})
             .tables)
        prizes += table.name + ": " + places(table);
    QCOMPARE(prizes, QStringList({"Junior, Maths: 1 Ana, 2 Ben", "Senior, Maths: 1 Cai"}));
}

PODIUM_TEST(TestSteps)
#include "tst_steps.moc"
