#include "core/competition/checks.h"
#include "core/competition/outcome.h"
#include "core/competition/resulttext.h"
#include "core/editing/crosstable.h"
#include "core/editing/entrantedits.h"
#include "core/editing/history.h"
#include "core/editing/markedits.h"
#include "core/editing/matchedits.h"
#include "core/editing/rulings.h"
#include "core/editing/subjectedits.h"
#include "core/stages/followthrough.h"
#include "core/stages/nextseason.h"
#include "tests/support/builders.h"
#include "tests/support/shorthand.h"
#include "tests/support/suite.h"

using namespace podium;
using namespace podium::test;

namespace {

MatchContest typedInSquare(const MatchContest &competition, CrossTable::Cell cell, const QString &text)
{
    return accepted(competition, CrossTable(competition, {}).type(competition, cell, text));
}

Competition withRecordOf(Competition competition, const Result<Edit> &edit)
{
    commit(competition, inStage(competition.stages().first(), edit.value()), "Label",
           QDateTime(QDate(2026, 9, 27), QTime(12, 0)));
    return competition;
}

QString firstResultOf(const MatchContest &competition)
{
    return matchFieldText(competition, 0, MatchField::Result);
}

} // namespace

class TestTyping : public QObject
{
    Q_OBJECT

private slots:
    void resultTextReadsBack();
    void resultIsReadInItsUsualSpellings();
    void typingRefusesWhatCannotBeCounted();
    void clearedResultIsNotNilNil();
    void swappingPostponingAndVoiding();
    void markAboveTheMaximumIsRefused();
    void subjectsKeepTheRulesInStep();
    void namesMustBeToldApart();
    void removedEntrantTakesItsMatchesAndRulings();
    void rulingsAreCheckedAndWrittenBack();
    void poolSheetIsFilledOneCellAtATime();
    void mirroredCellShowsTheRowsSide();
    void homeAndAwayCellsAreSeparateMatches();
    void furtherMeetingsGoOnFurtherSheets();
    void thingsToCheckPointAtTheCell();
    void duplicatesAndNearMissesAreListed();
    void historySaysFromWhatToWhat();
    void printedRevisionIsNeverUsedAgain();
    void addedMatchIsOneInsertion();
    void walkoverScoreHasTheWinnerFirst();
    void maximaAreSetTogether();
    void listedSubjectsKeepWhatIsKnownOfThem();
    void aNewColumnIsWhatItsNameSays();
    void hundredthsUnderADistanceAreTimes();
    void namesakesAreReferredToByIdOrSchool();
    void listedEntrantsKeepWhatIsKnownOfThem();
    void historyNamesWhomTheSameEditAdds();
    void contradictoryBoutsAreRefused();
    void setsMustAgreeWithTheScore();
    void aShootOutKeepsItsScore();
};

void TestTyping::resultTextReadsBack()
{
    const QList<std::pair<Sport, QStringList>> spellings = {
        {Sport(),
         {"", "2-1", "postponed", "void", "2-1 void", "w/o home", "w/o away", "0-0 w/o away",
          "double forfeit", "2-", "_-2"}},
        {matchPreset("ice-hockey").sport, {"3-2 OT", "2-1 SO", "V2-2 SO"}},
        {matchPreset("rugby").sport, {"24-17 (4-2 tries)", "24-17 (4-2 tries) (1-1 bonus)"}},
        {matchPreset("volleyball").sport, {"3-0 (75-60 rallies)"}},
        {matchPreset("chess").sport, {"½-½", "2½-1½"}},
        {matchPreset("fencing").sport, {"V-3", "V4-D4", "D0-V0", "V-", "-V"}}};
    for (const auto &[sport, texts] : spellings) {
        for (const QString &text : texts)
            QCOMPARE(resultText(parseResult(text).value(), sport), text);
    }
}

void TestTyping::resultIsReadInItsUsualSpellings()
{
    for (const QString text : {"2:1", "2 1", " 2 – 1 ", "２－１", "2-1 (1-0)"})
        QCOMPARE(firstResultOf(accepted(matches("A v B"),
                                        typeMatchField(matches("A v B"), 0, MatchField::Result, text))),
                 "2-1");
}

