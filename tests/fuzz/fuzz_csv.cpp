#include "tests/fuzz/invariants.h"

using namespace podium;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    // The length picks the overrides, so that a finding is still a plain file that can be opened.
    ImportOptions options{.skipBadRows = size % 3 == 0};
    if (size % 5 == 0)
        options.layout = layoutIds.at(size / 5 % layoutIds.size()).value;
    fuzz::checkImport(importBytes(fuzz::bytesOf(data, size), "fuzz.csv", options));
    return 0;
}
