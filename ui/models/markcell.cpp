#include "ui/models/markcell.h"

#include "core/base/tr.h"
#include "core/competition/marktext.h"
#include "core/ranking/figuretext.h"
#include "core/rules/markterms.h"
#include "ui/models/roles.h"

namespace podium {

QVariant markCellData(const Document &document, const MarkContest &contest, int row, int column, int role)
{
    const Subject &subject = contest.subjects()[column];
    const Mark mark = subject.marks[row];
    switch (role) {
    case Qt::DisplayRole: return markLabel(mark);
    case Qt::EditRole: return markText(mark, Spelling::Local);
    case Qt::TextAlignmentRole: return aligned(Qt::AlignRight);
    case Qt::ToolTipRole:
        return plainTip(markFault(mark, subject.heading, contest.rules()).value_or(QString()));
    case PencilledRole:
        return document.isPencilling()
               && MarkContest(document.officialContest()).subjects().value(column).marks.value(row) != mark;
    case ToneRole:
        if (markFault(mark, subject.heading, contest.rules()))
            return toVariant(Tone::Faulty);
        return toVariant(mark.isNumber() && subject.heading.use != SubjectUse::Aside ? Tone::Plain
                                                                                     : Tone::Muted);
    default: return {};
    }
}

QVariant subjectHeaderData(const MarkContest &contest, int column, const QString &below, int role)
{
    const SubjectHeading &heading = contest.subjects()[column].heading;
    if (role == Qt::TextAlignmentRole)
        return aligned(Qt::AlignRight);
    if (role == Qt::DisplayRole) {
        const QString most = heading.maximum ? "/ " + figureLabel(*heading.maximum) : QString();
        return below.isEmpty() && most.isEmpty() ? heading.name
                                                 : heading.name + u'\n' + (below.isEmpty() ? most : below);
    }
    if (role != Qt::ToolTipRole)
        return {};
    QStringList facts = {heading.title()};
    if (heading.use != SubjectUse::Marks)
        facts += useTitle(heading.use);
    if (heading.maximum)
        facts += Tr::tr("Out of %1").arg(figureLabel(*heading.maximum));
    if (contest.rules().usesWeights())
        facts +=
            Tr::tr("Weight %1")
                .arg(figureLabel(contest.rules().weightOf(panelOf(panelsOf(contest.subjects()), column))));
    if (heading.lowerIsBetter)
        facts += Tr::tr("Lower is better");
    return plainTip(facts.join(u'\n') + u'\n' + Tr::tr("Double-click to change."));
}

} // namespace podium