void TestTyping::typingRefusesWhatCannotBeCounted()
{
    const auto pool = matches("A v B", preset("fencing"));
    const auto typed = [&](MatchField field, const QString &text) {
        return refusal(typeMatchField(pool, 0, field, text));
    };
    QCOMPARE(typed(MatchField::Result, "V-V"), "both sides are marked as the winner");
    QCOMPARE(typed(MatchField::Result, "V3-4"), "the winner has the lower score");
    QVERIFY(typed(MatchField::Result, "4-4").startsWith("there is no winner"));
    QVERIFY(typed(MatchField::Result, "soon").contains("is not a result"));
    QVERIFY(typed(MatchField::Round, "0").contains("is not a round"));
    QVERIFY(typed(MatchField::Date, "2026-02-30").contains("is not a date"));
    QCOMPARE(typed(MatchField::Home, "b"), "“B” cannot meet itself");
    QCOMPARE(typed(MatchField::Away, "Z"), "there is no entrant called “Z”");
}

void TestTyping::clearedResultIsNotNilNil()
{
    const auto league = matches("A 2-1 B");
    QVERIFY(accepted(league, typeMatchField(league, 0, MatchField::Result, "")) == matches("A v B"));
    QVERIFY(typeMatchField(league, 0, MatchField::Result, "2:1")->isEmpty());
}

void TestTyping::swappingPostponingAndVoiding()
{
    const auto league = matches("A 2-1 B, A v B");
    QVERIFY(edited(league, changeMatches(league, {0, 1}, withScoresSwapped)) == matches("A 1-2 B, A v B"));
    QVERIFY(edited(league, changeMatches(league, {0, 1}, postponed)) == matches("A 2-1 B, A P-P B"));
    QVERIFY(edited(league, changeMatches(league, {0, 1}, voided)) == matches("A 2-1 void B, A void B"));
}

void TestTyping::markAboveTheMaximumIsRefused()
{
    const auto sheet = ruled(marks("A -"), {"maximum S1=100"});
    QCOMPARE(refusal(typeMark(sheet, 0, 0, "580")), "580 is more than the maximum for S1, which is 100");
    QCOMPARE(figures(accepted(sheet, typeMark(sheet, 0, 0, "58,5")), "total"), "A 58.5");
    QVERIFY(accepted(sheet, typeMark(sheet, 0, 0, "a")).subjects()[0].marks[0].isAbsent());
}

void TestTyping::subjectsKeepTheRulesInStep()
{
    auto sheet =
        marks("A 1 1 1",
              amended("total", R"("order": ["weighted-total", {"column": "S3"}], "weights": [1, 2, 4])"));
    sheet = accepted(sheet, changeSubject(sheet, 2, {.name = "Art"}, Decimal::whole(8)));
    sheet = accepted(sheet, removeSubject(sheet, 0));
    QCOMPARE(figures(sheet, "weighted-total"), "A 10");
    QCOMPARE(accepted(sheet, addSubject(sheet, {.name = "Music"})).rules().weights.size(), 3);
    QCOMPARE(refusal(removeSubject(sheet, 1)), "the rules rank on “Art”; change them first");
    QCOMPARE(refusal(addSubject(sheet, {.name = "art"})), "there is already a subject called “art”");
}

void TestTyping::namesMustBeToldApart()
{
    const auto league = matches("A v B");
    QCOMPARE(refusal(typeDetail(league, 1, Detail::Name, " a ")), "there is already an entrant called “A”");
    QCOMPARE(refusal(typeDetail(league, 1, Detail::Name, " ")), "an entrant needs a name");
    QCOMPARE(parseEntrants("Ana\n\nBen\nana").error().line, 4);
    QCOMPARE(parseEntrants("Ana\tNorth\nAna\tSouth")->size(), 2);
}

void TestTyping::removedEntrantTakesItsMatchesAndRulings()
{
    const auto league = ruled(matches("A 1-0 B, B 1-0 C"), {"adjust C=-1", "decide A>C", "award C=Cup"});
    QVERIFY(edited(league, removeEntrants(league, {2})) == matches("A 1-0 B"));
}

