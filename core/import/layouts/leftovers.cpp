#include "core/import/layouts/leftovers.h"

#include "core/base/tr.h"
#include "core/text/vocabulary.h"

namespace podium {
namespace {

// Grades, ticks and the like.
bool holdsCodes(const ColumnProfile &column)
{
    return std::ranges::all_of(column.texts, [](const QString &text) { return text.size() <= 2; });
}

// One that is no number, if there is any.
QString exampleOf(const ColumnProfile &column)
{
    const QStringList texts = column.filledTexts();
    const auto other =
        std::ranges::find_if(texts, [](const QString &text) { return kindOfCell(text) != CellKind::Number; });
    return other != texts.end() ? *other : texts.first();
}

bool holdsSomeValues(const ColumnProfile &column)
{
    using enum CellKind;
    return column.count(Number) + column.count(Result) + column.count(Bout) + column.count(ClockTime)
               + column.textsWithDigits
           > 0;
}

} // namespace

void doubtClockTimes(Draft &draft)
{
    for (const int column : draft.free([](const ColumnProfile &candidate) {
             return candidate.isUnexplained() && candidate.count(CellKind::ClockTime) > 0;
         })) {
        const QString example = draft[column].filledTexts().first();
        draft.give(Role::Ignore, column, Strength::Content, Tr::tr("it holds times of day"));
        draft.doubt(column, Tr::tr("%1 is taken to be a time of day").arg(quoted(example)),
                    {roleRemedy(Role::Score, column)});
    }
}

void doubtLeftovers(Draft &draft)
{
    using enum Meaning;
    const bool hasMarks = !draft.plan().markColumns().isEmpty();
    if (draft.has(Role::RankOn))
        return;
    if (!hasMarks || !draft.table().hasHeader())
        doubtClockTimes(draft);
    for (const int column : draft.free([](const ColumnProfile &candidate) { return candidate.filled > 0; })) {
        const ColumnProfile &cells = draft[column];
        const QString name = draft.nameOf(column);
        const QString example = quoted(exampleOf(cells));
        // A table of wins and losses is no sheet of marks, unless its own total or places say so.
        static const Vocabulary words("standings");
        const bool countsWins = words.means(cells.header, "wins") && !draft.has(Role::Total)
                                && !draft.has(Role::Place) && draft.plan().markColumns().size() > 1;
        const bool mayBeResults = cells.isUnexplained() || countsWins
                                  || cells.meanings.has({Score, HomeScore, AwayScore, Subject, Round})
                                  || (!hasMarks
                                      && cells.meanings.has({Total, Net, Place, Average, Tally, Fewest, Grade,
                                                             Statistic, Penalties, Derived, NotScore}));
        if (cells.meanings.has(Winner) && !hasMarks) {
            draft.refuse(column,
                         Tr::tr("%1 says who won, but there are no two sides; Podium cannot score games of "
                                "more than two players from that, and needs a score for each")
                             .arg(name),
                         {roleRemedy(Role::Home), roleRemedy(Role::Away), leaveOutRemedy(column)});
        } else if (mayBeResults && cells.holdsMarks()) {
            draft.doubt(column, Tr::tr("%1 is not counted as a mark").arg(name),
                        {roleRemedy(Role::Mark, column), leaveOutRemedy(column), roleRemedy(Role::RankOn)});
        } else if (mayBeResults && cells.count(CellKind::ClockTime) > 0) {
            draft.give(Role::Ignore, column, Strength::Content, Tr::tr("it holds times of day"));
            draft.doubt(column, Tr::tr("%1 is taken to be a time of day").arg(example),
                        {leaveOutRemedy(column), roleRemedy(Role::Mark, column)});
        } else if (mayBeResults && (holdsSomeValues(cells) || !cells.isUnexplained() || holdsCodes(cells))) {
            draft.give(Role::Ignore, column, Strength::Content, Tr::tr("most of its cells are not numbers"));
            draft.doubt(
                column,
                Tr::tr("%1 is not counted, because cells such as %2 are not numbers").arg(name, example),
                {leaveOutRemedy(column), roleRemedy(Role::Mark, column)});
        }
    }
}

} // namespace podium
