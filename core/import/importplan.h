#pragma once

#include "core/base/limits.h"
#include "core/base/named.h"
#include "core/base/result.h"

namespace podium {

enum class Layout : quint8 {
    MatchList,
    CrossTable,
    MarkSheet,
    LongMarks,
    MarksAcross,
    Entrants,
    ContestText
};
inline constexpr auto layoutIds = std::to_array<Named<Layout>>({{Layout::MatchList, "match-list"},
                                                                {Layout::CrossTable, "cross-table"},
                                                                {Layout::MarkSheet, "mark-sheet"},
                                                                {Layout::LongMarks, "long-marks"},
                                                                {Layout::MarksAcross, "marks-across"},
                                                                {Layout::Entrants, "entrants"},
                                                                {Layout::ContestText, "contest-text"}});

// What a column holds.
enum class Role : quint8 {
    Ignore,
    Name,
    FirstName,
    Number,
    Club,
    Category,
    Group,
    Guest,
    Mark,
    Subject,
    Opponent,
    Home,
    Away,
    Fixture,
    Score,
    HomeScore,
    AwayScore,
    Stage,
    Round,
    Date,
    Status,
    Overtime,
    Shootout,
    HomeBonus,
    AwayBonus,
    HomeCount,
    AwayCount,
    HomeShootout,
    AwayShootout,
    Winner,
    Outcome,
    Set,
    HomeSet,
    AwaySet,
    HomePartner,
    AwayPartner,
    MatchNumber,
    Time,
    Pitch,
    Event,
    Penalty,
    Judge,
    JudgeMark,
    Factor,
    Start,
    Guess,
    Joker,
    RankOn,
    Total,
    Place,
    Ruling
};
inline constexpr auto roleIds = std::to_array<Named<Role>>({{Role::Ignore, "ignore"},
                                                            {Role::Name, "name"},
                                                            {Role::FirstName, "first-name"},
                                                            {Role::Number, "id"},
                                                            {Role::Club, "school"},
                                                            {Role::Category, "category"},
                                                            {Role::Group, "group"},
                                                            {Role::Guest, "guest"},
                                                            {Role::Mark, "mark"},
                                                            {Role::Subject, "subject"},
                                                            {Role::Opponent, "opponent"},
                                                            {Role::Home, "home"},
                                                            {Role::Away, "away"},
                                                            {Role::Fixture, "both-sides"},
                                                            {Role::Score, "score"},
                                                            {Role::HomeScore, "home-score"},
                                                            {Role::AwayScore, "away-score"},
                                                            {Role::Stage, "stage"},
                                                            {Role::Round, "round"},
                                                            {Role::Date, "date"},
                                                            {Role::Status, "status"},
                                                            {Role::Overtime, "overtime"},
                                                            {Role::Shootout, "shoot-out"},
                                                            {Role::HomeBonus, "home-bonus"},
                                                            {Role::AwayBonus, "away-bonus"},
                                                            {Role::HomeCount, "home-tries"},
                                                            {Role::AwayCount, "away-tries"},
                                                            {Role::HomeShootout, "home-shoot-out"},
                                                            {Role::AwayShootout, "away-shoot-out"},
                                                            {Role::Winner, "winner"},
                                                            {Role::Outcome, "outcome"},
                                                            {Role::Set, "set"},
                                                            {Role::HomeSet, "home-set"},
                                                            {Role::AwaySet, "away-set"},
                                                            {Role::HomePartner, "home-partner"},
                                                            {Role::AwayPartner, "away-partner"},
                                                            {Role::MatchNumber, "match-number"},
                                                            {Role::Time, "time"},
                                                            {Role::Pitch, "pitch"},
                                                            {Role::Event, "event"},
                                                            {Role::Penalty, "penalty"},
                                                            {Role::Judge, "judge"},
                                                            {Role::JudgeMark, "judge-mark"},
                                                            {Role::Factor, "difficulty"},
                                                            {Role::Start, "start"},
                                                            {Role::Guess, "guess"},
                                                            {Role::Joker, "joker"},
                                                            {Role::RankOn, "rank-on"},
                                                            {Role::Total, "total"},
                                                            {Role::Place, "place"},
                                                            {Role::Ruling, "ruling"}});

// A file's rows, whatever it was saved as.
struct Source
{
    QByteArray text; // UTF-8
    char delimiter = ',';
    QString encoding; // empty for a workbook
    bool encodingGuessed = false;
    QStringList sheets;
    QString sheet;
    QStringList otherResults;              // the sheets that were not read, but look like results too
    QList<Problem> warnings;               // about what the sheet holds and the text does not
    QList<std::pair<int, int>> errorCells; // the line and column of each #N/A or the like, in order
};

enum class Wins : quint8 { Highest, Lowest };

// How the rows are to be understood.
struct ImportPlan
{
    Layout layout = Layout::MatchList;
    int headerLine = 0;    // 0 if there is no header
    int firstLine = 1;     // where the rows of results may start
    int headerWidth = 0;   // how many columns the header spans, or most rows fill if they fill more
    QStringList headers;   // one for each column; empty where there is none
    QList<Role> roles;     // likewise
    QStringList reasons;   // for each role, in words
    QStringList headerRow; // as it is written, for knowing it when it comes again
    QString title;         // from a line above the header
    QString labelAbove;    // the line just above the header, if it is one cell
    QList<int> merged;     // columns whose value stands once, for the empty cells below it too
    int tableWidth = limits::columns; // what stands further right is no part of the table
    int maximaLine = 0;               // the row that gives the most marks that can be had, if there is one
    Wins wins = Wins::Highest;
    bool numbersRows = false;      // each entrant's first row is for the first subject, whatever it names
    QList<int> timed;              // the columns of marks that hold times
    bool startsAreHours = false;   // a start of 10:02 is in hours and minutes
    QString preset;                // that the columns suggest, if any
    bool namesWinnerFirst = false; // "Winner, Loser", so a row without a score is a win too
    bool hasEventHeadings = false; // rows such as "Division 2"
    bool isStacked = false;        // several cross-tables, one below the other

    // -1 if no column has the role.
    int columnOf(Role role) const { return static_cast<int>(roles.indexOf(role)); }
    QList<int> columnsOf(Role role) const;
    // Those that become subjects.
    QList<int> markColumns() const;
    // The header, or "Column C".
    QString columnName(int column) const;
};

// Contest text may hold either matches or marks, and is not counted here.
bool holdsMatches(Layout layout);

// Translated names, for the dialog and for saying how a file was read.
QString layoutTitle(Layout layout);
QString roleTitle(Role role);
QString delimiterTitle(char delimiter);
// The roles that a layout makes use of.
QList<Role> rolesOf(Layout layout);
// Whether several columns can have it.
bool isRepeatable(Role role);

} // namespace podium
