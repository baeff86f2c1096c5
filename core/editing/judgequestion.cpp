#include "core/editing/judgequestion.h"

#include "core/base/tr.h"
#include "core/editing/likeness.h"
#include "core/text/names.h"
#include "core/text/subjectwords.h"

#include <QFileInfo>

namespace podium {

QString judgeOfFile(const QString &fileName)
{
    return tidyName(QFileInfo(fileName).completeBaseName());
}

std::optional<MergeQuestion> questionAboutJudge(const MarkContest &sheet, const MarkContest &incoming,
                                                const MergeOptions &options)
{
    const QStringList judges = judgesOf(sheet.subjects());
    const auto isForJudges = [&](const Subject &subject) {
        const int column = sheet.subjectNamed(subject.heading.name);
        return column < 0 ? subject.heading.use == SubjectUse::Marks
                          : sheet.subjects()[column].heading.isJudges();
    };
    if ((judges.isEmpty() && !sheet.rules().judges) || !judgesOf(incoming.subjects()).isEmpty()
        || std::ranges::none_of(incoming.subjects(), isForJudges))
        return std::nullopt;

    const QString file = QFileInfo(options.fileName).fileName();
    MergeQuestion question{.topic = MergeTopic::Judge,
                           .text = file,
                           .reason = Tr::tr("which judge's marks are these?"),
                           .chosen = options.choices.find(MergeTopic::Judge, file)};
    const NameParts fileParts(judgeOfFile(file));
    const QStringList &words = fileParts.words;
    const auto isVague = [](const QString &word) { return subjectWords().means(word, "any-subject"); };
    QStringList named;
    for (const QString &judge : judges) {
        question.offers.append({MergeAction::Into, judge});
        const NameParts parts(judge);
        if (!std::ranges::all_of(parts.words, isVague)
            && (parts.numbers.isEmpty() || parts.numbers == fileParts.numbers)
            && std::ranges::all_of(parts.words, [&](const QString &word) { return words.contains(word); }))
            named.append(judge);
    }
    question.offers += {{MergeAction::Add}, {MergeAction::Skip}};

    // While a judge's marks are still to come, a file under another name may well be theirs.
    const auto hasMarked = [&](const QString &judge) {
        return std::ranges::any_of(sheet.subjects(), [&](const Subject &subject) {
            return subject.heading.judge == judge && std::ranges::any_of(subject.marks, &Mark::isNumber);
        });
    };
    const bool isNewcomers = named.isEmpty() && std::ranges::all_of(judges, hasMarked)
                             && QFileInfo(file).suffix().size() > 0 && std::ranges::none_of(words, isVague);
    if (const QString whole = knownSpelling(sheet, judgeOfFile(file)); named.contains(whole))
        named = {whole};
    // Once Lee has marked, "Sam Lee.csv" may as well be somebody else's.
    const auto isExplained = [&](const QString &word) {
        return isVague(word) || subjectWords().means(word, "sent-again")
               || NameParts(named.first()).words.contains(word);
    };
    const bool isNamed =
        named.size() == 1 && (!hasMarked(named.first()) || std::ranges::all_of(words, isExplained));
    if (!question.isOpen()) {
        question.chosen.target = knownSpelling(sheet, tidyName(question.chosen.target));
    } else if (isNamed || isNewcomers) {
        question.chosen =
            isNewcomers ? MergeChoice{MergeAction::Add} : MergeChoice{MergeAction::Into, named.first()};
        question.reason = Tr::tr("the file's name gives the judge");
        question.isRoutine = true;
    }
    return question;
}

QString judgeChosen(const MergeQuestion &question)
{
    if (question.chosen.action == MergeAction::Add)
        return judgeOfFile(question.text);
    return question.chosen.action == MergeAction::Into ? question.chosen.target : QString();
}

QString knownSpelling(const MarkContest &sheet, const QString &judge)
{
    const QStringList judges = judgesOf(sheet.subjects());
    const auto known =
        std::ranges::find(judges, nameKey(judge), [](const QString &name) { return nameKey(name); });
    return known == judges.end() ? judge : *known;
}

} // namespace podium
