#include "core/report/answersections.h"

#include "core/base/tr.h"
#include "core/report/reports.h"

#include <QLocale>

namespace podium {

QList<Section> explanationSections(const QString &heading, const Explanation &explanation)
{
    QList<Section> sections = {{.heading = heading, .paragraphs = explanation.paragraphs}};
    for (const Exhibit &exhibit : explanation.exhibits)
        sections.emplaceBack(textSection({}, exhibit.headings, exhibit.rows, exhibit.textColumns)).detail =
            exhibit.title;
    return sections;
}

QList<Section> impactSections(const Impact &impact)
{
    const auto place = [](int rank) { return rank > 0 ? QString::number(rank) : QString("–"); };
    QList<QStringList> rows;
    for (const Move &move : impact.moves)
        rows.append(
            {move.name, place(move.rankBefore), place(move.rankAfter), move.awardBefore, move.awardAfter});
    QStringList headings = {Tr::tr("Name"), Tr::tr("Was"), Tr::tr("Now")};
    if (impact.awardsChanged > 0)
        headings << Tr::tr("Award was") << Tr::tr("Award now");
    Section section = rows.isEmpty() ? Section()
                                     : withIds(textSection({}, headings, rows, 1),
                                               {"Name", "Rank-was", "Rank", "Award-was", "Award"});
    section.headline = impactSummary(impact);
    if (impact.moves.size() < impact.placesMoved)
        section.footnotes.append({.text = Tr::tr("Only the first %n are listed.", nullptr,
                                                 static_cast<int>(impact.moves.size()))});
    return {section};
}

QList<Section> differenceSections(const Difference &difference)
{
    QList<Section> sections = impactSections(difference.impact);
    if (difference.rulesChanged)
        sections.first().paragraphs.append(Tr::tr("The rules have changed."));
    QList<QStringList> rows;
    for (const ResultChange &change : difference.results)
        rows.append({change.what, change.from, change.to});
    if (!rows.isEmpty()) {
        const QString heading = Tr::tr("%n change(s) to results", nullptr, static_cast<int>(rows.size()));
        sections.append(
            withIds(textSection(heading, {Tr::tr("Result"), Tr::tr("Was"), Tr::tr("Now")}, rows, 3),
                    {"Result", "Was", "Now"}));
    }
    return sections;
}

Section historySection(const Competition &competition)
{
    QList<QStringList> rows;
    for (auto entry = competition.history.crbegin(); entry != competition.history.crend(); ++entry)
        rows.append(
            {entry->reason.isEmpty() ? entry->what : Tr::tr("%1 (%2)").arg(entry->what, entry->reason),
             entry->from, entry->to, QLocale().toString(entry->when.toLocalTime(), QLocale::ShortFormat),
             QString::number(entry->revision)});
    return textSection(
        {}, {Tr::tr("Change"), Tr::tr("Was"), Tr::tr("Now"), Tr::tr("When"), Tr::tr("Revision")}, rows, 4);
}

} // namespace podium
