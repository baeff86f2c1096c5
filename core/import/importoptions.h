#pragma once

#include "core/base/result.h"
#include "core/competition/rules.h"
#include "core/import/importplan.h"
#include "core/text/datetext.h"
#include "core/text/numbertext.h"

namespace podium {

// What a score of 0-0 stands for.
enum class Nil : quint8 { Draw, Unplayed };

struct LineRange
{
    int first = 0;
    int last = 0;

    bool contains(int line) const { return line >= first && line <= last; }
    bool operator==(const LineRange &) const = default;
};

// What the import dialog or the command line's flags change about the guesses.
struct ImportOptions
{
    QString encoding;
    std::optional<char> delimiter;
    QString sheet; // a name, or a number from 1
    std::optional<int> headerLine;
    std::optional<Layout> layout;
    QList<std::pair<Role, QString>> roles; // each column by its header, else by its number from 1 or as "#3"
    std::optional<DecimalMark> decimalMark;
    std::optional<DateOrder> dateOrder;
    std::optional<Wins> wins;
    std::optional<Nil> nil;
    QList<LineRange> skippedLines;
    QList<LineRange> keptLines; // entrants, however much they look like totals or notes
    std::optional<AnyRules> rules;
    bool skipBadRows = false;
    bool checksRulesFit = true; // false for a file that holds only some of the subjects

    // Whether marks are simply to be added up, so that a file's own total should be what they come to.
    bool ranksOnSum() const;
    // Those of the rules; none without rules for marks.
    MarkSteps steps() const;
    bool skips(int line) const;
    bool keeps(int line) const;
};

// Flags, remedies and remembered readings all change the options through this.
Result<void> applyOverride(ImportOptions &options, const Override &given);

// The overrides that give these options, apart from the rules and the skipping of bad rows.
QList<Override> overridesOf(const ImportOptions &options);

// The override that gives a column, counted from 0, this role. Without a column it is left open.
Override roleOverride(Role role, int column = -1);
Override layoutOverride(Layout layout);
Override winsOverride(Wins wins);

} // namespace podium
