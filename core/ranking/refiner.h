#pragma once

#include "core/competition/rules.h"

#include <functional>
#include <span>

// The one tie-break mechanism. Everyone starts in one block; each criterion splits the blocks that are still
// level; what is left unsplit is a real tie. It knows nothing of matches or marks.
namespace podium {

// What separates a row from the one above it.
struct Cut
{
    static constexpr quint8 level = 0;      // nothing does
    static constexpr quint8 decision = 254; // a recorded decision, after the whole order
    static constexpr quint8 boundary = 255; // the first row, or a row without a place

    quint8 step = level;               // otherwise the criterion's position in the order, from 1
    Measure measure = Measure::Points; // for head-to-head, the measure inside it

    bool isLevel() const { return step == level; }
    bool operator==(const Cut &) const = default;
};

// A stretch of the order being refined. cuts[n] lies between members[n - 1] and members[n].
struct Block
{
    std::span<int> members;
    std::span<Cut> cuts;

    size_t size() const { return members.size(); }
    Block part(size_t from, size_t count) const
    {
        return {members.subspan(from, count), cuts.subspan(from, count)};
    }
    bool isSplit() const { return !std::ranges::all_of(cuts.subspan(1), &Cut::isLevel); }
};

// Reorders a block of level members, best first, and cuts it between those that it tells apart.
using Split = std::function<void(Block)>;

// Calls `visit` for each run of two or more level members. It may split the run.
void forEachTie(Block block, const Split &visit);

void refine(Block block, std::span<const Split> splits);

// Sorts members and their keys together, highest key first. Members with equal keys keep their order.
void sortByKey(std::span<int> members, std::span<qint64> keys);

// A split by any total order. `compare(a, b)` is greater than 0 when a is the better.
template <typename Compare>
void splitBy(Block block, Cut cut, Compare compare)
{
    std::ranges::stable_sort(block.members, [&](int left, int right) { return compare(left, right) > 0; });
    for (size_t at = 1; at < block.size(); ++at) {
        if (compare(block.members[at - 1], block.members[at]) != 0)
            block.cuts[at] = cut;
    }
}

// Members are numbered in entry order.
void splitByEntryOrder(Block block, Cut cut);

} // namespace podium
