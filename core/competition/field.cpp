#include "core/competition/field.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/text/names.h"

namespace podium {

GroupId Groups::named(const QString &name)
{
    const QString tidy = tidyName(name);
    if (tidy.isEmpty())
        return {};
    for (; indexed < names.size(); ++indexed) {
        GroupId &first = index[names.at(indexed).toCaseFolded()];
        first = first ? first : GroupId{static_cast<qint16>(indexed + 1)};
    }
    if (const GroupId known = index.value(tidy.toCaseFolded()))
        return known;
    if (checkCount())
        names.append(tidy);
    return {static_cast<qint16>(names.size())};
}

Result<void> Groups::checkCount() const
{
    if (names.size() > limits::groups)
        return failure(Tr::tr("there are more than %1 groups, which is the limit").arg(limits::groups));
    return {};
}

} // namespace podium
