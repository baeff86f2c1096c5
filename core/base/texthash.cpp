#include "core/base/texthash.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace podium {

bool hasRepeats(std::span<const quint64> hashes)
{
    // A sieve of bits fits in the cache, and leaves only a few to be sorted.
    const size_t mask = std::bit_ceil(hashes.size() * 16) - 1;
    std::vector<bool> met(mask + 1);
    std::vector<bool> metAgain(mask + 1);
    for (const quint64 hash : hashes)
        (met[hash & mask] ? metAgain : met)[hash & mask] = true;
    std::vector<quint64> suspects;
    std::ranges::copy_if(hashes, std::back_inserter(suspects),
                         [&](quint64 hash) { return metAgain[hash & mask]; });
    std::ranges::sort(suspects);
    return std::ranges::adjacent_find(suspects) != suspects.end();
}

} // namespace podium
