#pragma once

#include "core/competition/marksteps.h"
#include "core/rules/checkedjson.h"

// The keys of a rules file that say how marks become scores.
namespace podium {

inline const QStringList stepKeys = {"judges", "cells", "place-points", "share-dead-heats",
                                     "codes",  "drop",  "keep"};

// Over those of the base.
MarkSteps stepsFromJson(MarkSteps steps, const QJsonObject &json, CheckedJson &checked);
QJsonObject stepsToJson(const MarkSteps &steps);

// What the first place pays, what the second pays, and so on.
QList<Decimal> pointsByPlace(const QJsonValue &value, const QString &key, CheckedJson &checked);

} // namespace podium
