#include "core/editing/markmerge.h"

#include "core/base/tr.h"
#include "core/competition/marktext.h"
#include "core/editing/columnquestions.h"
#include "core/editing/judgequestion.h"
#include "core/editing/subjectedits.h"

namespace podium {
namespace {

class MarkMerger
{
public:
    MarkMerger(const MarkContest &sheet, const MarkContest &incoming, const std::vector<int> &rows,
               const MergeOptions &options)
        : m_sheet(sheet)
        , m_incoming(incoming)
        , m_rows(rows)
        , m_options(options)
    {
    }
    Result<Merge> run();

private:
    bool mayReplace(const Subject &known, const Subject &incoming);
    bool canHave(const Subject &known, int incomingRow, Mark mark);
    Subject withoutOutdated(const Subject &known, Subject incoming) const;
    void make(const Edit &edit);
    Result<int> columnFor(const SubjectHeading &heading);
    Result<void> mergePanel(const Panel &incoming, const QString &name, const QString &filesJudge);
    void mergeColumn(int column, const Subject &incoming);
    MergeLine lineFor(const Subject &known, int row, Mark from, Mark to) const;

    MarkContest m_sheet;
    const MarkContest &m_incoming;
    const std::vector<int> &m_rows;
    MergeOptions m_options;
    Merge m_merge;
};

// A file that contradicts most of a subject is more likely another subject's than a correction.
bool MarkMerger::mayReplace(const Subject &known, const Subject &incoming)
{
    if (m_options.keepsResults)
        return false;
    int replaced = 0;
    for (int row = 0; row < incoming.marks.size(); ++row) {
        const Mark old = known.marks.value(m_rows[row]);
        replaced += !old.isBlank() && !incoming.marks[row].isUnmarked()
                            && old != keepingJoker(old, incoming.marks[row])
                        ? 1
                        : 0;
    }
    const qsizetype marked = known.marks.size() - known.marks.count(Mark());
    if (replaced < 2 || 2 * replaced <= marked)
        return true;
    const MergeChoice chosen = m_options.choices.find(MergeTopic::Overwrite, known.heading.title());
    m_merge.questions.append(
        {.topic = MergeTopic::Overwrite,
         .text = known.heading.title(),
         .reason = Tr::tr("the file would replace %1 of its %2 marks").arg(replaced).arg(marked),
         .offers = {{MergeAction::Replace}, {MergeAction::Skip}},
         .chosen = chosen});
    // While it is open, the changes are listed as the evidence to answer by.
    return chosen.action != MergeAction::Skip;
}

bool MarkMerger::canHave(const Subject &known, int incomingRow, Mark mark)
{
    const auto fault = markFault(mark, known.heading, m_sheet.rules());
    if (!fault)
        return true;
    const QString text = Tr::tr("%1, %2").arg(m_incoming.entrants.name(incomingRow), known.heading.title());
    m_merge.questions.append({.topic = MergeTopic::Mark,
                              .text = text,
                              .reason = *fault,
                              .offers = {{MergeAction::Skip}},
                              .chosen = m_options.choices.find(MergeTopic::Mark, text)});
    return false;
}

MergeLine MarkMerger::lineFor(const Subject &known, int row, Mark from, Mark to) const
{
    return {{},
            m_sheet.entrants.name(row),
            known.heading.title(),
            markText(from, Spelling::Local),
            markText(to, Spelling::Local)};
}

Subject MarkMerger::withoutOutdated(const Subject &known, Subject incoming) const
{
    for (int from = 0; from < incoming.marks.size() && !m_options.corrections.isEmpty(); ++from) {
        const int row = m_rows[from];
        if (row < 0 || known.marks[row] == incoming.marks.at(from))
            continue;
        const MergeLine line = lineFor(known, row, known.marks[row], incoming.marks.at(from));
        if (m_options.corrections.outdates(
                Tr::tr("%1, %2").arg(m_sheet.entrants.name(row), known.heading.title()), line.from, line.to))
            incoming.marks[from] = Mark();
    }
    return incoming;
}

void MarkMerger::mergeColumn(int column, const Subject &incoming)
{
    const Subject &known = m_sheet.subjects()[column];
    const bool replaces = mayReplace(known, incoming);
    SetMarks marks;
    for (int from = 0; from < incoming.marks.size(); ++from) {
        const int row = m_rows[from];
        if (row < 0 || incoming.marks[from].isUnmarked())
            continue;
        const Mark old = known.marks[row];
        const Mark mark = keepingJoker(old, incoming.marks[from]);
        m_merge.same += old == mark ? 1 : 0;
        if (old == mark || !canHave(known, from, mark))
            continue;
        if (old.isBlank() || replaces)
            marks.cells.append({row, column, mark});
        if (old.isBlank()) {
            if (++m_merge.added <= MergeTally::mostListed)
                m_merge.additions.append(lineFor(known, row, old, mark));
        } else if ((replaces || m_options.keepsResults) && ++m_merge.changed <= MergeTally::mostListed) {
            // A file that came before the competition's own is the one whose mark gives way.
            m_merge.changes.append(replaces ? lineFor(known, row, old, mark)
                                            : lineFor(known, row, mark, old));
        }
    }
    if (!marks.cells.isEmpty())
        m_merge.edit.append(marks);
}

void MarkMerger::make(const Edit &edit)
{
    applyEdit(m_sheet, edit);
    m_merge.edit += edit;
}

// The subject is there already. Its judge is added if need be.
Result<int> MarkMerger::columnFor(const SubjectHeading &heading)
{
    const auto ownPanel = [&] {
        const QList<Panel> panels = panelsOf(m_sheet.subjects());
        return panels[panelOf(panels, m_sheet.subjectNamed(heading.name))];
    };
    const Panel panel = ownPanel();
    if (heading.use == SubjectUse::Factor) {
        return (panel.factor < 0 ? addColumn(m_sheet, panel, heading.judge, true) : Edit())
            .map([&](const Edit &edit) {
                make(edit);
                return ownPanel().factor;
            });
    }
    const int first = panel.columns.value(0);
    if (const int own = m_sheet.subjectNamed(heading.title());
        own >= 0 && (heading.isJudges() || !panel.isJudged))
        return own;
    if (!heading.isJudges()
        || (!panel.isJudged && m_sheet.subjects()[first].marks != QList<Mark>(m_sheet.entrants.size())))
        return failure(Tr::tr("the marks in %1 are by judge on only one side; name the judges on both")
                           .arg(quoted(heading.name)));
    if (!panel.isJudged) {
        SubjectHeading claimed = m_sheet.subjects()[first].heading;
        claimed.judge = heading.judge;
        make({SetHeading{first, claimed}});
        return first;
    }
    return addColumn(m_sheet, panel, heading.judge).map([&](const Edit &edit) {
        make(edit);
        return m_sheet.subjectNamed(heading.title());
    });
}

Result<void> MarkMerger::mergePanel(const Panel &incoming, const QString &name, const QString &filesJudge)
{
    const int known = m_sheet.subjectNamed(name);
    const bool takesJudge =
        known < 0 ? incoming.heading.use == SubjectUse::Marks
                  : m_sheet.subjects()[known].heading.isJudges() || judgesOf(m_sheet.subjects()).isEmpty();
    for (const int column :
         incoming.factor < 0 ? incoming.columns : incoming.columns + QList{incoming.factor}) {
        const Subject &subject = m_incoming.subjects()[column];
        SubjectHeading heading = known < 0 && m_options.kind == FileKind::Results
                                     ? likeItsFellows(subject.heading, m_sheet.subjects())
                                     : subject.heading;
        heading.name = name;
        heading.judge =
            heading.judge.isEmpty() && takesJudge ? filesJudge : knownSpelling(m_sheet, heading.judge);
        if (m_sheet.subjectNamed(name) < 0) {
            const auto added = addArrivingSubject(m_sheet, heading, m_options);
            if (!added)
                return failure(added.error());
            make(added->edit);
            m_merge.include(*added);
            m_merge.remarks.append(Tr::tr("%1 is a new subject").arg(quoted(name)));
        }
        const auto own = columnFor(heading);
        if (!own)
            return failure(own.error());
        // Times that are still to come were made as marks, in which the highest would win.
        if (SubjectHeading mine = m_sheet.subjects()[*own].heading;
            heading.use == SubjectUse::Times && mine.use == SubjectUse::Marks
            && (mine.lowerIsBetter
                || std::ranges::none_of(m_sheet.subjects()[*own].marks, &Mark::isNumber))) {
            mine.use = heading.use;
            mine.lowerIsBetter = mine.lowerIsBetter || heading.lowerIsBetter;
            make({SetHeading{*own, mine}});
        }
        mergeColumn(*own, withoutOutdated(m_sheet.subjects()[*own], subject));
    }
    return {};
}

Result<Merge> MarkMerger::run()
{
    const std::optional<MergeQuestion> whose = questionAboutJudge(m_sheet, m_incoming, m_options);
    const QString filesJudge = whose ? judgeChosen(*whose) : QString();
    if (whose)
        m_merge.questions.append(*whose);
    if (whose && filesJudge.isEmpty())
        return m_merge;
    const QStringList judges = judgesOf(m_sheet.subjects());
    const QList<Panel> panels = panelsOf(m_incoming.subjects());
    const QList<MergeQuestion> questions = questionsAboutColumns(m_sheet, m_incoming, m_options);
    // A file that brings every subject gives them in an order of its own.
    if (m_sheet.subjects().isEmpty() && questions.size() > 1
        && questions.size() >= m_sheet.rules().weights.size())
        m_options.weighsInOrder = true;
    for (qsizetype index = 0; index < questions.size(); ++index) {
        m_merge.questions.append(questions[index]);
        const QString name = subjectChosen(questions[index]);
        if (const auto merged = name.isEmpty() ? Result<void>() : mergePanel(panels[index], name, filesJudge);
            !merged)
            return failure(merged.error());
    }
    for (const QString &judge : judgesOf(m_sheet.subjects())) {
        if (!judges.contains(judge))
            m_merge.remarks.append(Tr::tr("%1 is a new judge").arg(quoted(judge)));
    }
    return m_merge;
}

} // namespace

Result<Merge> mergeMarks(const MarkContest &sheet, const MarkContest &incoming, const std::vector<int> &rows,
                         const MergeOptions &options)
{
    return MarkMerger(sheet, incoming, rows, options).run();
}

} // namespace podium
