#pragma once

#include "core/base/result.h"
#include "core/editing/revision.h"

// What an organiser decides about a competition, in one line of text each. The command line takes these as
// flags, and an export of the results carries them in a column, so that it imports to the same standings.
namespace podium {

enum class RulingKind : quint8 {
    Title,
    Rules,
    Entrant,
    Group,
    Number,
    Club,
    Category,
    Legs,
    Final,
    Adjust,
    Decide,
    Withdraw,
    Guest,
    Award,
    Maximum,
    LowerIsBetter,
    Holds,
    Judge,
    Mark
};
inline constexpr auto rulingKindIds =
    std::to_array<Named<RulingKind>>({{RulingKind::Title, "title"},
                                      {RulingKind::Rules, "rules"},
                                      {RulingKind::Entrant, "entrant"},
                                      {RulingKind::Group, "group"},
                                      {RulingKind::Number, "id"},
                                      {RulingKind::Club, "club"},
                                      {RulingKind::Category, "category"},
                                      {RulingKind::Legs, "legs"},
                                      {RulingKind::Final, "final"},
                                      {RulingKind::Adjust, "adjust"},
                                      {RulingKind::Decide, "decide"},
                                      {RulingKind::Withdraw, "withdraw"},
                                      {RulingKind::Guest, "guest"},
                                      {RulingKind::Award, "award"},
                                      {RulingKind::Maximum, "maximum"},
                                      {RulingKind::LowerIsBetter, "lower-is-better"},
                                      {RulingKind::Holds, "holds"},
                                      {RulingKind::Judge, "judge"},
                                      {RulingKind::Mark, "mark"}});

struct Ruling
{
    RulingKind kind = RulingKind::Final;
    QString text; // "Bolton=-12:administration", "A>B=lots", "D=annul"

    // An entrant's ID, club or category.
    bool isDetail() const
    {
        return kind == RulingKind::Number || kind == RulingKind::Club || kind == RulingKind::Category;
    }
    // Whether it only describes the competition or an entrant, and decides nothing.
    bool isDescription() const
    {
        return isDetail() || kind == RulingKind::Title || kind == RulingKind::Rules
               || kind == RulingKind::Entrant || kind == RulingKind::Group || kind == RulingKind::Judge;
    }
    QString toString() const { return (idOf(rulingKindIds, kind) + u' ' + text).trimmed(); }
};

inline constexpr QStringView rulingsHeader = u"Podium rulings";

Result<Ruling> parseRuling(const QString &line);
// Refuses text that is not of the ruling's form, whatever the competition.
Result<void> checkForm(const Ruling &ruling);
Result<Edit> rulingEdit(const Contest &contest, const Ruling &ruling);

// Many IDs, clubs and categories in one pass. A problem's line counts the rulings from 1.
Result<Edit> detailsEdit(const Contest &contest, const QList<Ruling> &rulings);

// Everything that the results alone do not say.
QList<Ruling> rulingsOf(const Contest &contest, const QString &title);

Result<Edit> adjustPoints(const Contest &contest, const Adjustment &adjustment);
// Replaces an earlier decision on the same tie.
Result<Edit> recordDecision(const Contest &contest, const Decision &decision);

} // namespace podium
