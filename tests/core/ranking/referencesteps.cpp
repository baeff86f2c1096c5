#include "tests/core/ranking/referencesteps.h"

#include "core/ranking/exact.h"

#include <map>

namespace podium::test {
namespace {

using Number = BigFraction;
using Numbers = std::vector<Number>;
using Maybe = std::optional<Number>;

Number exactly(Decimal number)
{
    return Number(number.millionths()) / Decimal::scale;
}

Number totalOf(const Numbers &numbers)
{
    return std::accumulate(numbers.begin(), numbers.end(), Number());
}

Number meanOf(const Numbers &numbers)
{
    return numbers.empty() ? Number() : totalOf(numbers) / numbers.size();
}

Number deviationOf(const Numbers &numbers)
{
    Numbers distances;
    for (const Number &number : numbers)
        distances.push_back(abs(number - meanOf(numbers)));
    return meanOf(distances);
}

Number standardised(const Number &number, const Numbers &among)
{
    return deviationOf(among) == 0 ? Number() : (number - meanOf(among)) / deviationOf(among);
}

class NaiveSheet
{
public:
    explicit NaiveSheet(const MarkContest &sheet)
        : m_sheet(sheet)
        , m_rules(sheet.rules())
    {
        for (int row = 0; row < sheet.entrants.size(); ++row) {
            if (!sheet.entry(row).guest)
                m_rows.append(row);
        }
        for (const Subject &subject : sheet.subjects()) {
            if (subject.heading.use == SubjectUse::Marks && !m_names.contains(subject.heading.name))
                m_names.append(subject.heading.name);
        }
    }

    // Whoever has nothing but codes has no place.
    QList<int> rows() const
    {
        QList<int> placed = m_rows;
        placed.removeIf([&](int row) {
            return !m_rules.paysPlaces() && std::ranges::all_of(m_names, [&](const QString &name) {
                return codeOf(name, row) != MarkCode::None;
            });
        });
        return placed;
    }

    // Greater is better, word by word.
    Numbers keysOf(int row)
    {
        Numbers keys;
        for (const Criterion &criterion : m_rules.order) {
            const Numbers own = keysOn(criterion.measure, row);
            keys.insert(keys.end(), own.begin(), own.end());
        }
        return keys;
    }

private:
    static constexpr int noPlace = 1'000;

    QList<Subject> columnsOf(const QString &name, SubjectUse use = SubjectUse::Marks) const
    {
        QList<Subject> columns = m_sheet.subjects();
        columns.removeIf(
            [&](const Subject &one) { return one.heading.name != name || one.heading.use != use; });
        return columns;
    }

    bool has(const QString &name, int row, const std::function<bool(Mark)> &holds) const
    {
        return std::ranges::any_of(columnsOf(name),
                                   [&](const Subject &one) { return holds(one.marks[row]); });
    }

    MarkCode codeOf(const QString &name, int row) const
    {
        for (const Subject &column : columnsOf(name)) {
            if (column.marks[row].code() >= MarkCode::DidNotStart)
                return column.marks[row].code();
        }
        return MarkCode::None;
    }

    Numbers givenIn(const QList<Subject> &columns) const
    {
        Numbers given;
        for (const Subject &column : columns) {
            for (const int row : m_rows) {
                if (column.marks[row].isNumber())
                    given.push_back(exactly(column.marks[row].number()));
            }
        }
        return given;
    }

    Maybe afterJudges(const QString &name, int row) const
    {
        const Judging judging = m_rules.judges.value_or(Judging());
        const QList<Subject> columns = columnsOf(name);
        Numbers marks;
        for (const Subject &column : columns) {
            if (!column.marks[row].isNumber())
                continue;
            const Number given = exactly(column.marks[row].number());
            marks.push_back(judging.evensOut ? meanOf(givenIn(columns))
                                                   + (deviationOf(givenIn(columns))
                                                      * standardised(given, givenIn({column})))
                                             : given);
        }
        if (marks.empty() || codeOf(name, row) != MarkCode::None)
            return std::nullopt;
        std::ranges::sort(marks);
        while (judging.middle > 0 && std::ssize(marks) >= judging.middle + 2)
            marks = Numbers(marks.begin() + 1, marks.end() - 1);
        if (std::ssize(marks) > judging.drop.best + judging.drop.worst)
            marks = Numbers(marks.begin() + judging.drop.worst, marks.end() - judging.drop.best);
        Number mark = judging.combine == Combine::Sum ? totalOf(marks) : meanOf(marks);
        if (judging.combine == Combine::Sum && judging.middle > 0)
            mark = meanOf(marks) * judging.middle;
        for (const Subject &factor : columnsOf(name, SubjectUse::Factor))
            mark *= exactly(factor.marks[row].number());
        return mark;
    }

