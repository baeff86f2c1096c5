#include "tests/fuzz/readers.h"

// Compiled once for each reader.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    podium::fuzz::PODIUM_READER({reinterpret_cast<const char *>(data), static_cast<qsizetype>(size)});
    return 0;
}
