#include "core/base/files.h"
#include "core/rules/rulesfit.h"
#include "core/rules/rulesreader.h"
#include "core/rules/ruleswriter.h"
#include "core/rules/ruletext.h"
#include "core/rules/stagejson.h"
#include "core/text/json.h"
#include "tests/support/builders.h"
#include "tests/support/shorthand.h"
#include "tests/support/suite.h"

using namespace podium;
using namespace podium::test;

class TestRulesFiles : public QObject
{
    Q_OBJECT

private slots:
    void aSportOfOnesOwnNeedsOnlyItsHabits();
    void eachPresetHasItsTitlesAndSurvivesARoundTrip();
    void everyKeySurvivesARoundTrip();
    void keyReplacesTheBasesKey();
    void criteriaTellTheKindWithoutABase();
    void refusesWithTheCause_data();
    void refusesWithTheCause();
    void refusalGivesTheLine();
    void rulesMustFitTheResults();
    void setPointsReadBackAsTyped();
};

void TestRulesFiles::eachPresetHasItsTitlesAndSurvivesARoundTrip()
{
    QCOMPARE(presetNames().first() + u' ' + presetNames().last(), "football quiz");
    for (const QString &name : presetNames()) {
        const QJsonObject titles =
            readFile(":/rules/" + name + ".json").and_then(parseJsonObject).value().value("title").toObject();
        QCOMPARE(titles.keys().join(u' '), "de en fr zh_CN");
    }
    for (const QString &name : presetNames())
        QVERIFY2(parseRules(rulesFileText(preset(name)), "other") == preset(name), qPrintable(name));
}

void TestRulesFiles::everyKeySurvivesARoundTrip()
{
    const AnyRules league = amended(
        "rugby",
        R"("name": "Ours", "points": {"win": 2.5, "overtime-win": 2, "overtime-loss": 1, "forfeit": -1}, )"
        R"("set-points": {"3-2": [2, 1]}, "draws": false, "walkover": "1-0", "full-score": 15, "margin-cap": 5, )"
        R"("across-groups": true, "zones": [{"name": "Up", "top": 2}, {"name": "Down", "bottom": 1}])");
    const AnyRules sheet = amended(
        "science",
        R"("order": ["weighted-total", {"column": "Art"}], "weights": [0.000001, 2], "other-weights": 3, )"
        R"("absent": "average", "team-size": 4, "awards": [{"name": "A", "min": -1.5}, {"name": "B", "top": 3}, )"
        R"({"name": "C", "at-least": "1/12"}, {"name": "D", "at-most": "12.5%"}, {"name": "E", "any-mark": 7}])");
    QVERIFY(parseRules(rulesFileText(league), "other") == league);
    QVERIFY(parseRules(rulesFileText(sheet), "other") == sheet);
}

void TestRulesFiles::keyReplacesTheBasesKey()
{
    const MatchRules rules = *amended("uefa", R"("order": ["wins"])").as<MatchRules>();
    QCOMPARE(rules.order.size(), 1);
    QVERIFY(rules.points == matchPreset("uefa").points);
}

void TestRulesFiles::criteriaTellTheKindWithoutABase()
{
    QVERIFY(emptyContest(rulesFrom(R"({"order": ["total"]})")).is<MarkContest>());
    QVERIFY(emptyContest(rulesFrom(R"({"order": [{"column": "Art"}]})")).is<MarkContest>());
    QVERIFY(emptyContest(rulesFrom(R"({"order": ["points"]})")).is<MatchContest>());
}