    const Maybe &markOf(const QString &name, int row)
    {
        const auto known = m_marks.find({name, row});
        return known != m_marks.end() ? known->second : m_marks[{name, row}] = afterJudges(name, row);
    }

    int placeOf(const QString &name, int row)
    {
        const Maybe own = markOf(name, row);
        if (!own)
            return noPlace;
        if (m_rules.cells == Cells::Places) {
            int place = numerator(*own).convert_to<int>();
            for (int guest = 0; guest < m_sheet.entrants.size(); ++guest)
                place -= !m_rows.contains(guest) && markOf(name, guest) && markOf(name, guest) < own ? 1 : 0;
            return std::max(place, 1);
        }
        return 1 + static_cast<int>(std::ranges::count_if(m_rows, [&](int other) {
                   return markOf(name, other) > own;
               }));
    }

    Number pointsOf(const QString &name, int row)
    {
        const int place = placeOf(name, row);
        if (place == noPlace)
            return m_rules.isLowPoint() ? m_rows.size() + m_rules.codePlaces.value(codeOf(name, row), 1) : 0;
        Numbers shared;
        for (const int other : m_rows) {
            const int next = place + static_cast<int>(shared.size());
            if (other == row || (m_rules.sharesDeadHeats && placeOf(name, other) == place))
                shared.push_back(m_rules.isLowPoint() ? Number(next)
                                                      : exactly(m_rules.placePoints.value(next - 1)));
        }
        return meanOf(shared);
    }

    // Greater is better.
    Number valueOf(const QString &name, int row)
    {
        const int joker = has(name, row, [](Mark mark) { return mark.code() == MarkCode::Joker; }) ? 2 : 1;
        const Number value = m_rules.paysPlaces() ? pointsOf(name, row) : markOf(name, row).value_or(0);
        return (m_rules.isLowPoint() ? -value : value) * joker;
    }

    QStringList countingOf(int row)
    {
        QStringList open = m_names;
        QStringList fixed;
        for (const QString &name : std::as_const(m_names)) {
            if (codeOf(name, row) == MarkCode::NotExcludable && open.removeOne(name))
                fixed.append(name);
        }
        std::ranges::stable_sort(open, {}, [&](const QString &name) {
            return std::pair(valueOf(name, row), m_rules.isLowPoint() ? 0 : -placeOf(name, row));
        });
        const qsizetype worst =
            m_rules.keep > 0 ? m_names.size() - m_rules.drop.best - m_rules.keep : m_rules.drop.worst;
        for (qsizetype at = std::max<qsizetype>(worst, 0); at < open.size() - m_rules.drop.best; ++at)
            fixed.append(open[at]);
        return fixed;
    }

    Number sumOf(Measure measure, int row)
    {
        Numbers shares;
        for (const QString &name : countingOf(row)) {
            Numbers all;
            for (const int other : m_rows)
                all.push_back(valueOf(name, other));
            const Number weight = exactly(m_rules.weightOf(m_names.indexOf(name)));
            if (measure == Measure::Normalised)
                shares.push_back(weight * standardised(valueOf(name, row), all));
            else if (measure == Measure::WeightedTotal)
                shares.push_back(weight * valueOf(name, row));
            else if (measure == Measure::Total || markOf(name, row) || codeOf(name, row) != MarkCode::None)
                shares.push_back(valueOf(name, row));
        }
        if (measure != Measure::Mean)
            return totalOf(shares);
        return shares.empty() ? sumOf(Measure::Total, row) : meanOf(shares);
    }

    Numbers keysOn(Measure measure, int row)
    {
        if (measure != Measure::CountBack && measure != Measure::LastResult)
            return {sumOf(measure, row)};
        const QStringList counting = countingOf(row);
        Numbers places;
        for (const QString &name : std::as_const(m_names)) {
            const bool isOut = measure == Measure::CountBack && !counting.contains(name);
            const Number place = m_rules.isLowPoint() ? -valueOf(name, row) : Number(placeOf(name, row));
            places.insert(places.begin(), isOut ? Number(-noPlace) : -place);
        }
        if (measure == Measure::CountBack)
            std::ranges::sort(places, std::greater());
        return places;
    }

    MarkContest m_sheet;
    MarkRules m_rules;
    QList<int> m_rows;
    QStringList m_names;
    std::map<std::pair<QString, int>, Maybe> m_marks;
};

} // namespace

QList<int> referencePlaces(const MarkContest &sheet)
{
    NaiveSheet naive(sheet);
    std::map<int, Numbers> keys;
    for (const int row : naive.rows())
        keys[row] = naive.keysOf(row);
    QList<int> places(sheet.entrants.size());
    for (const int row : naive.rows())
        places[row] = 1 + static_cast<int>(std::ranges::count_if(naive.rows(), [&](int other) {
                          return keys[other] > keys[row];
                      }));
    return places;
}

} // namespace podium::test
