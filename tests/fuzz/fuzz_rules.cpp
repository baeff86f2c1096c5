#include "core/competition/rulesfile.h"
#include "tests/fuzz/invariants.h"

using namespace podium;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Competition league =
        importBytes("Home,Away,Score\nAsh,Elm,1-0\nElm,Oak,3-2 OT\nOak,Ash,1-0\nFir,Ash,0-0\n"
                    "Fir,Elm,w/o home\nOak,Fir,\nElm,Ash,1000000-0\n",
                    "league.csv")
            .competition;
    static const Competition sheet =
        importBytes("Name,Maths,Physics\nAna,7,9\nBen,9,7\nCai,absent,8\nDev,1000000000,\n", "marks.csv")
            .competition;

    const auto rules = parseRules(fuzz::bytesOf(data, size), "fuzz.json");
    if (!rules)
        return 0;
    fuzz::require(parseRules(rulesFileText(*rules), "fuzz.json").has_value(), "written rules can be read");
    Competition competition = rules->kind() == Kind::Matches ? league : sheet;
    if (checkRulesFit(*rules, competition)) {
        competition.stage().settings.rules = *rules;
        fuzz::checkCompetition(competition);
    }
    return 0;
}
