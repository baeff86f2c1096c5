#pragma once

#include "core/competition/contest.h"

// Each sport's own words, translated.
namespace podium {

struct Term
{
    QString heading; // "GD"
    QString phrase;  // "goal difference", for the middle of a sentence
};

Term termFor(Measure measure, const Sport &sport);

// "goal difference", "head-to-head (points, goals scored)", "Physics"
QString criterionPhrase(const Criterion &criterion, const Sport &sport);

QString mutualPhrase(Mutual mutual);
// "Team", "Fencer"
QString entrantHeading(const Sport &sport);
struct EntrantTerms
{
    QString all;  // "Teams"
    QString menu; // the same with its mnemonic
    QString add;  // "Add Teams"
};
EntrantTerms entrantTerms(const Sport &sport);
// "Matches", "Bouts"
QString matchesHeading(const Sport &sport);
// "Home" and "Away", "White" and "Black"
std::pair<QString, QString> sideHeadings(const Sport &sport);
// One of three wordings, for a sentence about a match, a bout or a game.
QString forSport(const Sport &sport, const QString &match, const QString &bout, const QString &game);
// One of two, for a sentence about a group or a pool.
QString forGroups(const Sport &sport, const QString &group, const QString &pool);
// "6 of 30 matches to play"
QString stillToCome(const Sport &sport, qint64 missing, int all);
// "Home table" and "Away table", "With White" and "With Black"
std::pair<QString, QString> venueTitles(const Sport &sport);

// English says "round" everywhere, but French has journée, tour and ronde.
struct RoundTerms
{
    QString heading;  // "Round"
    QString numbered; // "Round %1"
    QString all;      // "All rounds"
    QString after;    // "after round %1"
    QString sheet;    // "Score sheet for a round"
};
RoundTerms roundTerms(const Sport &sport);

// Otherwise its entrants belong to clubs.
bool isForSchools(const Sport &sport);
QString detailHeading(Detail detail, const Sport &sport);
// "Group", "Pool"
QString groupHeading(const Sport &sport);
// "Group A" for "A", but "North" for "North".
QString groupTitle(const Contest &contest, GroupId group);
// "a play-off", "drawing of lots"
QString decisionPhrase(DecisionKind kind, const Sport &sport);
QString absencePhrase(AbsencePolicy policy);

// English says "Rovers lead" but "Ana leads".
bool isTeamSport(const Sport &sport);

// "points, then goal difference"
QString orderInWords(const Rules &rules);
// The whole rules in a line, for the foot of a page.
QString rulesSummary(const Contest &contest);

QString capitalised(QString text);
// "A", "A and B", "A, B and C", "A, B, C and 4 more"
QString listInWords(const QStringList &names, qsizetype total = 0);

} // namespace podium
