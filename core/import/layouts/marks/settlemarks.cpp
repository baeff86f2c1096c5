#include "core/import/layouts/marks/settlemarks.h"

#include "core/base/tr.h"
#include "core/import/layouts/marks/findtimes.h"
#include "core/import/layouts/marks/jokercolumn.h"
#include "core/import/layouts/marks/marksums.h"
#include "core/import/layouts/marks/oddcolumns.h"
#include "core/import/layouts/marks/owntotal.h"
#include "core/import/layouts/marks/whowins.h"
#include "core/text/subjectwords.h"

namespace podium {
namespace {

void takePenalties(Draft &draft, const QList<int> &penalties)
{
    for (const int column : penalties) {
        if (draft.isGiven(column))
            continue;
        // Those that are written with their sign are simply added.
        const bool isSigned = draft[column].highest <= 0.0;
        draft.give(isSigned ? Role::Mark : Role::Penalty, column);
        draft.retract({column});
        if (!isSigned)
            draft.doubt(
                column, Tr::tr("%1 is counted against each entrant").arg(draft.nameOf(column)),
                {roleRemedy(Role::Penalty, column), roleRemedy(Role::Mark, column), leaveOutRemedy(column)});
    }
}

// An average over what each entrant did, or with weights, can give another order than the sum does.
void doubtAverage(Draft &draft)
{
    const QList<int> averages = figuresHeaded(draft, Meaning::Average);
    if (averages.size() == 1 && mayRankOnOneColumn(draft)
        && agreementOf(draft, draft[averages.first()].numbers, sumOfMarks(draft)).opposite > 0)
        draft.doubt(averages.first(),
                    Tr::tr("%1 gives another order than the sum of the marks, which is what counts")
                        .arg(draft.nameOf(averages.first())),
                    {roleRemedy(Role::RankOn, averages.first()), leaveOutRemedy(averages.first())});
}

// It is added in bowling, and taken off in golf.
void doubtHandicap(Draft &draft)
{
    const QList<int> marks = draft.plan().markColumns();
    if (std::ranges::any_of(marks, [&](int column) { return draft[column].words.has(Meaning::Net); }))
        return;
    for (const int column : draft.free([](const ColumnProfile &other) {
             return other.isMostly(CellKind::Number) && other.distinct.size() > 1
                    && subjectWords().means(other.header, "handicap");
         })) {
        draft.give(Role::Ignore, column, Strength::Header, Tr::tr("its header names something else"));
        draft.doubt(column, Tr::tr("%1 is not counted as a mark").arg(draft.nameOf(column)),
                    {leaveOutRemedy(column), roleRemedy(Role::Mark, column)});
    }
}

void keepBestAttempt(Draft &draft)
{
    const QList<int> marks = draft.plan().markColumns();
    const auto isAttempt = [&](int column) {
        return draft[column].words.has(Meaning::Attempt) && isOneOfASeries(draft, column)
               && !draft.isGiven(column);
    };
    if (draft.table().options.rules || marks.size() < 2 || !std::ranges::all_of(marks, isAttempt))
        return;
    draft.plan().preset = "best-attempt";
    draft.doubt(marks.first(), Tr::tr("each entrant's best attempt counts; the rules “total” add them up"),
                draft.table().options.wins ? QList<Remedy>() : winsRemedies());
}

void doubtTieBreak(Draft &draft)
{
    if (const std::optional<AnyRules> &rules = draft.table().options.rules;
        rules && rules->common().uses(Measure::Nearest))
        draft.offer(Role::Guess, figuresHeaded(draft, Meaning::TieBreak));
    Figures sums = sumOfMarks(draft);
    sums.removeAll(std::nullopt);
    std::ranges::sort(sums);
    for (const int column : std::ranges::adjacent_find(sums) == sums.end()
                                ? QList<int>()
                                : figuresHeaded(draft, Meaning::TieBreak).mid(0, 1))
        draft.doubt(column,
                    Tr::tr("%1 is not counted, so those who are level share a place until the tie is decided")
                        .arg(draft.nameOf(column)),
                    {});
}

// For a file that has no places of its own to check the order against.
void doubtOrder(Draft &draft, bool isSettled, bool isTimed)
{
    const ImportOptions &options = draft.table().options;
    draft.plan().wins = options.wins.value_or(isTimed ? Wins::Lowest : Wins::Highest);
    if (!isSettled) {
        doubtAverage(draft);
        doubtHandicap(draft);
        doubtMixedColumns(draft);
    }
    const bool ranksOnTotal =
        !options.rules || options.rules->common().order.value(0).measure == Measure::Total;
    if (!options.wins && options.checksRulesFit && ranksOnTotal && options.steps().cells != Cells::Places)
        doubtWhoWins(draft, isTimed);
    doubtTieBreak(draft);
}

} // namespace

void settleJudgedMarks(Draft &draft)
{
    takePenalties(draft, figuresHeaded(draft, Meaning::Penalties));
    // Beside the judges' own marks, a score is what they come to.
    for (const int column : draft.has(Role::JudgeMark) ? draft.plan().columnsOf(Role::Mark) : QList<int>()) {
        if (draft.isGiven(column))
            continue;
        draft.give(Role::Ignore, column, Strength::Content, Tr::tr("it is no judge's"));
        if (!draft[column].words.has(Meaning::Score))
            draft.doubt(column, Tr::tr("%1 is not counted as a mark").arg(draft.nameOf(column)),
                        {leaveOutRemedy(column), roleRemedy(Role::Mark, column),
                         roleRemedy(Role::JudgeMark, column)});
    }
    if (draft.has(Role::Judge))
        leaveOutDerivedColumns(draft);
}

void settleMarks(Draft &draft)
{
    const ImportOptions &options = draft.table().options;
    const bool ranksOnPlaces =
        draft.has(Role::RankOn) && draft[draft.plan().columnOf(Role::RankOn)].meanings.has(Meaning::Place);
    draft.plan().wins =
        options.wins.value_or(ranksOnPlaces || noteTimes(draft) ? Wins::Lowest : Wins::Highest);
    if (ranksOnPlaces)
        return;
    if (draft.has(Role::JudgeMark)) {
        settleJudgedMarks(draft);
        return;
    }
    findOwnPlaces(draft);
    const QList<int> penalties =
        figuresHeaded(draft, Meaning::Penalties) + draft.plan().columnsOf(Role::Penalty);
    settleJokers(draft, ownTotals(draft).value(0, -1), penalties);
    const bool isSettled = draft.has(Role::RankOn) || settleByTotal(draft, penalties);
    if (!isSettled) {
        takePenalties(draft, penalties);
        leaveOutDerivedColumns(draft);
        doubtOddColumns(draft);
        keepBestAttempt(draft);
    }
    const bool isPlaced = settleByPlaces(draft);
    const bool isTimed = noteTimes(draft);
    if (!isPlaced)
        doubtOrder(draft, isSettled, isTimed);
    if (draft.plan().wins == Wins::Lowest && areLikelySeconds(draft))
        draft.plan().timed = draft.plan().columnsOf(Role::Mark);
}

} // namespace podium
