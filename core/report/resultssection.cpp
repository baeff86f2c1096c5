
#include "core/report/resultssection.h"

#include "core/base/tr.h"
#include "core/competition/bracket.h"
#include "core/competition/marktext.h"
#include "core/competition/resulttext.h"
#include "core/editing/rulings.h"
#include "core/text/clocktext.h"
#include "core/text/names.h"

#include <QSet>

// Headers and words here are never translated: the import reads them.
namespace podium {
namespace {

// Adds columns over a list, and leaves out the optional ones that would be empty.
class ColumnAdder
{
public:
    ColumnAdder(Section &section, qsizetype size)
        : m_section(section)
        , m_size(size)
    {
    }

    template <typename FigureAt>
    void always(const QString &id, const FigureAt &figureAt)
    {
        m_section.columns.append({.id = id,
                                  .heading = id,
                                  .figure =
                                      [size = m_size, figureAt](qsizetype row) {
                                          return row < size ? Figure(figureAt(static_cast<int>(row)))
                                                            : Figure();
                                      },
                                  .align = ReportColumn::Align::Start});
    }
    template <typename FigureAt>
    void ifUsed(const QString &id, const FigureAt &figureAt)
    {
        for (int row = 0; row < m_size; ++row) {
            if (const Figure figure = figureAt(row); figure != Figure() && figure != Figure(QString())) {
                always(id, figureAt);
                return;
            }
        }
    }

private:
    Section &m_section;
    qsizetype m_size;
};

Figure wholeIf(bool known, int number)
{
    return known ? Figure(Decimal::whole(number)) : Figure();
}

QString statusWord(const Match &match)
{
    if (match.status == MatchStatus::Played && match.shootout.isKnown())
        return QString("(%1-%2 pens)").arg(match.shootout.home).arg(match.shootout.away);
    if (match.status == MatchStatus::Played && match.finish != Finish::Regular)
        return match.finish == Finish::Overtime ? "OT" : "SO";
    if (match.status == MatchStatus::Played)
        return {};
    return resultText(
        {.home = {.claim = match.status == MatchStatus::Walkover ? match.home.claim : Claim::None},
         .status = match.status},
        Sport());
}

// The two scores have a column each, because a spreadsheet would turn 2-1 into a date.
Result<Section> enteredResults(const MatchContest &contest)
{
    QSet<QByteArray> names;
    for (int row = 0; row < contest.entrants.size(); ++row)
        names.insert(nameKey(contest.entrants.name(row)));
    if (names.size() < contest.entrants.size())
        return failure(
            Tr::tr("two entrants have the same name, which a list of results cannot tell apart; rename one"));

    const QList<Match> &matches = contest.matches();
    Section section{.rowCount = matches.size()};
    ColumnAdder add(section, matches.size());
    add.ifUsed("Round", [matches](int row) { return wholeIf(matches[row].round > 0, matches[row].round); });
    add.ifUsed("Date", [matches](int row) { return matches[row].date.toString(Qt::ISODate); });
    const auto bookingAt = [matches, bookings = contest.stage.bookings](int row) {
        return bookings.value({matches[row].id});
    };
    if (!contest.stage.bookings.isEmpty()) {
        add.ifUsed("Match",
                   [=](int row) { return wholeIf(bookingAt(row).number > 0, bookingAt(row).number); });
        add.ifUsed("Time", [=](int row) { return clockText(bookingAt(row).time); });
        add.ifUsed("Pitch", [=](int row) { return bookingAt(row).pitch; });
    }
    add.ifUsed("Group",
               [matches, groups = contest.groups()](int row) { return groups.name(matches[row].group); });
    const auto sides =
        std::to_array<std::pair<QString, Side Match::*>>({{"Home", &Match::home}, {"Away", &Match::away}});
    for (const auto &[name, member] : sides)
        add.always(name, [matches, side = member, entrants = contest.entrants](int row) {
            return entrants.name((matches[row].*side).entrant);
        });
    for (const auto &[name, member] : sides) {
        add.always(name + " score", [matches, side = member](int row) -> Figure {
            const Side &own = matches[row].*side;
            if (own.claim != Claim::None && matches[row].status != MatchStatus::Walkover
                && !matches[row].shootout.isKnown())
                return sideText(own, Sport());
            return own.score ? Figure(*own.score) : Figure();
        });
    }
    for (const auto &[name, member] : sides) {
        add.ifUsed(name + " tries", [matches, side = member](int row) {
            return wholeIf((matches[row].*side).count >= 0, (matches[row].*side).count);
        });
        add.ifUsed(name + " bonus", [matches, side = member](int row) {
            return wholeIf((matches[row].*side).bonus >= 0, (matches[row].*side).bonus);
        });
    }
    // A spreadsheet would turn one game alone into a date.
    add.ifUsed("Games", [matches](int row) {
        const Games &games = matches[row].games;
        return games.list().size() == 1 ? u'[' + games.toString() + u']' : games.toString();
    });
    add.ifUsed("Status", [matches](int row) { return statusWord(matches[row]); });
    return section;
}

Result<Section> enteredResults(const MarkContest &contest)
{
    const Entrants &entrants = contest.entrants;
    Section section{.rowCount = entrants.size()};
    ColumnAdder add(section, entrants.size());
    for (const auto &[id, detail] :
         {std::pair("ID", Detail::Number), std::pair("Name", Detail::Name), std::pair("School", Detail::Club),
          std::pair("Category", Detail::Category)})
        add.ifUsed(id, [texts = entrants.column(detail)](int row) { return texts.at(row); });
    add.ifUsed("Group", [field = contest.stage.field](int row) {
        return field.groups.name(field.entries[row].group);
    });
    const auto guestAt = [entries = contest.stage.field.entries](int row) {
        return QString(entries[row].guest ? "yes" : "");
    };
    // The import takes whatever follows Guest for a subject, even one that is called like a column above.
    if (!contest.subjects().isEmpty()
        && QStringList{"School", "Category", "Group", "Guest"}.contains(
            contest.subjects().first().heading.name))
        add.always("Guest", guestAt);
    else
        add.ifUsed("Guest", guestAt);
    for (const Subject &subject : contest.subjects())
        add.always(subject.heading.title(), [marks = subject.marks](int row) {
            return marks[row].isPlain() ? Figure(marks[row].number()) : Figure(markText(marks[row]));
        });
    return section;
}

Result<Section> enteredResults(const KnockoutContest &contest)
{
    return tournamentResultsSection(contest);
}

// The results alone, with what the organiser decided as footnotes.
Section readableResults(Section results, const QList<Ruling> &rulings)
{
    for (const Ruling &ruling : rulings) {
        if (!ruling.isDescription())
            results.footnotes.append({.text = ruling.toString()});
    }
    return results;
}

void addRulings(Section &section, const QList<Ruling> &rulings)
{
    section.readable = std::make_shared<const Section>(readableResults(section, rulings));
    ColumnAdder(section, rulings.size()).always(rulingsHeader.toString(), [rulings](int row) {
        return rulings[row].toString();
    });
    section.rowCount = std::max(section.rowCount, rulings.size());
}

// The import gives each to the latest stage that it fits.
QList<Ruling> tournamentRulings(const Contest &last)
{
    using enum RulingKind;
    QList<Ruling> rulings;
    for (qsizetype index = 0; index <= last.before.size(); ++index) {
        const Contest contest = last.atStage(index);
        for (const Ruling &ruling : rulingsOf(contest, {})) {
            if (QList{Adjust, Decide, Award, Withdraw}.contains(ruling.kind)
                || (ruling.kind == Rules && index == 0))
                rulings.append(ruling);
        }
    }
    return rulings;
}

} // namespace

QString portableRoundName(KnockoutRound round, BracketKind kind)
{
    switch (round.path) {
    case BracketPath::Losers: return QString("Losers round %1").arg(round.place);
    case BracketPath::GrandFinal: return "Grand final";
    case BracketPath::Decider: return "Deciding final";
    case BracketPath::Places: break;
    }
    if (round.place > 1)
        return round == KnockoutRound{2, 3}
                   ? "Third place"
                   : QString("Places %1-%2").arg(round.place).arg(round.place + round.size - 1);
    const QMap<int, QString> names = {{2, kind == BracketKind::Double ? "Winners final" : "Final"},
                                      {4, "Semi-final"},
                                      {8, "Quarter-final"}};
    return names.value(round.size, QString("Round of %1").arg(round.size));
}

Result<Section> tournamentResultsSection(const Contest &last)
{
    MatchContest all;
    all.entrants = last.entrants;
    QStringList stages;
    for (qsizetype index = 0; index <= last.before.size(); ++index) {
        const Contest contest = last.atStage(index);
        const auto add = [&](Match match, const QString &stage, MatchKey key) {
            match.id = {static_cast<int>(stages.size()) + 1};
            if (contest.stage.bookings.contains(key))
                all.stage.bookings.insert({match.id}, contest.stage.bookings[key]);
            match.group = all.stage.field.groups.named(contest.groups().name(match.group));
            all.play().matches.append(match);
            stages.append(stage);
        };
        const bool fits = contest.visit(
            [&](const MatchContest &league) {
                for (const Match &match : league.matches()) {
                    if (league.isInPlay(match))
                        add(match, league.stage.name, {match.id});
                }
                return true;
            },
            [&](const KnockoutContest &knockout) {
                const Bracket bracket = bracketOf(knockout);
                for (const LegRef leg : bracket.legsInOrder()) {
                    if (const Tie &tie = bracket.ties[leg.tie]; tie.isReady())
                        add(matchAsCounted(bracket, leg),
                            portableRoundName(tie.round, knockout.play().format.bracket), bracket.keyOf(leg));
                }
                return true;
            },
            [](const MarkContest &) { return false; });
        if (!fits)
            return failure(
                Tr::tr("one list cannot hold the marks of several stages; choose one with --stage"));
    }
    return enteredResults(all).map([&](Section section) {
        ColumnAdder(section, stages.size()).always("Stage", [stages](int row) { return stages[row]; });
        std::ranges::rotate(section.columns, section.columns.end() - 1);
        addRulings(section, tournamentRulings(last));
        return section;
    });
}

Result<Section> resultsSection(const Contest &contest, const QString &title)
{
    auto entered = contest.visit([](const auto &typed) { return enteredResults(typed); });
    if (!entered)
        return entered;
    addRulings(*entered, rulingsOf(contest, title));
    return entered;
}

} // namespace podium
