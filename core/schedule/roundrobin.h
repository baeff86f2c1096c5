#pragma once

#include <QList>

namespace podium {

// Two seeds, counted from 0, who meet in a round, counted from 1.
struct Pairing
{
    int round = 0;
    int home = 0;
    int away = 0;
};

// The Berger tables, with home and away exchanged in every second leg.
// In an odd field one seed rests each round, and has no pairing for it.
QList<Pairing> bergerTable(int entrants, int legs = 1);

// The order of a fencing pool's bouts, which gives each fencer a rest. No rounds.
QList<Pairing> boutOrder(int fencers, int legs = 1);

} // namespace podium
