#pragma once

#include "core/schedule/fixtures.h"

namespace podium {

// What the New page asks for.
struct Blueprint
{
    AnyRules rules;
    QList<Entrant> entrants; // best seed first

    // For matches.
    int groups = 1; // 0 leaves it to the rules and the size of the field
    int legs = 1;
    Calendar calendar;

    std::optional<KnockoutFormat> knockout; // in place of a round robin

    // For marks, whose groups are classes or ages and are never drawn.
    QList<SubjectHeading> subjects;
    QStringList judges;
    Groups givenGroups; // those that the entrants are in

    QList<Stage> later; // with nobody in them
};

// The first stage, without those that follow it.
Result<Contest> newContest(const Blueprint &blueprint);

// The same contest over again, for these entrants.
Blueprint blueprintOf(const Contest &contest, const QList<Entrant> &entrants);

// Gives each entrant the group that its namesake has among `known`.
void keepGroups(QList<Entrant> &entrants, const QList<Entrant> &known);

} // namespace podium
