#include "core/rules/markterms.h"

#include "core/base/tr.h"
#include "core/text/localnumber.h"
#include "core/text/numbertext.h"

#include <QRegularExpression>

namespace podium {
namespace {

QString subjectCount(const Sport &sport, int count)
{
    switch (sport.subjects) {
    case SubjectWord::Criterion: return Tr::tr("%n criterion(s)", nullptr, count);
    case SubjectWord::Race: return Tr::tr("%n race(s)", nullptr, count);
    case SubjectWord::Round: return Tr::tr("%n round(s)", "of a quiz", count);
    case SubjectWord::Subject: break;
    }
    return Tr::tr("%n subject(s)", nullptr, count);
}

QStringList judgingInWords(const Judging &judging)
{
    QStringList sentences = {judging.combine == Combine::Mean ? Tr::tr("The judges' mean counts.")
                                                              : Tr::tr("The judges' marks are added up.")};
    if (judging.evensOut)
        sentences += Tr::tr("Strict and generous judges are evened out.");
    if (judging.drop != Drop())
        sentences += Tr::tr("Of their marks, the best %1 and the worst %2 are dropped.")
                         .arg(judging.drop.best)
                         .arg(judging.drop.worst);
    if (judging.middle > 0)
        sentences += Tr::tr("Of their marks, the middle %1 count.").arg(judging.middle);
    return sentences;
}

QStringList seriesInWords(const MarkSteps &steps)
{
    QStringList sentences;
    if (steps.isLowPoint())
        sentences += Tr::tr("A place is its points, and the lowest total wins.");
    if (!steps.placePoints.isEmpty())
        sentences += Tr::tr("Points by place: %1.").arg(pointsList(steps.placePoints));
    if (steps.drop.best > 0)
        sentences += Tr::tr("The best %n result(s) do not count.", nullptr, steps.drop.best);
    if (steps.drop.worst > 0)
        sentences += Tr::tr("The worst %n result(s) do not count.", nullptr, steps.drop.worst);
    if (steps.keep > 0)
        sentences += Tr::tr("The best %n result(s) count.", nullptr, steps.keep);
    return sentences;
}

} // namespace

SubjectTerms subjectTerms(const Sport &sport)
{
    switch (sport.subjects) {
    case SubjectWord::Criterion:
        return {Tr::tr("Criterion", "of judging"),
                Tr::tr("Criteria"),
                Tr::tr("Idea, Method, Presentation"),
                Tr::tr("By criterion"),
                Tr::tr("Add Criterion"),
                Tr::tr("Change Criterion"),
                Tr::tr("Remove Criterion")};
    case SubjectWord::Race:
        return {Tr::tr("Race"),       Tr::tr("Races"),    Tr::tr("Their names, or how many there are"),
                Tr::tr("By race"),    Tr::tr("Add Race"), Tr::tr("Change Race"),
                Tr::tr("Remove Race")};
    case SubjectWord::Round:
        return {Tr::tr("Round", "of a quiz"),
                Tr::tr("Rounds", "of a quiz"),
                Tr::tr("Their names, or how many there are"),
                Tr::tr("By round"),
                Tr::tr("Add Round"),
                Tr::tr("Change Round"),
                Tr::tr("Remove Round")};
    case SubjectWord::Subject: break;
    }
    return {Tr::tr("Subject"),       Tr::tr("Subjects"),    Tr::tr("Maths, Physics, Chemistry"),
            Tr::tr("By subject"),    Tr::tr("Add Subject"), Tr::tr("Change Subject"),
            Tr::tr("Remove Subject")};
}

QStringList sheetInWords(const MarkContest &sheet)
{
    QStringList parts = {
        subjectCount(sheet.rules().sport, static_cast<int>(panelsOf(sheet.subjects()).size()))};
    if (const qsizetype judges = judgesOf(sheet.subjects()).size(); judges > 0)
        parts += Tr::tr("%n judge(s)", nullptr, static_cast<int>(judges));
    return parts;
}

QString useTitle(SubjectUse use)
{
    switch (use) {
    case SubjectUse::Times: return Tr::tr("Times, such as 1:02.41");
    case SubjectUse::Penalty: return Tr::tr("Penalties, counted against");
    case SubjectUse::Bonus: return Tr::tr("Bonus points, added as they are");
    case SubjectUse::Guess: return Tr::tr("Guesses: the nearest breaks a tie");
    case SubjectUse::Aside: return Tr::tr("Marks that do not count");
    case SubjectUse::Factor: return Tr::tr("Difficulty");
    case SubjectUse::Marks: break;
    }
    return Tr::tr("Marks");
}

QString pointsList(const QList<Decimal> &points)
{
    QStringList texts;
    for (const Decimal one : points)
        texts.append(localised(one));
    return texts.join(Tr::tr(", ", "between numbers, which may hold a decimal comma"));
}

Result<QList<Decimal>> parsePointsList(const QString &text)
{
    // In "10,8,6" the commas separate, and in "10; 7,5; 5" they do not.
    static const QRegularExpression gap(R"(,?[\s;，、；-]+)");
    QStringList texts = text.split(gap, Qt::SkipEmptyParts);
    if (texts.size() == 1)
        texts = texts.first().split(u',', Qt::SkipEmptyParts);
    QList<Decimal> points;
    for (const QString &one : std::as_const(texts)) {
        const auto number = parseTypedNumber(one);
        if (!number)
            return failure(number.error());
        points.append(*number);
    }
    return points;
}

QStringList markRulesInWords(const MarkContest &sheet)
{
    const MarkRules &rules = sheet.rules();
    QStringList sentences = judgesOf(sheet.subjects()).isEmpty()
                                ? QStringList()
                                : judgingInWords(rules.judges.value_or(Judging()));
    sentences += seriesInWords(rules);
    QList<Decimal> weights(rules.usesWeights() ? panelsOf(sheet.subjects()).size() : 0);
    for (qsizetype panel = 0; panel < weights.size(); ++panel)
        weights[panel] = rules.weightOf(panel);
    if (!weights.isEmpty())
        sentences += Tr::tr("Weights: %1.").arg(pointsList(weights));
    return sentences;
}

} // namespace podium
