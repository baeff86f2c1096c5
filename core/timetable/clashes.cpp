#include "core/timetable/clashes.h"

#include "core/base/tr.h"
#include "core/rules/dayterms.h"
#include "core/text/clocktext.h"
#include "core/timetable/planner.h"

namespace podium {
namespace {

class ClashFinder
{
public:
    explicit ClashFinder(const DayMatches &day)
        : m_day(day)
    {
    }
    QList<Clash> find();

private:
    // Large if there is no such match, or if both are over.
    int minutesAfter(int earlier, int match) const;
    void add(int match, int other, const QString &what);
    void checkPeople(int match);
    void checkFeeders(int match);

    const DayMatches &m_day;
    QHash<int, int> m_lastOfPerson;
    QList<Clash> m_clashes;
};

int ClashFinder::minutesAfter(int earlier, int match) const
{
    if (earlier < 0 || (!m_day.matches[earlier].isOpen() && !m_day.matches[match].isOpen()))
        return minutesInDay * 2;
    return minuteOf(m_day.matches[match].booking.time) - minuteOf(m_day.matches[earlier].booking.time);
}

void ClashFinder::add(int match, int other, const QString &what)
{
    const DayMatch &one = m_day.matches[match];
    m_clashes.append(
        {match, other, Tr::tr("%1, %2: %3").arg(clockText(one.booking.time), one.title(), what)});
}

void ClashFinder::checkPeople(int match)
{
    const DayMatch &one = m_day.matches[match];
    for (const size_t side : {0U, 1U}) {
        const int person = one.people.at(side);
        const int earlier = person < 0 ? -1 : std::exchange(m_lastOfPerson[person], match + 1) - 1;
        const int rest = minutesAfter(earlier, match) - m_day.plan.slotMinutes;
        if (rest < 0)
            add(match, earlier, Tr::tr("%1 would be in two places").arg(one.names.at(side)));
        else if (rest < m_day.plan.restMinutes)
            add(match, earlier,
                Tr::tr("%1 would rest for only %n minute(s)", nullptr, rest).arg(one.names.at(side)));
    }
}

// Once its sides are known, it is they who must be free.
void ClashFinder::checkFeeders(int match)
{
    const DayMatch &one = m_day.matches[match];
    const auto early = std::ranges::find_if(one.feeders, [&](int feeder) {
        const DayMatch &before = m_day.matches[feeder];
        return before.isOpen() && before.takesPitch()
               && minutesAfter(feeder, match) < m_day.plan.slotMinutes + m_day.plan.restMinutes;
    });
    if (one.isOpen() && early != one.feeders.end())
        add(match, *early, Tr::tr("too early, since it depends on %1").arg(m_day.matches[*early].title()));
}

QList<Clash> ClashFinder::find()
{
    QHash<QString, int> lastOnPitch;
    for (const int index : m_day.inOrder()) {
        const DayMatch &one = m_day.matches[index];
        if (!one.takesPitch())
            continue;
        const int before = one.booking.pitch.isEmpty() ? -1 : lastOnPitch.value(one.booking.pitch, -1);
        lastOnPitch.insert(one.booking.pitch, index);
        if (minutesAfter(before, index) < m_day.plan.slotMinutes)
            add(index, before,
                Tr::tr("%1 is taken by %2")
                    .arg(pitchTitle(one.booking.pitch, m_day.sport), m_day.matches[before].title()));
        if (const int minute = minuteOf(one.booking.time);
            one.isOpen() && nextStart(m_day.plan, minute) != minute)
            add(index, -1, Tr::tr("it runs into a break"));
        checkPeople(index);
        checkFeeders(index);
    }
    const auto lacksSlot = [](const DayMatch &one) {
        return one.isOpen() && one.isOfTheDay && (!one.takesPitch() || one.booking.pitch.isEmpty());
    };
    if (const auto count = static_cast<int>(std::ranges::count_if(m_day.matches, lacksSlot)); count > 0) {
        const auto first = std::ranges::find_if(m_day.matches, lacksSlot);
        m_clashes.append(
            {static_cast<int>(first - m_day.matches.begin()), -1,
             Tr::tr("%n not in the timetable, starting with %1", nullptr, count).arg(first->title())});
    }
    return m_clashes;
}

} // namespace

QList<Clash> clashesOf(const DayMatches &day)
{
    return ClashFinder(day).find();
}

} // namespace podium
