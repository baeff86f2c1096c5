#include "core/import/layouts/marks/trackandfield.h"

#include "core/base/tr.h"
#include "core/import/layouts/marks/findtimes.h"
#include "core/import/layouts/marks/oddcolumns.h"
#include "core/text/subjectwords.h"

namespace podium {
namespace {

// The same signs as in a column of a file. Where they are not sure, it says so.
bool holdsSeconds(const Subject &subject, ImportRows &rows)
{
    const bool isDistance = namesDistance(subject.heading.name);
    if (!isDistance && !mentions(subject.heading.name, "race"))
        return false;
    const bool isFine = std::ranges::any_of(subject.marks, isFinerThanHalves);
    if (isDistance && isFine)
        return true;
    const auto isFew = [](Mark mark) {
        return mark.isNumber() && mark.number() <= Decimal::whole(mostPoints);
    };
    if (!isFine
        && (!isDistance || std::ranges::any_of(subject.marks, isFew)
            || std::ranges::none_of(subject.marks, &Mark::isNumber)))
        return false;
    rows.warnOnce(
        "seconds",
        {.message = Tr::tr("these look like places, times or faults, so the lowest total is taken to win"),
         .remedies = winsRemedies()});
    return true;
}

bool isInTheField(const Subject &subject)
{
    return mentions(subject.heading.name, "field")
           && std::ranges::none_of(subject.marks, [](Mark mark) { return mark.form().colons > 0; });
}

} // namespace

void tellTrackFromField(QList<Subject> &subjects, ImportRows &rows)
{
    if (rows.options().wins || rows.isOwnExport())
        return;
    // One lap in whole seconds is timed like the others, so they are known by what their names share.
    const auto kindOf = [](const Subject &subject) {
        const QString stem = stemOf(subject.heading.name);
        return stem.isEmpty() ? subject.heading.name : stem;
    };
    const auto isMarked = [](const Subject &subject) {
        return subject.heading.use == SubjectUse::Marks && subject.heading.judge.isEmpty();
    };
    QSet<QString> races;
    for (const Subject &subject : std::as_const(subjects)) {
        if (isMarked(subject) && holdsSeconds(subject, rows))
            races.insert(kindOf(subject));
    }
    for (Subject &subject : subjects) {
        if (isMarked(subject) && races.contains(kindOf(subject))) {
            subject.heading.use = SubjectUse::Times;
            subject.heading.lowerIsBetter = true;
        } else if (subject.heading.use == SubjectUse::Times && isInTheField(subject)) {
            subject.heading.use = SubjectUse::Marks;
            subject.heading.lowerIsBetter = false;
            for (Mark &mark : subject.marks)
                mark = Mark(mark.code(), mark.hasNumber() ? mark.number() : OptionalDecimal());
        }
    }
}

} // namespace podium
