#pragma once

#include "core/base/id.h"
#include "core/competition/mark.h"

#include <QList>

namespace podium {

// What the cells of a column are.
enum class SubjectUse : quint8 {
    Marks,
    Times,
    Penalty, // counted against the entrant, whatever its sign; a blank is none
    Bonus,   // counted for the entrant as it stands; a blank is none
    Guess,   // for a tie-break: the nearest to the answer is the best
    Aside,   // shown, and not counted
    Factor   // multiplies the subject of the same name, as a dive's difficulty does
};
inline constexpr auto subjectUseIds = std::to_array<Named<SubjectUse>>({{SubjectUse::Marks, "marks"},
                                                                        {SubjectUse::Times, "times"},
                                                                        {SubjectUse::Penalty, "penalty"},
                                                                        {SubjectUse::Bonus, "bonus"},
                                                                        {SubjectUse::Guess, "guess"},
                                                                        {SubjectUse::Aside, "uncounted"},
                                                                        {SubjectUse::Factor, "difficulty"}});

struct SubjectHeading
{
    SubjectId id;
    QString name;
    OptionalDecimal maximum;
    bool lowerIsBetter = false;
    SubjectUse use = SubjectUse::Marks;
    QString judge;          // whose marks these are; of a factor, what it is called
    OptionalDecimal answer; // to a guess

    // "Maths", "Method · Adams": no two columns have the same.
    QString title() const { return judge.isEmpty() ? name : name + " · " + judge; }
    bool isJudges() const { return !judge.isEmpty() && use != SubjectUse::Factor; }
    // Whether everyone is to have a result in it, which can earn a place and be dropped.
    bool isContested() const { return use == SubjectUse::Marks || use == SubjectUse::Times; }
    bool isAdjustment() const { return use == SubjectUse::Penalty || use == SubjectUse::Bonus; }

    bool operator==(const SubjectHeading &) const = default;
};

// One column of a mark sheet, with a mark for each row of the entrants.
struct Subject
{
    SubjectHeading heading;
    QList<Mark> marks;

    bool operator==(const Subject &) const = default;
};

// The columns that make one subject: as a rule one, and otherwise one for each judge. The rules' weights go
// by the position of the panel.
struct Panel
{
    SubjectHeading heading; // its first column's, without the judge
    QList<int> columns;
    int factor = -1;
    bool isJudged = false;

    bool has(int column) const { return column == factor || columns.contains(column); }
    QList<int> allColumns() const { return factor < 0 ? columns : QList<int>{factor} + columns; }
};

// In the order of their first columns.
QList<Panel> panelsOf(const QList<Subject> &subjects);
// The position of the panel that a column is in; past the last for any other column.
int panelOf(const QList<Panel> &panels, int column);
QStringList judgesOf(const QList<Subject> &subjects);

// A new subject among times is one of times, and where the lowest wins everywhere it does so there too.
SubjectHeading likeItsFellows(SubjectHeading heading, const QList<Subject> &fellows);

// A dead heat can give half a point, but no tenths.
bool isFinerThanHalves(Mark mark);
// Under "100m", 8 and 7.5 may be places or points, but 12.9 is a time.
bool showsRace(const SubjectHeading &heading, Mark mark);

// A joker is played on a round, so it stays when the round's mark is entered or corrected.
Mark keepingJoker(Mark old, Mark entered);

} // namespace podium
