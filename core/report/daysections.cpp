#include "core/report/daysections.h"

#include "core/base/tr.h"
#include "core/competition/resulttext.h"
#include "core/report/privacy.h"
#include "core/report/resultssection.h"
#include "core/rules/dayterms.h"
#include "core/rules/terms.h"
#include "core/text/clocktext.h"
#include "core/text/names.h"
#include "core/timetable/dayedits.h"
#include "core/timetable/plantext.h"

#include <QLocale>

#include <map>

namespace podium {
namespace {

using Text = std::function<QString(const DayMatch &)>;

QString numberText(const DayMatch &one)
{
    return one.booking.number > 0 ? QString::number(one.booking.number) : QString();
}

// Builds a table of matches, and leaves out the columns that would be empty.
class MatchTable
{
public:
    MatchTable(const DayMatches &day, const QList<int> &chosen)
    {
        for (const int index : chosen)
            m_matches.append(day.matches[index]);
        m_section.rowCount = m_matches.size();
    }

    ReportColumn &always(const QString &id, const QString &heading, const Text &text)
    {
        return m_section.columns.emplaceBack(
            ReportColumn{.id = id,
                         .heading = heading,
                         .figure = [matches = m_matches, text](qsizetype row) { return text(matches[row]); },
                         .align = ReportColumn::Align::Start});
    }
    void ifUsed(const QString &id, const QString &heading, const Text &text, bool isMinor = false)
    {
        if (std::ranges::any_of(m_matches, [&](const DayMatch &one) { return !text(one).isEmpty(); }))
            always(id, heading, text).isMinor = isMinor;
    }
    Section &section() { return m_section; }

private:
    QList<DayMatch> m_matches;
    Section m_section;
};

enum class Known : quint8 { Nothing, Pitch, Event };

// `known` is what the heading says already.
Section scheduleSection(const DayMatches &day, const QList<int> &chosen, Known known)
{
    MatchTable table(day, chosen);
    table.ifUsed("Match", "#", numberText, true);
    table.ifUsed("Date", Tr::tr("Date"), [&, only = day.plan.date, known](const DayMatch &one) {
        return known == Known::Event && one.match.date != only
                   ? QLocale().toString(one.match.date, Tr::tr("d MMM yy"))
                   : QString();
    });
    table.ifUsed("Time", Tr::tr("Time"), [](const DayMatch &one) { return clockText(one.booking.time); });
    if (known != Known::Pitch)
        table.ifUsed("Pitch", pitchHeading(day.sport), [](const DayMatch &one) { return one.booking.pitch; });
    table.ifUsed(
        "Group", {},
        [known](const DayMatch &one) { return known == Known::Event ? one.part : one.setting(); },
        known == Known::Event);
    const auto [home, away] = sideHeadings(day.sport);
    table.always("Home", home, [](const DayMatch &one) { return one.names[0]; }).align =
        ReportColumn::Align::End;
    ReportColumn &score = table.always("Score", Tr::tr("Score"), &DayMatch::score);
    score.align = ReportColumn::Align::Centre;
    table.always("Away", away, [](const DayMatch &one) { return one.names[1]; });
    for (ReportColumn &column : table.section().columns) {
        column.isName = column.id == u"Home" || column.id == u"Away";
        column.isStrong = column.id == u"Time" || column.id == u"Score";
    }
    return table.section();
}

QList<int> onPitches(const DayMatches &day)
{
    QList<int> order = day.inOrder();
    order.removeIf([&](int index) { return !day.matches[index].takesPitch(); });
    return order;
}

// "10:15 · Pitch 2"
QString whenAndWhere(const DayMatch &one, const DayMatches &day)
{
    QStringList parts = {one.match.date == day.plan.date ? QString() : dateInWords(one.match.date),
                         clockText(one.booking.time), pitchTitle(one.booking.pitch, day.sport)};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString nextInWords(const DayMatches &day, const OwnMatches &own)
{
    const auto next =
        std::ranges::find_if(own.matches, [&](int index) { return day.matches[index].isOpen(); });
    if (next == own.matches.end())
        return {};
    const DayMatch &one = day.matches[*next];
    const QString when = whenAndWhere(one, day);
    return Tr::tr("Next: %1").arg(when.isEmpty() ? one.sides() : when + " · " + one.sides());
}

Section cardSection(const DayMatch &one, const DayMatches &day)
{
    Section card = textSection({}, {entrantHeading(day.sport), Tr::tr("Score"), Tr::tr("Signature")},
                               {{one.names[0]}, {one.names[1]}, {Tr::tr("Referee")}}, 3);
    QStringList heading = {one.booking.number > 0 ? Tr::tr("No. %1").arg(one.booking.number) : QString(),
                           whenAndWhere(one, day), one.setting()};
    heading.removeAll(QString());
    card.heading = heading.join(" · ");
    card.columns[0].writeIn = card.columns[2].writeIn = 24;
    card.columns[1].writeIn = 12;
    card.look = [](qsizetype row) { return RowLook{.shadedColumn = row == 2 ? 1 : -1}; };
    card.ruled = card.startsPage = card.sharesPage = true;
    return card;
}

} // namespace

DayMatches publicDay(Competition competition, const ReportOptions &options, const Privacy &privacy)
{
    for (Event &event : competition.events)
        event.entrants = forPublic(event.contestAt(0), privacy).entrants;
    DayMatches day = dayMatches(competition);
    const QList<StageRef> chosen = Scope{options.event, options.stage}.stagesOf(competition);
    day.matches.removeIf([&](const DayMatch &one) { return !chosen.contains(one.stage); });
    for (DayMatch &one : day.matches)
        one.feeders.clear();
    return day;
}

Section timetableSection(const DayMatches &day, const QList<int> &matches)
{
    MatchTable data(day, matches);
    const auto add = [&](const char *id, const Text &text) { data.always(id, id, text); };
    add("Time", [](const DayMatch &one) { return clockText(one.booking.time); });
    add("Pitch", [](const DayMatch &one) { return one.booking.pitch; });
    add("Event", &DayMatch::event);
    add("Stage", &DayMatch::stageName);
    add("Group", &DayMatch::group);
    add("Home", [](const DayMatch &one) { return one.names[0]; });
    add("Away", [](const DayMatch &one) { return one.names[1]; });
    add("Score", [sport = day.sport](const DayMatch &one) { return resultText(one.match, sport); });
    add("Round", [](const DayMatch &one) {
        return one.key.match ? QString() : portableRoundName(one.key.round, one.bracket);
    });
    add("Match", numberText);

    Section readable = scheduleSection(day, matches, Known::Nothing);
    QStringList detail = {dateInWords(day.plan.date),
                          day.plan.breaks.isEmpty() ? QString()
                                                    : Tr::tr("Break: %1").arg(breaksText(day.plan.breaks))};
    detail.removeAll(QString());
    readable.detail = detail.join(" · ");
    data.section().readable = std::make_shared<const Section>(readable);
    return data.section();
}

Result<QList<Section>> timetableSections(const DayMatches &day, const ReportOptions &)
{
    return QList{timetableSection(day, onPitches(day))};
}

Result<QList<Section>> pitchSchedules(const DayMatches &day, const ReportOptions &)
{
    const QList<int> order = onPitches(day);
    QList<Section> sections;
    for (const QString &pitch : day.plan.pitches) {
        QList<int> own = order;
        own.removeIf([&](int index) { return day.matches[index].booking.pitch != pitch; });
        if (own.isEmpty())
            continue;
        Section &section = sections.emplaceBack(scheduleSection(day, own, Known::Pitch));
        section.heading = pitchTitle(pitch, day.sport);
        section.startsPage = true;
    }
    return sections;
}

// Pitch by pitch, so that each referee gets one pile.
Result<QList<Section>> refereeCards(const DayMatches &day, const ReportOptions &)
{
    QList<DayMatch> open = day.matches;
    open.removeIf([](const DayMatch &one) { return !one.isOpen() || !one.isOfTheDay; });
    std::ranges::stable_sort(open, {}, [&](const DayMatch &one) {
        return std::pair(day.plan.pitches.indexOf(one.booking.pitch), minuteOf(one.booking.time));
    });
    QList<Section> cards;
    for (const DayMatch &one : std::as_const(open))
        cards.append(cardSection(one, day));
    return cards;
}

Result<QList<OwnMatches>> matchesByEntrant(const DayMatches &day, const QString &name)
{
    std::map<std::pair<EventId, EntrantId>, OwnMatches> byEntrant;
    for (int index = 0; index < day.matches.size(); ++index) {
        const DayMatch &one = day.matches[index];
        for (const auto &[entrant, own] : {std::pair(one.match.home.entrant, one.names[0]),
                                           std::pair(one.match.away.entrant, one.names[1])}) {
            if (entrant && (name.isEmpty() || nameKey(own) == nameKey(name)))
                byEntrant.try_emplace({one.stage.event, entrant}, OwnMatches{own, one.event})
                    .first->second.matches.append(index);
        }
    }
    if (byEntrant.empty() && !name.isEmpty())
        return failure(Tr::tr("no match is shown with the name %1").arg(quoted(name)));
    QList<OwnMatches> all;
    for (auto &[entrant, own] : byEntrant) {
        std::ranges::stable_sort(own.matches, {}, [&](int index) {
            const DayMatch &one = day.matches[index];
            return std::tuple(one.stage, one.match.date.isValid() ? one.match.date : QDate(9999, 1, 1),
                              one.booking.time.isValid() ? minuteOf(one.booking.time) : minutesInDay);
        });
        all.append(own);
    }
    return all;
}

Result<QList<Section>> entrantSchedules(const DayMatches &day, const ReportOptions &options)
{
    return matchesByEntrant(day, options.entrant).map([&](const QList<OwnMatches> &all) {
        QList<Section> sections;
        for (const OwnMatches &own : all) {
            Section &section = sections.emplaceBack(scheduleSection(day, own.matches, Known::Event));
            section.heading = own.event.isEmpty() ? own.name : own.event + " · " + own.name;
            section.headline = nextInWords(day, own);
            section.startsPage = section.sharesPage = true;
        }
        return sections;
    });
}

} // namespace podium
