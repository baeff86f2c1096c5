#include "core/import/layouts/marks/whowins.h"

#include "core/base/tr.h"
#include "core/import/headerwords.h"
#include "core/import/layouts/marks/findtimes.h"
#include "core/import/layouts/marks/marksums.h"
#include "core/import/layouts/marks/owntotal.h"
#include "core/text/subjectwords.h"

namespace podium {
namespace {

// Each column is the numbers from 1 up, each once.
bool areFinishingPlaces(const Draft &draft, const QList<int> &marks)
{
    return marks.size() > 1 && std::ranges::all_of(marks, [&](int column) {
               const ColumnProfile &cells = draft[column];
               return cells.filled > 3 && cells.distinct.size() + 1 >= cells.filled
                      && cells.texts.contains("1")
                      && cells.highest <= static_cast<double>(cells.texts.size() + 2);
           });
}

} // namespace

void findOwnPlaces(Draft &draft)
{
    // Of several, the overall place is the one with the plainest header.
    QList<int> places = draft.free([](const ColumnProfile &column) {
        return column.meanings.has(Meaning::Place) && placeIn(column.filledTexts().value(0)) > 0;
    });
    std::ranges::stable_partition(places, [&](int column) {
        return draft[column]
                   .words.without({Meaning::Place, Meaning::Total, Meaning::Filler, Meaning::NameToo})
                   .isEmpty()
               && isWhollyKnown(draft[column].header);
    });
    if (places.size() == 1 || (!places.isEmpty() && isWhollyKnown(draft[places.first()].header)))
        draft.offer(Role::Place, places);
    const auto isOrdinal = [](const QString &text) { return placeIn(text) > 0 && !text.back().isDigit(); };
    draft.offer(Role::Place, draft.free([&](const ColumnProfile &column) {
        return column.isUnexplained() && column.filled > 1
               && std::ranges::all_of(column.filledTexts(), isOrdinal);
    }),
                Strength::Content, Tr::tr("its cells are places"));
}

bool settleByPlaces(Draft &draft)
{
    if (!draft.has(Role::Place) || !draft.table().options.ranksOnSum() || !draft.plan().preset.isEmpty()
        || draft.has(Role::Start))
        return false;
    const Figures places = placesIn(draft[draft.plan().columnOf(Role::Place)]);
    const Agreement ours = agreementOf(draft, places, sumOfMarks(draft));
    const auto choose = [&](const Agreement &agreement) {
        if (!draft.table().options.wins)
            draft.plan().wins = agreement.opposite > agreement.same ? Wins::Lowest : Wins::Highest;
        return true;
    };
    if (std::min(ours.same, ours.opposite) == 0 && ours.same + ours.opposite > 0)
        return choose(ours);
    // Some other column may be the one that they were placed on.
    for (int column = 0; column < std::min(draft.table().width(), 60) && mayRankOnOneColumn(draft);
         ++column) {
        const Agreement own = agreementOf(draft, places, draft[column].numbers);
        const bool mayDecide = !draft.isGiven(column)
                               && !draft[column].meanings.has(
                                   {Meaning::Place, Meaning::Row, Meaning::Id, Meaning::Number,
                                    Meaning::Derived, Meaning::Lesson, Meaning::Round, Meaning::Subject})
                               && column > draft.plan().columnOf(Role::Name);
        if (mayDecide && std::min(own.same, own.opposite) == 0
            && own.same + own.opposite >= std::max(6, (ours.same + ours.opposite) * 4 / 5)) {
            rankOn(draft, column, Tr::tr("the file's own places follow it"));
            return choose(own);
        }
    }
    return std::min(ours.same, ours.opposite) * 5 < ours.same + ours.opposite && choose(ours);
}

void doubtWhoWins(Draft &draft, bool isTimed)
{
    const QList<int> marks = draft.plan().markColumns();
    const auto isFewest = [](const ColumnProfile &column) {
        return column.words.has(Meaning::Fewest) && column.holdsMarks() && column.filled > 0;
    };
    const auto headedSo = std::ranges::count_if(marks, [&](int column) { return isFewest(draft[column]); });
    const Figures sums = sumOfMarks(draft);
    const bool isRising =
        sums.size() > 4 && sums.first() && sums.first() < sums.last() && std::ranges::is_sorted(sums);
    const QList<Remedy> remedies = winsRemedies();
    const bool isFalling =
        sums.size() > 4 && sums.first() > sums.last() && std::ranges::is_sorted(sums, std::greater());
    const bool isNetOfStrokes = draft[marks.first()].meanings.has(Meaning::Net)
                                && std::ranges::any_of(draft.table().columns, isFewest);
    const bool isGolf =
        std::ranges::count_if(
            marks, [&](int column) { return subjectWords().means(draft[column].header, "nine-holes"); })
        > 1;
    // In Germany, 1 is the best grade and 6 the worst.
    const bool mayBeGrades =
        marks.size() > 2 && std::ranges::all_of(marks, [&](int column) {
            return draft[column].meanings.has(Meaning::Lesson)
                   && std::ranges::all_of(draft[column].numbers, [](std::optional<double> number) {
                          return number.value_or(1) >= 1 && number.value_or(1) <= 6;
                      });
        });
    if (isTimed && !isFalling)
        return;
    if (isTimed
        || ((headedSo * 2 > marks.size() || isNetOfStrokes || isGolf || areLikelySeconds(draft))
            && !isFalling)
        || areFinishingPlaces(draft, marks)) {
        draft.plan().wins = Wins::Lowest;
        draft.doubt(marks.first(),
                    Tr::tr("these look like places, times or faults, so the lowest total is taken to win"),
                    remedies);
    } else if (mayBeSeconds(draft) && !isFalling && draft.plan().preset.isEmpty()) {
        draft.doubt(marks.first(), Tr::tr("these may be times, but the highest total is taken to win"),
                    remedies);
    } else if (mayBeGrades) {
        draft.doubt(
            marks.first(),
            Tr::tr("these may be grades of which 1 is the best, but the highest total is taken to win"),
            remedies);
    } else if (isRising && draft[marks.first()].distinct.size() > 3) {
        draft.doubt(marks.first(),
                    Tr::tr("the rows run from the lowest total up, but the highest is taken to win"),
                    remedies);
    }
}

} // namespace podium
