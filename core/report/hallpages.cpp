#include "core/report/hallpages.h"

#include "core/base/tr.h"
#include "core/report/reports.h"
#include "core/report/standingssections.h"
#include "core/rules/dayterms.h"
#include "core/text/clocktext.h"
#include "core/timetable/dayboard.h"

#include <ranges>
#include <set>

namespace podium {
namespace {

constexpr qsizetype rowsOnPage = 12;
constexpr qsizetype rowsOnHalfPage = 6;
constexpr qsizetype resultsOnPage = 8;
constexpr int tiesOnPage = 8;

QString headlineFor(const Section &section)
{
    return section.detail.isEmpty() || section.headline.isEmpty() ? section.headline + section.detail
                                                                  : section.headline + " · " + section.detail;
}

QList<HallPage> pagesOfTable(const Section &section, qsizetype most = rowsOnPage)
{
    const qsizetype count = std::max<qsizetype>(1, (section.rowCount + most - 1) / most);
    const qsizetype each = (section.rowCount + count - 1) / count;
    QList<HallPage> pages;
    for (qsizetype page = 0; page < count; ++page)
        pages.append({section.heading,
                      headlineFor(section),
                      {{section, page * each, std::min(each, section.rowCount - (page * each))}},
                      1,
                      each});
    return pages;
}

QList<HallPage> pagesOfGroups(const QList<Section> &groups, const QString &heading, int across)
{
    const qsizetype high = std::ranges::max(groups, {}, &Section::rowCount).rowCount;
    const qsizetype down = high <= rowsOnHalfPage ? 2 : 1;
    const qsizetype count = (groups.size() + (across * down) - 1) / (across * down);
    const qsizetype each = (groups.size() + count - 1) / count;
    QList<HallPage> pages;
    for (qsizetype first = 0; first < groups.size(); first += each) {
        HallPage &page = pages.emplaceBack(HallPage{
            .heading = heading, .across = static_cast<int>((each + down - 1) / down), .rowsHigh = high});
        for (const Section &group : groups.mid(first, each))
            page.panels.append({group, 0, group.rowCount});
    }
    return pages;
}

QList<Section> sectionsForAudience(Standings standings)
{
    for (Table &table : standings.tables) {
        // There is no room for every subject, and the first one or two alone would mislead.
        table.columns.removeIf(
            [](const Column &column) { return column.holds == Column::Holds::Mark && !column.isPrimary; });
        // What the desk has still to type is its own business.
        if (standings.rules.sport.words == Words::Marks && !table.finished)
            table.headline.detail = Tr::tr("Provisional");
    }
    QList<Section> sections = standingsSections(standings);
    if (standings.bracket && !sections.isEmpty()
        && std::ranges::none_of(standings.bracket->ties, &Tie::isReady))
        sections.first().headline.clear();
    // A list of who is still in says less than the bracket does.
    const Table *last = standings.classification();
    if (last != nullptr && last->verdict != Verdict::Champion && sections.size() > 1)
        sections.removeIf([last](const Section &section) { return section.heading == last->name; });
    return sections;
}

QList<HallPage> pagesOfStage(const Standings &standings, const HallChoice &choice, int across)
{
    QList<Section> sections = sectionsForAudience(standings);
    const auto isGroup = [&](const Section &section) {
        return !section.bracket && section.rowCount <= rowsOnPage
               && std::ranges::any_of(standings.tables, [&](const Table &table) {
                      return table.group && table.name == section.heading;
                  });
    };
    QList<Section> groups = sections;
    groups.removeIf(std::not_fn(isGroup));
    if (groups.size() > 1)
        sections.removeIf(isGroup);
    QList<HallPage> pages;
    if (groups.size() > 1 && choice.tables)
        pages = pagesOfGroups(groups,
                              standings.event.isEmpty() || standings.stage.isEmpty()
                                  ? standings.event + standings.stage
                                  : standings.event + " · " + standings.stage,
                              across);
    for (const Section &section :
         headedBy(standings.event, standings.isFirstStage ? sections : inStage(standings, sections))) {
        if (!section.bracket) {
            pages += choice.tables ? pagesOfTable(section) : QList<HallPage>();
            continue;
        }
        for (const BracketPicture &picture :
             choice.brackets ? bracketPictures(*section.bracket, tiesOnPage) : QList<BracketPicture>())
            pages.append({.heading = section.heading, .headline = headlineFor(section), .picture = picture});
    }
    return pages;
}

Section matchesForHall(const QString &heading, const QStringList &headings, const QList<QStringList> &rows,
                       int strongColumn)
{
    Section section = textSection(heading, headings, rows, static_cast<int>(headings.size()));
    for (ReportColumn &column : section.columns) {
        column.isName = column.namesRow = &column == &section.columns.last();
        column.isStrong = &column == &section.columns[strongColumn];
    }
    return section;
}

} // namespace

QList<HallPage> standingsPages(const QList<Standings> &stages, const HallChoice &choice, int across)
{
    QList<HallPage> pages;
    for (const Standings &standings : stages)
        pages += pagesOfStage(standings, choice, across);
    return pages;
}

QList<HallPage> revealPages(const Standings &standings, const QString &round)
{
    constexpr qsizetype rowsRevealedOnPage = 16;
    QList<HallPage> pages;
    for (Section section : headedBy(standings.event, standingsSections(standings))) {
        section.headline = Tr::tr("After %1").arg(round);
        section.detail.clear();
        section.footnotes.clear();
        const ReportColumn places = section.columns.first();
        const QList<HallPage> whole = pagesOfTable(section, rowsRevealedOnPage);
        for (const HallPage &page : whole | std::views::reverse) {
            const HallPanel &panel = page.panels.first();
            for (qsizetype withheld = panel.rows; withheld >= 0; --withheld) {
                const qsizetype top = panel.first + withheld;

                if (withheld == 0 || withheld == panel.rows || places.figure(top) != places.figure(top - 1))
                    pages.emplaceBack(page).panels.first().withheld = withheld;
            }
        }
    }
    return pages;
}

QList<HallPage> nowAndNextPages(const DayMatches &day, const QDateTime &now)
{
    const DayBoard board = boardAt(day, now);
    QList<Section> sections;
    for (const auto &[heading, matches] :
         {std::pair(Tr::tr("Now"), board.now), std::pair(Tr::tr("Next", "match"), board.next)}) {
        QList<QStringList> rows;
        for (const int index : matches) {
            const DayMatch &one = day.matches[index];
            rows.append({clockText(one.booking.time), pitchTitle(one.booking.pitch, day.sport), one.setting(),
                         one.sides()});
        }
        if (!rows.isEmpty())
            sections.append(matchesForHall(heading, QStringList(4), rows, 1));
    }
    if (sections.size() == 2 && day.plan.pitches.size() <= rowsOnHalfPage)
        return pagesOfGroups(sections, {}, 1);
    QList<HallPage> pages;
    for (const Section &section : std::as_const(sections))
        pages += pagesOfTable(section);
    return pages;
}

QList<MatchRef> latestFirst(const DayMatches &day, const QList<MatchRef> &before)
{
    QList<const DayMatch *> played;
    for (const DayMatch &one : day.matches) {
        if (one.state == DayMatch::State::Played)
            played.prepend(&one);
    }
    std::ranges::stable_sort(played, std::greater(), [](const DayMatch *one) {
        return std::pair(one->match.date.toJulianDay(), minuteOf(one->booking.time));
    });
    const std::set known(before.begin(), before.end());
    std::set<MatchRef> standing;
    QList<MatchRef> latest;
    for (const DayMatch *one : std::as_const(played)) {
        if (const MatchRef match = *standing.emplace(one->stage, one->key).first; !known.contains(match))
            latest.append(match);
    }
    std::ranges::copy_if(before, std::back_inserter(latest),
                         [&](const MatchRef &match) { return standing.contains(match); });
    return latest;
}

QList<HallPage> latestResultPages(const DayMatches &day, const QList<MatchRef> &latest)
{
    QList<QStringList> rows;
    for (const auto &[stage, key] : latest.mid(0, resultsOnPage)) {
        const DayMatch &one = day.matches[day.indexOf(stage, key)];
        rows.append({one.setting(), QStringList{one.names[0], one.score, one.names[1]}.join("   ")});
    }
    return rows.isEmpty() ? QList<HallPage>()
                          : pagesOfTable(matchesForHall(Tr::tr("Latest results"), QStringList(2), rows, 1));
}

} // namespace podium
