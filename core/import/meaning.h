#pragma once

#include "core/base/named.h"

#include <bitset>

namespace podium {

// What a header, or a word of one, can mean. The spellings are in resources/words/headers.json, apart from
// those of the last four, which are put together from a side and another word.
enum class Meaning : quint8 {
    Home,
    Away,
    First,
    Second,
    White,
    HomeScore,
    AwayScore,
    Score,
    Points,
    Winner,
    NotScore,
    Aside,
    Lesson,
    Filler,
    Bonus,
    Tries,
    Fixture,
    Round,
    Date,
    Group,
    Division,
    Status,
    Overtime,
    Shootout,
    Penalties,
    Opponent,
    Name,
    Person,
    FirstName,
    LastName,
    Team,
    Id,
    Number,
    Row,
    School,
    Category,
    Guest,
    Subject,
    Total,
    Derived,
    Personal,
    Maximum,
    Statistic,
    Weight,
    NameToo,
    Bye,
    Loser,
    Place,
    Average,
    Net,
    Login,
    Notes,
    Gender,
    Stage,
    Knockout,
    Set,
    Cup,
    Partner,
    TieBreak,
    Tally,
    Fewest,
    Extra,
    Grade,
    Finished,
    Judge,
    Difficulty,
    Duration,
    TimeOfDay,
    Attempt,
    Run,
    Joker,
    HomeBonus,
    AwayBonus,
    HomeTries,
    AwayTries
};
inline constexpr auto meaningIds = std::to_array<Named<Meaning>>({{Meaning::Home, "home"},
                                                                  {Meaning::Away, "away"},
                                                                  {Meaning::First, "first"},
                                                                  {Meaning::Second, "second"},
                                                                  {Meaning::White, "white"},
                                                                  {Meaning::HomeScore, "home-score"},
                                                                  {Meaning::AwayScore, "away-score"},
                                                                  {Meaning::Score, "score"},
                                                                  {Meaning::Points, "points"},
                                                                  {Meaning::Winner, "winner"},
                                                                  {Meaning::NotScore, "not-score"},
                                                                  {Meaning::Aside, "aside"},
                                                                  {Meaning::Lesson, "lesson"},
                                                                  {Meaning::Filler, "filler"},
                                                                  {Meaning::Bonus, "bonus"},
                                                                  {Meaning::Tries, "tries"},
                                                                  {Meaning::Fixture, "fixture"},
                                                                  {Meaning::Round, "round"},
                                                                  {Meaning::Date, "date"},
                                                                  {Meaning::Group, "group"},
                                                                  {Meaning::Division, "division"},
                                                                  {Meaning::Status, "status"},
                                                                  {Meaning::Overtime, "overtime"},
                                                                  {Meaning::Shootout, "shoot-out"},
                                                                  {Meaning::Penalties, "penalties"},
                                                                  {Meaning::Opponent, "opponent"},
                                                                  {Meaning::Name, "name"},
                                                                  {Meaning::Person, "person"},
                                                                  {Meaning::FirstName, "first-name"},
                                                                  {Meaning::LastName, "last-name"},
                                                                  {Meaning::Team, "team"},
                                                                  {Meaning::Id, "id"},
                                                                  {Meaning::Number, "number"},
                                                                  {Meaning::Row, "row"},
                                                                  {Meaning::School, "school"},
                                                                  {Meaning::Category, "category"},
                                                                  {Meaning::Guest, "guest"},
                                                                  {Meaning::Subject, "subject"},
                                                                  {Meaning::Total, "total"},
                                                                  {Meaning::Derived, "derived"},
                                                                  {Meaning::Personal, "personal"},
                                                                  {Meaning::Maximum, "maximum"},
                                                                  {Meaning::Statistic, "statistic"},
                                                                  {Meaning::Weight, "weight"},
                                                                  {Meaning::NameToo, "name-too"},
                                                                  {Meaning::Bye, "bye"},
                                                                  {Meaning::Loser, "loser"},
                                                                  {Meaning::Place, "place"},
                                                                  {Meaning::Average, "average"},
                                                                  {Meaning::Net, "net"},
                                                                  {Meaning::Login, "login"},
                                                                  {Meaning::Notes, "notes"},
                                                                  {Meaning::Gender, "gender"},
                                                                  {Meaning::Stage, "stage"},
                                                                  {Meaning::Knockout, "knockout"},
                                                                  {Meaning::Set, "set"},
                                                                  {Meaning::Cup, "cup"},
                                                                  {Meaning::Partner, "partner"},
                                                                  {Meaning::TieBreak, "tie-break"},
                                                                  {Meaning::Tally, "tally"},
                                                                  {Meaning::Fewest, "fewest"},
                                                                  {Meaning::Extra, "extra"},
                                                                  {Meaning::Grade, "grade"},
                                                                  {Meaning::Finished, "finished"},
                                                                  {Meaning::Judge, "judge"},
                                                                  {Meaning::Difficulty, "difficulty"},
                                                                  {Meaning::Duration, "duration"},
                                                                  {Meaning::TimeOfDay, "time-of-day"},
                                                                  {Meaning::Attempt, "attempt"},
                                                                  {Meaning::Run, "run"},
                                                                  {Meaning::Joker, "joker"},
                                                                  {Meaning::HomeBonus, "home-bonus"},
                                                                  {Meaning::AwayBonus, "away-bonus"},
                                                                  {Meaning::HomeTries, "home-tries"},
                                                                  {Meaning::AwayTries, "away-tries"}});

class Meanings
{
public:
    Meanings() = default;
    Meanings(Meaning meaning) { m_bits.set(static_cast<size_t>(meaning)); }
    Meanings(std::initializer_list<Meaning> meanings)
    {
        for (const Meaning meaning : meanings)
            *this += meaning;
    }

    // Whether any of them is among these.
    bool has(Meanings wanted) const { return (m_bits & wanted.m_bits).any(); }
    bool isEmpty() const { return m_bits.none(); }
    int size() const { return static_cast<int>(m_bits.count()); }
    Meanings without(Meanings others) const
    {
        others.m_bits = m_bits & ~others.m_bits;
        return others;
    }
    Meanings &operator+=(Meanings others)
    {
        m_bits |= others.m_bits;
        return *this;
    }

private:
    std::bitset<meaningIds.size()> m_bits;
};

} // namespace podium
