#include "core/report/markersections.h"

#include "core/base/tr.h"
#include "core/explain/judging.h"
#include "core/ranking/figuretext.h"
#include "core/rules/terms.h"

namespace podium {
namespace {

Section blankSheet(const MarkContest &contest, const QString &heading)
{
    const QList<int> rows = contest.rowsIn();
    Section section{.heading = heading, .rowCount = rows.size(), .ruled = true, .startsPage = true};
    for (const Detail detail : {Detail::Number, Detail::Name, Detail::Club, Detail::Category}) {
        if (const TextColumn &texts = contest.entrants.column(detail); !texts.isBlank()) {
            section.columns.append(
                {.id = detail == Detail::Number ? "ID" : capitalised(idOf(detailIds, detail)),
                 .heading = detailHeading(detail, contest.rules().sport),
                 .figure = [texts, rows](qsizetype row) { return texts.at(rows[row]); },
                 .align = ReportColumn::Align::Start,
                 .isName = detail == Detail::Name});
        }
    }
    return section;
}

Section judgesSheet(const MarkContest &contest, const QString &judge)
{
    Section section = blankSheet(contest, judge);
    // With it, the sheet comes back as this judge's whatever its file is called.
    section.columns.append({.id = "Judge",
                            .figure = [judge](qsizetype) { return judge; },
                            .align = ReportColumn::Align::Start,
                            .isDataOnly = true});
    section.columns.last().heading = Tr::tr("Judge");
    for (const Subject &subject : contest.subjects()) {
        const SubjectHeading &heading = subject.heading;
        if (heading.isJudges() && heading.judge == judge)
            section.columns.append({.id = heading.name,
                                    .heading = heading.maximum
                                                   ? heading.name + " / " + localised(*heading.maximum)
                                                   : heading.name,
                                    .align = ReportColumn::Align::Centre,
                                    .writeIn = 8});
    }
    return section;
}

QStringList judgesRecord(const MarkContest &contest, const QList<JudgedEntrant> &entrants,
                         const QString &judge)
{
    double sum = 0;
    int marks = 0;
    for (const Subject &subject : contest.subjects()) {
        if (!subject.heading.isJudges() || !subject.heading.isContested() || subject.heading.judge != judge)
            continue;
        for (const Mark mark : subject.marks) {
            sum += mark.isNumber() ? mark.number().toDouble() : 0;
            marks += mark.isNumber() ? 1 : 0;
        }
    }
    const auto seen =
        std::ranges::count_if(entrants, [&](const JudgedEntrant &one) { return one.judges.contains(judge); });
    return {judge, QString::number(seen),
            marks == 0 ? QString() : figureLabel(sum / marks, Column::Style::Number, 2)};
}

} // namespace

QList<Section> markerListSections(const MarkContest &contest, const QString &only)
{
    QList<Section> sections;
    for (const QString &judge : judgesOf(contest.subjects())) {
        if (only.isEmpty() || judge == only)
            sections.append(judgesSheet(contest, judge));
    }
    for (const Panel &panel : panelsOf(contest.subjects())) {
        const SubjectHeading &heading = panel.heading;
        if (panel.isJudged || (!only.isEmpty() && heading.name != only)
            || heading.id == contest.stage.intake.carriedTo)
            continue;
        Section &section = sections.emplaceBack(blankSheet(contest, heading.name));
        if (heading.maximum)
            section.detail = Tr::tr("Out of %1").arg(localised(*heading.maximum));
        section.columns.append(
            {.id = "Mark", .heading = Tr::tr("Mark"), .align = ReportColumn::Align::Centre, .writeIn = 12});
    }
    return sections;
}

QList<Section> judgingSections(const MarkContest &contest)
{
    QList<JudgedEntrant> entrants = judgedEntrants(contest);
    std::ranges::stable_sort(entrants, {}, [](const JudgedEntrant &one) {
        return std::tuple(!one.isSeldomSeen, !one.disagreement, one.judges.size());
    });
    QList<QStringList> judges;
    for (const QString &judge : judgesOf(contest.subjects()))
        judges.append(judgesRecord(contest, entrants, judge));
    QList<QStringList> rows;
    for (const JudgedEntrant &entrant : std::as_const(entrants)) {
        QStringList remarks;
        if (entrant.isSeldomSeen)
            remarks += Tr::tr("Seen too seldom");
        if (const std::optional<Disagreement> &gap = entrant.disagreement)
            remarks += Tr::tr("Far apart (%1)").arg(disagreementText(contest, entrant.row, *gap));
        rows.append(
            {contest.entrants.name(entrant.row), entrant.judges.join(Tr::tr(", ")), remarks.join("; ")});
    }
    return {withIds(textSection(Tr::tr("Judges"),
                                {Tr::tr("Judge"), Tr::tr("Entries seen"), Tr::tr("Mean mark")}, judges, 1),
                    {"Judge", "Seen", "Mean"}),
            withIds(textSection(Tr::tr("Entrants"), {Tr::tr("Name"), Tr::tr("Seen by"), Tr::tr("To check")},
                                rows, 3),
                    {"Name", "Judges", "Check"})};
}

} // namespace podium
