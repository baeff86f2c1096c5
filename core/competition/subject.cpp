#include "core/competition/subject.h"

#include "core/text/subjectwords.h"

#include <QHash>

namespace podium {

QList<Panel> panelsOf(const QList<Subject> &subjects)
{
    QList<Panel> panels;
    QHash<QString, qsizetype> known;
    for (int column = 0; column < subjects.size(); ++column) {
        const SubjectHeading &heading = subjects[column].heading;
        const qsizetype at = known.value(heading.name, panels.size());
        if (at == panels.size()) {
            known.insert(heading.name, at);
            panels.append({{.name = heading.name, .use = SubjectUse::Aside}});
        }
        Panel &panel = panels[at];
        if (heading.use == SubjectUse::Factor) {
            panel.factor = column;
            continue;
        }
        if (panel.columns.isEmpty())
            panel.heading = heading;
        panel.heading.judge.clear();
        panel.columns.append(column);
        panel.isJudged = panel.isJudged || heading.isJudges();
    }
    return panels;
}

int panelOf(const QList<Panel> &panels, int column)
{
    if (column < 0)
        return -1;
    return static_cast<int>(
        std::ranges::find_if(panels, [column](const Panel &panel) { return panel.has(column); })
        - panels.begin());
}

QStringList judgesOf(const QList<Subject> &subjects)
{
    QStringList judges;
    for (const Subject &subject : subjects) {
        if (subject.heading.isJudges())
            judges.append(subject.heading.judge);
    }
    judges.removeDuplicates();
    return judges;
}

SubjectHeading likeItsFellows(SubjectHeading heading, const QList<Subject> &fellows)
{
    QList<Subject> contested = fellows;
    contested.removeIf([](const Subject &subject) { return !subject.heading.isContested(); });
    if (heading.use != SubjectUse::Marks || contested.isEmpty()
        || !std::ranges::all_of(contested, &SubjectHeading::lowerIsBetter, &Subject::heading))
        return heading;
    heading.lowerIsBetter = true;
    heading.use = contested.last().heading.use;
    return heading;
}

bool isFinerThanHalves(Mark mark)
{
    return mark.isPlain() && !(mark.number() + mark.number()).isWhole();
}

bool showsRace(const SubjectHeading &heading, Mark mark)
{
    return isFinerThanHalves(mark) && heading.use == SubjectUse::Marks && heading.judge.isEmpty()
           && !heading.maximum && namesDistance(heading.name);
}

Mark keepingJoker(Mark old, Mark entered)
{
    return old.code() == MarkCode::Joker && entered.isPlain() ? entered.withCode(MarkCode::Joker) : entered;
}

} // namespace podium
