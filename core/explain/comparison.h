#pragma once

#include "core/explain/explanation.h"
#include "core/ranking/tally.h"

// How two entrants compare, criterion by criterion.
namespace podium {

// One criterion as it met two entrants, the first of whom stands higher.
struct ComparisonStep
{
    Cut cut;
    QString phrase; // "head-to-head points"
    QString one;
    QString other;
    bool separated = false;
    QString preamble; // a sentence to go before it
};

struct Comparison
{
    QList<ComparisonStep> steps; // up to the one that separates them, if any does
    QList<Exhibit> exhibits;
};

// It takes rows among the competition's entrants.
Comparison compareInLeague(const MatchContest &contest, const League &league, const QList<Tally> &tallies,
                           Venue venue, int one, int other);

QString withoutTrailingZeros(QString number);
// Two values with as many places as it takes for different ones to look different. `text` takes 0 or 1, and
// the places.
std::pair<QString, QString> tellApart(int places, bool differ, const std::function<QString(int, int)> &text);

} // namespace podium
