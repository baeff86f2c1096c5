#include "core/import/layouts/grid/proposecrosstable.h"

#include "core/base/tr.h"
#include "core/import/header.h"
#include "core/import/layouts/grid/stackedtables.h"
#include "core/import/rows/writtenresult.h"
#include "core/text/names.h"

namespace podium {
namespace {

struct Square
{
    QList<int> columns;
    Strength strength = Strength::None;
};

// The rows that name an entrant and are not a note at the foot.
QList<SampleRow> entrantRows(const Draft &draft, int nameColumn)
{
    QList<SampleRow> rows = draft.table().rows;
    rows.removeIf([&](const SampleRow &row) { return row.cells.value(nameColumn).isEmpty(); });
    return rows;
}

QList<int> freeBetween(const Draft &draft, qsizetype first, qsizetype last)
{
    return draft.free([&](const ColumnProfile &column) {
        return &column - &draft[0] >= first && &column - &draft[0] <= last;
    });
}

// "ROV" for Rovers, "MUN" for Man United: the name's first letter, then some of its others in order.
bool abbreviates(const QString &label, const QString &name)
{
    const QString letters = looseKey(label);
    const QString whole = looseKey(name);
    qsizetype at = 0;
    for (const QChar letter : letters) {
        at = whole.indexOf(letter, at) + 1;
        if (at == 0)
            return false;
    }
    return !letters.isEmpty();
}

bool isOutcome(const QString &text)
{
    return OutcomeLetters::of({"W", "L"}).winnerIn(text).has_value();
}

// What speaks for a square that starts at one column.
struct SquareSigns
{
    qsizetype size = 0;
    qsizetype emptyDiagonal = 0;
    qsizetype zeroDiagonal = 0;
    qsizetype labelled = 0; // columns headed by their row's number or letter, or an abbreviation of its name
    qsizetype results = 0;  // cells such as 2-1, V5 and W
};

SquareSigns signsOf(const Draft &draft, const QList<SampleRow> &rows, int nameColumn, int first)
{
    SquareSigns signs{.size = rows.size()};
    for (qsizetype index = 0; index < rows.size(); ++index) {
        const QStringList &cells = rows[index].cells;
        const QString diagonal = cells.value(first + index);
        const CellKind kind = kindOfCell(diagonal);
        signs.zeroDiagonal += diagonal == u"0" ? 1 : 0;
        const bool isStranger = kind == CellKind::Text
                                && (isOutcome(diagonal) || looseKey(diagonal).remove(u'x').size() > 1)
                                && !abbreviates(diagonal, cells[nameColumn]);
        signs.emptyDiagonal +=
            !isValue(kind) && kind != CellKind::Bout && kind != CellKind::Absent && !isStranger ? 1 : 0;
        const QString label = draft.plan().headers.value(first + index);
        const bool isRowsOwn =
            !label.isEmpty() && nameColumn > 0 && label == cells.first() && label.size() == 1;
        signs.labelled +=
            label == QString::number(index + 1) || isRowsOwn || abbreviates(label, cells[nameColumn]) ? 1 : 0;
        for (const qsizetype other : {(index + 1) % rows.size(), (index + rows.size() - 1) % rows.size()}) {
            const QString beside = cells.value(first + other);
            signs.results += kindOfCell(beside) == CellKind::Result || kindOfCell(beside) == CellKind::Bout
                                     || isOutcome(beside)
                                 ? 1
                                 : 0;
        }
    }
    return signs;
}

Strength strengthOf(const SquareSigns &signs, bool hasHeader, bool isExpected)
{
    const bool isEmpty = signs.emptyDiagonal == signs.size;
    const bool isLabelled = signs.labelled * 4 >= signs.size * 3;
    // One slip on the diagonal is an error at that cell, and does not turn a pool into a mark sheet.
    const bool hasOneSlip = isLabelled && signs.size > 2 && signs.emptyDiagonal + 1 == signs.size;
    if (signs.emptyDiagonal + signs.zeroDiagonal < signs.size && !hasOneSlip)
        return Strength::None;
    if (isLabelled && (isEmpty || signs.size > 2))
        return Strength::Header;
    return isExpected || signs.results > 0 || (!hasHeader && signs.size > 2) ? Strength::Content
                                                                             : Strength::None;
}

// The columns whose headers are the names in the rows, in any order.
QList<int> columnsNamedAfter(const Draft &draft, const QList<SampleRow> &rows, int nameColumn)
{
    QSet<QByteArray> names;
    for (const SampleRow &row : rows)
        names.insert(nameKey(row.cells[nameColumn]));
    return draft.free([&](const ColumnProfile &column) {
        return &column != &draft[nameColumn] && names.contains(nameKey(column.header));
    });
}

Square squareByNames(const Draft &draft, int nameColumn)
{
    const QList<SampleRow> rows = entrantRows(draft, nameColumn);
    const QList<int> named = columnsNamedAfter(draft, rows, nameColumn);
    if (named.size() < 2 || named.size() * 2 <= rows.size())
        return {};
    if (named.size() == rows.size())
        return {named, Strength::Header};
    // One misspelt header among them is still a column of the square, at either end too.
    const auto firstNamed = std::ranges::find_if(rows, [&](const SampleRow &row) {
        return nameKey(row.cells[nameColumn]) == nameKey(draft[named.first()].header);
    });
    const qsizetype missing = std::max<qsizetype>(rows.size() - (named.last() - named.first() + 1), 0);
    const qsizetype before = std::min<qsizetype>(firstNamed - rows.begin(), missing);
    const qsizetype after = rows.last().filled() == 1 ? 0 : missing - before;
    return {
        freeBetween(draft, std::max<qsizetype>(nameColumn + 1, named.first() - before), named.last() + after),
        Strength::Header};
}

Square squareByDiagonal(const Draft &draft, int nameColumn, bool insists)
{
    constexpr int mostColumnsBefore = 5;
    const TableProfile &table = draft.table();
    QList<SampleRow> rows = entrantRows(draft, nameColumn);
    // The last cell of the diagonal is empty, so without a header the square can look one column short.
    const int width = table.width() + (table.hasHeader() ? 0 : 1);
    while (rows.size() > 2 && rows.last().filled() == 1 && nameColumn + 1 + rows.size() > width)
        rows.removeLast();
    Square best;
    for (int first = nameColumn + 1;
         rows.size() >= 2 && first <= nameColumn + mostColumnsBefore && first + rows.size() <= width;
         ++first) {
        const SquareSigns signs = signsOf(draft, rows, nameColumn, first);
        const bool isBareList =
            std::ranges::all_of(rows, [&](const SampleRow &row) { return row.cells.size() <= first; });
        const bool startsWithWords = draft[first].holdsNames() && draft[first].filled * 2 > rows.size()
                                     && std::ranges::none_of(draft[first].texts, isOutcome);
        const Strength strength = strengthOf(signs, table.hasHeader(), insists || table.wantsMatches());
        if (!startsWithWords && (!isBareList || signs.labelled == signs.size) && strength > best.strength)
            best = {freeBetween(draft, first, first + rows.size() - 1), strength};
    }
    return best;
}

// A copy that lacks its last row is still square, and the column left over would pass for a total.
void doubtColumnAfter(Draft &draft, const QList<int> &square, int nameColumn)
{
    const QList<int> after = freeBetween(draft, square.last() + 1, square.last() + 1);
    if (after.isEmpty())
        return;
    const ColumnProfile &next = draft[after.first()];
    if (next.count(CellKind::Number) + next.count(CellKind::Result) + next.count(CellKind::Bout) == 0)
        return;
    const bool areNamed =
        columnsNamedAfter(draft, entrantRows(draft, nameColumn), nameColumn).contains(square.last());
    // Totals tend to be headed V or PTS, which sets them apart unless the entrants are called like that too.
    const auto isShorthand = [](const QString &text) {
        return text.size() <= 2 || (text == text.toUpper() && text != text.toLower());
    };
    const bool isLikeThem = isShorthand(next.header) == isShorthand(draft[square.last()].header);
    const bool mayBeName =
        next.isUnexplained() || (isShorthand(next.header) && next.count(CellKind::Number) == 0);
    if (next.header == QString::number(square.size() + 1))
        draft.give(Role::Opponent, after.first()); // which the reader refuses
    else if (areNamed && isLikeThem && mayBeName)
        draft.doubt(after.first(),
                    Tr::tr("the column %1 is not counted; if it is an entrant's, their row is missing")
                        .arg(quoted(next.header)),
                    {leaveOutRemedy(after.first())});
}

// Entrants may be called by numbers or single letters, which only the first column is trusted to hold.
QList<int> nameCandidates(const Draft &draft)
{
    if (draft.has(Role::Name))
        return draft.plan().columnsOf(Role::Name);
    // A quiz's jokers repeat its headers, as the names of a cross-table do.
    if (draft[0].meanings.has(Meaning::Joker))
        return {};
    QList<int> names = draft.free([&](const ColumnProfile &column) {
        return &column - &draft[0] < 4 && column.holdsNames() && !column.meanings.has(Meaning::Joker);
    });
    std::ranges::stable_partition(
        names, [&](int column) { return draft[column].meanings.has({Meaning::Name, Meaning::Person}); });
    names = names.mid(0, 1);
    return names.contains(0) ? names : names + freeBetween(draft, 0, 0);
}

bool hasResultCells(const TableProfile &table)
{
    return std::ranges::any_of(table.columns, [](const ColumnProfile &column) {
        return column.count(CellKind::Result) + column.count(CellKind::Bout) > 0;
    });
}

} // namespace

std::optional<Proposal> proposeSquare(const TableProfile &table, bool insists)
{
    if (table.wantsMarks() && !insists && !hasResultCells(table))
        return std::nullopt;
    Draft draft(table, Layout::CrossTable);
    for (const int name : nameCandidates(draft)) {
        Square square = draft.plan().roles.count(Role::Opponent) > 1
                            ? Square{draft.plan().columnsOf(Role::Opponent), Strength::Given}
                            : squareByNames(draft, name);
        if (square.columns.isEmpty())
            square = squareByDiagonal(draft, name, insists);
        if (square.columns.isEmpty())
            continue;
        doubtColumnAfter(draft, square.columns, name);
        draft.offer(Role::Name, {name}, square.strength, Tr::tr("it names the rows of the square"));
        for (const int column : square.strength == Strength::Given ? QList<int>() : square.columns)
            draft.give(Role::Opponent, column, square.strength, Tr::tr("it is a column of the square"));
        const auto holdsFigures = [](const ColumnProfile &column) { return column.holdsSideScores(); };
        static const auto details = std::to_array<HeadedRole>({{Role::FirstName, Meaning::FirstName},
                                                               {Role::Club, Meaning::Team},
                                                               {Role::Club, Meaning::School},
                                                               {Role::Place, Meaning::Place},
                                                               {Role::Total, Meaning::Points, holdsFigures},
                                                               {Role::Total, Meaning::Total, holdsFigures}});
        draft.offerByHeader(details);
        return draft.finished(square.strength);
    }
    if (!insists)
        return std::nullopt;
    draft.refuse(-1, Tr::tr("a cross-table needs a column of names, and then one column for each of them"),
                 {roleRemedy(Role::Name), roleRemedy(Role::Opponent)});
    return draft.finished(Strength::None);
}

std::optional<Proposal> proposeCrossTable(const TableProfile &table, bool insists)
{
    QList<SampleRow> rows = table.sample;
    rows.removeIf([&](const SampleRow &row) { return table.options.skips(row.line); });
    QList<QList<SampleRow>> blocks = blocksOf(rows, table.plan);
    blocks.removeIf([](const QList<SampleRow> &block) { return block.size() < 3; });
    const auto first = blocks.size() > 1 ? profileOf(blocks.first(), table.options) : failure(QString());
    std::optional<Proposal> top = first ? proposeSquare(*first, false) : std::nullopt;
    // A blank line within one table leaves the first part short of rows, and so no square.
    if (!top || top->plan.roles.count(Role::Opponent) != first->rows.size() || !top->doubts.isEmpty())
        return proposeSquare(table, insists);
    top->plan.isStacked = true;
    if (headingOf(top->plan.title) != Heading::None)
        top->plan.title.clear();
    return top;
}

} // namespace podium
