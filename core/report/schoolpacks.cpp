#include "core/report/schoolpacks.h"

#include "core/base/textindex.h"
#include "core/base/tr.h"
#include "core/explain/ceremony.h"
#include "core/report/entrantsections.h"
#include "core/report/standingssections.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace podium {
namespace {

Section ownRowsSection(const Table &table, const QList<Row> &rows, const QString &school)
{
    Section section{.heading = table.name.isEmpty() || table.purpose == Purpose::Classification
                                   ? school
                                   : school + " · " + table.name,
                    .detail = Tr::tr("Official places among %n entrant(s)", nullptr, table.placed),
                    .columns = {rankColumn(rows), nameColumn(table, rows)},
                    .rowCount = rows.size(),
                    .school = school};
    for (const Column &column : table.columns) {
        if (column.shown == Column::Shown::Everywhere && column.detail != Detail::Club)
            section.columns.append(reportColumn(column, rows));
    }
    section.look = [table, rows](qsizetype row) { return RowLook{.medal = medalOf(table, rows[row])}; };
    return section;
}

// The sections of each school, in the order in which the schools first come.
QList<QList<Section>> bySchool(const QList<Section> &sections)
{
    QList<QList<Section>> packs;
    TextIndex schools;
    for (const Section &section : sections) {

        const auto [pack, isNew] = schools.add(nameKey(section.school));
        packs.resize(schools.size());
        packs[pack].append(section);
    }
    return packs;
}

} // namespace

Result<QList<Section>> schoolPackSections(const Contest &contest, const Standings &standings,
                                          const Privacy &privacy, const QString &only)
{
    QList<Section> lists;
    for (const Table &table : honouringTables(standings)) {
        QMap<QByteArray, QList<Row>> rowsOfSchool;
        for (Row row : table.verdict == Verdict::NoResults ? QList<Row>() : table.rows) {
            row.rank = table.shownRank(row);
            rowsOfSchool[nameKey(packOf(contest.entrants, row.entrant))].append(row);
        }
        for (const QList<Row> &rows : std::as_const(rowsOfSchool))
            lists.append(ownRowsSection(table, rows, packOf(contest.entrants, rows.first().entrant)));
    }
    return slipSections(contest, standings, privacy, false).map([&](const QList<Section> &slips) {
        QList<Section> sections;
        for (QList<Section> &pack : bySchool(lists + slips)) {
            pack.first().startsPage = true;
            if (only.isEmpty() || nameKey(only) == nameKey(pack.first().school))
                sections += pack;
        }
        return sections;
    });
}

QList<SchoolPack> packsOf(const Report &report)
{
    static const QRegularExpression unfit(R"([\\/:*?"<>|\p{Cc}]|^[. ]|[. ]$)");
    constexpr qsizetype longestName = 60;
    QList<SchoolPack> packs;
    QSet<QString> taken;
    for (const QList<Section> &sections : bySchool(report.sections)) {
        const QString &school = sections.first().school;
        const QString stem = school.left(longestName).replace(unfit, "_");
        QString name = stem;
        for (int copy = 2; taken.contains(name.toCaseFolded()); ++copy)
            name = stem + u' ' + QString::number(copy);
        taken.insert(name.toCaseFolded());
        packs.emplaceBack(SchoolPack{school, name, report}).report.sections = sections;
    }
    return packs;
}

} // namespace podium
