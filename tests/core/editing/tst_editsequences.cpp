#include "core/editing/crosstable.h"
#include "core/editing/entrantedits.h"
#include "core/editing/entrantmerge.h"
#include "core/editing/eventedits.h"
#include "core/editing/history.h"
#include "core/editing/markedits.h"
#include "core/editing/matchedits.h"
#include "core/editing/rulings.h"
#include "core/editing/subjectedits.h"
#include "core/file/podiumreader.h"
#include "core/file/podiumwriter.h"
#include "core/schedule/fixtures.h"
#include "tests/support/builders.h"
#include "tests/support/property.h"
#include "tests/support/suite.h"

#include <QBuffer>

using namespace podium;
using namespace podium::test;

namespace {

QString randomWords()
{
    return pickFrom(QStringList{"", "A", "North", "007", "Zoë \"Z\"", "李雷", "a=b>c\\"});
}

Result<Edit> randomEntrantEdit(const Contest &competition, int row, int other)
{
    const auto idAt = [&](int at) { return competition.entrants.id(at); };
    switch (pick(0, 8)) {
    case 0: return typeDetail(competition, row, pickFrom(detailIds).value, randomWords());
    case 1: return typeGroup(competition, row, randomWords());
    case 2: return setGuest(competition, row, oneIn(2));
    case 3: return setWithdrawal(competition, row, static_cast<Withdrawal>(pick(0, 3)));
    case 4: return overrideAward(competition, row, randomWords());
    case 5: return adjustPoints(competition, {idAt(row), Decimal::whole(pick(-3, 3)), randomWords()});
    case 6: return recordDecision(competition, {{idAt(row), idAt(other)}, pickFrom(decisionKindIds).value});
    case 7: return mergeEntrants(competition, row, other);
    default: return removeEntrants(competition, row < other ? QList{row, other} : QList{row});
    }
}

Result<Edit> randomMatchEdit(const MatchContest &competition)
{
    if (competition.matches().isEmpty() || oneIn(8))
        return completeFixtures(competition, pick(1, 2), {QDate(2026, 9, 6)});
    const int row = pick(0, static_cast<int>(competition.matches().size()) - 1);
    const CrossTable square(competition, competition.matches()[row].group);
    switch (pick(0, 4)) {
    case 0: return typeMatchField(competition, row, MatchField::Result, randomResult(competition.rules()));
    case 1:
        return typeMatchField(competition, row, static_cast<MatchField>(pick(0, 5)),
                              pickFrom(QStringList{"", "3", "2026-10-04", "B"}));
    case 2:
        return changeMatches(competition, {row}, pickFrom(std::array{withScoresSwapped, postponed, voided}));
    case 3:
        if (square.size() < 2)
            return Edit();
        return square.type(competition, {pick(0, square.size() - 1), pick(0, square.size() - 1)},
                           pickFrom(QStringList{"", "V", "D3", "2-1"}));
    default: return Edit{RemoveMatches{{row}}};
    }
}

Result<Edit> randomMarkEdit(const MarkContest &competition, int row)
{
    const SubjectHeading heading{.name = randomWords(),
                                 .maximum = oneIn(2) ? Decimal::whole(9) : OptionalDecimal(),
                                 .lowerIsBetter = oneIn(3)};
    if (competition.subjects().isEmpty() || oneIn(6))
        return addSubject(competition, heading, oneIn(2) ? Decimal::whole(2) : OptionalDecimal());
    const int column = pick(0, static_cast<int>(competition.subjects().size()) - 1);
    if (oneIn(3))
        return oneIn(2) ? removeSubject(competition, column)
                        : changeSubject(competition, column, heading, Decimal::whole(pick(0, 2)));
    return typeMark(competition, row, column,
                    pickFrom(QStringList{"", "absent", "0", "-2.5", "999999999.999999"}));
}

Result<Edit> randomEdit(const Contest &competition)
{
    const int last = competition.entrants.size() - 1;
    if (last < 0 || oneIn(10))
        return addLateEntrants(competition, {{.details = {"Late" + randomWords()}}});
    const int row = pick(0, last);
    if (oneIn(2))
        return randomEntrantEdit(competition, row, pick(0, last));
    return competition.is<MarkContest>() ? randomMarkEdit(MarkContest(competition), row)
                                         : randomMatchEdit(MatchContest(competition));
}

Contest randomStart()
{
    if (oneIn(3))
        return randomSheet();
    return randomLeague(matchPreset(pickFrom(QStringList{"uefa", "fencing", "rugby", "ice-hockey", "chess"})),
                        3);
}

Result<Revision> randomRevision(const Competition &competition)
{
    const StageRef stage = pickFrom(competition.stages());
    switch (pick(0, 24)) {
    case 1: return addEvent(competition, eventOf(randomStart(), randomWords()));
    case 2:
        return addEvent(competition, copyOf(competition.event(stage.event), randomWords(),
                                            oneIn(2) ? Copied::WithResults : Copied::WithoutResults));
    case 3: return renameEvent(competition, stage.event, randomWords());
    case 4: return moveEvent(competition, stage.event, pick(0, 2));
    case 5: return removeEvent(competition, stage.event);
    case 6: return setTitle(competition, randomWords());
    default:
        return randomEdit(competition.contest(stage)).map([stage](const Edit &edit) {
            return inStage(stage, edit);
        });
    }
}

QString describedWhole(const Competition &competition)
{
    QStringList events;
    for (const StageRef stage : competition.stages())
        events.append(inEvent(competition.label(stage.event), described(competition.contest(stage))));
    return events.join(u'\n');
}

// Returns the revisions that undo them, latest first.
QList<Revision> applyRandomEdits(Competition &competition)
{
    const QDateTime now(QDate(2026, 9, 27), QTime(12, 0, 0, 500));
    QList<Revision> undo;
    for (int count = pick(1, 20); count > 0; --count) {
        if (const auto revision = randomRevision(competition))
            undo.prepend(applyRevision(competition, withHistory(competition, *revision, "Edit", now)));
    }
    return undo;
}

} // namespace

