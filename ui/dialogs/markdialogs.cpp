#include "ui/dialogs/markdialogs.h"

#include "core/base/tr.h"
#include "core/competition/marktext.h"
#include "core/editing/markedits.h"
#include "core/editing/subjectedits.h"
#include "core/rules/markterms.h"
#include "core/text/localnumber.h"
#include "ui/dialogs/editdialog.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace podium {
namespace {

QString fieldText(OptionalDecimal number)
{
    return number ? localised(*number) : QString();
}

// The rows that say what a subject is. It shows only those that apply.
class SubjectFields
{
public:
    SubjectFields(FormDialog &dialog, const MarkContest &contest, const Panel &panel, Decimal weight)
        : m_form(*dialog.form())
        , m_usesWeights(contest.rules().usesWeights())
        , m_mayHaveDifficulty(panel.isJudged || panel.factor >= 0)
    {
        const SubjectHeading &old = panel.heading;
        Options<SubjectUse> uses;
        for (const auto &[use, id] : subjectUseIds) {
            if (use != SubjectUse::Factor)
                uses.append({useTitle(use), use});
        }
        m_name = dialog.addLine(Tr::tr("Name", "of a thing"), old.name);
        m_use = dialog.addOptions(Tr::tr("It holds"), uses, old.use);
        m_maximum =
            dialog.addLine(Tr::tr("Maximum"), fieldText(old.maximum), Tr::tr("A higher mark is refused"));
        m_answer =
            dialog.addLine(Tr::tr("The answer"), fieldText(old.answer), Tr::tr("It can be given later"));
        m_weight = dialog.addLine(Tr::tr("Weight"), fieldText(weight));
        m_lower = dialog.addCheck(Tr::tr("Lower is better"), old.lowerIsBetter);
        m_difficulty = dialog.addCheck(Tr::tr("Multiplied by each entrant's difficulty"), panel.factor >= 0);
        QObject::connect(m_use.box, &QComboBox::activated, m_lower, [use = m_use, lower = m_lower] {
            lower->setChecked(use.value() == SubjectUse::Times);
        });
        if (old.name.isEmpty())
            followName(contest);
        m_name->selectAll();
    }

    Result<SubjectHeading> heading() const
    {
        SubjectHeading made{.name = m_name->text(), .use = m_use.value()};
        const bool isGuess = made.use == SubjectUse::Guess;
        const bool hasMaximum = !isGuess && made.use != SubjectUse::Times;
        m_form.setRowVisible(m_maximum, hasMaximum);
        m_form.setRowVisible(m_answer, isGuess);
        m_form.setRowVisible(m_weight, m_usesWeights && (made.isContested() || made.isAdjustment()));
        m_form.setRowVisible(m_lower, !isGuess && !made.isAdjustment());
        m_form.setRowVisible(m_difficulty, m_mayHaveDifficulty);
        made.lowerIsBetter = m_lower->isChecked() && !isGuess && !made.isAdjustment();
        return numberIn(isGuess ? *m_answer : *m_maximum).map([&](OptionalDecimal number) {
            if (isGuess || hasMaximum)
                (isGuess ? made.answer : made.maximum) = number;
            return made;
        });
    }
    Result<OptionalDecimal> weight() const { return numberIn(*m_weight); }
    bool hasDifficulty() const { return m_difficulty->isChecked(); }

private:
    // Until the user says what the column holds, its name does.
    void followName(const MarkContest &contest) const
    {
        const auto follows =
            QObject::connect(m_name, &QLineEdit::textChanged, m_lower,
                             [use = m_use, lower = m_lower, contest](const QString &name) {
                                 const SubjectHeading heading = likeItsFellows(
                                     headingCalled(name, contest.rules().sport), contest.subjects());
                                 use.setValue(heading.use);
                                 lower->setChecked(heading.lowerIsBetter);
                             });
        const auto stop = [follows] { QObject::disconnect(follows); };
        QObject::connect(m_use.box, &QComboBox::activated, m_lower, stop);
        QObject::connect(m_lower, &QCheckBox::clicked, m_lower, stop);
    }

