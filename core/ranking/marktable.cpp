#include "core/ranking/marktable.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/ranking/awards.h"
#include "core/ranking/figuretext.h"
#include "core/ranking/notes.h"
#include "core/ranking/places.h"
#include "core/rules/terms.h"

namespace podium {
namespace {

constexpr int normalisedPlaces = 4;

// A total of times is a time, and whoever has no place in a race has none.
Figure scoreFigure(const ScoredField &field, const MarkScore &score, int row)
{
    if (const std::optional<Mark> failure = field.failureOf(row))
        return failure->isUnmarked() ? Figure() : ShownMark{*failure};
    Figure figure = score.figure(row);
    const std::optional<TimeForm> &clock = field.sheet().clock;
    const auto *exact = std::get_if<Decimal>(&figure);
    const Decimal seconds = exact != nullptr ? *exact : roundedFigure(score.approximate(row), fractionPlaces);
    if (!clock || seconds < Decimal() || !seconds.isWithin(limits::mark))
        return figure;
    return ShownMark{RaceTime{seconds, clock->fitting(seconds)}};
}

Column scoreColumn(const ScoredField &field, Measure measure)
{
    const Term term = termFor(measure, {});
    const MarkScore score = field.score({measure});
    Column column{.id = idOf(measureIds, measure),
                  .heading = term.heading,
                  .description = capitalised(term.phrase),
                  .figure = [score](const Row &row) { return score.figure(row.entrant); },
                  .measure = measure};
    if (measure == Measure::Normalised)
        column.places = normalisedPlaces;
    else if (field.sheet().mayLeaveUnplaced || field.sheet().clock)
        column.figure = [field, score](const Row &row) { return scoreFigure(field, score, row.entrant); };
    return column;
}

// The scores come first, so that they stay in sight beside the name however many subjects there are.
QList<Column> markColumns(const ScoredField &field, const QList<Row> &rows)
{
    const MarkContest &contest = field.sheet().entered;
    const Criterion first = contest.rules().order.value(0);
    QList<Column> columns;
    for (const Measure measure :
         {Measure::Normalised, Measure::WeightedTotal, Measure::Mean, Measure::Total}) {
        if (measure != Measure::Total && !contest.rules().uses(measure))
            continue;
        Column &column = columns.emplaceBack(scoreColumn(field, measure));
        column.isPrimary = first.measure == measure;
        if (field.steps() && column.places < 0 && !rows.isEmpty()
            && std::holds_alternative<double>(column.figure(rows.first())))
            column.places = fractionPlaces;
    }
    const QList<Panel> &panels = field.sheet().panels();
    const int primary =
        first.measure == Measure::Column ? panelOf(panels, contest.subjectNamed(first.column)) : -1;
    for (int panel = 0; panel < panels.size(); ++panel)
        columns.emplaceBack(field.column(panel)).isPrimary = panel == primary;
    return columns;
}

// Only a normalised score has a mean that a zero could be in or out of.
QString missingMarkPhrase(const MarkRules &rules)
{
    return rules.uses(Measure::Normalised) || rules.absent == AbsencePolicy::Average
               ? absencePhrase(rules.absent)
               : Tr::tr("a mark of 0");
}

void noteMissingMarks(Table &table, const ScoredField &field)
{
    const CountedSheet &sheet = field.sheet();
    const MarkRules &rules = sheet.entered.rules();
    const SheetProgress &progress = field.progress();
    const bool hasResults = table.verdict != Verdict::NoResults;
    if (progress.absent > 0 && (!sheet.hasCodes || sheet.hasAbsences))
        table.addNote(Tr::tr("An absence counts as %1.").arg(missingMarkPhrase(rules)));
    if (progress.unmarked > 0 && hasResults && !sheet.panels().first().isJudged)
        table.addNote(Tr::tr("A mark that is missing counts as %1.").arg(missingMarkPhrase(rules)));
    // "A mark of 0" would be untrue where 0 is better than a mark that someone has.
    if (!hasResults || rules.absent == AbsencePolicy::Average)
        return;
    const auto lowerIsBetter = [](const Panel &panel) {
        return panel.heading.isContested() && panel.heading.lowerIsBetter;
    };
    if (progress.absent + progress.unmarked > 0 && std::ranges::any_of(sheet.panels(), lowerIsBetter))
        table.addNote(
            Tr::tr("Where lower is better, the maximum or else the worst mark takes the place of 0."));
    if (progress.hasNegativeStandIn)
        table.addNote(Tr::tr("Where marks are negative, one less than the worst takes the place of 0."));
}

void noteCounting(Table &table, const ScoredField &field)
{
    const CountedSheet &sheet = field.sheet();
    const MarkRules &rules = sheet.entered.rules();
    const SheetProgress &progress = field.progress();
    if (progress.hasFault)
        table.addNote(rules.cells == Cells::Places
                          ? Tr::tr("A result is no finishing place, so these places are not final.")
                          : Tr::tr("A mark is above its maximum, so these places are not final."));
    const bool lacksAny = progress.absent + progress.unmarked > 0 && table.verdict != Verdict::NoResults;
    if (rules.isLowPoint() && lacksAny)
        table.addNote(
            Tr::tr("A code or a missing result is placed after all %n entries.", nullptr, table.placed));
    else if (sheet.isRace && progress.unmarked > 0 && sheet.panels().size() > 1 && lacksAny)
        table.addNote(Tr::tr("A result that is still to come counts as the worst so far."));
    else if (!sheet.isRace && !rules.paysPlaces() && !rules.uses(Measure::Mean))
        noteMissingMarks(table, field);
    for (const Panel &panel : sheet.panels()) {
        if (panel.heading.use == SubjectUse::Aside)
            table.addNote(Tr::tr("%1 is not in the total.").arg(panel.heading.name));
    }
    if (rules.dropsAny() && table.verdict != Verdict::NoResults)
        table.addNote(Tr::tr("A result in brackets does not count."));
}

// Those who did not finish follow everyone else, without a place.
Placings placingsOf(const ScoredField &field, const QList<int> &rows)
{
    const MarkContest &contest = field.sheet().entered;
    QList<int> finishers = rows;
    QList<int> others;
    if (field.sheet().mayLeaveUnplaced) {
        finishers.clear();
        std::ranges::partition_copy(rows, std::back_inserter(others), std::back_inserter(finishers),
                                    [&](int row) { return field.failureOf(row).has_value(); });
    }
    std::vector<Split> splits;
    for (const Criterion &criterion : contest.rules().order)
        splits.push_back(field.splitter(
            criterion, {static_cast<quint8>(splits.size() + 1), criterion.measure}, finishers));
    Placer placer(contest, finishers);
    placer.order([&](Block block) { refine(block, splits); });
    placer.applyDecisions(contest.rulings().decisions);

    Placings placings = placer.placings();
    for (const int row : std::as_const(others))
        placings.rows.append(
            {.entrant = row, .member = static_cast<int>(placings.rows.size()), .cut = {Cut::boundary}});
    return placings;
}

// Only those who are level need answer a tie-break, but nobody wins it while a rival's answer is still to
// come.
qint64 awaitedTieBreaks(const ScoredField &field, const Placings &placings)
{
    const MarkContest &contest = field.sheet().entered;
    const Cut cut = placings.rows.value(1).cut;
    if (placings.placed < 2 || cut.step == 1
        || (cut.measure != Measure::Nearest && cut.measure != Measure::Column))
        return 0;
    const Criterion criterion = contest.rules().order.value(cut.step - 1);
    qint64 awaited = 0;
    for (int position = 1; position < placings.placed && placings.rows[position].cut.step != 1; ++position) {
        const Row &row = placings.rows[position];
        awaited += std::ranges::count_if(contest.subjects(), [&](const Subject &subject) {
            const bool decides =
                criterion.measure == Measure::Nearest
                    ? subject.heading.use == SubjectUse::Guess
                    : subject.heading.use == SubjectUse::Aside && subject.heading.name == criterion.column;
            return decides && subject.marks[row.entrant].isUnmarked()
                   && subject.marks[placings.rows[0].entrant].isNumber();
        });
    }
    return awaited;
}

void noteProgress(Placings &placings, const SheetProgress &progress, bool isFinal)
{
    const bool isAllMarked = isFinal || (progress.unmarked == 0 && progress.marked > 0);
    placings.finished = isAllMarked && !progress.hasFault;
    placings.missing = isAllMarked ? 0 : progress.unmarked;
    // Absences alone are no result, but they do count as entered.
    placings.entered = progress.results;
    placings.verdict = verdictOf(placings);
    placings.entered = progress.marked;
}

// An absence has a place, as a mark of 0 does, but in a small field that must not be a prize.
void noteThoseWithoutResult(Table &table, const MarkContest &contest)
{
    for (Row &row : table.rows) {
        const auto hasResult = [&](const Subject &subject) {
            return subject.heading.isContested() && subject.marks[row.entrant].isNumber();
        };
        row.hasNoResult = std::ranges::none_of(contest.subjects(), hasResult);
    }
}

Table markTable(const std::shared_ptr<const CountedSheet> &sheet, const QList<int> &rows)
{
    const MarkContest &contest = sheet->entered;
    const ScoredField field(sheet, rows);
    Table table{placingsOf(field, rows)};
    SheetProgress progress = field.progress();
    progress.unmarked += awaitedTieBreaks(field, table);
    noteProgress(table, progress, contest.rulings().isFinal);
    table.nameHeading = entrantHeading(contest.rules().sport);
    table.decidesTitle = true;
    table.columns = markColumns(field, table.rows);

    noteEntrants(table, contest);
    noteDecisions(table, contest);
    noteCounting(table, field);
    if (progress.absent + progress.unmarked > 0)
        noteThoseWithoutResult(table, contest);
    std::optional<MarkScore> first;
    giveAwards(table, contest, [&](const Row &row, Decimal threshold) {
        first = first ? first : field.score(contest.rules().order.value(0));
        return first->reaches(row.entrant, threshold);
    });
    return table;
}

// Those without a group come last. There are none if nobody has a group.
QList<std::pair<GroupId, QList<int>>> membersOfGroups(const MarkContest &contest)
{
    const QList<GroupId> groups = contest.groupsInUse();
    std::vector<QList<int>> members(contest.groups().names.size() + 1);
    for (const int row : groups.isEmpty() ? QList<int>() : contest.rowsIn())
        members[contest.entry(row).group.value].append(row);
    QList<std::pair<GroupId, QList<int>>> all;
    for (const GroupId group : members.front().isEmpty() ? groups : groups + QList{GroupId()})
        all.append({group, members[group.value]});
    return all;
}

// A contest of one subject, in which the judges still have their say but no place pays points.
MarkContest subjectAlone(const MarkContest &contest, const Panel &panel)
{
    MarkContest alone = contest;
    MarkSheet &sheet = alone.play();
    sheet = {{{.sport = contest.rules().sport, .order = {{Measure::Column, panel.heading.name}}}}};
    sheet.rules.judges = contest.rules().judges;
    alone.stage.rulings.decisions.clear();
    for (const int column : panel.allColumns()) {
        SubjectHeading &heading = sheet.subjects.emplaceBack(contest.subjects()[column]).heading;
        heading.lowerIsBetter = heading.lowerIsBetter || contest.rules().holdsPlaces(heading);
    }
    return alone;
}

Table subjectTable(const std::shared_ptr<const CountedSheet> &alone, const QList<int> &rows)
{
    const MarkContest &contest = alone->entered;
    const ScoredField field(alone, rows);
    QList<int> sitters = rows;
    sitters.removeIf([&](int row) { return !field.outcomeOf(row, 0).mark.isNumber(); });
    Table table{placingsOf(field, sitters), alone->panels().first().heading.name};
    table.nameHeading = entrantHeading(contest.rules().sport);
    Column &column = table.columns.emplaceBack(field.column(0));
    column.id = "mark";
    column.holds = Column::Holds::Value;
    column.isPrimary = true;
    table.entered = sitters.size();
    table.missing = contest.rulings().isFinal ? 0 : field.progress().unmarked;
    table.finished = table.missing == 0 && !field.progress().hasFault;
    table.verdict = verdictOf(table);
    noteEntrants(table, contest);
    return table;
}

} // namespace

QList<Table> markTables(const MarkContest &contest, bool across)
{
    const auto sheet = std::make_shared<const CountedSheet>(contest);
    const auto groups = membersOfGroups(contest);
    QList<Table> tables;
    if (groups.isEmpty() || (across && groups.size() > 1))
        tables.append(markTable(sheet, contest.rowsIn()));
    for (const auto &[group, rows] : groups)
        tables.emplaceBack(markTable(sheet, rows)).group = group;
    return tables;
}

QList<Table> subjectTables(const MarkContest &contest, bool across)
{
    QList<std::shared_ptr<const CountedSheet>> sheets;
    for (const Panel &panel : panelsOf(contest.subjects())) {
        if (!panel.heading.isAdjustment())
            sheets.append(std::make_shared<const CountedSheet>(subjectAlone(contest, panel)));
    }
    auto groups = membersOfGroups(contest);
    const bool isByGroup = !across && groups.size() > 1;
    if (!isByGroup)
        groups = {{GroupId(), contest.rowsIn()}};
    QList<Table> tables;
    for (const auto &[group, rows] : std::as_const(groups)) {
        for (const auto &alone : std::as_const(sheets)) {
            Table &table = tables.emplaceBack(subjectTable(alone, rows));
            table.group = group;
            table.name =
                isByGroup ? Tr::tr("%1, %2").arg(groupTitle(contest, group), table.name) : table.name;
        }
    }
    return tables;
}

} // namespace podium
