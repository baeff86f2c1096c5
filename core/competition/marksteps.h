#pragma once

#include <QMap>

#include "core/competition/subject.h"

// The steps by which marks become the scores that are added up: judges, then places, then drops.
namespace podium {

struct Drop
{
    int best = 0;
    int worst = 0;

    bool operator==(const Drop &) const = default;
};

enum class Combine : quint8 { Mean, Sum };
inline constexpr auto combineIds =
    std::to_array<Named<Combine>>({{Combine::Mean, "mean"}, {Combine::Sum, "sum"}});

// How several judges' marks become one.
struct Judging
{
    Combine combine = Combine::Mean;
    Drop drop;
    int middle = 0;        // as many are dropped from each end as leave so many; 0 is all
    int least = 1;         // an entrant whom fewer have marked is still waiting
    bool evensOut = false; // so that a strict judge costs nothing
    bool hasDifficulty = false;

    bool operator==(const Judging &) const = default;
};

enum class Cells : quint8 { Marks, Places };
inline constexpr auto cellsIds =
    std::to_array<Named<Cells>>({{Cells::Marks, "marks"}, {Cells::Places, "places"}});

struct MarkSteps
{
    std::optional<Judging> judges; // a sheet that has judges takes their mean without it

    Cells cells = Cells::Marks;
    QList<Decimal> placePoints;
    bool sharesDeadHeats = true;    // otherwise each has what the place pays
    QMap<MarkCode, int> codePlaces; // how far behind the last entry; 1 for a code that is not listed

    Drop drop;
    int keep = 0; // the best so many count; 0 is all

    // Then a place is its own points, and the lowest total wins.
    bool isLowPoint() const { return cells == Cells::Places && placePoints.isEmpty(); }
    // A race that was timed or judged gives its places by itself.
    bool holdsPlaces(const SubjectHeading &heading) const
    {
        return cells == Cells::Places && heading.use == SubjectUse::Marks && !heading.isJudges();
    }
    bool paysPlaces() const { return cells == Cells::Places || !placePoints.isEmpty(); }
    bool dropsAny() const { return drop != Drop() || keep > 0; }

    bool operator==(const MarkSteps &) const = default;
};

// Why the subject cannot have this mark, if it cannot.
std::optional<QString> markFault(Mark mark, const SubjectHeading &heading, const MarkSteps &steps);

} // namespace podium
