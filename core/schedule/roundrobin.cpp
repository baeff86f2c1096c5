#include "core/schedule/roundrobin.h"

#include <QStringList>

namespace podium {
namespace {

QList<Pairing> inLegs(const QList<Pairing> &first, int legs, int roundsInLeg)
{
    QList<Pairing> all;
    for (int leg = 0; leg < legs; ++leg) {
        for (Pairing pairing : first) {
            pairing.round += leg * roundsInLeg;
            if (leg % 2 == 1)
                std::swap(pairing.home, pairing.away);
            all.append(pairing);
        }
    }
    return all;
}

const char *customaryOrder(int fencers)
{
    switch (fencers) {
    case 4: return "14 23 13 24 34 12";
    case 5: return "12 34 51 23 54 13 25 41 35 42";
    case 6: return "12 43 65 31 26 54 16 35 42 51 64 23 14 52 36";
    case 7: return "14 25 36 71 54 23 67 51 43 62 57 31 46 72 35 16 24 73 65 12 47";
    case 8: return "23 15 74 68 12 34 56 87 41 52 83 67 42 81 75 36 28 54 61 37 48 26 35 17 46 85 72 13";
    default: return nullptr;
    }
}

} // namespace

QList<Pairing> bergerTable(int entrants, int legs)
{
    // The last seat stays put while the others turn; in an odd field it is empty.
    const int seats = entrants + (entrants % 2);
    const int rounds = seats - 1;
    QList<Pairing> pairings;
    for (int round = 0; round < rounds; ++round) {
        const int pivot = round * (seats / 2) % rounds;
        if (seats == entrants)
            pairings.append(round % 2 == 0 ? Pairing{round + 1, pivot, rounds}
                                           : Pairing{round + 1, rounds, pivot});
        for (int board = 1; board < seats / 2; ++board)
            pairings.append({round + 1, (pivot + board) % rounds, (pivot - board + rounds) % rounds});
    }
    return inLegs(pairings, legs, rounds);
}

QList<Pairing> boutOrder(int fencers, int legs)
{
    QList<Pairing> bouts;
    if (const char *order = customaryOrder(fencers)) {
        for (const QByteArray &bout : QByteArray(order).split(' '))
            bouts.append({0, bout[0] - '1', bout[1] - '1'});
        return inLegs(bouts, legs, 0);
    }
    // Berger's rounds, each starting with a bout that gives the last two on the piste a rest.
    bouts = bergerTable(fencers);
    for (auto bout = bouts.begin(); bout != bouts.end(); ++bout) {
        const auto isRested = [&](const Pairing &next) {
            const Pairing &last = bout[-1];
            return next.home != last.home && next.home != last.away && next.away != last.home
                   && next.away != last.away;
        };
        if (const auto rested = bout == bouts.begin() ? bout : std::find_if(bout, bouts.end(), isRested);
            rested != bouts.end())
            std::rotate(bout, rested, rested + 1);
        bout->round = 0;
    }
    return inLegs(bouts, legs, 0);
}

} // namespace podium
