#include "core/editing/markedits.h"

#include "core/base/tr.h"
#include "core/competition/marktext.h"
#include "core/text/names.h"

namespace podium {
namespace {

Edit makeTimes(int column, SubjectHeading heading)
{
    heading.use = SubjectUse::Times;
    heading.lowerIsBetter = true;
    return {SetHeading{column, heading}};
}

// 1:02.5 beside 59.8 is a time, but 7:50 beside 8.5 is a slip for 7.50.
Result<Edit> admitTime(const MarkContest &contest, int column, Mark time)
{
    const Subject &subject = contest.subjects()[column];
    const SubjectHeading &heading = subject.heading;
    if (time.form().colons == 0 || heading.use == SubjectUse::Times || heading.isAdjustment()
        || heading.use == SubjectUse::Guess || heading.use == SubjectUse::Aside)
        return Edit();
    const auto isUnlike = [&](Mark mark) {
        return mark.isNumber() && mark.number() + mark.number() < time.number();
    };
    if (!heading.judge.isEmpty()
        || (!heading.lowerIsBetter && (heading.maximum || std::ranges::any_of(subject.marks, isUnlike))))
        return failure(Tr::tr("%1 is a time, but %2 does not hold times")
                           .arg(markText(time, Spelling::Local), quoted(heading.name)));
    return makeTimes(column, heading);
}

Result<void> checkJoker(const MarkContest &contest, int row, int column)
{
    const SubjectHeading &heading = contest.subjects()[column].heading;
    if (heading.use != SubjectUse::Marks || heading.isJudges() || heading.lowerIsBetter)
        return failure(Tr::tr("a joker cannot be played on %1").arg(quoted(heading.name)));
    for (const Subject &other : contest.subjects()) {
        if (other.heading.id != heading.id && other.marks[row].code() == MarkCode::Joker)
            return failure(Tr::tr("%1 has played the joker on %2 already")
                               .arg(quoted(contest.entrants.name(row)), quoted(other.heading.name)));
    }
    return {};
}

Result<Edit> setMark(const MarkContest &contest, const MarkCell &cell, const QString &reason)
{
    const Subject &subject = contest.subjects()[cell.subject];
    if (cell.mark == subject.marks[cell.row])
        return Edit();
    if (const auto fault = markFault(cell.mark, subject.heading, contest.rules()))
        return failure(contest.rules().holdsPlaces(subject.heading) && !cell.mark.number().isWhole()
                           ? Tr::tr("%1. For times, double-click the heading and say so").arg(*fault)
                           : *fault);
    return (cell.mark.code() == MarkCode::Joker ? checkJoker(contest, cell.row, cell.subject)
                                                : Result<void>())
        .and_then([&] { return admitTime(contest, cell.subject, cell.mark); })
        .map([&](const Edit &admitted) { return admitted + Edit{SetMarks{{cell}, tidyName(reason)}}; });
}

} // namespace

Result<Edit> typeMark(const MarkContest &contest, int row, int column, const QString &text,
                      const QString &reason)
{
    const Subject &subject = contest.subjects()[column];
    return parseTypedMark(text, subject.heading.use).and_then([&](Mark mark) {
        // Only the first, so that the heading can be changed back.
        const auto isTime = [&](Mark one) { return showsRace(subject.heading, one); };
        if (isTime(mark) && std::ranges::none_of(subject.marks, isTime)) {
            const Edit timed = makeTimes(column, subject.heading);
            return typeMark(edited(contest, timed), row, column, text, reason).map([&](const Edit &edit) {
                return timed + edit;
            });
        }
        return setMark(contest, {row, column, keepingJoker(subject.marks[row], mark)}, reason);
    });
}

Result<Edit> toggleJoker(const MarkContest &contest, int row, int column)
{
    const Mark old = contest.subjects()[column].marks[row];
    return setMark(
        contest,
        {row, column, old.withCode(old.code() == MarkCode::Joker ? MarkCode::None : MarkCode::Joker)}, {});
}

} // namespace podium
