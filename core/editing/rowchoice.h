#pragma once

#include "core/editing/matchedits.h"

// Which rows an editor shows, and in what order.
namespace podium {

struct RowFilter
{
    QString text; // part of a name, an ID or a club
    int round = 0;
    GroupId group;
    EntrantId entrant;
    bool missingOnly = false;
    int subject = -1; // with `missingOnly`: missing in this panel, not in any
    QString judge;    // only this judge's columns are shown

    bool operator==(const RowFilter &) const = default;
};

// Finds the matches of one entrant, or with "rov uni" or "Rovers v United" those between two.
class MatchSearch
{
public:
    MatchSearch(const Entrants &entrants, const QString &text);

    // By the entrants' rows. A side that is not known yet is -1.
    bool finds(int homeRow, int awayRow) const;

private:
    QList<bool> m_whole;
    bool m_wantsAll;
    QList<std::pair<QList<bool>, QList<bool>>> m_halves; // for each place where the text can be cut
};

QList<int> matchingEntrants(const Contest &contest, const RowFilter &filter);
QList<int> matchingMatches(const MatchContest &contest, const RowFilter &filter);

// Whether a match still needs a result. A withdrawn entrant's never do.
bool awaitsResult(const MatchContest &contest, const Match &match);

// All three keep the order of equal rows.
void sortMatches(QList<int> &rows, const MatchContest &contest, MatchField field);
void sortEntrants(QList<int> &rows, const Contest &contest, Detail detail);
void sortByMark(QList<int> &rows, const Subject &subject);

// A block of cells as spreadsheets exchange them: tabs between cells, and a line for each row.
QList<QStringList> cellsOfBlock(const QString &text);
QString blockOfCells(const QList<QStringList> &rows);

} // namespace podium
