#include "core/editing/columnquestions.h"

#include "core/base/tr.h"
#include "core/editing/likeness.h"
#include "core/editing/subjectedits.h"
#include "core/text/localnumber.h"
#include "core/text/names.h"
#include "core/text/numbertext.h"
#include "core/text/subjectwords.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace podium {
namespace {

// "Geology (corrected)", "Geology v2" and "Geology /50" are all "Geology".
NameParts withoutAsides(QString heading)
{
    static const QRegularExpression aside(R"([(\[（].*[)\]）]|(/|\bout of)\s*\d+|\bv\d+\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    return NameParts(heading.remove(aside));
}

// "Mark", "Final score"
bool namesNoSubject(const NameParts &heading)
{
    return std::ranges::all_of(heading.words,
                               [](const QString &word) { return subjectWords().means(word, "any-subject"); });
}

// "physics_marks.csv", "Geog.xlsx"
bool namesTheSubject(const QString &fileName, const NameParts &subject)
{
    const NameParts file(QFileInfo(fileName).completeBaseName());
    return !subject.words.isEmpty() && std::ranges::all_of(subject.words, [&](const QString &wanted) {
        return std::ranges::any_of(file.words, [&](const QString &word) {
            return distanceBetween(NameParts(word), NameParts(wanted)).has_value();
        });
    });
}

class ColumnAsker
{
public:
    ColumnAsker(const MarkContest &sheet, const MarkContest &incoming, const MergeOptions &options);
    MergeQuestion questionAbout(const QString &heading);

private:
    template <typename Fits>
    QStringList freeSubjects(Fits fits) const;
    QStringList subjectsLike(const QString &heading) const;
    void answerByDefault(MergeQuestion &question) const;

    const MarkContest &m_sheet;
    const MergeOptions &m_options;
    bool m_isOnlyColumn;
    QHash<QByteArray, QString> m_known;
    QList<std::pair<int, NameParts>> m_free; // the subjects that head no column of the file
    QList<MergeChoice> m_offers;
    QSet<QByteArray> m_taken;
};

ColumnAsker::ColumnAsker(const MarkContest &sheet, const MarkContest &incoming, const MergeOptions &options)
    : m_sheet(sheet)
    , m_options(options)
    , m_isOnlyColumn(incoming.subjects().size() == 1)
{
    constexpr qsizetype mostOffers = 20;
    QSet<QByteArray> headed;
    for (const Subject &subject : incoming.subjects())
        headed.insert(nameKey(subject.heading.name));
    for (int column = 0; column < sheet.subjects().size(); ++column) {
        const QString &name = sheet.subjects()[column].heading.name;
        m_known.insert(nameKey(name), name);
        if (!headed.contains(nameKey(name)))
            m_free.append({column, NameParts(name)});
        if (column < mostOffers)
            m_offers.append({MergeAction::Into, name});
    }
}

template <typename Fits>
QStringList ColumnAsker::freeSubjects(Fits fits) const
{
    QStringList names;
    for (const auto &[column, parts] : m_free) {
        if (const Subject &subject = m_sheet.subjects()[column]; fits(subject, parts))
            names.append(subject.heading.name);
    }
    return names;
}

QStringList ColumnAsker::subjectsLike(const QString &heading) const
{
    const NameParts whole(heading);
    const NameParts bare = withoutAsides(heading);
    // "Maths (oral)" is no spelling of "Maths (written)".
    return freeSubjects([&](const Subject &subject, const NameParts &parts) {
        return distanceBetween(whole, parts)
               || (!subject.heading.name.contains(u'(') && distanceBetween(bare, parts));
    });
}

void ColumnAsker::answerByDefault(MergeQuestion &question) const
{
    const QString known = m_known.value(nameKey(question.text));
    if (!known.isEmpty()) {
        question.reason = Tr::tr("a subject of this competition");
        question.chosen = {MergeAction::Into, known};
        question.isRoutine = true;
        return;
    }
    QStringList likely = subjectsLike(question.text);
    const bool isVague = likely.isEmpty() && namesNoSubject(withoutAsides(question.text));
    if (isVague && m_isOnlyColumn) {
        likely = freeSubjects([&](const Subject &, const NameParts &parts) {
            return namesTheSubject(m_options.fileName, parts);
        });
        if (likely.isEmpty())
            likely = freeSubjects([](const Subject &subject, const NameParts &) {
                return std::ranges::all_of(subject.marks, &Mark::isUnmarked);
            });
    }
    if (likely.size() == 1) {
        question.suggestion = {MergeAction::Into, likely.first()};
        question.reason = Tr::tr("the column for %1?").arg(likely.first());
    } else if (!likely.isEmpty() || (isVague && !m_known.isEmpty())) {
        question.reason = Tr::tr("which subject is this column for?");
    } else {
        question.reason = Tr::tr("not in the competition");
        question.chosen.action = MergeAction::Add;
        question.isRoutine = true;
    }
}

MergeQuestion ColumnAsker::questionAbout(const QString &heading)
{
    MergeQuestion question{.topic = MergeTopic::Column, .text = heading, .offers = m_offers};
    if (!m_known.contains(nameKey(heading)))
        question.offers.append({MergeAction::Add});
    question.offers.append({MergeAction::Skip});
    answerByDefault(question);

    // Several markers may each head their column "Mark", so a file's name stands for its only column.
    MergeChoice given;
    if (m_isOnlyColumn)
        given = m_options.choices.find(MergeTopic::Column, QFileInfo(m_options.fileName).fileName());
    if (given.action == MergeAction::Open)
        given = m_options.choices.find(MergeTopic::Column, heading);
    if (given.action != MergeAction::Open) {
        question.chosen = given;
        question.chosen.target = m_known.value(nameKey(given.target), tidyName(given.target));
    }

    const QString subject = subjectChosen(question);
    const bool isNewName =
        !subject.isEmpty() && !m_known.contains(nameKey(subject)) && nameKey(subject) != nameKey(heading);
    const NameParts typed(subject);
    const QStringList meant = freeSubjects([&](const Subject &, const NameParts &parts) {
        return isNewName && distanceBetween(typed, parts).value_or(2) < 2;
    });
    if (!meant.isEmpty()) {
        question.reason =
            Tr::tr("there is no subject called %1; is it %2?").arg(quoted(subject), meant.first());
        question.suggestion = {MergeAction::Into, meant.first()};
        question.chosen = {};
    } else if (!subject.isEmpty() && m_taken.contains(nameKey(subject))) {
        question.reason = Tr::tr("another column is for %1 already").arg(subject);
        question.suggestion.reset();
        question.chosen = {};
    }
    m_taken.insert(nameKey(subjectChosen(question)));
    return question;
}

// With one column for each subject, however many judges it has.
MarkContest withoutJudges(MarkContest contest)
{
    const QList<Subject> columns = std::exchange(contest.play().subjects, {});
    for (const Panel &panel : panelsOf(columns))
        contest.play().subjects.append({panel.heading, columns[panel.allColumns().last()].marks});
    return contest;
}

// The weight is taken out of those that are left, so that the others stay for the subjects still to come.
MarkRules withWeightAt(MarkRules rules, qsizetype column, Decimal weight)
{
    if (const qsizetype from = rules.weights.indexOf(weight, column); from >= 0)
        rules.weights.move(from, column);
    else if (rules.otherWeights && column < rules.weights.size())
        rules.weights.insert(column, weight);
    return rules;
}

} // namespace

QList<MergeQuestion> questionsAboutColumns(const MarkContest &sheet, const MarkContest &incoming,
                                           const MergeOptions &options)
{
    const MarkContest known = withoutJudges(sheet);
    const MarkContest arriving = withoutJudges(incoming);
    ColumnAsker asker(known, arriving, options);
    QList<MergeQuestion> questions;
    for (const Subject &subject : arriving.subjects())
        questions.append(asker.questionAbout(subject.heading.name));
    return questions;
}

QString subjectChosen(const MergeQuestion &question)
{
    if (question.chosen.action == MergeAction::Add)
        return question.text;
    return question.chosen.action == MergeAction::Into ? question.chosen.target : QString();
}

QList<Decimal> weightsFrom(const MarkRules &rules, qsizetype column)
{
    if (!rules.usesWeights())
        return {};
    QList<Decimal> weights = rules.weights.mid(column);
    if (rules.otherWeights)
        weights.append(*rules.otherWeights);
    std::ranges::sort(weights, std::greater());
    weights.erase(std::ranges::unique(weights).begin(), weights.end());
    return weights;
}

Result<Merge> addArrivingSubject(const MarkContest &sheet, const SubjectHeading &heading,
                                 const MergeOptions &options)
{
    const qsizetype column = panelsOf(sheet.subjects()).size();
    const QList<Decimal> left = weightsFrom(sheet.rules(), column);
    MergeQuestion question{.topic = MergeTopic::Weight,
                           .text = heading.name,
                           .reason =
                               Tr::tr("the rules weigh subjects differently; what does this one weigh?"),
                           .chosen = options.choices.find(MergeTopic::Weight, heading.name)};
    for (const Decimal weight : left)
        question.offers.append({MergeAction::Into, localised(weight)});

    Merge merge;
    if (left.size() > 1 && !options.weighsInOrder)
        merge.questions.append(question);
    OptionalDecimal weight;
    if (!question.isOpen()) {
        const auto typed = parseTypedNumber(question.chosen.target);
        if (!typed)
            return failure(typed.error());
        weight = *typed;
        merge.edit = setRules(sheet, withWeightAt(sheet.rules(), column, *weight));
    }
    return addSubject(edited(sheet, merge.edit), heading, weight).map([&](const Edit &edit) {
        merge.edit += edit;
        return merge;
    });
}

} // namespace podium