void TestTyping::rulingsAreCheckedAndWrittenBack()
{
    const auto league = matches("A 1-1 B");
    QCOMPARE(refusal(rulingEdit(league, {RulingKind::Adjust, "A"})), "“A” is not of the form NAME=-3");
    QCOMPARE(refusal(rulingEdit(league, {RulingKind::Decide, "A>Z"})), "there is no entrant called “Z”");
    QCOMPARE(refusal(rulingEdit(league, {RulingKind::Decide, "A>A"})),
             "a decision needs two or more different entrants");
    const auto decided = ruled(league, {"legs 2", "final", "adjust A=-1.5:kit = wrong", "decide B>A=lots",
                                        "withdraw B=keep", "guest A"});
    QStringList lines;
    for (const Ruling &ruling : rulingsOf(decided, {}))
        lines.append(ruling.toString());
    QVERIFY(ruled(league, lines) == decided);
}

void TestTyping::poolSheetIsFilledOneCellAtATime()
{
    auto pool = typedInSquare(matches("A v B", preset("fencing")), {1, 0}, "V4");
    QCOMPARE(verdict(pool), "no-results");
    pool = typedInSquare(pool, {0, 1}, "4");
    QCOMPARE(firstResultOf(pool), "4-V4");
    QCOMPARE(places(pool), "1 B, 2 A");
    pool = typedInSquare(typedInSquare(pool, {0, 1}, ""), {1, 0}, "");
    QVERIFY(pool == matches("A v B", preset("fencing")));
}

void TestTyping::mirroredCellShowsTheRowsSide()
{
    const auto league = typedInSquare(matches("A v B"), {1, 0}, "3-1");
    QCOMPARE(firstResultOf(league), "1-3");
    QCOMPARE(CrossTable(league, {}).label(league, {1, 0}), "3–1");
}

void TestTyping::homeAndAwayCellsAreSeparateMatches()
{
    const auto league = typedInSquare(ruled(matches("A 1-0 B"), {"legs 2"}), {1, 0}, "2-2");
    QVERIFY(league.matches() == matches("A 1-0 B, B 2-2 A").matches());
}

void TestTyping::furtherMeetingsGoOnFurtherSheets()
{
    const auto league = matches("A 1-0 B, B 2-0 A, A 3-0 B");
    const CrossTable second(league, {}, 1);
    QCOMPARE(second.sheetCount(), 2);
    QCOMPARE(second.text(league, {0, 1}), "3-0");
    QCOMPARE(second.matchRowAt({1, 0}), -1);
}

void TestTyping::thingsToCheckPointAtTheCell()
{
    const auto checks = thingsToCheck(matches("A V-0 B, A V-V C, B V- C", preset("fencing")));
    QCOMPARE(messages(checks), QStringList({"A v C: both sides are marked as the winner",
                                            "B v C: only one side has a score; give both or neither"}));
    QCOMPARE(checks.last().row, 2);
    const Check mark = thingsToCheck(ruled(marks("A 1 5, B 1 50"), {"maximum S2=10"})).first();
    QCOMPARE(std::pair(mark.row, mark.column), std::pair(1, 1));
}

void TestTyping::duplicatesAndNearMissesAreListed()
{
    auto league = matches("A 1-0 B, B 0-1 A");
    QCOMPARE(messages(thingsToCheck(league)), QStringList());
    QCOMPARE(messages(thingsToCheck(ruled(league, {"legs 1"}))),
             QStringList{"B v A is one meeting too many for 1 leg"});
    league.play().matches[0].round = league.play().matches[1].round = 1;
    QCOMPARE(messages(thingsToCheck(league)), QStringList{"B v A is listed twice"});
    QCOMPARE(messages(thingsToCheck(matches("Utd 1-0 B, Utd. 1-0 C"))),
             QStringList{"“Utd” and “Utd.” may be the same entrant"});
}

void TestTyping::historySaysFromWhatToWhat()
{
    const MatchContest start = matches("A 1-0 B");
    Competition league =
        withRecordOf(competitionOf(start), typeMatchField(start, 0, MatchField::Result, "1-1"));
    league = withRecordOf(league, typeDetail(start, 0, Detail::Name, "Z"));
    QCOMPARE(league.revision(), 2);
    const HistoryEntry &first = league.history.first();
    QCOMPARE(QStringList({first.what, first.from, first.to}), QStringList({"A v B", "1-0", "1-1"}));
    QCOMPARE(league.history.last().what, "Label");
}

