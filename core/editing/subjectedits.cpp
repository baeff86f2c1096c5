#include "core/editing/subjectedits.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/rules/markterms.h"
#include "core/rules/rulesfit.h"
#include "core/text/names.h"
#include "core/text/subjectwords.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace podium {
namespace {

// A contest, and the edit that has brought it so far.
struct SheetDraft
{
    MarkContest contest;
    Edit edit;

    void make(const Edit &more)
    {
        applyEdit(contest, more);
        edit += more;
    }
};

Result<void> checkSubject(const MarkContest &contest, const Panel &own, const SubjectHeading &heading,
                          Decimal weight)
{
    if (heading.name.isEmpty())
        return failure(Tr::tr("a subject needs a name"));
    if (const int other = contest.subjectNamed(heading.name); other >= 0 && !own.has(other))
        return failure(Tr::tr("there is already a subject called %1").arg(quoted(heading.name)));
    if (weight < Decimal() || !weight.isWithin(limits::points))
        return failure(Tr::tr("a weight must be from 0 to %1").arg(limits::points));
    return {};
}

Result<void> checkRoomFor(const MarkContest &contest, qsizetype more)
{
    const qsizetype columns = contest.subjects().size() + more;
    if (columns > limits::columns)
        return failure(Tr::tr("a mark sheet can have at most %1 subjects").arg(limits::columns));
    if (columns * contest.entrants.size() > limits::markCells)
        return failure(Tr::tr("there are more than %1 marks, which is the limit").arg(limits::markCells));
    return {};
}

bool namesColumn(const Criterion &criterion, const QString &name)
{
    return criterion.measure == Measure::Column && nameKey(criterion.column) == nameKey(name);
}

// A guess is there to break ties, so it does so without a visit to the rules.
void rankOnGuesses(MarkRules &rules, const SubjectHeading &heading)
{
    if (heading.use == SubjectUse::Guess && !rules.uses(Measure::Nearest))
        rules.order.insert(
            std::ranges::find(std::as_const(rules.order), Measure::EntryOrder, &Criterion::measure),
            {Measure::Nearest});
}

bool hasMarks(const Subject &subject)
{
    return !std::ranges::all_of(subject.marks, &Mark::isUnmarked);
}

SubjectHeading columnFor(SubjectHeading heading, const QString &judge, bool isFactor)
{
    heading.judge = judge;
    return isFactor ? SubjectHeading{.name = heading.name, .use = SubjectUse::Factor, .judge = judge}
                    : heading;
}

Result<QStringList> checkedJudges(const QStringList &given)
{
    QStringList names;
    QSet<QByteArray> keys;
    for (const QString &text : given) {
        const QString name = tidyName(text);
        if (name.isEmpty())
            continue;
        if (keys.contains(nameKey(name)))
            return failure(Tr::tr("%1 is in the list twice").arg(quoted(name)));
        keys.insert(nameKey(name));
        names.append(name);
    }
    if (names.isEmpty())
        return failure(Tr::tr("name at least one judge"));
    if (names.size() > limits::judges)
        return failure(Tr::tr("a sheet can have at most %1 judges").arg(limits::judges));
    return names;
}

// Renames and removes the columns that there are.
Result<void> keepJudges(SheetDraft &draft, const QStringList &names)
{
    const QStringList old = judgesOf(draft.contest.subjects());
    for (auto column = static_cast<int>(draft.contest.subjects().size()) - 1; column >= 0; --column) {
        const Subject subject = draft.contest.subjects()[column];
        SubjectHeading heading = subject.heading;
        const bool isFirstJudges = old.isEmpty() && heading.use == SubjectUse::Marks
                                   && heading.id != draft.contest.stage.intake.carriedTo;
        if (!isFirstJudges && (!heading.isJudges() || names.contains(heading.judge)))
            continue;
        const QString successor = names.value(isFirstJudges ? 0 : old.indexOf(heading.judge));
        if (!successor.isEmpty() && !old.contains(successor)) {
            heading.judge = successor;
            draft.make({SetHeading{column, heading}});
        } else if (hasMarks(subject)) {
            return failure(Tr::tr("%1 has given marks; clear them before you remove this judge")
                               .arg(quoted(heading.judge)));
        } else {
            draft.make({RemoveSubject{column}});
        }
    }
    return {};
}

const QRegularExpression &listSeparator()
{
    static const QRegularExpression separator("[,;\t，、]");
    return separator;
}

// "Round 1" to "Round 6" for "6"; none for anything but a small number.
QStringList numberedNames(const QString &text, const QString &word)
{
    const int count = text.toInt();
    QStringList names;
    while (names.size() < count && count <= limits::judges)
        names.append(word + u' ' + QString::number(names.size() + 1));
    return names;
}

// By itself "100m" is a race, and beside "Number" and "Shape", "Time" is a topic.
QList<SubjectHeading> inTheirCompany(QList<SubjectHeading> headings, const QList<SubjectHeading> &known)
{
    const auto marked = std::ranges::count(headings, SubjectUse::Marks, &SubjectHeading::use);
    for (SubjectHeading &heading : headings) {
        if (known.contains(heading))
            continue;
        if (heading.use == SubjectUse::Times && marked > 1)
            heading = {.name = heading.name};
        else if (headings.size() == 1 && namesDistance(heading.name))
            heading = {.name = heading.name, .lowerIsBetter = true, .use = SubjectUse::Times};
    }
    return headings;
}

} // namespace

