#include "ui/dialogs/editdialog.h"

#include "core/base/tr.h"
#include "core/editing/entrantedits.h"
#include "core/explain/allchecks.h"
#include "core/ranking/rank.h"
#include "core/report/answersections.h"
#include "core/report/reports.h"
#include "core/stages/followthrough.h"
#include "core/text/names.h"
#include "ui/common/messages.h"

#include <QComboBox>
#include <QDialogButtonBox>

#include <QLineEdit>
#include <QPushButton>

#include <numeric>

namespace podium {

namespace {

QString firstNewCheck(const QList<Check> &before, const QList<Check> &after)
{
    for (const Check &check : after) {
        if (check.about != Check::About::SetAside
            && std::ranges::find(before, check.message, &Check::message) == before.end())
            return Tr::tr("To check afterwards: %1.").arg(check.message);
    }
    return {};
}

// What a revision would do to the stages that it changes.
struct Preview
{
    Standings standings; // of the stage on the desk
    QList<Section> moves;
    QString verdict;
};

QString verdictOn(const Contest &contest, const Contest &changed, const Standings &after,
                  const Impact &impact)
{
    const QString moves =
        after.tables.first().verdict == Verdict::NoResults ? QString() : impactSummary(impact);
    return QString(moves + u'\n' + firstNewCheck(allChecks(contest), allChecks(changed))).trimmed();
}

Preview previewOf(const Competition &competition, StageRef onDesk, const Revision &revision)
{
    constexpr int mostVerdicts = 4;
    const Competition result = revised(competition, withFollowThrough(competition, revision));
    const KnockOn knockOn = knockOnOf(competition, result);
    QList<StageRef> touched = competition.stages();
    touched.removeIf([&](StageRef stage) {
        if (!result.stages().contains(stage))
            return true;
        // The other stages of a tournament are spoken of only if the classification has begun.
        const Contest contest = competition.contest(stage);
        const Contest changed = result.contest(stage);
        const bool isWorthTelling =
            stage == onDesk || !contest.isOfTournament() || contest.stage.hasResults();
        return changed == contest || !isWorthTelling
               || (stage != onDesk && changed.stage == contest.stage && !contest.after.isEmpty());
    });

    Preview preview;
    if (!touched.contains(onDesk))
        preview.standings = rank(competition.contest(onDesk));
    QStringList verdicts;
    for (const StageRef stage : std::as_const(touched)) {
        const Contest contest = competition.contest(stage);
        const Contest changed = result.contest(stage);
        const Standings after = rank(changed);
        const Impact impact = impactOf(rank(contest), after);
        const QString label = touched == QList{onDesk} ? QString() : result.label(stage);
        if (const QString verdict = verdictOn(contest, changed, after, impact); !verdict.isEmpty())
            verdicts.append(inEvent(label, verdict));
        for (Section section : impact.moves.isEmpty() ? QList<Section>() : impactSections(impact)) {
            section.heading = label;
            preview.moves.append(section);
        }
        if (stage == onDesk)
            preview.standings = after;
    }
    if (const auto more = static_cast<int>(verdicts.size()) - mostVerdicts; more > 0)
        verdicts = verdicts.first(mostVerdicts) << Tr::tr("%n more event(s) change.", nullptr, more);
    if (knockOn.isUpsetting())
        verdicts << knockOn.details();
    preview.verdict = verdicts.join(u'\n');
    return preview;
}

} // namespace

EditDialog::EditDialog(QWidget *parent, Document &document, const QString &title, const QString &acceptText)
    : FormDialog(parent, title, acceptText)
    , m_document(document)
{
}

QComboBox *EditDialog::addEntrant(const QString &label, int row)
{
    const Entrants &entrants = contest().entrants;
    QList<int> listed(entrants.size() <= 5'000 ? entrants.size() : 0);
    std::iota(listed.begin(), listed.end(), 0);
    QStringList names = referencesTo(entrants, listed);
    std::ranges::sort(names, naturalLess);
    const QString chosen = row < 0 ? QString() : referencesTo(entrants, {row}).first();
    QComboBox *field = addChoice(label, names);
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);

    field->setCurrentIndex(static_cast<int>(names.indexOf(chosen)));
    field->setCurrentText(chosen);
    // The box takes the first Enter to complete the name, even one that nobody is typing.
    const auto acceptsAsOffered = connect(
        field->lineEdit(), &QLineEdit::returnPressed, this,
        [this] {
            if (isVisible())
                accept();
        },
        Qt::QueuedConnection);
    connect(field->lineEdit(), &QLineEdit::textEdited, this,
            [acceptsAsOffered] { disconnect(acceptsAsOffered); });
    return field;
}

Result<int> EditDialog::entrantIn(const QComboBox &field) const
{
    if (field.currentText().trimmed().isEmpty())
        return failure(Tr::tr("choose an entrant"));
    return findEntrant(contest().entrants, field.currentText());
}

bool EditDialog::run(const std::function<Result<Edit>()> &makeEdit, const std::function<QString()> &record)
{
    return runRevision(
        [&] {
            return makeEdit().map([this](const Edit &edit) { return inStage(m_document.stage(), edit); });
        },
        record);
}

bool EditDialog::runRevision(const std::function<Result<Revision>()> &makeRevision,
                             const std::function<QString()> &record)
{
    QPushButton *list = buttons()->addButton(Tr::tr("What Moves…"), QDialogButtonBox::ResetRole);
    list->setAutoDefault(false);
    connect(list, &QPushButton::clicked, this, [this] { showSections(this, Tr::tr("What Moves"), m_moves); });
    Revision revision;
    QString verdict;
    std::unique_ptr<QObject> asker; // dropping it drops a preview that is still to come
    const auto show = [&](const Preview &preview) {
        m_moves = preview.moves;
        list->setVisible(!m_moves.isEmpty());
        showVerdict(verdict = preview.verdict);
        emit previewed(preview.standings);
    };
    setReview(
        [&] {
            list->hide();
            verdict.clear();
            asker = std::make_unique<QObject>();
            return makeRevision().map([&](const Revision &made) {
                revision = made;
                m_document.compute(
                    asker.get(),
                    [competition = m_document.competition(), stage = m_document.stage(), made] {
                        return previewOf(competition, stage, made);
                    },
                    show);
                return verdict;
            });
        },
        !isSmall(m_document.competition()));

    const bool accepted = exec() == Accepted;
    setReview({});
    if (accepted)
        m_document.revise(windowTitle(), revision, record ? record() : QString());
    return accepted;
}

} // namespace podium
