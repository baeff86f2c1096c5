#include "core/import/importplan.h"

#include "core/base/tr.h"

namespace podium {

QList<int> ImportPlan::columnsOf(Role role) const
{
    QList<int> columns;
    for (int column = 0; column < roles.size(); ++column) {
        if (roles[column] == role)
            columns.append(column);
    }
    return columns;
}

QList<int> ImportPlan::markColumns() const
{
    if (layout == Layout::Entrants)
        return {};
    if (roles.contains(Role::RankOn))
        return columnsOf(Role::RankOn);
    QList<int> columns = columnsOf(Role::Mark) + columnsOf(Role::Penalty) + columnsOf(Role::JudgeMark)
                         + columnsOf(Role::Factor) + columnsOf(Role::Start) + columnsOf(Role::Guess);
    std::ranges::sort(columns);
    return columns;
}

QString ImportPlan::columnName(int column) const
{
    if (!headers.value(column).isEmpty())
        return headers[column];
    QString letters;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        letters.prepend(QChar(u'A' + ((rest - 1) % 26)));
    return Tr::tr("Column %1").arg(letters);
}

bool holdsMatches(Layout layout)
{
    switch (layout) {
    case Layout::MatchList:
    case Layout::CrossTable: return true;
    case Layout::MarkSheet:
    case Layout::LongMarks:
    case Layout::MarksAcross:
    case Layout::Entrants:
    case Layout::ContestText: break;
    }
    return false;
}

QString layoutTitle(Layout layout)
{
    switch (layout) {
    case Layout::MatchList: return Tr::tr("Match list");
    case Layout::CrossTable: return Tr::tr("Cross-table");
    case Layout::MarkSheet: return Tr::tr("Mark sheet");
    case Layout::LongMarks: return Tr::tr("One mark a row");
    case Layout::MarksAcross: return Tr::tr("Entrants across the top");
    case Layout::Entrants: return Tr::tr("List of entrants");
    case Layout::ContestText: break;
    }
    return Tr::tr("Contest text");
}

QString roleTitle(Role role)
{
    switch (role) {
    case Role::Name: return Tr::tr("Name");
    case Role::FirstName: return Tr::tr("First name");
    case Role::Number: return Tr::tr("ID");
    case Role::Club: return Tr::tr("School or club");
    case Role::Category: return Tr::tr("Category");
    case Role::Group: return Tr::tr("Group");
    case Role::Guest: return Tr::tr("Guest");
    case Role::Mark: return Tr::tr("Mark");
    case Role::Subject: return Tr::tr("Subject");
    case Role::Opponent: return Tr::tr("Opponent");
    case Role::Home: return Tr::tr("Home");
    case Role::Away: return Tr::tr("Away");
    case Role::Fixture: return Tr::tr("Both sides");
    case Role::Score: return Tr::tr("Score");
    case Role::HomeScore: return Tr::tr("Home score");
    case Role::AwayScore: return Tr::tr("Away score");
    case Role::Stage: return Tr::tr("Stage");
    case Role::Round: return Tr::tr("Round", "in any sport");
    case Role::Date: return Tr::tr("Date");
    case Role::Status: return Tr::tr("Status");
    case Role::Overtime: return Tr::tr("Overtime");
    case Role::Shootout: return Tr::tr("Shoot-out", "a column with its score, in any sport");
    case Role::HomeBonus: return Tr::tr("Home bonus");
    case Role::AwayBonus: return Tr::tr("Away bonus");
    case Role::HomeCount: return Tr::tr("Home tries or rallies");
    case Role::AwayCount: return Tr::tr("Away tries or rallies");
    case Role::HomeShootout: return Tr::tr("Home shoot-out");
    case Role::AwayShootout: return Tr::tr("Away shoot-out");
    case Role::Winner: return Tr::tr("Winner's name");
    case Role::Outcome: return Tr::tr("Win, draw or loss");
    case Role::Set: return Tr::tr("A set");
    case Role::HomeSet: return Tr::tr("Home score in a set");
    case Role::AwaySet: return Tr::tr("Away score in a set");
    case Role::HomePartner: return Tr::tr("Home partner");
    case Role::AwayPartner: return Tr::tr("Away partner");
    case Role::Time: return Tr::tr("Time");
    case Role::Pitch: return Tr::tr("Pitch");
    case Role::MatchNumber: return Tr::tr("Match number");
    case Role::Event: return Tr::tr("Event");
    case Role::Penalty: return Tr::tr("Penalty, taken off");
    case Role::Judge: return Tr::tr("Judge");
    case Role::JudgeMark: return Tr::tr("One judge's marks");
    case Role::Factor: return Tr::tr("Difficulty");
    case Role::Start: return Tr::tr("Start time, taken off");
    case Role::Guess: return Tr::tr("Guess, for a tie-break");
    case Role::Joker: return Tr::tr("The round of the joker");
    case Role::RankOn: return Tr::tr("Rank on this alone");
    case Role::Total: return Tr::tr("Total, to check");
    case Role::Place: return Tr::tr("Place, to check");
    case Role::Ruling: return Tr::tr("Rules and rulings");
    case Role::Ignore: break;
    }
    return Tr::tr("Left out");
}

QString delimiterTitle(char delimiter)
{
    switch (delimiter) {
    case ',': return Tr::tr("commas");
    case ';': return Tr::tr("semicolons");
    case '\t': return Tr::tr("tabs");
    case '|': return Tr::tr("bars");
    default: return quoted(QString(QLatin1Char(delimiter)));
    }
}

QList<Role> rolesOf(Layout layout)
{
    using enum Role;
    QList<Role> entrant = {Ignore, Name, FirstName, Number, Club, Category, Group, Guest, Event};
    switch (layout) {
    case Layout::MatchList:
        return {Ignore,    Home,        Away,         Fixture,      Score,     HomeScore,   AwayScore,
                Winner,    Outcome,     Set,          HomeSet,      AwaySet,   Stage,       Round,
                Date,      Time,        Pitch,        Group,        Event,     MatchNumber, Status,
                Overtime,  Shootout,    HomeShootout, AwayShootout, HomeBonus, AwayBonus,   HomeCount,
                AwayCount, HomePartner, AwayPartner};
    case Layout::CrossTable: return {Ignore, Name, FirstName, Club, Category, Opponent, Total, Place};
    case Layout::MarkSheet:
        return entrant << Mark << Penalty << JudgeMark << Factor << Start << Guess << Joker << RankOn << Total
                       << Place;
    case Layout::LongMarks: return entrant << Subject << Judge << Mark << Penalty << JudgeMark << Factor;
    case Layout::MarksAcross: return {Ignore, Subject, Mark};
    case Layout::Entrants: return entrant;
    case Layout::ContestText: break;
    }
    return {};
}

bool isRepeatable(Role role)
{
    using enum Role;
    return QList<Role>{Ignore, Mark, Penalty, JudgeMark, Opponent, Set, HomeSet, AwaySet, Status, Event}
        .contains(role);
}

} // namespace podium
