#pragma once

#include "core/base/id.h"
#include "core/editing/corrections.h"
#include "core/editing/mergequestion.h"

namespace podium {

enum class FileKind : quint8 { Results, Saved };

struct MergeOptions
{
    // For names that are like nobody's. Without a choice they are added, unless they are bare IDs against a
    // roster of names, which are far more likely slips than newcomers.
    std::optional<bool> addUnknown;
    bool keepsResults = false;  // where the two differ; otherwise the incoming result replaces the known one
    bool weighsInOrder = false; // a new subject takes the next weight in the rules, with no question
    Corrections corrections;    // these stand, whatever the file has
    FileKind kind = FileKind::Results;
    QString fileName; // it may name the subject that a column does not

    StageId stage; // where a file of one stage goes, if it suits

    MergeChoices choices;
    // For each near spelling, and each saved event, that would be asked about and has no answer of its own.
    MergeAction whereNamesAreNear = MergeAction::Open;
    MergeAction whereCopiesClash = MergeAction::Open;
};

} // namespace podium
