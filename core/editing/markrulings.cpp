#include "core/editing/markrulings.h"

#include "core/base/tr.h"
#include "core/editing/entrantedits.h"
#include "core/editing/markedits.h"
#include "core/editing/subjectedits.h"
#include "core/text/numbertext.h"

namespace podium {
namespace {

Problem noSuchSubject(const QString &name)
{
    return {Tr::tr("there is no subject called %1").arg(quoted(name))};
}

// "Ana/Maths=58;page 3 was missed". A name and a subject may each hold a slash.
Result<Edit> correctionEdit(const MarkContest &sheet, const QString &text)
{
    const QString cell = text.section(u'=', 0, 0);
    const QString value = text.section(u'=', 1);
    for (qsizetype slash = cell.indexOf(u'/'); slash >= 0; slash = cell.indexOf(u'/', slash + 1)) {
        const QString title = cell.sliced(slash + 1);
        const int column = sheet.subjectNamed(title);
        if (column < 0)
            continue;
        if (const SubjectHeading &heading = sheet.subjects()[column].heading;
            heading.isJudges() && !title.contains(u'·'))
            return failure(Tr::tr("name the judge too, as in %1").arg(quoted(heading.title())));
        return findEntrant(sheet.entrants, cell.first(slash)).and_then([&](int row) {
            return typeMark(sheet, row, column, value.section(u';', 0, 0), value.section(u';', 1));
        });
    }
    return failure(noSuchSubject(cell.section(u'/', -1)));
}

// An export heads a judge's column with its title, and this takes that apart again: "Method · Adams=Adams".
Result<Edit> judgeEdit(const MarkContest &sheet, const QString &text)
{
    for (int column = 0; column < sheet.subjects().size(); ++column) {
        SubjectHeading heading = sheet.subjects()[column].heading;
        if (!text.startsWith(heading.name + u'='))
            continue;
        heading.judge = text.sliced(heading.name.size() + 1);
        if (const QString ending = SubjectHeading{.judge = heading.judge}.title();
            heading.name.endsWith(ending)) {
            heading.name.chop(ending.size());
            return Edit{SetHeading{column, heading}};
        }
    }
    return failure(noSuchSubject(text));
}

Result<Edit> useEdit(const MarkContest &sheet, int column, SubjectHeading heading, const QString &value)
{
    heading.use = valueOf(subjectUseIds, value.section(u':', 0, 0)).value_or(SubjectUse::Marks);
    if (heading.use == SubjectUse::Factor) {
        if (heading.judge.isEmpty())
            return failure(Tr::tr("read a difficulty with --column difficulty=%1").arg(heading.name));
        return Edit{SetHeading{column, heading}};
    }
    heading.lowerIsBetter = heading.use == SubjectUse::Times && !value.endsWith(u":highest");
    heading.answer = {};
    if (heading.use == SubjectUse::Guess && value.contains(u':')) {
        const auto answer = parseTypedNumber(value.section(u':', 1));
        if (!answer)
            return failure(answer.error());
        heading.answer = *answer;
    }
    return changeSubject(sheet, column, heading);
}

QString useText(const SubjectHeading &heading)
{
    QString id = idOf(subjectUseIds, heading.use);
    if (heading.use == SubjectUse::Times && !heading.lowerIsBetter)
        return id + ":highest";
    return heading.answer ? id + u':' + (*heading.answer).toString() : id;
}

} // namespace

Result<Edit> markRulingEdit(const Contest &contest, const Ruling &ruling)
{
    const bool hasValue = ruling.kind != RulingKind::LowerIsBetter;
    const QString name = hasValue ? ruling.text.section(u'=', 0, -2) : ruling.text;
    const QString value = ruling.text.section(u'=', -1).trimmed();
    const auto sheet = contest.as<MarkContest>();
    if (sheet && ruling.kind == RulingKind::Mark)
        return correctionEdit(*sheet, ruling.text);
    if (sheet && ruling.kind == RulingKind::Judge)
        return judgeEdit(*sheet, ruling.text);
    const int column = sheet ? sheet->subjectNamed(name) : -1;
    if (!sheet || column < 0)
        return failure(noSuchSubject(name));
    SubjectHeading heading = sheet->subjects()[column].heading;
    if (ruling.kind == RulingKind::Holds)
        return useEdit(*sheet, column, heading, value);
    if (ruling.kind == RulingKind::Maximum)
        heading.maximum = parseTypedNumber(value).value_or(Decimal());
    else
        heading.lowerIsBetter = true;
    return changeSubject(*sheet, column, heading);
}

QList<Ruling> subjectRulings(const MarkContest &sheet)
{
    QList<Ruling> rulings;
    for (const Subject &subject : sheet.subjects()) {
        const SubjectHeading &heading = subject.heading;
        if (!heading.judge.isEmpty())
            rulings.append({RulingKind::Judge, heading.title() + u'=' + heading.judge});
        if (heading.use == SubjectUse::Factor)
            rulings.append({RulingKind::Holds, heading.title() + u'=' + useText(heading)});
    }
    for (const Panel &panel : panelsOf(sheet.subjects())) {
        const SubjectHeading &heading = panel.heading;
        if (heading.use != SubjectUse::Marks)
            rulings.append({RulingKind::Holds, heading.name + u'=' + useText(heading)});
        if (heading.maximum)
            rulings.append({RulingKind::Maximum, heading.name + u'=' + (*heading.maximum).toString()});
        if (heading.lowerIsBetter && heading.use != SubjectUse::Times)
            rulings.append({RulingKind::LowerIsBetter, heading.name});
    }
    return rulings;
}

} // namespace podium
