#include "core/editing/entrantmerge.h"
#include "core/editing/merge.h"
#include "tests/support/builders.h"
#include "tests/support/readings.h"
#include "tests/support/shorthand.h"
#include "tests/support/suite.h"

using namespace podium;
using namespace podium::test;

namespace {

// The open questions, or else the content after the merge.
QString askedOrMerged(const Contest &known, const QByteArray &file, const MergeOptions &options = {})
{
    const auto merge = mergeInto(known, imported(file, optionsForMerging(known, {})), options);
    if (!merge)
        return merge.error().message;
    QStringList asked;
    for (const MergeQuestion &question : merge->openQuestions())
        asked.append(question.text + ": " + question.reason);
    return asked.isEmpty() ? contentOf(edited(known, merge->edit)) : asked.join(" | ");
}

MergeOptions answering(MergeTopic topic, const QString &text, const MergeChoice &choice,
                       MergeOptions options = {})
{
    options.choices.set(topic, text, choice);
    return options;
}

Contest afterMerging(const Contest &known, const QByteArray &file, const MergeOptions &options)
{
    return edited(known, mergeInto(known, imported(file), options).value().edit);
}

} // namespace

// What a merge asks about, and what each answer does.
class TestMergeQuestions : public QObject
{
    Q_OBJECT

private slots:
    void asksOrMerges_data();
    void asksOrMerges();
    void aNameIsAcceptedAddedOrSkipped();
    void anAcceptedSpellingIsRememberedAndUndone();
    void anAnswerAmongNamesakesIsNotRemembered();
    void anAliasGoesWithItsEntrant();
    void aCrowdOfNamesakesIsToldApartBySchool();
    void twoRowsCannotBeAcceptedAsOneEntrant();
    void aColumnIsPointedAtASubject();
    void mostOfASubjectIsReplacedOnlyOnRequest();
    void weightsDoNotDependOnTheOrderOfFiles();
    void listsWhatIsNewAndWhatChanges();
};

void TestMergeQuestions::asksOrMerges_data()
{
    QTest::addColumn<QString>("known");
    QTest::addColumn<QString>("file");
    QTest::addColumn<QString>("outcome");
    const auto add = [](const char *name, const char *known, const char *file, const char *outcome) {
        QTest::newRow(name) << known << file << outcome;
    };
    add("the school picks the likeliest", "Name,School\nFarid Johanssen,South\nFarid Johansson,North",
        "Name,School,Art\nFarid Johanssn,North,5", "Farid Johanssn: Farid Johansson, same school?");
    add("two are as likely", "Name,Art\nFarid Johanssen,\nFarid Johansson,", "Name,Art\nFarid Johanssn,5",
        "Farid Johanssn: Farid Johanssen or Farid Johansson?");
    add("namesakes", "ID,Name,School\n07,Li,North\n08,Li,South", "Name,Art\nLi,5",
        "Li: several entrants fit: 07 North, 08 South");
    add("another school", "Name,School\nAna Lee,Northside High", "Name,School,Art\nAna Lee,NHS,5",
        "Ana Lee: Ana Lee, of Northside High?");
    add("a school's punctuation", "Name,School\nAna,St. Mary's", "Name,School,Art\nAna,St Marys,5",
        "Art: Ana [St. Mary's] 5");
    add("a register of namesakes", "ID,Name\n17,Ana Lee", "ID,Name\n25,Ana Lee\n26,Anna Lee",
        "Ana Lee [17], Ana Lee [25], Anna Lee [26]");
    add("a slip in one row of a week", "Home,Away,Score\nTottenham,Fulham,2-0",
        "Home,Away,Score\nTottenham,Everton,1-0\nFulham,Totenham,0-1", "Totenham: Tottenham?");
    add("nobody plays themselves", "Home,Away,Score\nDundee,Ayr,2-0",
        "Home,Away,Score\nDundee,Dundee United,1-0", "Dundee 2-0 Ayr, Dundee 1-0 Dundee United");
    add("numbered teams", "Home,Away,Score\nTeam 1,Castle U10,2-0", "Home,Away,Score\nTeam 2,Castle U12,1-0",
        "Team 1 2-0 Castle U10, Team 2 1-0 Castle U12");
    add("surname first, and no accents", "Name,Art\nJosé García,\nAna Lee,",
        "Name,Art\n\"Lee, Ana\",1\nJOSE GARCIA,2", "Art: José García 2, Ana Lee 1");
    add("other accents", "Name,Art\nLê Văn Hùng,", "Name,Art\nLê Văn Hưng,2", "Lê Văn Hưng: Lê Văn Hùng?");
    add("lost zeros", "ID,Name\n0055,Ana\n0097,Ben", "ID,Art\n97,5\n55,4", "Art: Ana [0055] 4, Ben [0097] 5");
    add("lost zeros beside names", "ID,Name\n0055,Li\n0097,Li", "ID,Name,Art\n97,Li,5",
        "Art: Li [0055] -, Li [0097] 5");
    add("lost zeros that fit two", "ID,Name\n07,Ana\n007,Ben", "ID,Art\n7,5", "7: several entrants fit");
    add("a file that keeps its zeros", "ID,Name\n007,Ana", "ID,Art\n7,5\n007,9", "Art: Ana [007] 9");
    add("an ID with a stranger's name", "ID,Name\n17,Ana Lee", "ID,Name,Art\n17,Ben Lee,5",
        "Ben Lee: the ID “17” belongs to “Ana Lee” here, but to “Ben Lee” in the file");
    add("a vague heading", "Name,Art,Maths\nAna,1,2", "Name,Mark\nAna,5",
        "Mark: which subject is this column for?");
    add("the only subject left", "Name,Art,Maths\nAna,1,", "Name,Score (out of 50)\nAna,5",
        "Score (out of 50): the column for Maths?");
    add("a heading with an aside", "Name,Geology\nAna,1", "Name,Geology (corrected)\nAna,5",
        "Geology (corrected): the column for Geology?");
    add("the next paper", "Name,Paper 1,Geology\nAna,1,2", "Name,Paper 2,Biology\nAna,3,4",
        "Paper 1|Geology|Paper 2|Biology: Ana 1 2 3 4");
}