void TestTyping::printedRevisionIsNeverUsedAgain()
{
    const MarkContest sheet = marks("A 1");
    Competition competition = competitionOf(sheet);
    const Revision typed = inStage(competition.stages().first(), typeMark(sheet, 0, 0, "2").value());
    const Revision undo =
        applyRevision(competition, withHistory(competition, typed, "Label", QDateTime::currentDateTime()));
    recordPrintout(competition, {}, QDateTime::currentDateTime());
    applyRevision(competition, undo);
    QCOMPARE(withRecordOf(competition, typeMark(sheet, 0, 0, "3")).revision(), 2);
}

void TestTyping::addedMatchIsOneInsertion()
{
    const MatchContest league = matches("A 1-0 B");
    const auto edit = addTypedMatch(league, 1, 0, {{MatchField::Result, "3:0"}, {MatchField::Round, "2"}});
    QCOMPARE(edit.value().size(), 1);
    QCOMPARE(accepted(league, edit).matches().last().round, 2);
    QCOMPARE(places(accepted(league, edit)), "1 B, 2 A");
    QCOMPARE(refusal(addTypedMatch(league, 1, 1, {})), "“B” cannot meet itself");
    QVERIFY(refusal(addTypedMatch(league, 0, 1, {{MatchField::Date, "soon"}})).contains("is not a date"));
}

void TestTyping::walkoverScoreHasTheWinnerFirst()
{
    const MatchContest league = matches("A v B");
    const auto awarded = [&](AwardedTo winner, const QString &score) {
        return firstResultOf(accepted(league, awardWalkover(league, 0, winner, score)));
    };
    QCOMPARE(awarded(AwardedTo::Home, ""), "w/o home");
    QCOMPARE(awarded(AwardedTo::Away, "5-0"), "0-5 w/o away");
    QCOMPARE(awarded(AwardedTo::Neither, "5-0"), "double forfeit");
    QVERIFY(!awardWalkover(league, 0, AwardedTo::Home, "lots"));
}

void TestTyping::maximaAreSetTogether()
{
    const MarkContest sheet = ruled(marks("A 1 2 3"), {"maximum S2=5", "maximum S3=7"});
    const Edit edit = setMaxima(sheet, {Decimal::whole(10), {}, Decimal::whole(7)});
    QCOMPARE(edit.size(), 2);
    QCOMPARE(edited(sheet, edit), ruled(marks("A 1 2 3"), {"maximum S1=10", "maximum S3=7"}));
}

void TestTyping::listedSubjectsKeepWhatIsKnownOfThem()
{
    const QList<SubjectHeading> known = {{.name = "Art"},
                                         {.name = "Art, craft", .maximum = Decimal::whole(9)}};
    const QList<SubjectHeading> expected = {known[1], known[0], {.name = "Artistry"}, {.name = "数学"}};
    QCOMPARE(parseSubjects(" Art, craft ;Art,, Artistry 、数学,", {}, known), expected);
}

void TestTyping::aNewColumnIsWhatItsNameSays()
{
    const auto usesUnder = [](const char *rules, const QString &names = "Music, Time, Tie-break, Penalty") {
        QStringList uses;
        for (const SubjectHeading &heading : parseSubjects(names, preset(rules).common().sport))
            uses.append(idOf(subjectUseIds, heading.use));
        return uses.join(u' ');
    };
    QCOMPARE(usesUnder("total"), "marks times guess penalty");
    QCOMPARE(usesUnder("quiz"), "marks marks guess penalty");
    QCOMPARE(usesUnder("total", "Number, Shape, Time"), "marks marks marks");
    QCOMPARE(usesUnder("total", "100m"), "times");
}

void TestTyping::hundredthsUnderADistanceAreTimes()
{
    const auto placesAfter = [](const QByteArray &subject, const QStringList &cells) {
        MarkContest sheet(imported("Name," + subject + "\nA,1\nB,\nC,\n"));
        for (int row = 0; row < cells.size(); ++row)
            sheet = accepted(sheet, typeMark(sheet, row, 0, cells[row]));
        return places(sheet);
    };
    QCOMPARE(placesAfter("100m", {"13", "12.9", "DNF"}), "1 B, 2 A, - C");
    QCOMPARE(placesAfter("50 Free", {"33.4", "32.9", "40"}), "1 B, 2 A, 3 C");
    QCOMPARE(placesAfter("100m", {"10", "8", "6.5"}), "1 A, 2 B, 3 C");
    QCOMPARE(placesAfter("Maths", {"13", "12.9", "1"}), "1 A, 2 B, 3 C");
}

