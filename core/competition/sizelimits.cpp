#include "core/competition/sizelimits.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace podium {

Result<void> checkSize(const Contest &contest)
{
    if (contest.entrants.size() > limits::entrants)
        return failure(Tr::tr("a competition can have at most %1 entrants").arg(limits::entrants));
    if (const auto league = contest.as<MatchContest>(); league && league->matches().size() > limits::matches)
        return failure(Tr::tr("there are more than %1 matches, which is the limit").arg(limits::matches));
    if (const auto sheet = contest.as<MarkContest>()) {
        if (sheet->subjects().size() > limits::columns)
            return failure(Tr::tr("a mark sheet can have at most %1 subjects").arg(limits::columns));
        if (sheet->subjects().size() * contest.entrants.size() > limits::markCells)
            return failure(Tr::tr("there are more than %1 marks, which is the limit").arg(limits::markCells));
        if (judgesOf(sheet->subjects()).size() > limits::judges)
            return failure(Tr::tr("a sheet can have at most %1 judges").arg(limits::judges));
    }
    return contest.groups().checkCount();
}

} // namespace podium
