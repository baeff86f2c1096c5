#include "core/timetable/dayedits.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/editing/matchedits.h"
#include "core/editing/tieedits.h"
#include "core/rules/dayterms.h"
#include "core/rules/terms.h"
#include "core/text/clocktext.h"
#include "core/text/names.h"
#include "core/timetable/planner.h"
#include "core/timetable/plantext.h"

namespace podium {
namespace {

// To the bookings that `day` has by now.
Revision rebooking(const Competition &competition, const DayMatches &day)
{
    Revision revision;
    for (const StageRef stage : competition.stages()) {
        const Contest contest = competition.contest(stage);
        Bookings bookings = contest.stage.bookings;
        for (const DayMatch &one : day.matches) {
            if (one.stage == stage)
                bookings.insert(one.key, one.booking);
        }
        revision += inStage(stage, setBookings(contest, bookings));
    }
    return revision;
}

Revision setDay(const Competition &competition, const DayPlan &plan)
{
    return plan == competition.day ? Revision() : Revision{SetDay{plan}};
}

// The least from `low` to `high` for which `holds`, if it does for `high`.
std::optional<int> leastThat(int low, int high, const std::function<bool(int)> &holds)
{
    if (low > high || !holds(high))
        return std::nullopt;
    while (low < high) {
        if (const int middle = std::midpoint(low, high); holds(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return high;
}

// Each of them has been tried.
QString waysToFit(const DayMatches &day, const QList<bool> &moves, const DayPlan &plan)
{
    const auto tried = [&](const std::function<void(DayPlan &)> &change) {
        DayPlan other = plan;
        change(other);
        return placeMatches(day.matches, moves, other, Patience::Little);
    };
    QStringList ways;
    if (const PlannedDay later = tried([](DayPlan &other) { other.end = {}; });
        later.fits && later.endMinute < minutesInDay)
        ways += Tr::tr("an end at %1").arg(clockText(timeAt(later.endMinute)));
    const auto pitches =
        leastThat(static_cast<int>(plan.pitches.size()) + 1, limits::pitches, [&](int count) {
            return tried([=](DayPlan &other) {
                       other.pitches += QStringList(count - other.pitches.size(), "\n");
                   })
                .fits;
        });
    if (pitches)
        ways += Tr::tr("%n at a time", nullptr, *pitches);
    const auto cut = leastThat(1, plan.slotMinutes / 2, [&](int minutes) {
        return tried([=](DayPlan &other) { other.slotMinutes -= minutes; }).fits;
    });
    if (cut)
        ways += Tr::tr("a start every %n minute(s)", nullptr, plan.slotMinutes - *cut);
    if (plan.restMinutes > 0 && tried([](DayPlan &other) { other.restMinutes = 0; }).fits)
        ways += Tr::tr("no time for rest");
    const QString end = plan.end.isValid() ? clockText(plan.end) : QString("24:00");
    if (ways.isEmpty())
        return Tr::tr("the day cannot be over by %1; this needs more than one day").arg(end);
    return (ways.size() == 1 ? Tr::tr("the day cannot be over by %1. This would do: %2")
                             : Tr::tr("the day cannot be over by %1. Any one of these would do: %2"))
        .arg(end, ways.join(Tr::tr("; ")));
}

// A number that has been given is never given again, since its card may still be about.
void numberMatches(DayMatches &day, const Competition &competition, bool afresh)
{
    int highest = 0;
    for (const StageRef stage : afresh ? QList<StageRef>() : competition.stages()) {
        const Bookings bookings = competition.contest(stage).stage.bookings;
        for (const Booking &booking : bookings)
            highest = std::max(highest, booking.number);
    }
    for (DayMatch &one : day.matches)
        one.booking.number = afresh ? 0 : one.booking.number;
    QSet<int> taken = {0};
    for (const int index : day.inOrder()) {
        int &number = day.matches[index].booking.number;
        number = taken.contains(number) ? std::min(++highest, limits::matchNumber) : number;
        taken.insert(number);
    }
}

} // namespace

Result<Revision> planDay(const Competition &competition, const PlanRequest &request)
{
    const DayPlan &plan = request.plan;
    if (matchCount(competition) > limits::timedMatches)
        return failure(Tr::tr("a timetable can hold at most %1 matches").arg(limits::timedMatches));
    DayMatches day = dayMatches(revised(competition, {SetDay{plan}}));
    QList<bool> moves;
    for (const DayMatch &one : std::as_const(day.matches))
        moves.append(one.isOpen() && one.isOfTheDay && !(one.booking.isPinned && one.takesPitch())
                     && (request.only.isEmpty() || request.only.contains(one.stage)));
    if (std::ranges::none_of(day.matches, [](const DayMatch &one) { return one.isOpen() && one.isOfTheDay; }))
        return failure(Tr::tr("nothing is still to come on this day"));
    const PlannedDay planned = placeMatches(day.matches, moves, plan);
    if (!planned.fits)
        return failure(waysToFit(day, moves, plan));
    if (planned.pinnedTooEarly >= 0)
        return failure(
            Tr::tr("%1 is pinned before those that lead to it can be over; unpin it, or move it later")
                .arg(day.matches[planned.pinnedTooEarly].title()));
    for (qsizetype index = 0; index < day.matches.size(); ++index)
        day.matches[index].booking = planned.bookings[index];
    numberMatches(day, competition, request.renumbers);
    return setDay(competition, plan) + rebooking(competition, day);
}

QString dayInWords(const DayMatches &day)
{
    QList<int> order = day.inOrder();
    order.removeIf([&](int index) { return !day.matches[index].isOpen(); });
    if (order.isEmpty())
        return {};
    const int end = minuteOf(day.matches[order.last()].booking.time) + day.plan.slotMinutes;
    return Tr::tr("%n to play, from %1 to %2", nullptr, static_cast<int>(order.size()))
        .arg(clockText(day.matches[order.first()].booking.time), clockText(timeAt(end % minutesInDay)));
}

Result<Revision> moveMatch(const Competition &competition, const DayMatches &day, int match, QTime time,
                           const QString &pitch)
{
    DayMatches moved = day;
    Booking &booking = moved.matches[match].booking;
    for (DayMatch &other : moved.matches) {
        if (!other.isOfTheDay || !other.takesPitch() || other.booking.time != time
            || other.booking.pitch != pitch || &other.booking == &booking)
            continue;
        if (!other.isOpen() || other.booking.isPinned)
            return failure(
                (other.isOpen() ? Tr::tr("%1 is pinned there") : Tr::tr("%1 has been played there"))
                    .arg(other.title()));
        other.booking.time = booking.time;
        other.booking.pitch = booking.pitch;
        break;
    }
    booking.time = time;
    booking.pitch = pitch;
    numberMatches(moved, competition, false);
    return rebooking(competition, moved);
}

Revision togglePin(const Competition &competition, const DayMatches &day, int match)
{
    DayMatches changed = day;
    changed.matches[match].booking.isPinned = !day.matches[match].booking.isPinned;
    return rebooking(competition, changed);
}

Result<Revision> pushBack(const Competition &competition, const DayMatches &day, QTime from, int minutes)
{
    bool staysInDay = true;
    const auto push = [&](QTime &time) {
        time = timeAt(minuteOf(time) + minutes);
        staysInDay = staysInDay && time.isValid();
    };
    DayMatches pushed = day;
    bool hasBegun = false;
    for (DayMatch &one : pushed.matches) {
        if (one.isOfTheDay && one.isOpen() && one.takesPitch() && one.booking.time >= from)
            push(one.booking.time);
        else
            hasBegun = hasBegun || (one.isOfTheDay && one.takesPitch());
    }
    DayPlan plan = competition.day;
    for (Break &pause : plan.breaks) {
        if (pause.from >= from) {
            push(pause.from);
            push(pause.until);
        }
    }
    if (plan.isMade() && !hasBegun)
        push(plan.start);
    if (!staysInDay)
        return failure(Tr::tr("that would run past midnight"));
    return setDay(competition, plan) + rebooking(competition, pushed);
}

Revision removeTimetable(const Competition &competition)
{
    Revision revision = setDay(competition, {});
    for (const StageRef stage : competition.stages())
        revision += inStage(stage, setBookings(competition.contest(stage), {}));
    return revision;
}

Result<int> matchNumbered(const DayMatches &day, const QString &number)
{
    const int wanted = number.normalized(QString::NormalizationForm_KC).remove(u'#').toInt();
    const auto numberOf = [](const DayMatch &one) { return one.booking.number; };
    const auto found = std::ranges::find(day.matches, wanted, numberOf);
    if (wanted <= 0 || found == day.matches.end())
        return failure(Tr::tr("nothing in the timetable has the number %1").arg(quoted(number)));
    if (std::ranges::count(day.matches, wanted, numberOf) > 1)
        return failure(Tr::tr("the number %1 has been given more than once; plan the day again").arg(wanted));
    return static_cast<int>(found - day.matches.begin());
}

Result<Revision> typeScore(const Competition &competition, const DayMatch &match, const QString &score)
{
    const Contest contest = competition.contest(match.stage);
    const auto inKnockout = [&] {
        const Bracket bracket = bracketOf(KnockoutContest(contest));
        return typeLegResult(bracket, bracket.legsInOrder().at(match.row), score);
    };
    return (contest.is<KnockoutContest>()
                ? inKnockout()
                : typeMatchField(MatchContest(contest), match.row, MatchField::Result, score))
        .map([&](const Edit &edit) { return inStage(match.stage, edit); });
}

} // namespace podium
