#include "core/editing/mergequestion.h"

#include "core/base/tr.h"
#include "core/text/names.h"

namespace podium {

void MergeChoices::set(MergeTopic topic, const QString &text, const MergeChoice &choice, const QString &event)
{
    m_byEvent[nameKey(event)].insert({topic, nameKey(text)}, choice);
}

void MergeChoices::answer(const MergeQuestion &question, const MergeChoice &choice)
{
    set(question.topic, question.text, choice, question.event);
}

void MergeChoices::acceptSuggestions(const QList<MergeQuestion> &questions)
{
    for (const MergeQuestion &question : questions) {
        if (question.isOpen() && question.suggestion)
            answer(question, *question.suggestion);
    }
}

MergeChoices MergeChoices::within(const QString &event) const
{
    MergeChoices choices;
    choices.m_byEvent[{}] = m_byEvent.value({});
    choices.m_byEvent[{}].insert(m_byEvent.value(nameKey(event)));
    return choices;
}

MergeChoice MergeChoices::find(MergeTopic topic, const QString &text) const
{
    return m_byEvent.value({}).value({topic, nameKey(text)});
}

QString choiceTitle(MergeTopic topic, const MergeChoice &choice)
{
    const bool isEvent = topic == MergeTopic::Event;
    switch (choice.action) {
    case MergeAction::Open: break;
    case MergeAction::Into:
        if (isEvent)
            return Tr::tr("Merge the file's results");
        if (topic == MergeTopic::Judge)
            return Tr::tr("Marks by %1").arg(choice.target);
        if (topic == MergeTopic::Weight)
            return Tr::tr("Weight %1").arg(choice.target);
        return (topic == MergeTopic::Name ? Tr::tr("Same as %1") : Tr::tr("Marks for %1")).arg(choice.target);
    case MergeAction::Add:
        if (topic == MergeTopic::Judge)
            return Tr::tr("Add as a new judge");
        return topic == MergeTopic::Name ? Tr::tr("Add as a new entrant") : Tr::tr("Add as a new subject");
    case MergeAction::Skip:
        if (isEvent)
            return Tr::tr("Keep the copy that is here");
        return topic == MergeTopic::Overwrite ? Tr::tr("Keep them, and fill only the gaps")
                                              : Tr::tr("Leave out");
    case MergeAction::Replace: return isEvent ? Tr::tr("Take the file's copy whole") : Tr::tr("Replace them");
    }
    return Tr::tr("Choose…");
}

} // namespace podium
