#pragma once

#include <QStringList>

namespace podium {

// The pool, from 0, of each seed, best seed first. Seeds snake through the pools; within one pass of the
// snake they change places where that keeps club mates apart. An empty club is nobody's.
QList<int> drawPools(const QStringList &clubs, int pools);

// As few pools as hold everyone with at most seven in each.
int usualPoolCount(int fencers);

} // namespace podium
