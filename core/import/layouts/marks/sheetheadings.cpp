#include "core/import/layouts/marks/sheetheadings.h"

#include "core/base/tr.h"
#include "core/import/layouts/marks/findjudges.h"
#include "core/import/layouts/marks/trackandfield.h"
#include "core/rules/presets.h"
#include "core/text/names.h"

namespace podium {

QString SheetHeadings::spelling(const QString &text, Role role)
{
    const int column = m_rows.plan().columnOf(role);
    QString &known = m_spellings[{static_cast<int>(role), nameKey(text)}];
    if (!known.isEmpty() || text.isEmpty())
        return known;
    if (const QString alike = std::exchange(m_looseSpellings[{static_cast<int>(role), looseKey(text)}], text);
        !alike.isEmpty()) {
        const QString sentence = role == Role::Judge ? Tr::tr("%1 and %2 may be the same judge")
                                                     : Tr::tr("%1 and %2 may be the same subject");
        m_rows.warn(m_rows.wrong(column, sentence.arg(quoted(alike), quoted(text))).value());
    }
    const bool isJudged = m_rows.column(Role::Judge) >= 0 || m_rows.column(Role::JudgeMark) >= 0;
    // "Dive 3" and "Judge 2" say more than "3" and "2".
    known =
        isJudged && column >= 0 && text.toInt() > 0 ? m_rows.plan().columnName(column) + u' ' + text : text;
    return known;
}

SubjectHeading SheetHeadings::headingFor(int column, const QString &subject, const QString &judge) const
{
    const ImportPlan &plan = m_rows.plan();
    const Role role = plan.roles[column];
    SubjectHeading heading{
        .name = plan.columnName(column), .lowerIsBetter = plan.wins == Wins::Lowest, .judge = judge};
    if (role == Role::JudgeMark || role == Role::Factor) {
        const QList<int> judges = plan.columnsOf(Role::JudgeMark);
        const int named = role == Role::Factor ? judges.value(0, plan.columnOf(Role::Mark)) : column;
        const auto [own, criterion] =
            judges.isEmpty() ? std::pair(QString(), subject.isEmpty() ? plan.columnName(named) : QString())
                             : judgeAndSubjectIn(plan.columnName(named));
        heading.judge = role == Role::Factor ? heading.name : own;
        heading.name = subject.isEmpty() && criterion.isEmpty() ? Tr::tr("Mark")
                                                                : (subject + u' ' + criterion).trimmed();
    } else if (!subject.isEmpty()) {
        const bool isOnlyMark = plan.markColumns().size() - plan.columnsOf(Role::Factor).size() == 1;
        heading.name = isOnlyMark ? subject : subject + u' ' + heading.name;
    }
    static const QMap<Role, SubjectUse> uses = {{Role::Factor, SubjectUse::Factor},
                                                {Role::Penalty, SubjectUse::Penalty},
                                                {Role::Start, SubjectUse::Bonus},
                                                {Role::Guess, SubjectUse::Guess}};
    if (uses.contains(role)) {
        heading.use = uses[role];
        heading.lowerIsBetter = false;
    } else if (plan.timed.contains(column)) {
        heading.use = SubjectUse::Times;
        const bool isAllTimed = plan.timed.size() >= plan.columnsOf(Role::Mark).size();
        heading.lowerIsBetter = heading.lowerIsBetter || !isAllTimed;
    }
    return heading;
}

QList<SubjectHeading> SheetHeadings::next(const QString &subject, const QString &judge)
{
    const QString ownSubject = spelling(subject, Role::Subject);
    const QString ownJudge = spelling(judge, Role::Judge);
    QList<SubjectHeading> headings;
    for (const int column : m_rows.plan().markColumns()) {
        SubjectHeading &heading = headings.emplaceBack(headingFor(column, ownSubject, ownJudge));
        const QString title = heading.title();
        const QString distinct = distinctName(m_titles, title);
        // A header that comes twice is two judges only where the headers are the judges.
        (m_rows.plan().roles[column] == Role::JudgeMark ? heading.judge : heading.name) +=
            distinct.sliced(title.size());
        heading.id = {m_titles.size()};
    }
    return headings;
}

void SheetHeadings::finish(MarkSheet &sheet) const
{
    if (m_rows.plan().layout == Layout::LongMarks)
        tellTrackFromField(sheet.subjects, m_rows);
    const QList<Panel> panels = panelsOf(sheet.subjects);
    const QList<Subject> columns = std::exchange(sheet.subjects, {});
    for (const Panel &panel : panels) {
        for (const int column : panel.allColumns())
            sheet.subjects.append(columns[column]);
    }
    const bool isJudged = std::ranges::any_of(panels, &Panel::isJudged);
    const char *judged = m_rows.column(Role::Factor) >= 0 ? "diving" : "judged";
    const QString &suggested = m_rows.plan().preset;
    const QString plain = suggested.isEmpty() ? QString("total") : suggested;
    sheet.rules = m_rows.chosenRules<MarkRules>().value_or(markPreset(isJudged ? QString(judged) : plain));
}

} // namespace podium