SubjectHeading headingCalled(const QString &name, const Sport &sport)
{
    // In a quiz, or before judges, "Time" is a topic like any other.
    const bool mayBeTimed = sport.subjects != SubjectWord::Round && sport.subjects != SubjectWord::Criterion;
    if (mayBeTimed && subjectWords().means(name, "time"))
        return {.name = name, .lowerIsBetter = true, .use = SubjectUse::Times};
    if (subjectWords().means(name, "tie-break"))
        return {.name = name, .use = SubjectUse::Guess};
    return {.name = name,
            .use = subjectWords().means(name, "penalty") ? SubjectUse::Penalty : SubjectUse::Marks};
}

Result<Edit> addSubject(const MarkContest &contest, SubjectHeading heading, OptionalDecimal weight)
{
    heading.name = tidyName(heading.name);
    const qsizetype index = panelsOf(contest.subjects()).size();
    const Decimal usual = contest.rules().weightOf(index);
    QList<SubjectHeading> columns;
    if (heading.judge.isEmpty() && heading.use == SubjectUse::Marks) {
        for (const QString &judge : judgesOf(contest.subjects()))
            columns.append(columnFor(heading, judge, false));
        if (contest.rules().judges.value_or(Judging()).hasDifficulty)
            columns.prepend(columnFor(heading, useTitle(SubjectUse::Factor), true));
    }
    if (std::ranges::none_of(columns, &SubjectHeading::isJudges))
        columns.append(heading);
    return checkRoomFor(contest, columns.size())
        .and_then([&] { return checkSubject(contest, {}, heading, weight.valueOr(usual)); })
        .map([&] {
            Edit edit;
            SubjectId id = contest.nextSubjectId();
            for (SubjectHeading &column : columns) {
                column.id = std::exchange(id, id.next());
                edit.append(
                    InsertSubject{static_cast<int>(contest.subjects().size() + edit.size()), {column}});
            }
            MarkRules rules = contest.rules();
            if (weight.valueOr(usual) != usual || (!rules.weights.isEmpty() && !rules.otherWeights))
                rules.setWeight(index, weight.valueOr(usual), index + 1);
            rankOnGuesses(rules, heading);
            return edit + setRules(contest, rules);
        });
}

Result<Edit> changeSubject(const MarkContest &contest, int column, SubjectHeading heading,
                           OptionalDecimal weight)
{
    const QList<Panel> panels = panelsOf(contest.subjects());
    const int index = panelOf(panels, column);
    const Panel &panel = panels[index];
    MarkRules rules = contest.rules();
    const Decimal usual = rules.weightOf(index);
    heading.name = tidyName(heading.name);
    return checkSubject(contest, panel, heading, weight.valueOr(usual)).map([&] {
        for (Criterion &criterion : rules.order) {
            if (namesColumn(criterion, panel.heading.name))
                criterion.column = heading.name;
        }
        if (weight.valueOr(usual) != usual)
            rules.setWeight(index, *weight, panels.size());
        if (heading.use != panel.heading.use)
            rankOnGuesses(rules, heading);
        Edit edit = setRules(contest, rules);
        for (const int own : panel.allColumns()) {
            const SubjectHeading &old = contest.subjects()[own].heading;
            SubjectHeading changed = columnFor(heading, old.judge, own == panel.factor);
            changed.id = old.id;
            if (changed != old)
                edit.append(SetHeading{own, changed});
        }
        return edit;
    });
}

Result<Edit> removeSubject(const MarkContest &contest, int column)
{
    const QList<Panel> panels = panelsOf(contest.subjects());
    const int index = panelOf(panels, column);
    const QString &name = panels[index].heading.name;
    const auto needsIt = [&](const Criterion &criterion) { return namesColumn(criterion, name); };
    if (std::ranges::any_of(contest.rules().order, needsIt))
        return failure(Tr::tr("the rules rank on %1; change them first").arg(quoted(name)));
    MarkRules rules = contest.rules();
    if (index < rules.weights.size())
        rules.weights.removeAt(index);
    Edit edit;
    for (auto own = static_cast<int>(contest.subjects().size()) - 1; own >= 0; --own) {
        if (panels[index].has(own))
            edit.append(RemoveSubject{own});
    }
    const auto fits = checkRulesFit(rules, edited(contest, edit));
    if (!fits && checkRulesFit(contest.rules(), contest))
        return failure(fits.error());
    return edit + setRules(contest, rules);
}

