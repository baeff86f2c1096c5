#pragma once

#include "core/system/system.h"

namespace podium {

// Like `reserve`, for a list that may have a million rows and is about to get them.
template <typename List>
void reserveToFill(List &list, qsizetype count)
{
    list.reserve(count);
    os::expectToFill(list.constData(), count * qsizetype(sizeof(typename List::value_type)));
}

} // namespace podium
