#include "core/explain/course.h"

#include "core/ranking/figuretext.h"
#include "core/ranking/leaguetable.h"

#include <cmath>

namespace podium {
namespace {

// 1, 2 or 5 times a power of ten.
double roundStep(double least)
{
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (power * factor >= least)
            return power * factor;
    }
    return power * 10;
}

} // namespace

Course courseOf(const MatchContest &contest, const Table &table)
{
    constexpr qsizetype mostDrawn = 64;
    constexpr qsizetype mostMatches = 5'000;
    if (table.rows.size() > mostDrawn || table.entered > mostMatches)
        return {};
    const QList<League> leagues = leaguesOf(contest);
    const auto own = std::ranges::find(leagues, table.group, &League::group);
    League league = table.spansGroups || own == leagues.end() ? acrossGroups(contest, leagues) : *own;
    const QList<Match> matches = league.matches;

    Course course;
    QList<Meeting> played = league.counted;
    course.countsMatches = std::ranges::any_of(
        played, [&](const Meeting &meeting) { return matches[meeting.match].round == 0; });
    if (course.countsMatches)
        std::ranges::stable_sort(played, {},
                                 [&](const Meeting &meeting) { return matches[meeting.match].date; });
    else
        std::ranges::stable_sort(played, {},
                                 [&](const Meeting &meeting) { return matches[meeting.match].round; });
    const auto roundAt = [&](qsizetype index) {
        return course.countsMatches ? static_cast<int>(index / std::max(1, league.size() / 2)) + 1
                                    : matches[played.at(index).match].round;
    };
    for (qsizetype index = 0; index < played.size(); ++index) {
        if (index + 1 < played.size() && roundAt(index + 1) == roundAt(index))
            continue;
        league.counted = played.first(index + 1);
        course.steps.append(course.countsMatches ? static_cast<int>(index) + 1 : roundAt(index));
        course.ranks.append(leagueRanks(contest, league));
    }
    return course;
}

std::optional<double> primaryValue(const Table &table, const Row &row)
{
    const Column *column = table.primaryColumn();
    const OptionalDecimal number = numberOf(column == nullptr ? Figure() : column->figure(row));
    return number ? std::optional((*number).toDouble()) : std::nullopt;
}

Distribution distributionOf(const Table &table, const Rules &rules)
{
    constexpr int mostSampled = 20'000; // evenly down the order, which keeps the shape
    const int stride = (table.placed / mostSampled) + 1;
    std::vector<double> values;
    for (int position = 0; position < table.placed && table.verdict != Verdict::NoResults;
         position += stride) {
        if (const auto value = primaryValue(table, table.rows[position]))
            values.push_back(*value);
    }
    if (values.empty())
        return {};
    const auto [lowest, highest] = std::ranges::minmax(values);
    const double bins = std::clamp(2 * std::sqrt(static_cast<double>(values.size())), 5.0, 40.0);
    const bool allWhole =
        std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
    Distribution distribution{.binWidth =
                                  roundStep(std::max((highest - lowest) / bins, allWhole ? 1.0 : 0.001))};
    distribution.lowest = std::floor(lowest / distribution.binWidth) * distribution.binWidth;
    const auto binOf = [&](double value) {
        return std::max<qsizetype>(
            0, static_cast<qsizetype>((value - distribution.lowest) / distribution.binWidth));
    };
    distribution.counts.resize(binOf(highest) + 1);
    for (const double value : values)
        distribution.counts[binOf(value)] += stride;

    for (int award = 0; award < std::min(rules.awards.size(), table.awards.size()); ++award) {
        const auto last = std::find_if(table.rows.crbegin(), table.rows.crend(),
                                       [&](const Row &row) { return row.award == award; });
        const auto value = last == table.rows.crend() ? std::nullopt : primaryValue(table, *last);
        if (value && rules.awards[award].basis != AwardBasis::AnyMark)
            distribution.cutOffs.append({table.awards[award], *value});
    }
    return distribution;
}

} // namespace podium
