#include "core/explain/comparison.h"

#include "core/base/tr.h"
#include "core/competition/resulttext.h"
#include "core/explain/headline.h"
#include "core/ranking/figuretext.h"
#include "core/ranking/matchorder.h"
#include "core/rules/terms.h"

#include <numeric>

namespace podium {
namespace {

constexpr qsizetype mostExhibited = 30;

QString valueText(Measure measure, const Tally &tally)
{
    return figureLabel(figureOf(measure, tally),
                       measure == Measure::Difference ? Column::Style::Signed : Column::Style::Number,
                       isQuotient(measure) ? 3 : -1);
}

QList<Exhibit> miniTableExhibits(const Contest &contest, const League &league, const TraceStep &step,
                                 const Criterion &criterion)
{
    const Sport &sport = league.rules.sport;
    Exhibit table{.title = Tr::tr("Among the %1 who are level").arg(step.among.size()),
                  .headings = {entrantHeading(sport), Tr::tr("P", "played")}};
    for (const Measure measure : criterion.among)
        table.headings.append(termFor(measure, sport).heading);
    QList<qsizetype> lines(step.among.size());
    std::iota(lines.begin(), lines.end(), 0);
    for (auto measure = criterion.among.crbegin(); measure != criterion.among.crend(); ++measure)
        std::ranges::stable_sort(lines, [&](qsizetype one, qsizetype other) {
            return compareOn(*measure, step.miniTable[one], step.miniTable[other]) > 0;
        });
    for (const qsizetype line : lines.mid(0, mostExhibited)) {
        QStringList &row =
            table.rows.emplaceBack(QStringList{contest.entrants.name(league.entrants[step.among[line]]),
                                               QString::number(step.miniTable[line].played)});
        for (const Measure measure : criterion.among)
            row.append(valueText(measure, step.miniTable[line]));
    }
    Exhibit matches{.title = forSport(sport, Tr::tr("The matches that counted"),
                                      Tr::tr("The bouts that counted"), Tr::tr("The games that counted")),
                    .headings = {sideHeadings(sport).first, sideHeadings(sport).second, Tr::tr("Score")},
                    .textColumns = 2};
    for (const Meeting &meeting : step.meetings.mid(0, mostExhibited)) {
        const Match &match = league.matches[meeting.match];
        matches.rows.append({contest.entrants.name(match.home.entrant),
                             contest.entrants.name(match.away.entrant), resultLabel(match, league.rules)});
    }
    return matches.rows.isEmpty() ? QList<Exhibit>() : QList<Exhibit>{table, matches};
}

QString skipSentence(const TraceStep &step, const Rules &rules)
{
    const QString criterion = termFor(step.cut.measure, rules.sport).phrase;
    switch (step.skip) {
    case Skip::NotAllMet:
        return Tr::tr("Those who are level have not played all their matches against each other, so this "
                      "step is left out: %1.")
            .arg(criterion);
    case Skip::NoCounts:
        return Tr::tr("The figures for it were not all entered, so this step is left out: %1.")
            .arg(criterion);
    case Skip::PlayOff: return Tr::tr("This place is decided by a play-off, and not by a tie-break.");
    case Skip::None: break;
    }
    return {};
}

QString miniTablePreamble(const Contest &contest, const League &league, const TraceStep &step, bool again)
{
    QStringList names;
    for (const int member : step.among.mid(0, 6))
        names.append(contest.entrants.name(league.entrants[member]));

    if (again)
        return Tr::tr("Head-to-head is then applied again, to %1 alone.")
            .arg(listInWords(names, step.among.size()));
    return step.among.size() > 2
               ? forSport(league.rules.sport, Tr::tr("The matches among %1 make a mini-table."),
                          Tr::tr("The bouts among %1 make a mini-table."),
                          Tr::tr("The games among %1 make a mini-table."))
                     .arg(listInWords(names, step.among.size()))
               : QString();
}

// Two who differ on their own figures stand as they do whoever else there is. Past those first criteria, only
// the others who are level on them can matter. Ranking just these keeps a slip for everyone quick.
std::vector<int> membersThatMatter(const MatchContest &contest, const League &league,
                                   const QList<Tally> &tallies, const Trace &trace)
{
    const MatchRules &rules = league.rules;
    const bool onlyTheFirst = rules.restart != Restart::Never || !rules.playOffs.isEmpty();
    const auto all = std::span(rules.order);
    const auto end = std::find_if(
        all.begin(), all.begin() + (onlyTheFirst ? 1 : std::ssize(all)), [](const Criterion &step) {
            return step.measure == Measure::HeadToHead || step.onlyWhenComplete || needsCounts(step.measure);
        });
    const auto isLevel = [&](int member) {
        return std::all_of(all.begin(), end, [&](const Criterion &step) {
            return std::is_eq(compareOn(step.measure, tallies[member], tallies[trace.one]));
        });
    };
    if (!isLevel(trace.other) || (end == all.end() && !onlyTheFirst))
        return {std::min(trace.one, trace.other), std::max(trace.one, trace.other)};
    std::vector<int> members;
    for (int member = 0; member < league.size(); ++member) {
        // A play-off goes by place, and so by everyone.
        if (contest.entry(league.entrants[member]).takesPlace()
            && (!rules.playOffs.isEmpty() || isLevel(member)))
            members.push_back(member);
    }
    return members;
}

} // namespace

Comparison compareInLeague(const MatchContest &contest, const League &league, const QList<Tally> &tallies,
                           Venue venue, int one, int other)
{
    const auto memberOf = [&](int row) {
        return static_cast<int>(std::ranges::lower_bound(league.entrants, row) - league.entrants.begin());
    };
    Trace trace{memberOf(one), memberOf(other)};
    std::vector<int> members = membersThatMatter(contest, league, tallies, trace);
    std::vector<Cut> cuts(members.size());
    orderLeague({members, cuts}, league, tallies, venue, &trace);

    Comparison comparison;
    QList<int> among;
    for (const TraceStep &traced : std::as_const(trace.steps)) {
        const Measure measure = traced.cut.measure;
        const bool headToHead = !traced.among.isEmpty();
        ComparisonStep &step =
            comparison.steps.emplaceBack(ComparisonStep{.cut = traced.cut, .separated = traced.separated});
        if (traced.skip != Skip::None) {
            step.preamble = skipSentence(traced, league.rules);
            continue;
        }
        if (headToHead && !std::ranges::is_permutation(traced.among, among)) {
            step.preamble = miniTablePreamble(contest, league, traced, !among.isEmpty());
            comparison.exhibits +=
                miniTableExhibits(contest, league, traced, league.rules.order[traced.cut.step - 1]);
            among = traced.among;
        }
        step.phrase = cutPhrase(traced.cut, league.rules);
        step.one = valueText(measure, traced.one);
        step.other = valueText(measure, traced.other);
        if (isQuotient(measure))
            std::tie(step.one, step.other) = tellApart(3, traced.separated, [&](int side, int places) {
                return valueOf(measure, side == 0 ? traced.one : traced.other).toString(places);
            });
    }
    return comparison;
}

QString withoutTrailingZeros(QString number)
{
    while (number.contains(u'.') && (number.endsWith(u'0') || number.endsWith(u'.')))
        number.chop(1);
    return localised(number);
}

std::pair<QString, QString> tellApart(int places, bool differ, const std::function<QString(int, int)> &text)
{
    while (differ && text(0, places) == text(1, places))
        places += places < 20 ? 1 : places;
    return {withoutTrailingZeros(text(0, places)), withoutTrailingZeros(text(1, places))};
}

} // namespace podium