void TestMergeQuestions::asksOrMerges()
{
    QFETCH(QString, known);
    QFETCH(QString, file);
    QTEST(askedOrMerged(imported(known.toUtf8()), file.toUtf8()), "outcome");
}

void TestMergeQuestions::aNameIsAcceptedAddedOrSkipped()
{
    const Contest league = matches("Tottenham 2-0 Fulham, Ayr v Fulham");
    const auto outcome = [&](const MergeChoice &choice) {
        return askedOrMerged(league, "Home,Away,Score\nTotenham,Ayr,1-0",
                             answering(MergeTopic::Name, "totenham", choice))
            .section(", ", 2);
    };
    QCOMPARE(outcome({MergeAction::Into, "Tottenham"}), "Tottenham 1-0 Ayr");
    QCOMPARE(outcome({MergeAction::Add}), "Totenham 1-0 Ayr");
    QCOMPARE(outcome({MergeAction::Skip}), "");
}

void TestMergeQuestions::anAcceptedSpellingIsRememberedAndUndone()
{
    const Contest roster = imported("Name,School,Art\nRobert Smith,North,\nAna Lee,North,");
    const QByteArray file = "Name,School,Art\nBob Smith,North,5";
    Contest after = roster;
    const MergeOptions options =
        answering(MergeTopic::Name, "Bob Smith", {MergeAction::Into, "Robert Smith"});
    const Edit undo = applyEdit(after, mergeInto(roster, imported(file), options)->edit);
    QVERIFY(mergeInto(after, imported(file))->edit.isEmpty());
    QCOMPARE(askedOrMerged(after, "Name,Art\nBob Smith,6"), "Art: Robert Smith [North] 6, Ana Lee [North] -");
    QVERIFY(askedOrMerged(after, "Name,School,Art\nBob Smith,South,6").endsWith("Bob Smith [South] 6"));

    const Contest corrected =
        afterMerging(after, file, answering(MergeTopic::Name, "Bob Smith", {MergeAction::Into, "Ana Lee"}));
    QCOMPARE(corrected.rulings().aliases, (QList<Alias>{{{2}, "Bob Smith", "", "North"}}));
    applyEdit(after, undo);
    QVERIFY(after == roster);
}

void TestMergeQuestions::anAnswerAmongNamesakesIsNotRemembered()
{
    const Contest after = afterMerging(imported("ID,Name\n07,Li\n08,Li"), "Name,Art\nLi,5",
                                       answering(MergeTopic::Name, "Li", {MergeAction::Into, "Li (08)"}));
    QCOMPARE(contentOf(after), "Art: Li [07] -, Li [08] 5");
    QCOMPARE(askedOrMerged(after, "Name,Music\nLi,9"), "Li: several entrants fit");
}

void TestMergeQuestions::anAliasGoesWithItsEntrant()
{
    const Contest after = afterMerging(marks("Ana -, Robert -"), "Name,S1\nBob,5",
                                       answering(MergeTopic::Name, "Bob", {MergeAction::Into, "Robert"}));
    QVERIFY(edited(after, removeEntrants(after, {1})).rulings().aliases.isEmpty());
    QCOMPARE(askedOrMerged(accepted(after, mergeEntrants(after, 0, 1)), "Name,S1\nBob,6"), "S1: Ana 6");
}

void TestMergeQuestions::twoRowsCannotBeAcceptedAsOneEntrant()
{
    const QByteArray file = "Name,S1\nJohansson,5\nJohanssn,6";
    const Contest sheet = marks("Johansson -");
    QVERIFY(!mergeInto(sheet, imported(file))->openQuestions().first().suggestion);
    QCOMPARE(
        askedOrMerged(sheet, file, answering(MergeTopic::Name, "Johanssn", {MergeAction::Into, "Johansson"})),
        "Johanssn: two rows of the file both fit Johansson");
}

