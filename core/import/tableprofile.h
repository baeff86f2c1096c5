#pragma once

#include "core/import/importoptions.h"
#include "core/import/meaning.h"
#include "core/import/rows/sample.h"

#include <QSet>

namespace podium {

// What one column's header says, and what its first few hundred cells hold.
struct ColumnProfile
{
    QString header;
    Meanings meanings; // of the header as a whole
    Meanings words;    // of any word in it
    std::optional<Role> given;

    QStringList texts;                    // one for each row
    QList<std::optional<double>> numbers; // likewise; they only serve to compare columns, so doubles do
    std::optional<double> highest;
    std::array<int, cellKinds> counts{};
    int filled = 0;
    int textsWithDigits = 0;
    int slips = 0;             // texts that were meant as numbers: 7O, #REF!, 12/20
    int slashed = 0;           // 3/1, which is a score only between two sides
    int times = 0;             // with a colon
    int codes = 0;             // DNF, 29 RDG
    QSet<QByteArray> distinct; // as name keys

    // Whether the header is unknown, or no more than a word that any column of results might have.
    bool isUnexplained() const;
    int count(CellKind kind) const { return counts.at(static_cast<size_t>(kind)); }
    bool isMostly(CellKind kind) const { return count(kind) * 2 > filled; }
    bool isUnique() const { return distinct.size() == filled; }
    QStringList filledTexts() const;
    double number(qsizetype row) const { return numbers[row].value_or(0); }

    // Numbers, allowing for absences and for slips such as 7O.
    bool holdsMarks() const;
    // Some with a colon, and the rest in seconds or codes.
    bool holdsTimes() const;
    bool holdsNames() const;
    bool holdsResults() const;
    bool holdsSideScores() const;
    // Whether a fair part of the names in one column are in the other too.
    bool sharesNamesWith(const ColumnProfile &other) const;
};

// All that is known of a table before it has a layout. Every layout judges the same one, and none changes it.
struct TableProfile
{
    ImportPlan plan;         // its header and title; no column has a role yet
    QList<SampleRow> sample; // as it was read
    QList<SampleRow> rows;   // below the header, without headings and footers
    QList<ColumnProfile> columns;
    ImportOptions options;

    int width() const { return static_cast<int>(columns.size()); }
    bool hasHeader() const { return plan.headerLine > 0; }
    bool wantsMatches() const { return options.rules && options.rules->as<MatchRules>() != nullptr; }
    bool wantsMarks() const { return options.rules && options.rules->as<MarkRules>() != nullptr; }
};

// Fails if the sample is empty, or if the options name a column that is not there.
Result<TableProfile> profileOf(const QList<SampleRow> &sample, const ImportOptions &options);

} // namespace podium
