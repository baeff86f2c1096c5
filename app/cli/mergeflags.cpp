#include "app/cli/mergeflags.h"

#include "app/cli/mergemessages.h"
#include "core/editing/columnquestions.h"
#include "core/editing/judgequestion.h"
#include "core/editing/subjectedits.h"
#include "core/stages/followthrough.h"
#include "core/text/localnumber.h"
#include "core/text/numbertext.h"

#include <QFileInfo>

namespace podium::cli {
namespace {

// The values of a flag that takes LEFT=RIGHT. The left is the file's own text, so it may hold a "=" itself.
QList<std::pair<QString, QString>> pairsGiven(Flags &flags, const QString &flag, const QString &form)
{
    QList<std::pair<QString, QString>> pairs;
    for (const QString &value : flags.parser().values(flag)) {
        const QString left = value.section(u'=', 0, -2).trimmed();
        if (!value.contains(u'=') || left.isEmpty())
            flags.refuse(flag, Tr::tr("give it as %1").arg(form));
        pairs.append({left, value.section(u'=', -1).trimmed()});
    }
    return pairs;
}

} // namespace

QList<QCommandLineOption> mergeOptions()
{
    return {
        {"known-only", Tr::tr("Leave out entrants who are not in the first file.")},
        {"add-unknown", Tr::tr("Add them even if they are bare IDs or near spellings.")},
        {"same", Tr::tr("Take a name in a later file for this entrant. May be repeated."), "SPELLING=NAME"},
        {"add", Tr::tr("Add this name as a new entrant. May be repeated."), "NAME"},
        {"skip", Tr::tr("Leave this name out, with its results. May be repeated."), "NAME"},
        {"accept-likely", Tr::tr("Take the likeliest entrant for each name, and subject for each column.")},
        {"subject", Tr::tr("The subject that a column, or a file of one column, is for. May be repeated."),
         "COLUMN=SUBJECT"},
        {"judge", Tr::tr("Whose marks a file holds, if its name does not say. May be repeated."),
         "FILE=JUDGE"},
        {"weight", Tr::tr("What a subject weighs. May be repeated."), "SUBJECT=0.8"},
        {"overwrite", Tr::tr("Let a file replace most of this subject's marks."), "SUBJECT"},
        {"fill", Tr::tr("Let such a file only fill the gaps in this subject."), "SUBJECT"},
        {"join", Tr::tr("Where two saved copies of an event differ: take, merge or keep."), "[EVENT=]HOW"}};
}

MergeFlags::MergeFlags(Flags &flags)
    : m_acceptsLikely(flags.parser().isSet("accept-likely"))
{
    // Rules that are given with the files list their weights for those files, in that order.
    m_options.weighsInOrder =
        flags.parser().isSet("rules") && flags.parser().positionalArguments().size() > 1;
    readNames(flags);
    readSubjects(flags);
    readJoins(flags);
}

void MergeFlags::readNames(Flags &flags)
{
    const QCommandLineParser &parser = flags.parser();
    if (parser.isSet("known-only") || parser.isSet("add-unknown")) {
        m_options.addUnknown = !parser.isSet("known-only");
        m_options.whereNamesAreNear = *m_options.addUnknown ? MergeAction::Add : MergeAction::Skip;
    }
    for (const auto &[spelling, name] : pairsGiven(flags, "same", "SPELLING=NAME"))
        m_options.choices.set(MergeTopic::Name, spelling, {MergeAction::Into, name});
    for (const QString &name : parser.values("add"))
        m_options.choices.set(MergeTopic::Name, name, {MergeAction::Add});
    for (const QString &name : parser.values("skip"))
        m_options.choices.set(MergeTopic::Name, name, {MergeAction::Skip});
}

void MergeFlags::readSubjects(Flags &flags)
{
    MergeChoices &choices = m_options.choices;
    for (const auto &[column, subject] : pairsGiven(flags, "subject", "COLUMN=SUBJECT"))
        choices.set(MergeTopic::Column, column,
                    {subject.isEmpty() ? MergeAction::Skip : MergeAction::Into, subject});
    for (const auto &[file, judge] : pairsGiven(flags, "judge", "FILE=JUDGE"))
        choices.set(MergeTopic::Judge, QFileInfo(file).fileName(),
                    {judge.isEmpty() ? MergeAction::Skip : MergeAction::Into, judge});
    for (const auto &[subject, text] : pairsGiven(flags, "weight", "SUBJECT=0.8")) {
        const auto weight = parseTypedNumber(text);
        if (!weight)
            flags.refuse("weight", weight.error().message);
        m_weights.append({subject, weight.value_or(Decimal())});
        choices.set(MergeTopic::Weight, subject, {MergeAction::Into, text});
    }
    for (const QString &subject : flags.parser().values("overwrite"))
        choices.set(MergeTopic::Overwrite, subject, {MergeAction::Replace});
    for (const QString &subject : flags.parser().values("fill"))
        choices.set(MergeTopic::Overwrite, subject, {MergeAction::Skip});
}

void MergeFlags::readJoins(Flags &flags)
{
    for (const QString &value : flags.parser().values("join")) {
        const QString how = value.section(u'=', -1);
        const auto action = valueOf(joinIds, how);
        if (!action)
            flags.refuse("join", Tr::tr("%1 is not one of: %2").arg(quoted(how), allIds(joinIds)));
        else if (value.contains(u'='))
            m_options.choices.set(MergeTopic::Event, value.section(u'=', 0, -2), {*action});
        else
            m_options.whereCopiesClash = *action;
    }
}

Reported<FileMerge> MergeFlags::merge(const Chosen &chosen, const Import &import, const QString &path,
                                      Standing standing) const
{
    MergeOptions options = m_options;
    options.keepsResults = standing == Standing::FillsGaps;
    options.kind = import.isPodiumFile ? FileKind::Saved : FileKind::Results;
    options.fileName = path;
    if (!chosen.stage.isEmpty() && chosen.stages().size() == 1)
        options.stage = chosen.stages().first().stage;
    if (m_acceptsLikely) {
        // Suggestions come before --known-only and --add-unknown, which are for whoever is left.
        MergeOptions asking = options;
        asking.whereNamesAreNear = MergeAction::Open;
        if (const auto first = mergeFile(chosen.competition, import.competition, chosen.event, asking))
            options.choices.acceptSuggestions(first->questions);
    }
    const auto merged = mergeFile(chosen.competition, import.competition, chosen.event, options);
    if (!merged)
        return tl::unexpected(complain(merged.error().inFile(shownName(path))));
    if (const QList<MergeQuestion> open = merged->openQuestions(); !open.isEmpty())
        return tl::unexpected(complainOfQuestions(open, shownName(path)));
    tellOfMerge(*merged, shownName(path));
    return *merged;
}

// The first of several judges' files is merged into nothing, so no merge asks whose it is.
Competition MergeFlags::withJudgeOf(Competition first, const QString &path) const
{
    const QString given = m_options.choices.find(MergeTopic::Judge, QFileInfo(path).fileName()).target;
    for (const StageRef stage : first.stages()) {
        const auto sheet = first.contest(stage).as<MarkContest>();
        if (sheet && (sheet->rules().judges || !given.isEmpty()) && judgesOf(sheet->subjects()).isEmpty())
            applyRevision(
                first,
                inStage(stage,
                        setJudges(*sheet, {given.isEmpty() ? judgeOfFile(path) : given}).value_or(Edit())));
    }
    return first;
}

void MergeFlags::warnOfWeightsInOrder(const Chosen &chosen) const
{
    for (const StageRef stage : chosen.stages()) {
        const auto sheet = chosen.competition.contest(stage).as<MarkContest>();
        if (!sheet || weightsFrom(sheet->rules(), 0).size() < 2)
            continue;
        QStringList weights;
        const QList<Panel> panels = panelsOf(sheet->subjects());
        for (int column = 0; column < panels.size(); ++column) {
            const QString &name = panels[column].heading.name;
            if (m_options.choices.find(MergeTopic::Weight, name).action == MergeAction::Open)
                weights.append(name + u'=' + localised(sheet->rules().weightOf(column)));
        }
        if (!weights.isEmpty())
            warn({Tr::tr("these weights go by the order of the subjects, unless --weight names them: %1")
                      .arg(weights.join(Tr::tr(", "))),
                  "podium-cli"});
    }
}

Reported<Chosen> MergeFlags::weighed(Chosen chosen) const
{
    for (const auto &[name, weight] : m_weights) {
        Result<Revision> revision = failure(Tr::tr("there is no subject called %1").arg(quoted(name)));
        for (const StageRef stage : chosen.stages()) {
            const auto sheet = chosen.competition.contest(stage).as<MarkContest>();
            const int column = sheet ? sheet->subjectNamed(name) : -1;
            if (column < 0)
                continue;
            const auto edit = changeSubject(*sheet, column, sheet->subjects()[column].heading, weight);
            revision = edit.map(
                [&](const Edit &made) { return revision.value_or(Revision()) + inStage(stage, made); });
        }
        if (!revision)
            return tl::unexpected(complain({"--weight: " + revision.error().message, "podium-cli"}));
        commit(chosen.competition, *revision, "weight " + name + u'=' + weight.toString(),
               QDateTime::currentDateTimeUtc());
    }
    if (m_options.weighsInOrder)
        warnOfWeightsInOrder(chosen);
    return chosen;
}

} // namespace podium::cli
