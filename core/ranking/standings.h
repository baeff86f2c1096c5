#pragma once

#include "core/competition/bracket.h"
#include "core/competition/checks.h"
#include "core/ranking/placings.h"
#include "core/ranking/refiner.h"

#include <QMultiHash>
#include <QSet>

#include <variant>

namespace podium {

// A time, a code, an absence, or a result that does not count.
struct ShownMark
{
    Mark mark;
    bool isDropped = false;
    bool isQuotient = false; // so it is shown to its column's places

    bool operator==(const ShownMark &) const = default;
};

// One cell of the standings: nothing, an exact number, a quotient rounded only for show, a word or a mark.
using Figure = std::variant<std::monostate, Decimal, double, QString, ShownMark>;

struct Column
{
    enum class Style : quint8 { Number, Signed, Text, Form, Movement, Range, Badge };
    // Where the column appears, besides JSON, which has every value and mark.
    enum class Shown : quint8 { Nowhere, OnScreen, Everywhere };
    enum class Holds : quint8 { Value, Mark, Other };

    QString id; // a key in JSON and a header in CSV: never translated
    QString heading;
    QString description;
    std::function<Figure(const Row &)> figure;
    Style style = Style::Number;
    Shown shown = Shown::Everywhere;
    Holds holds = Holds::Value;
    int places = -1;                // of a quotient; -1 shows up to six, without trailing zeros
    bool isPrimary = false;         // it holds the first criterion
    QList<Mark> marks;              // by entrant, if it holds marks
    std::optional<Measure> measure; // that it shows
    std::optional<Detail> detail;

    // By which it is also left out: "Points", "ID", or a subject's name.
    QString csvHeader() const;
};

// The places that a member can still finish in; it may be that not all of them can be reached.
struct Prospect
{
    int best = 0;
    int worst = 0;
    bool searched = false; // otherwise these are only safe bounds, and the truth is undecided
    bool operator==(const Prospect &) const = default;
};

// The truth about a table in words, for the banner and the top of a page.
struct Headline
{
    QString text;   // "Rovers lead by 2 points"
    QString detail; // "6 of 30 matches to play"
};

// What a table is for in an event of several stages.
enum class Purpose : quint8 {
    Own,
    Feeding,  // its order goes into the next stage, or into the classification
    BestNext, // it compares the groups' thirds
    Classification
};

// Placings, with the columns, awards and footnotes that are laid over them.
struct Table : Placings
{
    QString name;
    bool spansGroups = false;
    bool decidesTitle = false; // false for a breakdown, whose top row is first but no champion

    Purpose purpose = Purpose::Own;
    Headline headline;     // what is not empty here is said in place of who leads
    bool isHeldUp = false; // by a tie that the next stage needs settled
    QSet<int> unsettled;   // entrants whose place is only the best that they can still reach
    QSet<int> through;     // entrants who are certain of the next stage

    QString nameHeading;
    QList<Column> columns;
    QStringList awards;
    bool rulesGiveAwards =
        false; // otherwise the first three are honoured, beside any whom the organiser names

    bool playsOffForTitle = false;      // before any tie-break
    QList<Prospect> prospects;          // by member; empty when nothing can be claimed
    std::optional<Decimal> leaderNeeds; // further points that make the title certain

    int leaderMatchesLeft = 0;

    QStringList notes;
    QMultiHash<int, int> notesOfEntrant;
    bool generalNotesNameEntrants = false; // as those on matches do
    QList<Check> doubts;                   // what was not entered, and could change a place

    QString awardOf(const Row &row) const { return awards.value(row.award); }

    // Whether anything hangs on its order.
    bool counts() const { return decidesTitle || purpose != Purpose::Own; }
    bool hasZones() const { return purpose == Purpose::Own ? decidesTitle : purpose == Purpose::Feeding; }
    // 0 while there is none to show.
    int shownRank(const Row &row) const
    {
        return verdict == Verdict::NoResults || unsettled.contains(row.entrant) ? 0 : row.rank;
    }

    const Column *primaryColumn() const;
    void addNote(const QString &note, const QList<int> &entrantRows = {});
};

enum class Venue : quint8 { All, Home, Away };
inline constexpr auto venueIds =
    std::to_array<Named<Venue>>({{Venue::All, "all"}, {Venue::Home, "home"}, {Venue::Away, "away"}});

enum class Breakdown : quint8 { None, Subject, Category, Club, Team };
inline constexpr auto breakdownIds = std::to_array<Named<Breakdown>>({{Breakdown::None, "group"},
                                                                      {Breakdown::Subject, "subject"},
                                                                      {Breakdown::Category, "category"},
                                                                      {Breakdown::Club, "school"},
                                                                      {Breakdown::Team, "team"}});

// Which standings are wanted. The default is the official ones.
struct View
{
    Breakdown breakdown = Breakdown::None;
    Venue venue = Venue::All;
    int upToRound = 0; // 0 is every round

    bool isOfficial() const { return *this == View(); }
    bool operator==(const View &) const = default;
};

// How hard to look into who can still finish where. Bounds take no time, and already settle the title.
enum class Effort : quint8 { Bounds, Search };

struct Standings
{
    // These three are given where the stage is known as part of a competition.
    QString title;
    QString event; // empty for the only one
    QString stage;

    Rules rules;
    bool listsMarks = false;
    View view;
    QList<Table> tables; // never empty; one across the groups comes first, and a classification last
    std::shared_ptr<const Bracket> bracket; // of a knockout
    bool isFirstStage = true;
    bool endsEvent = true;

    // Null unless this is the last stage of a tournament.
    const Table *classification() const
    {
        return !tables.isEmpty() && tables.last().purpose == Purpose::Classification ? &tables.last()
                                                                                     : nullptr;
    }
};

// The zone that a row lies in, as an index into the rules' zones, or -1. A tie that straddles the edge of a
// zone is inside it at the top, where all who are level go through, and outside it at the bottom.
int zoneOf(const Table &table, const Rules &rules, int position);

} // namespace podium
