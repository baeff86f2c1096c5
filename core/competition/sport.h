#pragma once

#include "core/base/named.h"

#include <QStringList>

namespace podium {

// Which row of the table of words in core/rules/terms.cpp a sport speaks in.
enum class Words : quint8 { Football, Goals, Points, Sets, Rackets, Tennis, Games, Bouts, Marks };
inline constexpr auto wordsIds = std::to_array<Named<Words>>({{Words::Football, "football"},
                                                              {Words::Goals, "goals"},
                                                              {Words::Points, "points"},
                                                              {Words::Sets, "sets"},
                                                              {Words::Rackets, "rackets"},
                                                              {Words::Tennis, "tennis"},
                                                              {Words::Games, "games"},
                                                              {Words::Bouts, "bouts"},
                                                              {Words::Marks, "marks"}});

// What is counted beside the score.
enum class Counted : quint8 { Nothing, Tries, Rallies };
inline constexpr auto countedIds = std::to_array<Named<Counted>>(
    {{Counted::Nothing, "nothing"}, {Counted::Tries, "tries"}, {Counted::Rallies, "rallies"}});

// What a match is played on.
enum class Ground : quint8 { Pitch, Court, Rink, Table, Board, Piste };
inline constexpr auto groundIds = std::to_array<Named<Ground>>({{Ground::Pitch, "pitch"},
                                                                {Ground::Court, "court"},
                                                                {Ground::Rink, "rink"},
                                                                {Ground::Table, "table"},
                                                                {Ground::Board, "board"},
                                                                {Ground::Piste, "piste"}});

// What the columns of a mark sheet are called.
enum class SubjectWord : quint8 { Subject, Criterion, Race, Round };
inline constexpr auto subjectWordIds =
    std::to_array<Named<SubjectWord>>({{SubjectWord::Subject, "subjects"},
                                       {SubjectWord::Criterion, "criteria"},
                                       {SubjectWord::Race, "races"},
                                       {SubjectWord::Round, "rounds"}});

// A sport's words and habits. They come from resources/sports.json, and are saved with the rules.
struct Sport
{
    QString name = "football";
    Words words = Words::Football;
    Counted counted = Counted::Nothing;
    bool pairsMeetOnce = false; // unless the legs say otherwise, so it does not matter who is named first
    bool hasHomeSide = true;
    bool usesBoutOrder = false;   // a group's matches follow one another, and have no rounds
    bool nilIsDoubleLoss = false; // 0-0 is no draw
    bool writesHalves = false;    // ½ for 0.5
    bool hasCellPerSide = false;  // a cell of the cross-table holds one side's score
    bool marksTeams = false;      // a mark sheet's entrants are teams
    QStringList withoutColumns;   // of the usual columns, those shown only if the rules rank on them

    Ground ground = Ground::Pitch;
    SubjectWord subjects = SubjectWord::Subject;

    bool operator==(const Sport &) const = default;
};

} // namespace podium