    QFormLayout &m_form;
    bool m_usesWeights;
    bool m_mayHaveDifficulty;
    QLineEdit *m_name = nullptr;
    Choice<SubjectUse> m_use;
    QLineEdit *m_maximum = nullptr;
    QLineEdit *m_answer = nullptr;
    QLineEdit *m_weight = nullptr;
    QCheckBox *m_lower = nullptr;
    QCheckBox *m_difficulty = nullptr;
};

} // namespace

void askSubject(QWidget *parent, Document &document, int column)
{
    const MarkContest contest(document.contest());
    const QList<Panel> panels = panelsOf(contest.subjects());
    const int index = panelOf(panels, column);
    const SubjectTerms terms = subjectTerms(contest.rules().sport);
    EditDialog dialog(parent, document, column < 0 ? terms.add : terms.change);
    const SubjectFields fields(dialog, contest, panels.value(index, {likeItsFellows({}, contest.subjects())}),
                               contest.rules().weightOf(index));
    dialog.run([&] {
        return fields.heading().and_then([&](const SubjectHeading &heading) {
            return fields.weight().and_then([&](OptionalDecimal weight) {
                if (column < 0)
                    return addSubject(contest, heading, weight);
                return changeSubject(contest, column, heading, weight).and_then([&](const Edit &changed) {
                    return setDifficulty(edited(contest, changed), column, fields.hasDifficulty())
                        .map([&](const Edit &more) { return changed + more; });
                });
            });
        });
    });
}

void askMaxima(QWidget *parent, Document &document)
{
    constexpr qsizetype mostFields = 14;
    const MarkContest contest(document.contest());
    const QList<Panel> panels = panelsOf(contest.subjects());
    EditDialog dialog(parent, document, Tr::tr("Set Maxima"));
    const QLineEdit *forAll = dialog.addLine(Tr::tr("For all"), {}, Tr::tr("Unless given below"));
    QList<const QLineEdit *> fields;
    for (const Panel &panel : panels.size() <= mostFields ? panels : QList<Panel>()) {
        const SubjectHeading &heading = panel.heading;
        fields.append(heading.use == SubjectUse::Marks
                          ? dialog.addLine(asFieldLabel(heading.name), fieldText(heading.maximum))
                          : nullptr);
    }
    dialog.run([&]() -> Result<Edit> {
        QList<OptionalDecimal> maxima;
        for (int index = 0; index < panels.size(); ++index) {
            const QLineEdit *own = fields.value(index);
            const auto most = numberIn(own != nullptr && !own->text().trimmed().isEmpty() ? *own : *forAll);
            if (!most)
                return failure(most.error());
            const SubjectHeading &old = panels[index].heading;
            maxima.append(old.use == SubjectUse::Marks && (*most || own != nullptr) ? *most : old.maximum);
        }
        return setMaxima(contest, maxima);
    });
}

void askJudges(QWidget *parent, Document &document)
{
    const MarkContest contest(document.contest());
    const QStringList judges = judgesOf(contest.subjects());
    EditDialog dialog(parent, document, Tr::tr("Change Judges"));
    const QPlainTextEdit *names =
        dialog.addLines(Tr::tr("Judges"), judges.join(u'\n'), Tr::tr("One name a line"));
    dialog.addNote(judges.isEmpty() ? Tr::tr("Each judge gets a column for each subject. The marks that are "
                                             "here become the first judge's.")
                                    : Tr::tr("Write over a name to rename that judge."));
    dialog.run([&] { return setJudges(contest, names->toPlainText().split(u'\n')); });
}

void askCorrection(QWidget *parent, Document &document, int row, int column)
{
    const MarkContest contest(document.contest());
    const Subject &subject = contest.subjects()[column];
    EditDialog dialog(parent, document, Tr::tr("Correct a Mark"));
    dialog.addNote(Tr::tr("%1, %2").arg(contest.entrants.name(row), subject.heading.title()));
    QLineEdit *mark = dialog.addLine(Tr::tr("Mark"), markText(subject.marks[row], Spelling::Local));
    const QLineEdit *reason =
        dialog.addLine(Tr::tr("Reason"), {}, Tr::tr("For the history; it is never published"));
    mark->selectAll();
    dialog.run([&] { return typeMark(contest, row, column, mark->text(), reason->text()); });
}

} // namespace podium
