#include "tests/fuzz/invariants.h"

using namespace podium;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz::checkImport(importBytes(fuzz::bytesOf(data, size), "fuzz.podium"));
    return 0;
}