void TestMergeQuestions::aColumnIsPointedAtASubject()
{
    const Contest sheet = imported("Name,Physics,Art\nAna,,");
    const auto outcome = [&](const QByteArray &file, const QString &subject) {
        return askedOrMerged(sheet, file,
                             answering(MergeTopic::Column, "Mark", {MergeAction::Into, subject}));
    };
    QCOMPARE(askedOrMerged(sheet, "Name,Mark\nAna,5", {.fileName = "phys_final.csv"}),
             "Mark: the column for Physics?");
    QCOMPARE(outcome("Name,Mark\nAna,5", "physics"), "Physics|Art: Ana 5 -");
    QCOMPARE(outcome("Name,Mark\nAna,5", "Music"), "Physics|Art|Music: Ana - - 5");
    QCOMPARE(outcome("Name,Mark\nAna,5", "Phisics"),
             "Mark: there is no subject called “Phisics”; is it Physics?");
    QCOMPARE(outcome("Name,Art,Mark\nAna,4,5", "Art"), "Mark: another column is for Art already");
}

void TestMergeQuestions::mostOfASubjectIsReplacedOnlyOnRequest()
{
    const Contest sheet = marks("Ana 1, Ben 2, Cai 3, Dev -");
    const QByteArray file = "Name,S1\nAna,7\nBen,9\nDev,5";
    QCOMPARE(askedOrMerged(sheet, file), "S1: the file would replace 2 of its 3 marks");
    QCOMPARE(askedOrMerged(sheet, file, answering(MergeTopic::Overwrite, "S1", {MergeAction::Replace})),
             "S1: Ana 7, Ben 9, Cai 3, Dev 5");
    QCOMPARE(askedOrMerged(sheet, file, answering(MergeTopic::Overwrite, "S1", {MergeAction::Skip})),
             "S1: Ana 1, Ben 2, Cai 3, Dev 5");
}

void TestMergeQuestions::weightsDoNotDependOnTheOrderOfFiles()
{
    const AnyRules rules =
        rulesFrom(R"({"base": "total", "order": ["weighted-total"], "weights": [3], "other-weights": 1})");
    const Contest roster = imported("Name\nAna\nBen", {.rules = rules});
    QList<QByteArray> files = {"Name,Art\nAna,9\nBen,5", "Name,Maths\nAna,4\nBen,7",
                               "Name,Music\nAna,8\nBen,6"};
    QVERIFY(askedOrMerged(roster, files[0]).contains("what does this one weigh?"));
    do {
        Contest sheet = roster;
        for (const QByteArray &file : std::as_const(files)) {
            MergeOptions options;
            for (const MergeQuestion &asked : mergeInto(sheet, imported(file))->openQuestions())
                options.choices.answer(asked, {MergeAction::Into, asked.text == "Maths" ? "3" : "1"});
            sheet = afterMerging(sheet, file, options);
        }
        QCOMPARE(figures(sheet, "weighted-total"), "Ben 32, Ana 29");
    } while (std::ranges::next_permutation(files).found);
}

void TestMergeQuestions::listsWhatIsNewAndWhatChanges()
{
    const Merge merge = mergeInto(marks("Ana 1, Ben 2, Cai -"), marks("Ana 1, Ben 4, Cai 6")).value();
    QCOMPARE(merge.changes.size() + merge.additions.size(), 2);
    QCOMPARE(merge.changes.first().toString(), "Ben, S1: 2 → 4");
    QCOMPARE(merge.additions.first().what + merge.additions.first().to, "Cai6");
}

void TestMergeQuestions::aCrowdOfNamesakesIsToldApartBySchool()
{
    QByteArray roster = "Name,School,Maths\n";
    for (int school = 0; school < 300; ++school)
        roster += "Li Wei,School " + QByteArray::number(school) + ",\n";
    const Contest known = imported(roster);
    const Contest merged = afterMerging(known, "Name,School,Maths\nLi Wei,SCHOOL 250.,7\n", {});
    QCOMPARE(merged.entrants.size(), 300);
    QCOMPARE(subjectsOf(merged).first().marks[250], Mark(Decimal::whole(7)));
    QVERIFY(askedOrMerged(known, "Name,Maths\nLi Wei,7\n").contains("several entrants fit"));
    const Contest inClasses = imported(roster.replace("Name,School", "Name,Category"));
    QCOMPARE(subjectsOf(afterMerging(inClasses, "Name,Category,Maths\nLi Wei,School 250,7\n", {}))
                 .first()
                 .marks[250],
             Mark(Decimal::whole(7)));
}

PODIUM_TEST(TestMergeQuestions)
#include "tst_mergequestions.moc"
