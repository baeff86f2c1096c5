
#include "core/report/standingssections.h"

#include "core/base/tr.h"
#include "core/explain/ceremony.h"
#include "core/explain/headline.h"
#include "core/ranking/notes.h"
#include "core/report/bracketsections.h"
#include "core/rules/terms.h"

#include <QMap>

namespace podium {
namespace {

// Each way in which a tie was broken gets a letter, in the order of the rules.
QMap<std::pair<int, Measure>, QString> tieBreakLetters(const Table &table)
{
    QMap<std::pair<int, Measure>, QString> letters;
    Cut last;
    for (const Row &row : table.rows) {
        if (isTieBreak(row.cut) && row.cut.step != Cut::decision && row.cut != std::exchange(last, row.cut))
            letters.insert({row.cut.step, row.cut.measure}, {});
    }
    int count = 0;
    for (QString &letter : letters) {
        letter = QString((count / 26) + 1, QChar(u'a' + (count % 26)));
        ++count;
    }
    return letters;
}

// With the places spelt out, since colours are lost in plain text and on most printers.
QList<Footnote> zoneKey(const Table &table, const Rules &rules)
{
    QList<Footnote> key;
    for (int position = 0, first = 0; position < table.placed && !rules.zones.isEmpty(); ++position) {
        const int zone = zoneOf(table, rules, position);
        if (position + 1 < table.placed && zoneOf(table, rules, position + 1) == zone)
            continue;
        const int best = table.rows[std::exchange(first, position + 1)].rank;
        const int worst = table.rows[position].rank;
        if (zone < 0)
            continue;
        const QString places =
            best == worst ? Tr::tr("place %1").arg(best) : Tr::tr("places %1 to %2").arg(best).arg(worst);
        key.append({.text = Tr::tr("%1: %2.").arg(rules.zones[zone].name, places),
                    .zone = zone,
                    .zoneColour = zoneColour(rules.zones, zone)});
    }
    return key;
}

Section tableSection(const Table &table, const Rules &rules)
{
    const Headline headline = headlineOf(table, rules);
    const bool hasResults = table.verdict != Verdict::NoResults;
    QList<Row> numbered = table.rows;
    for (qsizetype position = 0; !table.unsettled.isEmpty() && position < numbered.size(); ++position)
        numbered[position].rank = table.shownRank(numbered[position]);
    Section section{.heading = table.name,
                    .headline = headline.text,
                    .detail = headline.detail,
                    .columns = {rankColumn(numbered, hasResults), nameColumn(table, table.rows)},
                    .rowCount = table.rows.size(),
                    .storedAt = [rows = table.rows](qsizetype row) { return rows[row].entrant; }};
    for (const Column &column : table.columns) {
        if (column.shown == Column::Shown::Everywhere)
            section.columns.append(reportColumn(column, table.rows));
    }

    section.footnotes = zoneKey(table, rules);
    const auto letters = tieBreakLetters(table);
    for (auto letter = letters.begin(); letter != letters.end(); ++letter) {
        const Cut cut{static_cast<quint8>(letter.key().first), letter.key().second};
        section.footnotes.append({*letter, Tr::tr("Ahead of the next on %1.").arg(cutPhrase(cut, rules))});
    }
    const QStringList noteMarks = noteNumbers(table);
    for (int note = 0; note < table.notes.size(); ++note)
        section.footnotes.append({noteMarks[note], table.notes[note]});

    QList<int> medals;
    std::ranges::transform(table.awards, std::back_inserter(medals), medalNamed);
    section.look = [table, rules, letters, noteMarks, medals](qsizetype position) {
        const Row &row = table.rows[position];
        QStringList marks = noteNumbersOf(table, noteMarks, row.entrant);
        if (const Cut cut = table.rows.value(position + 1).cut; letters.contains({cut.step, cut.measure}))
            marks.prepend(letters.value({cut.step, cut.measure}));
        const bool champion = row.rank == 1 && table.verdict == Verdict::Champion && table.decidesTitle;
        const int zone = zoneOf(table, rules, static_cast<int>(position));
        return RowLook{.champion = champion,
                       .leader = table.shownRank(row) == 1 && !champion,
                       .unplaced = row.rank == 0,
                       .medal = medals.value(row.award, -1),
                       .zone = zone,
                       .zoneColour = zone < 0 ? 0 : zoneColour(rules.zones, zone),
                       .marks = marks.join(u',')};
    };
    return section;
}

} // namespace

ReportColumn reportColumn(const Column &column, const QList<Row> &rows)
{

    return {.id = column.csvHeader(),
            .heading = column.heading,
            .description = column.description,
            .figure = [rows, figure = column.figure](qsizetype row) { return figure(rows[row]); },
            .align = column.style == Column::Style::Text || column.style == Column::Style::Badge
                         ? ReportColumn::Align::Start
                         : ReportColumn::Align::End,
            .style = column.style,
            .places = column.places,
            .isStrong = column.isPrimary,
            .isMinor =
                column.detail || column.measure == Measure::Scored || column.measure == Measure::Conceded,
            .marks = column.marks};
}

ReportColumn rankColumn(const QList<Row> &rows, bool hasResults)
{
    return {.id = "Rank",
            .heading = "#",
            .description = Tr::tr("Place"),
            .figure =
                [rows, hasResults](qsizetype row) {
                    return hasResults && rows[row].rank > 0 ? Figure(Decimal::whole(rows[row].rank))
                                                            : Figure();
                },
            .namesRow = true};
}

ReportColumn nameColumn(const Table &table, const QList<Row> &rows)
{
    return {.id = "Name",
            .heading = table.nameHeading,
            .figure = [rows,
                       entrants = table.entrants](qsizetype row) { return entrants.name(rows[row].entrant); },
            .align = ReportColumn::Align::Start,
            .namesRow = true,
            .isName = true,
            .texts = table.entrants.column(Detail::Name)};
}

QList<Section> standingsSections(const Standings &standings)
{
    QList<Section> sections = bracketPictureSections(standings.bracket);
    for (const Table &table : standings.tables) {
        // Until somebody has a place, the classification of a later stage is only a list of names.
        const bool saysNothing = table.purpose == Purpose::Classification
                                 && table.unsettled.size() == table.placed
                                 && table.verdict == Verdict::NoResults && !sections.isEmpty();
        if (!saysNothing)
            sections.append(tableSection(table, standings.rules));
    }
    if (standings.bracket && !sections.isEmpty() && sections.first().bracket) {
        const Headline headline = headlineOf(standings.tables.last(), standings.rules);
        sections.first().headline = headline.text;
        sections.first().detail = headline.detail;
    }
    return sections;
}

} // namespace podium
