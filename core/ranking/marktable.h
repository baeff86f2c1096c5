#pragma once

#include "core/ranking/scoredfield.h"

namespace podium {

// One table for each group, and first one across them if that is wanted and there are several.
QList<Table> markTables(const MarkContest &contest, bool across);

// For each group, or across them, one table for each subject, of those who have a mark in it.
QList<Table> subjectTables(const MarkContest &contest, bool across);

} // namespace podium
