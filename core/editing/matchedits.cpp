#include "core/editing/matchedits.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/competition/gametext.h"
#include "core/competition/outcome.h"
#include "core/competition/resulttext.h"
#include "core/editing/bookingedits.h"
#include "core/editing/entrantedits.h"
#include "core/text/clocktext.h"
#include "core/text/datetext.h"

namespace podium {
namespace {

Result<Match> withRound(Match match, const QString &text)
{
    const int round = text.toInt();
    if (!text.isEmpty() && (round < 1 || round > limits::rounds))
        return failure(Tr::tr("%1 is not a round; type a number such as 3").arg(quoted(text)));
    match.round = static_cast<qint16>(round);
    return match;
}

// The cell takes a time too, behind the date or alone.
Result<Edit> typeDate(const MatchContest &contest, int row, const QString &text)
{
    const Match &old = contest.matches()[row];
    const bool isTimeAlone = text.contains(u':') && parseClock(text).isValid();
    const QTime time = isTimeAlone ? parseClock(text) : clockAfterDate(text);
    return (isTimeAlone ? old.date : parseTypedDate(text)).map([&](QDate date) {
        Match match = old;
        match.date = date;
        Bookings bookings = contest.stage.bookings;
        if (time.isValid())
            bookings[{old.id}].time = time;
        return changeMatches(contest, {row}, [&](const Match &) { return match; })
               + setBookings(contest, bookings);
    });
}

Result<Match> withEntrant(const Entrants &entrants, Match match, Side Match::*side, const QString &text)
{
    if (text.isEmpty())
        return failure(Tr::tr("a match needs two sides; remove the match instead"));
    const auto row = findEntrant(entrants, text);
    if (!row)
        return failure(row.error());
    (match.*side).entrant = entrants.id(*row);
    if (match.home.entrant == match.away.entrant)
        return failure(Tr::tr("%1 cannot meet itself").arg(quoted(entrants.name(*row))));
    return match;
}

} // namespace

QString matchFieldText(const MatchContest &contest, int row, MatchField field)
{
    const Match &match = contest.matches()[row];
    const Booking booking = contest.stage.bookings.value({match.id});
    switch (field) {
    case MatchField::Number: return booking.number > 0 ? QString::number(booking.number) : QString();
    case MatchField::Time: return clockText(booking.time);
    case MatchField::Pitch: return booking.pitch;
    case MatchField::Round: return match.round > 0 ? QString::number(match.round) : QString();
    case MatchField::Date: return match.date.toString(Qt::ISODate);
    case MatchField::Group: return contest.groups().name(match.group);
    case MatchField::Home: return contest.entrants.name(match.home.entrant);
    case MatchField::Away: return contest.entrants.name(match.away.entrant);
    case MatchField::Result: break;
    }
    return resultText(match, contest.rules().sport, Spelling::Local);
}

Result<Match> parseCountableResult(const QString &text, const MatchRules &rules)
{
    auto result = parseResultUnder(text, rules);
    if (result && outcomeOf(*result, rules).fault != Fault::None)
        return failure(faultText(*result, rules));
    return result;
}

Result<Edit> typeMatchField(const MatchContest &contest, int row, MatchField field, const QString &text)
{
    const QString typed = text.trimmed();
    if (typed == matchFieldText(contest, row, field))
        return Edit();
    const Match &old = contest.matches()[row];
    Result<Match> match = old;
    Edit edit;
    switch (field) {
    case MatchField::Round: match = withRound(old, typed); break;
    case MatchField::Number: return failure(Tr::tr("matches get their numbers when the day is planned"));
    case MatchField::Time: return typeBookingField(contest, {old.id}, BookingField::Time, typed);
    case MatchField::Pitch: return typeBookingField(contest, {old.id}, BookingField::Pitch, typed);
    case MatchField::Date: return typeDate(contest, row, typed);
    case MatchField::Home: match = withEntrant(contest.entrants, old, &Match::home, typed); break;
    case MatchField::Away: match = withEntrant(contest.entrants, old, &Match::away, typed); break;
    case MatchField::Group: {
        Groups groups = contest.groups();
        match->group = groups.named(typed);
        match = groups.checkCount().and_then([&] { return match; });
        edit = setGroups(contest, groups);
        break;
    }
    case MatchField::Result:
        match = parseCountableResult(typed, contest.rules()).map([&](const Match &result) {
            return old.withResultOf(result);
        });
        break;
    }
    if (!match)
        return failure(match.error());
    return edit + changeMatches(contest, {row}, [&](const Match &) { return *match; });
}

Result<void> checkLegs(int legs)
{
    if (legs < 1 || legs > limits::legs)
        return failure(Tr::tr("the number of legs must be from 1 to %1").arg(limits::legs));
    return {};
}

Edit addMatches(const MatchContest &contest, const QList<Match> &matches)
{
    InsertMatches change;
    auto row = static_cast<int>(contest.matches().size());
    MatchId id = contest.nextMatchId();
    for (Match match : matches) {
        match.id = std::exchange(id, id.next());
        change.matches.append({row++, match});
    }
    return matches.isEmpty() ? Edit() : Edit{change};
}

Match fixtureBetween(const Contest &contest, int homeRow, int awayRow)
{
    const Entry &home = contest.entry(homeRow);
    const Entry &away = contest.entry(awayRow);
    return {.home = {.entrant = contest.entrants.id(homeRow)},
            .away = {.entrant = contest.entrants.id(awayRow)},
            .group = home.group == away.group ? home.group : GroupId()};
}

Result<Edit> addTypedMatch(const MatchContest &contest, int homeRow, int awayRow,
                           const QList<std::pair<MatchField, QString>> &fields)
{
    if (homeRow == awayRow)
        return failure(Tr::tr("%1 cannot meet itself").arg(quoted(contest.entrants.name(homeRow))));
    // Typed on a copy, so that the edit is one insertion and the history one line.
    const auto row = static_cast<int>(contest.matches().size());
    MatchContest state = edited(contest, addMatches(contest, {fixtureBetween(contest, homeRow, awayRow)}));
    for (const auto &[field, text] : fields) {
        auto typed = typeMatchField(state, row, field, text);
        if (!typed)
            return typed;
        applyEdit(state, *typed);
    }
    return addMatches(contest, {state.matches().last()});
}

Result<Edit> awardWalkover(const MatchContest &contest, int row, AwardedTo winner, const QString &score)
{
    const QString text = winner == AwardedTo::Neither ? "double forfeit" : score + " w/o home";
    return parseCountableResult(text, contest.rules()).map([&](const Match &result) {
        return changeMatches(contest, {row}, [&](const Match &old) {
            return old.withResultOf(winner == AwardedTo::Away ? result.reversed() : result);
        });
    });
}

Match withScoresSwapped(const Match &match)
{
    return match.withResultOf(match.reversed());
}

Match postponed(const Match &match)
{
    return match.status == MatchStatus::Unplayed ? match.withResultOf({.status = MatchStatus::Postponed})
                                                 : match;
}

Match voided(const Match &match)
{
    Match struck = match.status == MatchStatus::Played ? match : match.withResultOf({});
    struck.status = MatchStatus::Void;
    return struck;
}

} // namespace podium
