#pragma once

#include "core/competition/contest.h"

#include <variant>

namespace podium {

// The few kinds of change from which every edit is made. Each holds only what it changes, so that the undo
// history stays small however large the competition. Lists of rows rise.

struct MarkCell
{
    int row = 0;
    int subject = 0;
    Mark mark;
};
struct SetMarks
{
    QList<MarkCell> cells;
    QString reason; // for the history
};
struct SetMatches
{
    QList<Placed<Match>> matches;
};
struct InsertMatches
{
    QList<Placed<Match>> matches;
};
struct RemoveMatches
{
    QList<int> rows;
};
struct SetEntrants
{
    QList<Placed<Entrant>> entrants;
};
// They arrive unmarked, and must be unmarked and out of every match before they go.
struct InsertEntrants
{
    QList<Placed<Entrant>> entrants;
};
struct RemoveEntrants
{
    QList<int> rows;
};
struct SetHeading
{
    int column = 0;
    SubjectHeading heading;
};
struct InsertSubject
{
    int column = 0;
    Subject subject;
};
struct RemoveSubject
{
    int column = 0;
};
// Of the kind that the contest has.
struct SetRules
{
    AnyRules rules;
};
struct SetLegs
{
    int legs = 0;
};
struct SetGroups
{
    Groups groups;
};
struct SetRulings
{
    Rulings rulings;
};

// A knockout is small, so its draw and its results are replaced whole.
struct SetKnockout
{
    Knockout knockout;
};
struct SetField
{
    Field field;
};
struct SetIntake
{
    Intake intake;
};
struct SetStageName
{
    QString name;
};

struct SetBookings
{
    Bookings bookings;
};

using Change =
    std::variant<SetMarks, SetMatches, InsertMatches, RemoveMatches, SetEntrants, InsertEntrants,
                 RemoveEntrants, SetHeading, InsertSubject, RemoveSubject, SetRules, SetLegs, SetGroups,
                 SetRulings, SetKnockout, SetField, SetIntake, SetStageName, SetBookings>;

// What is done to one contest at once: a typed score, a paste or a whole import.
using Edit = QList<Change>;

// Changes the contest, and returns the edit that changes it back.
Edit applyEdit(Contest &contest, const Edit &edit);

// The contest as it would be after the edit.
template <typename AnyContest>
AnyContest edited(AnyContest contest, const Edit &edit)
{
    applyEdit(contest, edit);
    return contest;
}

// Whether the edit adds or removes rows or columns.
bool reshapes(const Edit &edit);

// Each of these is empty if it would change nothing.
Edit setRules(const Contest &contest, const AnyRules &rules);
Edit setLegs(const MatchContest &contest, int legs);
Edit setGroups(const Contest &contest, const Groups &groups);
Edit setKnockout(const KnockoutContest &contest, const Knockout &knockout);
Edit setField(const Contest &contest, const Field &field);
Edit setBookings(const Contest &contest, Bookings bookings);

template <typename Function>
Edit changeRulings(const Contest &contest, Function change)
{
    Rulings rulings = contest.rulings();
    change(rulings);
    return rulings == contest.rulings() ? Edit() : Edit{SetRulings{rulings}};
}

} // namespace podium
