#include "core/ranking/refiner.h"

#include <bit>
#include <numeric>

namespace podium {
namespace {

constexpr size_t smallBlock = 256;
constexpr unsigned digitBits = 11;
constexpr unsigned sortedBits = 32;

void comparisonSort(std::span<int> members, std::span<qint64> keys)
{
    if (std::ranges::is_sorted(keys, std::greater()))
        return;
    using Keyed = std::pair<qint64, int>;
    std::vector<Keyed> keyed(members.size());
    for (size_t at = 0; at < keyed.size(); ++at)
        keyed[at] = {keys[at], members[at]};
    std::ranges::stable_sort(keyed, std::greater(), &Keyed::first);
    for (size_t at = 0; at < keyed.size(); ++at)
        std::tie(keys[at], members[at]) = keyed[at];
}

// A stable sort on the low `bits` of each item's upper half.
void radixSort(std::vector<quint64> &items, unsigned bits)
{
    constexpr size_t digits = size_t(1) << digitBits;
    std::vector<quint64> sorted(items.size());
    for (unsigned shift = sortedBits; shift < sortedBits + bits; shift += digitBits) {
        std::vector<quint32> starts(digits + 1);
        for (const quint64 item : items)
            ++starts[((item >> shift) % digits) + 1];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (const quint64 item : items)
            sorted[starts[(item >> shift) % digits]++] = item;
        items.swap(sorted);
    }
}

} // namespace

void forEachTie(Block block, const Split &visit)
{
    for (size_t from = 0, to = 0; from < block.size(); from = to) {
        for (to = from + 1; to < block.size() && block.cuts[to].isLevel();)
            ++to;
        if (to - from > 1)
            visit(block.part(from, to - from));
    }
}

void refine(Block block, std::span<const Split> splits)
{
    for (const Split &split : splits)
        forEachTie(block, split);
}

void sortByKey(std::span<int> members, std::span<qint64> keys)
{
    if (members.size() <= smallBlock) {
        comparisonSort(members, keys);
        return;
    }
    // Sort on the top 32 bits of each key's distance from the best, then finish the few runs that share them.
    const auto [lowest, highest] = std::ranges::minmax(keys);
    const auto distance = [best = highest](qint64 key) {
        return static_cast<quint64>(best) - static_cast<quint64>(key);
    };
    const auto bits = static_cast<unsigned>(std::bit_width(distance(lowest)));
    const unsigned dropped = bits > sortedBits ? bits - sortedBits : 0;

    std::vector<quint64> items(members.size());
    for (size_t at = 0; at < items.size(); ++at)
        items[at] = (distance(keys[at]) >> dropped << sortedBits) | at;
    radixSort(items, bits - dropped);

    const std::vector<int> oldMembers(members.begin(), members.end());
    const std::vector<qint64> oldKeys(keys.begin(), keys.end());
    for (size_t at = 0; at < items.size(); ++at) {
        members[at] = oldMembers[static_cast<quint32>(items[at])];
        keys[at] = oldKeys[static_cast<quint32>(items[at])];
    }
    for (size_t from = 0, to = 0; dropped > 0 && from < items.size(); from = to) {
        for (to = from + 1; to < items.size() && items[to] >> sortedBits == items[from] >> sortedBits;)
            ++to;
        if (to - from > 1)
            sortByKey(members.subspan(from, to - from), keys.subspan(from, to - from));
    }
}

void splitByEntryOrder(Block block, Cut cut)
{
    std::ranges::sort(block.members);
    std::ranges::fill(block.cuts.subspan(1), cut);
}

} // namespace podium
