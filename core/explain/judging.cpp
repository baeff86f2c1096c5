#include "core/explain/judging.h"

#include "core/base/tr.h"
#include "core/competition/awaitedmarks.h"
#include "core/competition/marktext.h"

namespace podium {
namespace {

// The maximum, or else the highest mark that any judge has given.
Decimal scaleOf(const MarkContest &sheet, const Panel &panel)
{
    Decimal highest;
    for (const int column : panel.columns) {
        for (const Mark mark : sheet.subjects()[column].marks)
            highest = mark.isNumber() ? std::max(highest, mark.number()) : highest;
    }
    return panel.heading.maximum.valueOr(highest);
}

std::optional<Disagreement> widestDisagreement(const MarkContest &sheet, const QList<Panel> &panels,
                                               const QList<Decimal> &scales, int row)
{
    constexpr double wide = 0.4; // of the scale
    const auto markIn = [&](int column) { return sheet.subjects()[column].marks[row]; };
    std::optional<Disagreement> found;
    double widest = wide;
    for (qsizetype panel = 0; panel < panels.size(); ++panel) {
        QList<int> marked = panels[panel].columns;
        marked.removeIf([&](int column) { return !markIn(column).isNumber(); });
        if (marked.isEmpty() || scales[panel] <= Decimal())
            continue;
        const auto [lowest, highest] =
            std::ranges::minmax(marked, {}, [&](int column) { return markIn(column).number(); });
        if (const double gap =
                (markIn(highest).number() - markIn(lowest).number()).toDouble() / scales[panel].toDouble();
            gap > widest) {
            widest = gap;
            found = {lowest, highest};
        }
    }
    return found;
}

// A judge who marks an entry and leaves out one criterion has most likely overlooked it.
void checkPartSheets(const MarkContest &sheet, const QList<JudgedEntrant> &entrants, QList<Check> &checks)
{
    for (int column = 0; column < sheet.subjects().size(); ++column) {
        const Subject &subject = sheet.subjects()[column];
        if (!subject.heading.isJudges() || !subject.heading.isContested()
            || sheet.rules().sport.subjects == SubjectWord::Round
            || std::ranges::none_of(subject.marks, &Mark::isNumber))
            continue;
        for (const JudgedEntrant &entrant : entrants) {
            if (subject.marks[entrant.row].isUnmarked() && entrant.judges.contains(subject.heading.judge))
                checks.append(
                    {Tr::tr("%1: %2 has marked this entry, but not in %3")
                         .arg(sheet.entrants.name(entrant.row), subject.heading.judge, subject.heading.name),
                     Check::About::Mark, entrant.row, column});
        }
    }
}

} // namespace

QList<JudgedEntrant> judgedEntrants(const MarkContest &sheet)
{
    const AwaitedMarks awaited(sheet);
    QList<Panel> panels;
    QList<Decimal> scales;
    qsizetype needed = 0;
    for (qsizetype index = 0; index < awaited.panels().size(); ++index) {
        if (const Panel &panel = awaited.panels()[index]; panel.isJudged && panel.heading.isContested()) {
            panels.append(panel);
            scales.append(scaleOf(sheet, panel));
            needed = std::max<qsizetype>(needed, awaited.judgesNeeded(index));
        }
    }
    QList<JudgedEntrant> entrants;
    QList<qsizetype> counts;
    for (const int row : panels.isEmpty() ? QList<int>() : sheet.rowsIn()) {
        if (sheet.entry(row).withdrawal != Withdrawal::None)
            continue;
        JudgedEntrant &entrant = entrants.emplaceBack(
            JudgedEntrant{.row = row, .disagreement = widestDisagreement(sheet, panels, scales, row)});
        for (const Subject &subject : sheet.subjects()) {
            if (subject.heading.isJudges() && subject.marks[row].isNumber())
                entrant.judges.append(subject.heading.judge);
        }
        entrant.judges.removeDuplicates();
        counts.append(entrant.judges.size());
    }
    std::ranges::sort(counts);
    const qsizetype usual = counts.value(counts.size() / 2);
    for (JudgedEntrant &entrant : entrants)
        entrant.isSeldomSeen = entrant.judges.size() < needed || 2 * entrant.judges.size() <= usual;
    return entrants;
}

QString disagreementText(const MarkContest &sheet, int row, Disagreement disagreement)
{
    QStringList marks;
    for (const int column : {disagreement.highest, disagreement.lowest})
        marks +=
            sheet.subjects()[column].heading.judge + u' ' + markLabel(sheet.subjects()[column].marks[row]);
    return Tr::tr("%1: %2").arg(sheet.subjects()[disagreement.highest].heading.name,
                                marks.join(Tr::tr(", ")));
}

QList<Check> judgingChecks(const MarkContest &sheet)
{
    constexpr qsizetype mostChecks = 100;
    const QList<JudgedEntrant> entrants = judgedEntrants(sheet);
    // While most are still to be seen, that is the state of the day and nothing to check.
    const bool isUnderWay =
        2 * std::ranges::count_if(entrants, &JudgedEntrant::isSeldomSeen) > entrants.size();
    QList<Check> checks;
    for (const JudgedEntrant &entrant : entrants) {
        const QString name = sheet.entrants.name(entrant.row);
        if (entrant.isSeldomSeen && !isUnderWay && !entrant.judges.isEmpty())
            checks.append({Tr::tr("%1 has been seen by only %n judge(s)", nullptr,
                                  static_cast<int>(entrant.judges.size()))
                               .arg(name),
                           Check::About::Mark, entrant.row, 0});
        if (const std::optional<Disagreement> &gap = entrant.disagreement)
            checks.append({Tr::tr("%1: the judges are far apart (%2)")
                               .arg(name, disagreementText(sheet, entrant.row, *gap)),
                           Check::About::Mark, entrant.row, gap->lowest});
    }
    checkPartSheets(sheet, entrants, checks);
    return checks.mid(0, mostChecks);
}

} // namespace podium
