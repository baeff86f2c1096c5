#include "ui/dialogs/stagedialogs.h"

#include "core/base/tr.h"
#include "core/editing/subjectedits.h"
#include "core/editing/tieedits.h"
#include "core/explain/plansummary.h"
#include "core/rules/presets.h"
#include "core/rules/stagejson.h"
#include "core/stages/followthrough.h"
#include "core/stages/stageplan.h"
#include "ui/common/messages.h"
#include "ui/dialogs/stagefields.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace podium {
namespace {

// The kinds of stage that can follow this one, with its rules where they suit.
Options<Play> playsAfter(const Contest &last)
{
    const AnyRules rules = last.anyRules();
    const MatchRules ofMatches =
        rules.as<MatchRules>() != nullptr ? *rules.as<MatchRules>() : matchPreset("football");
    MarkRules ofMarks = markPreset("total");
    ofMarks.awards = last.rules().awards;
    Options<Play> plays = {{Tr::tr("A knockout"), usualKnockout(ofMatches)},
                           {Tr::tr("More groups or pools"), RoundRobin{ofMatches}},
                           {Tr::tr("A round of marks"), MarkSheet{ofMarks}}};
    if (last.is<MarkContest>())
        std::ranges::reverse(plays);
    return plays;
}

// Asks for a stage's plan, and says as it is filled in what that would make.
class StageDialog : public FormDialog
{
public:
    StageDialog(QWidget *parent, Document &document, const QString &title, const Stage &draft,
                const Options<Play> &plays, bool isFirst);
    void run(const std::function<Result<Revision>(const Stage &)> &makeRevision, qsizetype index);

private:
    Stage plan() const;

    Document &m_document;
    bool m_isFirst;
    bool m_isNew;
    const QLineEdit *m_name;
    Choice<Play> m_play;
    IntakeFields m_intake;
    QSpinBox *m_groups;
    QLineEdit *m_subjects;
    QSpinBox *m_carry;
    KnockoutFields m_knockout;
};

KnockoutFormat formatAmong(const Options<Play> &plays)
{
    for (const auto &[title, play] : plays) {
        if (const auto *knockout = std::get_if<Knockout>(&play))
            return knockout->format;
    }
    return {};
}

StageDialog::StageDialog(QWidget *parent, Document &document, const QString &title, const Stage &draft,
                         const Options<Play> &plays, bool isFirst)
    : FormDialog(parent, title)
    , m_document(document)
    , m_isFirst(isFirst)
    , m_isNew(plays.size() > 1)
    , m_name(addLine(Tr::tr("Name", "of a thing"), draft.name, Tr::tr("Optional")))
    , m_play(addOptions(Tr::tr("Play"), plays, plays.first().second))
    , m_intake(*this, draft.intake)
    , m_groups(addNumber(Tr::tr("Groups or pools"), draft.intake.groups, 0, 1'000, Tr::tr("Automatic")))
    , m_subjects(addLine(Tr::tr("Subjects"), {}, Tr::tr("Optional")))
    , m_carry(addNumber(Tr::tr("Per cent carried over"), draft.intake.carryPercent, 0, 100, Tr::tr("None")))
    , m_knockout(*this, formatAmong(plays), false)
{
    form()->setRowVisible(m_play.box, m_isNew);
}

Stage StageDialog::plan() const
{
    Stage stage{.name = m_name->text(), .play = m_play.value(), .intake = m_intake.review(!m_isFirst)};
    auto *knockout = std::get_if<Knockout>(&stage.play);
    auto *sheet = std::get_if<MarkSheet>(&stage.play);
    const KnockoutFormat format = m_knockout.review(knockout != nullptr);
    form()->setRowVisible(m_groups, !m_isFirst && knockout == nullptr && sheet == nullptr);
    form()->setRowVisible(m_subjects, m_isNew && sheet != nullptr);
    form()->setRowVisible(
        m_carry, !m_isFirst && knockout == nullptr
                     && (sheet == nullptr || m_isNew || m_document.contest().stage.intake.carriedTo));
    if (knockout != nullptr) {
        knockout->format = format;
        return stage;
    }
    stage.intake.groups = sheet == nullptr ? m_groups->value() : 0;
    stage.intake.carryPercent = m_carry->value();
    for (SubjectHeading heading :
         sheet != nullptr && m_isNew ? parseSubjects(m_subjects->text(), {}) : QList<SubjectHeading>()) {
        heading.id = {static_cast<int>(sheet->subjects.size()) + 1};
        sheet->subjects.append({heading});
    }
    return stage;
}

void StageDialog::run(const std::function<Result<Revision>(const Stage &)> &makeRevision, qsizetype index)
{
    const Competition &competition = m_document.competition();
    Revision revision;
    setReview(
        [&] {
            return makeRevision(plan()).map([&](const Revision &made) {
                const Competition result =
                    revised(competition, withFollowThrough(competition, revision = made));
                const QString summary = stageSummary(result.event(m_document.stage().event).contestAt(index));
                return QString(summary + u'\n' + knockOnOf(competition, result).summary()).trimmed();
            });
        },
        !isSmall(competition));
    const bool accepted = exec() == Accepted;
    setReview({});
    if (accepted)
        m_document.revise(windowTitle(), revision);
}

} // namespace

void askAddStage(QWidget *parent, Document &document)
{
    const EventId event = document.stage().event;
    const Contest last = document.competition().contest(document.competition().lastStages(event).first());
    Stage draft;
    if (last.groupsInUse().size() > 1 && !last.rules().acrossGroups)
        draft.intake.eachGroup = 2;
    else if (!last.rules().acrossGroups)
        draft.intake.top = std::clamp(static_cast<int>(last.rowsIn().size()), 2, 4);
    StageDialog(parent, document, Tr::tr("Add Stage"), draft, playsAfter(last), false)
        .run([&](const Stage &plan) { return addStage(document.competition(), event, plan); },
             last.before.size() + 1);
}

void askChangeStage(QWidget *parent, Document &document)
{
    const Contest contest = document.contest();
    const Stage draft = planOf(contest.stage);
    StageDialog(parent, document, Tr::tr("Change Stage"), draft, {{{}, draft.play}}, contest.before.isEmpty())
        .run([&](const Stage &plan) { return changeStage(document.competition(), document.stage(), plan); },
             contest.before.size());
}

void askRemoveStage(QWidget *parent, Document &document)
{
    const QString name = document.contest().stage.name;
    const auto revision = removeStage(document.competition(), document.stage());
    if (revision
        && ask(parent, Tr::tr("Remove the stage %1, with all its results?").arg(name), {},
               {{Tr::tr("Remove"), QMessageBox::DestructiveRole}})
               == 0)
        document.revise(Tr::tr("Remove stage"), *revision, Tr::tr("%1 removed").arg(name));
}

void askSetAside(QWidget *parent, Document &document)
{
    constexpr qsizetype mostListed = 20;
    const QString details =
        resultsSetAside(document.contest()).mid(0, mostListed).join(u'\n') + "\n\n"
        + Tr::tr(
            "No result is deleted. One that is set aside counts again if its sides meet there after all.");
    if (ask(parent, Tr::tr("These results do not count, because their sides no longer meet there."), details,
            {{Tr::tr("Delete Them"), QMessageBox::DestructiveRole}})
        == 0)
        document.submit(Tr::tr("Delete results that were set aside"), dropSetAside(document.contest()));
}

} // namespace podium