void TestTyping::namesakesAreReferredToByIdOrSchool()
{
    const Entrants entrants =
        imported("ID,Name,School\n7,Li Wei,North\n,LI WEI,South (Upper)\n9,Ana,North\n,Li Wei,").entrants;
    const QStringList references = referencesTo(entrants, {0, 1, 2, 3});
    QCOMPARE(references, QStringList({"Li Wei (7)", "LI WEI (South (Upper))", "Ana", "Li Wei (#4)"}));
    for (int row = 0; row < entrants.size(); ++row)
        QCOMPARE(findEntrant(entrants, references[row]).value(), row);
    QVERIFY(!findEntrant(entrants, "Li Wei (9)"));
}

void TestTyping::listedEntrantsKeepWhatIsKnownOfThem()
{
    const Contest last = imported("ID,Name,Category,Maths\n01,Tom,9A,1\n02,Tom,9B,2\n03,Ana,9A,3");
    const QList<Entrant> known = nextSeasonsBlueprint(eventOf(last)).entrants;
    const QList<Entrant> listed = parseEntrants("Bo\n" + entrantLines(known), ListedDetails::All).value();
    QCOMPARE(listed.size(), 4);
    QCOMPARE(listed[0][Detail::Number], "");
    QCOMPARE(listed[2][Detail::Number] + listed[2][Detail::Category], "029B");
}

void TestTyping::historyNamesWhomTheSameEditAdds()
{
    const MarkContest sheet = marks("A 1");
    const Edit edit = addEntrants(sheet, {{.details = {"B"}}}).value()
                      + addSubject(sheet, {.name = "Art"}).value()
                      + Edit{SetMarks{{{1, 1, Decimal::whole(7)}}}};
    const HistoryEntry last = withRecordOf(competitionOf(sheet), edit).history.last();
    QCOMPARE(last.what + ": " + last.to, "B, Art: 7");
}

void TestTyping::contradictoryBoutsAreRefused()
{
    const auto why = [](const char *text) {
        return refusal(parseCountableResult(text, matchPreset("fencing")));
    };
    QCOMPARE(why("V5-V3"), "both sides are marked as the winner");
    QVERIFY(why("D2-D3").startsWith("there is no winner"));
    QCOMPARE(why("V2-D4"), "the winner has the lower score");
    QVERIFY(why("44-3").startsWith("44 is more than the full score"));
    QCOMPARE(why("5-4"), "accepted");
    QVERIFY(why("w/o").contains("does not say who won"));
    QCOMPARE(refusal(addSubject(marks("A 1"), {.name = "Art"}, Decimal::whole(-1))),
             "a weight must be from 0 to 10000");
}

void TestTyping::setsMustAgreeWithTheScore()
{
    const auto why = [](const char *text) {
        return refusal(parseCountableResult(text, matchPreset("volleyball")));
    };
    QVERIFY(why("3-0 (17-25 17-25 17-25)").contains("come to 0-3"));
    QVERIFY(why("3-1 (25-17 17-25 17-25 25-20)").contains("come to 2-2"));
    QVERIFY(why("3-1 (17-25 17-25 17-25)").contains("come to 0-3"));
    QVERIFY(why("33-0").contains("more than the full score"));
    QVERIFY(why("2-0 (3-6 4-6)").contains("come to 0-2"));
    QVERIFY(why("3-0 (51-75 rallies)").contains("fewer rally points"));
    QCOMPARE(why("3-2 (25-23 10-25 25-23 10-25 15-13)"), "accepted");
    // Goals as they fell, and periods, are no sets.
    QVERIFY(parseResult(u"3-1 (1-0 2-0 2-1 3-1)"));
    QVERIFY(parseResult(u"2-1 (2-0 0-1 0-0)"));
}

void TestTyping::aShootOutKeepsItsScore()
{
    const Match match = parseResult(u"1-1 (4-3 pens)").value();
    QCOMPARE(resultText(match, Sport()), "1-1 (4-3 pens)");
    QCOMPARE(resultText(match.reversed(), Sport()), "1-1 (3-4 pens)");
    QCOMPARE(resultText(Match().withResultOf(match), Sport()), "1-1 (4-3 pens)");
}

PODIUM_TEST(TestTyping)
#include "tst_typing.moc"
