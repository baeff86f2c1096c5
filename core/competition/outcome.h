#pragma once

#include "core/competition/match.h"
#include "core/competition/rules.h"

namespace podium {

// Why an entered result cannot be counted.
enum class Fault : quint8 { None, HalfResult, TwoWinners, NoWinner, WinnerScoredLess };

enum class Winner : quint8 { Home, Away, Draw, Neither };

// What a match amounts to under the rules.
struct Outcome
{
    enum class State : quint8 { Open, Void, Counted };

    State state = State::Open; // a faulty result is still open
    Fault fault = Fault::None;
    Winner winner = Winner::Neither;
    bool forfeited = false;
    bool overtime = false;
    Decimal homeScore;
    Decimal awayScore;
};

Outcome outcomeOf(const Match &match, const Rules &rules);

// "has only one score", and so on: what is wrong and what to do.
QString describe(Fault fault);

// The fixture awarded to one side, with the score that the rules give.
Match walkoverFor(const Match &fixture, Winner winner);

} // namespace podium