Result<Edit> addColumn(const MarkContest &contest, const Panel &panel, const QString &judge, bool isFactor)
{
    SubjectHeading heading = columnFor(panel.heading, judge, isFactor);
    heading.id = contest.nextSubjectId();
    const auto [first, last] = std::ranges::minmax(panel.allColumns());
    const int column = isFactor ? first : last + 1;
    return checkRoomFor(contest, 1).map([&] { return Edit{InsertSubject{column, {heading}}}; });
}

Result<Edit> setDifficulty(const MarkContest &contest, int column, bool isWanted)
{
    const QList<Panel> panels = panelsOf(contest.subjects());
    const Panel &panel = panels[panelOf(panels, column)];
    if (isWanted == (panel.factor >= 0))
        return Edit();
    if (isWanted)
        return addColumn(contest, panel, useTitle(SubjectUse::Factor), true);
    if (hasMarks(contest.subjects()[panel.factor]))
        return failure(Tr::tr("clear the column %1 before you remove it")
                           .arg(quoted(contest.subjects()[panel.factor].heading.title())));
    return Edit{RemoveSubject{panel.factor}};
}

Result<Edit> setJudges(const MarkContest &contest, const QStringList &given)
{
    const auto names = checkedJudges(given);
    if (!names)
        return failure(names.error());
    SheetDraft draft{contest};
    if (const auto kept = keepJudges(draft, *names); !kept)
        return failure(kept.error());
    // From the last, so that the panels before it keep their columns.
    const QList<Panel> panels = panelsOf(draft.contest.subjects());
    for (const Panel &panel : panels | std::views::reverse) {
        QStringList lacking = panel.isJudged ? *names : QStringList();
        for (const int column : panel.columns)
            lacking.removeOne(draft.contest.subjects()[column].heading.judge);
        for (const QString &judge : std::as_const(lacking) | std::views::reverse) {
            const auto added = addColumn(draft.contest, panel, judge);
            if (!added)
                return failure(added.error());
            draft.make(*added);
        }
    }
    if (judgesOf(draft.contest.subjects()).isEmpty())
        return failure(Tr::tr("add what the judges mark first"));
    return draft.edit;
}

Edit setMaxima(const MarkContest &contest, const QList<OptionalDecimal> &maxima)
{
    const QList<Panel> panels = panelsOf(contest.subjects());
    Edit edit;
    for (int index = 0; index < maxima.size(); ++index) {
        for (const int column : panels[index].columns) {
            SubjectHeading heading = contest.subjects()[column].heading;
            if (std::exchange(heading.maximum, maxima[index]) != maxima[index])
                edit.append(SetHeading{column, heading});
        }
    }
    return edit;
}

QStringList parseJudges(const QString &names)
{
    const QStringList numbered = numberedNames(names, Tr::tr("Judge"));
    return numbered.isEmpty() ? names.split(listSeparator(), Qt::SkipEmptyParts) : numbered;
}

QList<SubjectHeading> parseSubjects(const QString &names, const Sport &sport,
                                    const QList<SubjectHeading> &known)
{
    const QRegularExpression &separator = listSeparator();
    QList<SubjectHeading> headings;
    for (const QString &name : numberedNames(names, subjectTerms(sport).heading))
        headings.append({.name = name});
    if (!headings.isEmpty() && names != known.value(0).name)
        return headings;
    headings.clear();
    // A known name may hold a separator itself, so pieces are joined for as long as they make one.
    for (QString rest = names.trimmed(); !rest.isEmpty();) {
        SubjectHeading heading = headingCalled(rest.section(separator, 0, 0), sport);
        for (const SubjectHeading &old : known) {
            const bool isWhole = rest.startsWith(old.name)
                                 && rest.sliced(old.name.size()).section(separator, 0, 0).trimmed().isEmpty();
            if (isWhole && old.name.size() >= heading.name.trimmed().size())
                heading = old;
        }
        const qsizetype end = rest.indexOf(separator, heading.name.size());
        rest = end < 0 ? QString() : rest.sliced(end + 1).trimmed();
        heading.name = tidyName(heading.name);
        if (!heading.name.isEmpty())
            headings.append(heading);
    }
    return inTheirCompany(headings, known);
}

} // namespace podium
