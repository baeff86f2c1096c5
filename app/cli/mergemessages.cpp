#include "app/cli/mergemessages.h"

#include "core/competition/competition.h"
#include "core/rules/terms.h"

namespace podium::cli {
namespace {

constexpr qsizetype mostTold = 20;

// As it can be pasted into a shell.
QString flagWith(const QString &flag, QString value)
{
    return QString("--%1 '%2'").arg(flag, value.replace(u'\'', R"('\'')"));
}

// Empty if the command line has no such answer.
QString flagFor(const MergeQuestion &question, const MergeChoice &offer)
{
    const QString &text = question.text;
    switch (question.topic) {
    case MergeTopic::Event:
        return flagWith("join", (text.isEmpty() ? text : text + u'=') + idOf(joinIds, offer.action));
    case MergeTopic::Column:
        return flagWith("subject", text + u'=' + (offer.action == MergeAction::Add ? text : offer.target));
    case MergeTopic::Judge:
        return flagWith("judge",
                        text + u'=' + (offer.action == MergeAction::Add ? QString("JUDGE") : offer.target));
    case MergeTopic::Weight: return flagWith("weight", text + u'=' + offer.target);
    case MergeTopic::Overwrite:
        return flagWith(offer.action == MergeAction::Replace ? "overwrite" : "fill", text);
    case MergeTopic::Name:
        if (offer.action == MergeAction::Into)
            return flagWith("same", text + u'=' + offer.target);
        return flagWith(offer.action == MergeAction::Add ? "add" : "skip", text);
    case MergeTopic::Mark: break;
    }
    return {};
}

QString flagsFor(const MergeQuestion &question)
{
    QList<MergeChoice> offers = question.offers;
    // Every subject is on offer for a column, and one example shows the form.
    if (question.topic == MergeTopic::Column) {
        offers.removeIf([](const MergeChoice &offer) { return offer.action == MergeAction::Into; });
        offers.prepend(question.suggestion.value_or(MergeChoice{MergeAction::Into, "SUBJECT"}));
    }
    QStringList flags;
    for (const MergeChoice &offer : std::as_const(offers))
        flags.append(flagFor(question, offer));
    flags.removeAll(QString());
    return flags.isEmpty() ? QString() : " (" + flags.join(" | ") + u')';
}

// A column under its own heading needs no word, and nor does a name that is like nobody's beyond its list.
bool goesWithoutSaying(const MergeQuestion &question)
{
    const MergeAction action = question.chosen.action;
    if (question.topic == MergeTopic::Column)
        return question.isRoutine
               && (action == MergeAction::Add
                   || question.chosen.target.compare(question.text, Qt::CaseInsensitive) == 0);
    return question.isRoutine && action != MergeAction::Into;
}

void warnOfUnknown(const MergeTally &merge, MergeAction action, const QString &file)
{
    constexpr qsizetype mostNamed = 10;
    const bool areAdded = action == MergeAction::Add;
    QStringList names;
    for (const MergeQuestion &question : merge.questions) {
        if (question.topic == MergeTopic::Name && question.chosen.action == action
            && names.size() < mostNamed)
            names.append(question.text);
    }
    if (!names.isEmpty())
        warn({(areAdded ? Tr::tr("added as new entrants: %1") : Tr::tr("left out as unknown: %1"))
                  .arg(listInWords(names, areAdded ? merge.newcomers : merge.unknown - merge.newcomers)),
              file});
}

void tellOfSome(const QStringList &lines, const QString &file, void (*say)(const Problem &))
{
    for (const QString &line : lines.mid(0, mostTold))
        say({line, file});
    if (lines.size() > mostTold)
        say({Tr::tr("and %1 more").arg(lines.size() - mostTold), file});
}

} // namespace

Exit complainOfQuestions(const QList<MergeQuestion> &questions, const QString &file)
{
    QStringList lines;
    for (const MergeQuestion &question : questions) {
        const QString event = question.topic == MergeTopic::Event ? QString() : question.event;
        lines.append(inEvent(event, inEvent(question.text, question.reason)) + flagsFor(question));
    }
    tellOfSome(lines, file, [](const Problem &problem) { complain(problem); });
    if (std::ranges::count_if(questions, [](const MergeQuestion &one) { return one.suggestion.has_value(); })
        > 1)
        complain({Tr::tr("--accept-likely takes each suggestion that has no rival"), file});
    return Exit::BadInput;
}

void tellOfMerge(const MergeTally &merge, const QString &file)
{
    tell(Problem{mergeSummary(merge), file}.toString());
    QStringList answers;
    for (const MergeQuestion &question : merge.questions) {
        if (!goesWithoutSaying(question))
            answers.append(inEvent(question.text, question.reason) + " → "
                           + choiceTitle(question.topic, question.chosen));
    }
    tellOfSome(answers, file, [](const Problem &problem) { tell(problem.toString()); });
    for (const MergeLine &change : merge.changes.mid(0, mostTold))
        warn({change.toString(), file});
    tellOfSome(merge.remarks, file, warn);
    warnOfUnknown(merge, MergeAction::Add, file);
    warnOfUnknown(merge, MergeAction::Skip, file);
}

} // namespace podium::cli
