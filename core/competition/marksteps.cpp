#include "core/competition/marksteps.h"

#include "core/base/tr.h"
#include "core/competition/marktext.h"
#include "core/text/localnumber.h"

namespace podium {

std::optional<QString> markFault(Mark mark, const SubjectHeading &heading, const MarkSteps &steps)
{
    if (heading.maximum && mark.isNumber() && mark.number() > *heading.maximum)
        return Tr::tr("%1 is more than the maximum for %2, which is %3")
            .arg(localised(mark.number()), heading.title(), localised(*heading.maximum));
    if (!steps.holdsPlaces(heading) || !mark.isPlain()
        || (mark.number() >= Decimal::whole(1) && (steps.isLowPoint() || mark.number().isWhole())))
        return std::nullopt;
    return Tr::tr("%1 is no finishing place; write a place from 1 up, or a code such as DNF")
        .arg(markText(mark, Spelling::Local));
}

} // namespace podium
