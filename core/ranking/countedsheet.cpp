#include "core/ranking/countedsheet.h"

#include "core/rules/rulesfit.h"

namespace podium {
namespace {

bool saysMoreThanNumbers(const QList<Mark> &marks)
{
    // Without a branch, since it goes over every cell of every sheet.
    unsigned found = 0;
    for (const Mark mark : marks)
        found |= unsigned(!mark.isPlain()) & unsigned(mark.bits() > Mark::absent().bits());
    return found != 0;
}

Mark plainMark(Mark mark, const SubjectHeading &heading)
{
    if (heading.isAdjustment() && !mark.isNumber())
        return Decimal();
    if (heading.use == SubjectUse::Penalty)
        return std::max(mark.number(), -mark.number());
    if (mark.isNumber())
        return mark.number();
    return mark.isBlank() ? Mark() : Mark::absent();
}

void widen(TimeForm &form, Mark time)
{
    if (!time.isNumber())
        return;
    int decimals = Decimal::places;
    for (qint64 rest = time.number().millionths(); decimals > 0 && rest % 10 == 0; rest /= 10)
        --decimals;
    form.colons = std::max(form.colons, time.form().colons);
    form.decimals = std::max({form.decimals, time.form().decimals, static_cast<quint8>(decimals)});
}

bool allContested(const MarkContest &contest, bool (*holds)(const SubjectHeading &))
{
    QList<Subject> contested = contest.subjects();
    contested.removeIf([&](const Subject &subject) {
        return !subject.heading.isContested() || subject.heading.id == contest.stage.intake.carriedTo;
    });
    return !contested.isEmpty() && std::ranges::all_of(contested, holds, &Subject::heading);
}

} // namespace

CountedSheet::CountedSheet(const MarkContest &contest)
    : entered(contest)
    , awaited(contest)
    , plain(contest)
{
    const MarkRules &rules = contest.rules();
    const bool lowestWins = !rules.paysPlaces() && allContested(contest, [](const SubjectHeading &heading) {
        return heading.lowerIsBetter;
    });
    bool hasJokers = false;
    bool hasTimes = false;
    TimeForm widest;
    for (Subject &subject : plain.play().subjects) {
        SubjectHeading &heading = subject.heading;
        // A time that is carried over is added to the times, and a place to the places.
        if (heading.id == contest.stage.intake.carriedTo && (lowestWins || rules.isLowPoint()))
            heading.lowerIsBetter = true;
        if (heading.isAdjustment())
            heading.lowerIsBetter = heading.use == SubjectUse::Penalty;
        hasTimes = hasTimes || heading.use == SubjectUse::Times;
        if (!heading.isAdjustment() && heading.use != SubjectUse::Times
            && !saysMoreThanNumbers(subject.marks))
            continue;
        for (Mark &mark : subject.marks) {
            hasCodes = hasCodes || (heading.isContested() && scoresNothing(mark.code()));
            hasJokers = hasJokers || mark.code() == MarkCode::Joker;
            if (heading.use == SubjectUse::Times)
                widen(widest, mark);
            mark = plainMark(mark, heading);
        }
    }
    hasAbsences = hasCodes && std::ranges::any_of(contest.subjects(), [](const Subject &subject) {
                      return subject.marks.contains(Mark::absent());
                  });
    // The plain sum takes a code for an absence, which is right only where that counts as nothing.
    takesSteps =
        takesFractions(rules, panels()) || hasJokers || (hasCodes && rules.absent != AbsencePolicy::Zero);
    isRace = lowestWins && (hasTimes || hasCodes);
    mayLeaveUnplaced = isRace || (hasCodes && !rules.paysPlaces());
    if (!rules.paysPlaces() && allContested(contest, [](const SubjectHeading &heading) {
            return heading.use == SubjectUse::Times;
        }))
        clock = widest;
}

} // namespace podium
