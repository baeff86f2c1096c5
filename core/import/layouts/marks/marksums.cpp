#include "core/import/layouts/marks/marksums.h"

#include "core/import/layouts/marks/jokercolumn.h"

#include <cmath>

namespace podium {
namespace {

// A total may have been rounded to one decimal place.
constexpr double rounding = 0.051;

} // namespace

Figures sumOf(const Draft &draft, const QList<int> &added, const QList<int> &taken)
{
    Figures sums(draft[0].numbers.size());
    for (const auto &[columns, sign] : {std::pair(&added, 1), std::pair(&taken, -1)}) {
        for (const int column : *columns) {
            for (qsizetype row = 0; row < sums.size(); ++row) {
                if (const std::optional<double> number = draft[column].numbers[row])
                    sums[row] = sums[row].value_or(0) + (sign * *number);
            }
        }
    }
    const int jokers = draft.plan().columnOf(Role::Joker);
    if (jokers < 0)
        return sums;
    const JokerRounds rounds(draft.plan());
    for (qsizetype row = 0; row < sums.size(); ++row) {
        if (const int round = rounds.columnOf(draft[jokers].texts[row]); sums[row] && added.contains(round))
            sums[row] = sums[row].value_or(0) + draft[round].number(row);
    }
    return sums;
}

Figures sumOfMarks(const Draft &draft)
{
    const ImportPlan &plan = draft.plan();
    return draft.has(Role::RankOn) || plan.wins == Wins::Lowest
               ? sumOf(draft, plan.markColumns())
               : sumOf(draft, plan.columnsOf(Role::Mark), plan.columnsOf(Role::Penalty));
}

double shareThatAgrees(const Figures &given, const Figures &sum)
{
    int rows = 0;
    int agreeing = 0;
    for (qsizetype row = 0; row < given.size(); ++row) {
        // A formula gives 0 for a row with no marks, which shows nothing.
        if (const std::optional<double> figure = given[row]; figure && (*figure != 0 || sum[row])) {
            ++rows;
            agreeing += std::abs(*figure - sum[row].value_or(0)) < rounding ? 1 : 0;
        }
    }
    return rows == 0 ? 1 : static_cast<double>(agreeing) / rows;
}

bool isInProportion(const Figures &given, const Figures &sum)
{
    const qsizetype top = std::ranges::max_element(sum) - sum.begin();
    if (sum.value(top).value_or(0) <= 0 || given[top].value_or(0) <= 0)
        return false;
    const double factor = given[top].value_or(0) / sum[top].value_or(1);
    const bool areWhole = std::ranges::all_of(given, [](std::optional<double> figure) {
        return std::round(figure.value_or(0)) == figure.value_or(0);
    });
    // Both the row and the one that gave the factor were rounded. Small whole numbers would then fit
    // anything.
    const double slack = areWhole && given[top] >= 50.0 && std::abs(factor - 1) > 0.1 ? 1.01 : 2 * rounding;
    return std::ranges::equal(given, sum, [&](std::optional<double> figure, std::optional<double> total) {
        return !figure || std::abs(*figure - (factor * total.value_or(0))) < slack;
    });
}

Agreement agreementOf(const Draft &draft, const Figures &one, const Figures &other)
{
    const QList<int> apart = draft.plan().columnsOf(Role::Group) + draft.plan().columnsOf(Role::Category)
                             + draft.plan().columnsOf(Role::Event);
    Agreement agreement;
    const QList<SampleRow> &rows = draft.table().rows;
    qsizetype top = 0;
    for (qsizetype row = 1; row < one.size(); ++row) {
        top = rows[row].line > rows[row - 1].line + 1 && row > top + 1 ? row : top;
        for (qsizetype above = top; above < row; ++above) {
            const auto areApart = [&](int column) {
                return draft[column].texts[row] != draft[column].texts[above];
            };
            if (!one[row] || !one[above] || !other[row] || !other[above]
                || std::ranges::any_of(apart, areApart))
                continue;
            const double product = (one[row].value_or(0) - one[above].value_or(0))
                                   * (other[row].value_or(0) - other[above].value_or(0));
            agreement.same += product > 1e-9 ? 1 : 0;
            agreement.opposite += product < -1e-9 ? 1 : 0;
        }
    }
    return agreement;
}

Figures placesIn(const ColumnProfile &column)
{
    Figures places;
    for (const QString &text : column.texts)
        places.append(placeIn(text) > 0 ? std::optional<double>(-placeIn(text)) : std::nullopt);
    return places;
}

} // namespace podium
