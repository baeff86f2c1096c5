
#include "core/report/matchsections.h"

#include "core/base/tr.h"
#include "core/competition/outcome.h"
#include "core/competition/resulttext.h"
#include "core/editing/crosstable.h"
#include "core/editing/matchedits.h"
#include "core/editing/rowchoice.h"
#include "core/ranking/league.h"
#include "core/report/standingssections.h"
#include "core/rules/dayterms.h"
#include "core/rules/terms.h"

#include <QMap>

namespace podium {
namespace {

using Align = ReportColumn::Align;

QList<GroupId> groupsOrAll(const MatchContest &contest)
{
    const QList<GroupId> groups = contest.groupsInUse();
    return groups.isEmpty() ? QList<GroupId>{GroupId()} : groups;
}

Withdrawal withdrawalOf(const MatchContest &contest, const Side &side)
{
    return contest.entry(contest.entrants.rowOf(side.entrant)).withdrawal;
}

bool hasWithdrawn(const MatchContest &contest, const Match &match, Withdrawal how)
{
    return withdrawalOf(contest, match.home) == how || withdrawalOf(contest, match.away) == how;
}

// Whether a withdrawal has annulled the match, or means that it will never be played.
bool isStruckOut(const MatchContest &contest, const Match &match)
{
    return !contest.isInPlay(match) || hasWithdrawn(contest, match, Withdrawal::Annul)
           || (match.isStillToPlay() && !awaitsResult(contest, match));
}

// With the walkovers and exclusions that the standings count, although nobody entered them.
MatchContest asCounted(const MatchContest &entered)
{
    MatchContest contest = withExclusions(entered);
    contest.play().matches = leaguesOf(contest).first().matches;
    return contest;
}

Footnote struckOutNote(const QStringList &names)
{
    return {.text = Tr::tr("X: struck out by a withdrawal (%1).").arg(listInWords(names))};
}

// On paper these would pass for results like any other.
QList<Footnote> uncountedNotes(const MatchContest &contest, const QList<Match> &matches)
{
    QList<Footnote> notes;
    for (const Match &match : matches) {
        if (const QString fault = faultText(match, contest.rules()); !fault.isEmpty())
            notes.append({.text = Tr::tr("%1 is not counted: %2.").arg(matchName(contest, match), fault)});
    }
    return notes;
}

// The numbered names, and a square that is filled in or left blank.
Section squareSection(const MatchContest &contest, const CrossTable &square, GroupId group, bool blank)
{
    Section section{
        .heading = group ? groupTitle(contest, group) : QString(), .rowCount = square.size(), .ruled = true};
    section.columns = {
        {.id = "No.", .figure = [](qsizetype row) { return Decimal::whole(row + 1); }, .namesRow = true},
        {.id = "Name",
         .heading = entrantHeading(contest.rules().sport),
         .figure =
             [contest, square](qsizetype row) {
                 return contest.entrants.name(square.entrantAt(static_cast<int>(row)));
             },
         .align = Align::Start,
         .namesRow = true,
         .isName = true}};
    for (int column = 0; column < square.size(); ++column) {
        const auto results = [&](Spelling spelling) {
            return [contest, square, column, blank, spelling](qsizetype row) {
                const CrossTable::Cell cell{static_cast<int>(row), column};
                if (row != column
                    && isStruckOut(contest, blank ? square.matchAt(contest, cell).withResultOf({})
                                                  : square.matchAt(contest, cell)))
                    return QString("X");
                return row == column || blank ? QString() : square.label(contest, cell, spelling);
            };
        };
        const QString number = QString::number(column + 1);
        section.columns.append({.id = number,
                                .heading = number,
                                .figure = results(Spelling::Portable),
                                .localFigure = results(Spelling::Local),
                                .align = Align::Centre,
                                .writeIn = blank ? 4 : 0});
    }
    section.look = [](qsizetype row) { return RowLook{.shadedColumn = static_cast<int>(row) + 2}; };
    QStringList withdrawn;
    for (int index = 0; index < square.size(); ++index) {
        const bool isOut = contest.entry(square.entrantAt(index)).withdrawal != Withdrawal::None;
        for (int other = 0; isOut && other < square.size(); ++other) {
            if (section.columns[other + 2].label(index) == u"X") {
                withdrawn.append(contest.entrants.name(square.entrantAt(index)));
                break;
            }
        }
    }
    if (!withdrawn.isEmpty())
        section.footnotes.append(struckOutNote(withdrawn));
    return section;
}

void addTotals(Section &section, const CrossTable &square, const Table &table)
{
    QList<Row> rows;
    for (int index = 0; index < square.size(); ++index)
        rows.append(*std::ranges::find(table.rows, square.entrantAt(index), &Row::entrant));
    for (const Column &column : table.columns) {
        if (column.shown == Column::Shown::Everywhere
            && (column.isPrimary || column.measure == Measure::Difference))
            section.columns.append(reportColumn(column, rows));
    }
    ReportColumn &place = section.columns.emplaceBack(rankColumn(rows, table.verdict != Verdict::NoResults));
    place.heading = Tr::tr("Place");
    place.namesRow = false;
}

tl::unexpected<Problem> tooLargeForSquare()
{
    return failure(Tr::tr("a cross-table can show at most %1 entrants").arg(CrossTable::mostEntrants));
}

QList<Match> matchesAt(const MatchContest &contest, const QList<int> &rows)
{
    QList<Match> matches;
    for (const int row : rows)
        matches.append(contest.matches()[row]);
    return matches;
}

Section boutOrderSection(const MatchContest &contest, const CrossTable &square, const GroupRows &group)
{
    QHash<EntrantId, int> numbers;
    for (int index = 0; index < square.size(); ++index)
        numbers.insert(contest.entrants.id(square.entrantAt(index)), index + 1);
    QList<QStringList> bouts;
    for (const Match &match : matchesAt(contest, group.matches)) {
        if (!isStruckOut(contest, match))
            bouts.append(
                {QString("%1 – %2").arg(numbers[match.home.entrant]).arg(numbers[match.away.entrant]),
                 matchName(contest, match)});
    }
    // In two columns, so that a pool of eight fits on its page.
    const qsizetype half = (bouts.size() + 1) / 2;
    QList<QStringList> rows;
    for (qsizetype row = 0; row < half; ++row)
        rows.append(bouts[row] + bouts.value(row + half));
    const QString bout = forSport(contest.rules().sport, Tr::tr("Match"), Tr::tr("Bout"), Tr::tr("Game"));
    Section section = textSection({}, {Tr::tr("Order"), bout, Tr::tr("Order"), bout}, rows, 4);
    section.columns[0].isName = false;
    section.columns[1].isName = section.columns[3].isName = true;
    return section;
}

// Empty unless all the matches are on one day.
QString commonDate(const QList<Match> &matches)
{
    const QDate date = matches.first().date;
    return std::ranges::count(matches, date, &Match::date) == matches.size() ? dateInWords(date) : QString();
}

QString scoreOnPaper(const MatchContest &contest, const Match &match, Spelling spelling)
{
    return resultLabel(isStruckOut(contest, match) ? voided(match) : match, contest.rules(), spelling);
}

bool hasDates(const MatchContest &contest)
{
    return std::ranges::any_of(contest.matches(), [](const Match &match) { return match.date.isValid(); });
}

Section matchesSection(const MatchContest &contest, const QList<Match> &matches, const QString &heading,
                       bool blank, bool isDated)
{
    const auto [home, away] = sideHeadings(contest.rules().sport);
    const auto column = [&](const char *id, const QString &title, Align align, auto text) {
        return ReportColumn{.id = id,
                            .heading = title,
                            .figure = [contest, matches, text](qsizetype row) -> Figure {
                                return text(contest, matches[row]);
                            },
                            .align = align};
    };
    Section section{
        .heading = heading, .detail = commonDate(matches), .rowCount = matches.size(), .ruled = blank};
    if (isDated) {
        section.columns +=
            column("Date", Tr::tr("Date"), Align::Start,
                   [](const MatchContest &, const Match &match) { return match.date.toString(Qt::ISODate); });
        section.columns.last().localFigure = [matches](qsizetype row) {
            return dateInWords(matches[row].date);
        };
    }
    if (matches.first().round > 0 && !contest.groups().names.isEmpty())
        section.columns += column(
            "Group", groupHeading(contest.rules().sport), Align::Start,
            [](const MatchContest &all, const Match &match) { return all.groups().name(match.group); });
    for (ReportColumn &aside : section.columns) {
        aside.isMinor = aside.id == u"Group";
        aside.isDataOnly = aside.id == u"Date" && !section.detail.isEmpty();
    }
    section.columns += column("Home", home, Align::End, [](const MatchContest &all, const Match &match) {
        return all.entrants.name(match.home.entrant);
    });
    section.columns.last().isName = true;
    section.columns +=
        column("Score", Tr::tr("Score"), Align::Centre, [blank](const MatchContest &all, const Match &match) {
            return blank ? QString() : scoreOnPaper(all, match, Spelling::Portable);
        });
    if (!blank)
        section.columns.last().localFigure = [matches, contest](qsizetype row) {
            return scoreOnPaper(contest, matches[row], Spelling::Local);
        };
    section.columns.last().isStrong = true;
    section.columns.last().writeIn = blank ? 12 : 0;
    section.columns += column("Away", away, Align::Start, [](const MatchContest &all, const Match &match) {
        return all.entrants.name(match.away.entrant);
    });
    section.columns.last().isName = true;
    if (!blank)
        section.footnotes = uncountedNotes(contest, matches);
    return section;
}

// Those of a round's group who have no match in it.
QString restingNote(const MatchContest &contest, const QList<Match> &matches)
{
    QStringList resting;
    if (contest.entrants.size() > (2 * matches.size()) + 4)
        return {};
    std::vector<bool> plays(contest.entrants.size());
    for (const Match &match : matches)
        plays[contest.entrants.rowOf(match.home.entrant)] =
            plays[contest.entrants.rowOf(match.away.entrant)] = true;
    for (int row = 0; row < contest.entrants.size(); ++row) {
        if (const Entry &entry = contest.entry(row);
            entry.isIn() && entry.withdrawal == Withdrawal::None && !plays[row])
            resting.append(contest.entrants.name(row));
    }
    return resting.isEmpty() ? QString()
                             : forSport(contest.rules().sport, Tr::tr("No match: %1."),
                                        Tr::tr("No bout: %1."), Tr::tr("No game: %1."))
                                   .arg(listInWords(resting));
}

} // namespace

Result<QList<Section>> crossTableSections(const MatchContest &entered, const Standings &standings)
{
    const MatchContest contest = asCounted(entered);
    const QList<GroupRows> groups = rowsByGroup(contest);
    QList<Section> sections;
    for (const Table &table : standings.tables) {
        const GroupRows &own = groups[table.group.value];
        const bool isOfOneGroup = !table.spansGroups && table.purpose != Purpose::BestNext
                                  && table.purpose != Purpose::Classification;
        const int sheets = !isOfOneGroup ? 0 : CrossTable(contest, table.group, own).sheetCount();
        for (int sheet = 0; sheet < sheets && !table.rows.isEmpty(); ++sheet) {
            const CrossTable square(contest, table.group, own, sheet);
            if (square.size() == 0)
                return tooLargeForSquare();
            Section &section = sections.emplaceBack(squareSection(contest, square, table.group, false));
            if (sheets > 1)
                section.detail = Tr::tr("Meeting %1 of %2").arg(sheet + 1).arg(sheets);
            addTotals(section, square, table);
            section.footnotes.append({.text = square.style() == CrossTable::Style::HomeAndAway
                                                  ? Tr::tr("The row is the home side.")
                                                  : Tr::tr("Each row shows its own entrant's results.")});
            if (sheet + 1 == sheets)
                section.footnotes += uncountedNotes(contest, matchesAt(contest, own.matches));
        }
    }
    return sections;
}

Result<QList<Section>> poolSheetSections(const MatchContest &entered)
{
    const MatchContest contest = withExclusions(entered);
    QList<Section> sections;
    const Sport &sport = contest.rules().sport;
    const QList<GroupRows> groups = rowsByGroup(contest);
    for (const GroupId group : contest.rowsIn().isEmpty() ? QList<GroupId>() : groupsOrAll(contest)) {
        const CrossTable square(contest, group, groups[group.value]);
        if (square.size() == 0)
            return tooLargeForSquare();
        Section &section = sections.emplaceBack(squareSection(contest, square, group, true));
        section.startsPage = true;
        for (const Measure measure : {Measure::Wins, Measure::Scored, Measure::Conceded, Measure::Difference})
            section.columns.append({.id = capitalised(idOf(measureIds, measure)),
                                    .heading = termFor(measure, sport).heading,
                                    .align = Align::Centre,
                                    .writeIn = 4});
        section.columns.append(
            {.id = "Rank", .heading = Tr::tr("Place"), .align = Align::Centre, .writeIn = 4});
        section.columns.append(
            {.id = "Signature", .heading = Tr::tr("Signature"), .align = Align::Centre, .writeIn = 12});
        const QString gap(18, u'_');
        section.detail =
            QStringList{pitchHeading(sport), gap, Tr::tr("Referee"), gap, Tr::tr("Signature"), gap}.join(
                "  ");
        if (const Section order = boutOrderSection(contest, square, groups[group.value]); order.rowCount > 0)
            sections.append(order);
    }
    return sections;
}

std::function<Section(int row)> ownMatchesSections(const MatchContest &contest)
{
    return [contest, isDated = hasDates(contest), own = matchRowsByEntrant(contest)](int row) {
        const QList<Match> matches = matchesAt(contest, own[row]);
        return matches.isEmpty() ? Section() : matchesSection(contest, matches, {}, false, isDated);
    };
}

QList<Section> fixtureSections(const MatchContest &entered, int round, bool blank)
{
    const MatchContest contest = blank ? withExclusions(entered) : asCounted(entered);
    // Matches without a round go by their group, after the others.
    QMap<std::pair<int, int>, QList<Match>> parts;
    int nextRound = 0;
    for (const Match &match : contest.matches()) {
        if (!contest.isInPlay(match) || (blank && isStruckOut(contest, match)))
            continue;
        parts[match.round > 0 ? std::pair<int, int>(0, match.round)
                              : std::pair<int, int>(1, match.group.value)]
            .append(match);
        if (match.status == MatchStatus::Unplayed && match.round > 0
            && (nextRound == 0 || match.round < nextRound))
            nextRound = match.round;
    }
    const int wanted = round == 0 && blank ? nextRound : round;
    const bool isDated = hasDates(contest);
    QList<Section> sections;
    for (const QList<Match> &matches : std::as_const(parts)) {
        const Match &first = matches.first();
        if (wanted > 0 && first.round != wanted)
            continue;
        const QString group = first.group ? groupTitle(contest, first.group) : QString();
        Section &section = sections.emplaceBack(matchesSection(
            contest, matches,
            first.round > 0 ? roundTerms(contest.rules().sport).numbered.arg(first.round) : group, blank,
            isDated));
        if (const QString note = first.round > 0 ? restingNote(contest, matches) : QString(); !note.isEmpty())
            section.footnotes.append({.text = note});
    }
    return sections;
}

} // namespace podium
