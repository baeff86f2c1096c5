#include "core/competition/presets.h"
#include "tests/fuzz/invariants.h"

using namespace podium;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const std::array<std::optional<Rules>, 4> choices = {std::nullopt, preset("football"),
                                                                preset("most-wins"), preset("science")};
    for (const std::optional<Rules> &rules : choices)
        fuzz::checkImport(importBytes(fuzz::bytesOf(data, size), "fuzz.txt",
                                      {.layout = Layout::ContestText, .rules = rules}));
    return 0;
}