void TestRulesFiles::refusesWithTheCause_data()
{
    QTest::addColumn<QString>("cause");
    QTest::newRow(R"({"base": "football", "ordre": []})") << "unknown key “ordre”";
    QTest::newRow(R"({"base": "cricket"})") << "there is no preset called “cricket”";
    QTest::newRow(R"({"base": "football", "sport": "marks"})")
        << "must both be for matches or both for marks";
    QTest::newRow(R"({"base": "football", "points": 3})") << "an object with the keys";
    QTest::newRow(R"({"base": "football", "zones": "Up"})") << "a list of at most";
    QTest::newRow(R"({"base": "football", "name": 7})") << "some text in quotes";
    QTest::newRow(R"({"base": "football", "set-points": [2, 1]})") << "the winner's and the loser's points";
    QTest::newRow(R"({"base": "football", "set-points": {"3-2": 2}})")
        << "the winner's and the loser's points";
    QTest::newRow(R"({"base": "total", "draws": false})") << "“draws” is for matches";
    QTest::newRow(R"({"order": ["head-to-head"], "awards": [{"name": "A", "min": 3}]})")
        << "needs a number as the first criterion";
    QTest::newRow("[]") << "expected a JSON object";
    QTest::newRow("{}") << "at least one criterion";
    QTest::newRow(R"({"order": ["goals"]})") << "“goals” is not known in “order”";
    QTest::newRow(R"({"order": ["points", "total"]})") << "“total” is for marks";
    QTest::newRow(R"({"order": ["total", "points"]})") << "“points” is for matches";
    QTest::newRow(R"({"order": ["total", "column"]})") << "name the column";
    QTest::newRow(R"({"order": [{"head-to-head": []}]})") << "a list of other criteria";
    QTest::newRow(R"({"order": [{"head-to-head": ["head-to-head"]}]})") << "a list of other criteria";
    QTest::newRow(R"({"order": [{"head-to-head": ["points"], "reapply": "always"}]})")
        << "choose from never, after-all, after-each";
    QTest::newRow(R"({"base": "football", "weights": [1]})") << "“weights” is for marks";
    QTest::newRow(R"({"base": "football", "points": {"win": 0}})") << "a win cannot be worth fewer points";
    QTest::newRow(R"({"base": "football", "points": {"win": 3.0001}})") << "at most three decimal places";
    QTest::newRow(R"({"base": "football", "points": {"tie": 1}})") << "unknown key “tie”";
    QTest::newRow(R"({"base": "football", "walkover": "0-3"})") << "the winner first";
    QTest::newRow(R"({"base": "football", "draws": "no"})") << "true or false";
    QTest::newRow(R"({"base": "football", "margin-cap": -1})") << "a whole number from 0";
    QTest::newRow(R"({"base": "football", "zones": [{"name": "Up"}]})") << "needs either top or bottom";
    QTest::newRow(R"({"base": "football", "awards": [{"name": "X", "any-mark": 1}]})")
        << "“any-mark” is for marks";
    QTest::newRow(R"({"base": "total", "weights": [-1]})") << "a number from 0";
    QTest::newRow(R"({"base": "total", "absent": "skip"})") << "“skip” is not known in “absent”";
    QTest::newRow(R"({"base": "total", "awards": [{"name": "X", "top": 1, "min": 2}]})")
        << "needs exactly one of";
    QTest::newRow(R"({"base": "total", "awards": [{"name": "X", "at-most": "1/0"}]})") << "a share above 0";
    QTest::newRow(R"({"base": "total", "awards": [{"name": "X", "at-most": "3/2"}]})") << "a share above 0";
    QTest::newRow(R"({"base": "total", "awards": [{"name": "X", "at-most": "0%"}]})") << "a share above 0";
}

void TestRulesFiles::refusesWithTheCause()
{
    QFETCH(QString, cause);
    const QString message = refusal(parseRules(QTest::currentDataTag(), "rules"));
    QVERIFY2(message.contains(cause), qPrintable(message));
}

void TestRulesFiles::refusalGivesTheLine()
{
    QCOMPARE(parseRules("{\n\"base\": \"football\",\n\"order\": [\"goals\"]\n}", "rules").error().line, 3);
}

void TestRulesFiles::rulesMustFitTheResults()
{
    QCOMPARE(refusal(checkRulesFit(preset("total"), matches("A 1-0 B"))),
             "the rules “total” are for marks, but these results are matches");
    QCOMPARE(refusal(checkRulesFit(amended("science", R"("weights": [1, 2, 3])"), marks("A 1 2"))),
             "the number of weights in the rules is 3, but the number of mark columns is 2");
    QCOMPARE(refusal(checkRulesFit(amended("total", R"("order": [{"column": "Art"}])"), marks("A 1"))),
             "the rules rank on the column “Art”, but there is no such column");
    QVERIFY(checkRulesFit(preset("science"), marks("A 1 2")));
}

void TestRulesFiles::setPointsReadBackAsTyped()
{
    const QList<SetPoints> volleyball = matchPreset("volleyball").setPoints;
    QVERIFY(setPointsText(volleyball).contains("3-2 = 2-1"));
    QCOMPARE(parseSetPoints(setPointsText(volleyball) + "; ").value(), volleyball);
    QCOMPARE(refusal(parseSetPoints("3-0 = 3-0; 3-2")), "“3-2” is not of the form 3-2 = 2-1");
    QCOMPARE(refusal(parsePair("3")), "“3” is not of the form 3-0");
}

void TestRulesFiles::aSportOfOnesOwnNeedsOnlyItsHabits()
{
    const AnyRules draughts = rulesFrom(
        R"({"sport": "draughts", "habits": {"words": "games", "nil-is-double-loss": true}, "order": ["points"]})");
    QCOMPARE(figures(matches("A 0-0 B", draughts), "losses"), "A 1, B 1");
    QCOMPARE(firstTable(matches("A 1-0 B", draughts)).nameHeading, "Player");
    QCOMPARE(rulesFrom(rulesFileText(draughts)), draughts);
    QVERIFY(refusal(parseRules(R"({"sport": "draughts", "order": ["points"]})", {})).contains("korfball"));
    QCOMPARE(figures(matches("A 21-20 B, B 1-1 C", preset("handball")), "points"), "A 2, C 1, B 1");
}

PODIUM_TEST(TestRulesFiles)
#include "tst_rulesfiles.moc"
