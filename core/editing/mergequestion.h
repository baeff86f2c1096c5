#pragma once

#include "core/base/id.h"

#include <QList>
#include <QMap>
#include <QString>

#include <optional>

namespace podium {

// What a merge cannot always settle by itself.
enum class MergeTopic : quint8 {
    Event,     // which copy of an event stands
    Judge,     // whose marks a file holds
    Column,    // which subject a column of marks is for
    Weight,    // what a new subject weighs
    Overwrite, // whether most of a subject's marks are to be replaced
    Name,      // who a row of the file is
    Mark,      // what becomes of a mark that its subject cannot have
};

enum class MergeAction : quint8 {
    Open,    // not answered yet
    Into,    // merge it with what is here
    Add,     // as a new event, subject or entrant
    Skip,    // what is here stays as it is
    Replace, // the file's stands
};

struct MergeChoice
{
    MergeAction action = MergeAction::Open;
    QString target;    // of Into: an entrant, a judge, a subject or a weight
    EntrantId entrant; // where it is known, so that `target` need not be looked up

    bool operator==(const MergeChoice &) const = default;
};

// The window shows it as a row with a menu, and the command line words it with the flags that answer it.
struct MergeQuestion
{
    MergeTopic topic = MergeTopic::Name;
    QString event;  // as the file calls it
    EventId into;   // the event that it goes to
    QString text;   // what it is about: "Farid Johanssn"
    QString detail; // "Northside"
    QString reason; // "Farid Johansson, same school?"
    QList<MergeChoice> offers;
    std::optional<MergeChoice> suggestion; // the offer that is likelier than any other
    MergeChoice chosen;
    bool isRoutine = false; // it has a safe answer, and is listed only so that this can be changed

    bool isOpen() const { return chosen.action == MergeAction::Open; }
};

// The answers so far. Case and spacing do not matter, and one given for no event holds for all.
class MergeChoices
{
public:
    void set(MergeTopic topic, const QString &text, const MergeChoice &choice, const QString &event = {});
    void answer(const MergeQuestion &question, const MergeChoice &choice);
    // Answers each open question that has a suggestion.
    void acceptSuggestions(const QList<MergeQuestion> &questions);

    // Those that hold in one event, as if they were given for all.
    MergeChoices within(const QString &event) const;
    // Open if there is no answer.
    MergeChoice find(MergeTopic topic, const QString &text) const;

private:
    using Key = std::pair<MergeTopic, QByteArray>;

    QMap<QByteArray, QMap<Key, MergeChoice>> m_byEvent;
};

// "Add as a new entrant"
QString choiceTitle(MergeTopic topic, const MergeChoice &choice);

} // namespace podium
