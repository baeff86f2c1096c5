#pragma once

#include "core/base/decimal.h"

namespace podium {

// How a time was written. The default is that of a plain number.
struct TimeForm
{
    quint8 colons = 0;
    quint8 decimals = 0;   // at least so many are shown
    bool isPadded = false; // 07:12

    // With no more fields than this time needs: 41:09 beside 1:02:40.
    TimeForm fitting(Decimal seconds) const;
    bool operator==(const TimeForm &) const = default;
};

struct RaceTime
{
    Decimal seconds;
    TimeForm form;

    // With a point, whatever the language.
    QString toString() const;
};

// "59.80", "1:02.41", "1:02,41" or "1:02:03".
std::optional<RaceTime> parseRaceTime(QStringView text);

} // namespace podium