class TestEditSequences : public QObject
{
    Q_OBJECT

private slots:
    void undoRestoresTheStartAndRedoTheEnd();
    void saveThenOpenIsTheIdentity();
};

void TestEditSequences::undoRestoresTheStartAndRedoTheEnd()
{
    const auto property = [] {
        const Competition start = competitionOf(randomStart());
        Competition competition = start;
        const QList<Revision> undo = applyRandomEdits(competition);
        const Competition end = competition;

        QList<Revision> redo;
        for (const Revision &revision : undo)
            redo.prepend(applyRevision(competition, revision));
        const bool isRestored = competition == start;
        for (const Revision &revision : std::as_const(redo))
            applyRevision(competition, revision);
        return isRestored && competition == end ? QString() : describedWhole(end);
    };
    QCOMPARE(counterexample(600, property), "");
}

void TestEditSequences::saveThenOpenIsTheIdentity()
{
    const auto property = [] {
        Competition competition = competitionOf(randomStart());
        applyRandomEdits(competition);
        if (oneIn(3)) {
            recordPrintout(competition, pickFrom(competition.events).id,
                           QDateTime(QDate(2026, 9, 27), QTime(13, 0)));
            applyRandomEdits(competition);
        }
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        const auto opened =
            writePodiumFile(file, competition).and_then([&] { return parsePodiumFile(file.data()); });
        if (!opened)
            return opened.error().message + ": " + describedWhole(competition);
        const auto givesSameIds = [&](StageRef stage) {
            return opened->contest(stage).nextEntrantId() == competition.contest(stage).nextEntrantId();
        };
        return *opened == competition && std::ranges::all_of(competition.stages(), givesSameIds)
                   ? QString()
                   : describedWhole(competition);
    };
    QCOMPARE(counterexample(600, property), "");
}

PODIUM_TEST(TestEditSequences)
#include "tst_editsequences.moc"
