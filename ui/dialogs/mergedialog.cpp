#include "ui/dialogs/mergedialog.h"

#include "core/base/tr.h"
#include "core/editing/filemerge.h"
#include "core/explain/impact.h"
#include "core/rules/terms.h"
#include "ui/common/backgroundjob.h"
#include "ui/common/celldelegate.h"
#include "ui/common/theme.h"
#include "ui/dialogs/editdialog.h"
#include "ui/dialogs/importdialog.h"
#include "ui/dialogs/mergequestionsview.h"
#include "ui/models/mergelinesmodel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>

namespace podium {
namespace {

int heightForRows(const QTableView &view, int rows)
{
    return view.horizontalHeader()->sizeHint().height() + (rows * view.verticalHeader()->defaultSectionSize())
           + (2 * view.frameWidth());
}

// An event that is taken whole is not merged result by result, so what changes in it is found by comparing.
FileMerge withLinesOfTakenEvents(FileMerge merge, const Competition &competition)
{
    for (const Step &step : std::as_const(merge.revision)) {
        const auto *taken = std::get_if<InsertEvent>(&step);
        for (const StageRef stage :
             taken == nullptr ? QList<StageRef>() : competition.stages(taken->event.id)) {
            const auto difference = differenceBetween(
                competition.contest(stage), contestOf(taken->event, stage.stage).value_or(Contest()), false);
            for (const ResultChange &change :
                 difference.value_or(Difference()).results.mid(0, MergeTally::mostListed))
                (change.from.isEmpty() ? merge.additions : merge.changes)
                    .append({competition.label(stage.event), change.what, {}, change.from, change.to});
        }
    }
    return merge;
}

// What the file asks, above what it would change. Each answer works the merge out again.
class MergeDialog : public EditDialog
{
public:
    MergeDialog(QWidget *parent, Document &document, const Import &import, const QString &fileName);
    MergeAnswer ask();

private:
    void chooseEvent();
    QLayout *makeHeading();
    void addBody();
    void addOtherWays();
    // False if it was cancelled.
    bool compare();
    void showMerge(const FileMerge &merge);
    void showLines(const FileMerge &merge);
    void showNotes(const FileMerge &merge);
    Result<Revision> revision() const;

    const Import &m_import;
    MergeOptions m_options;
    EventId m_into;
    Result<FileMerge> m_merge;
    MergeAnswer m_otherwise = MergeAnswer::Cancelled;

    MergeQuestionsModel *m_questions = new MergeQuestionsModel(this);
    MergeLinesModel *m_lines = new MergeLinesModel(this);
    QLabel *m_summary = plainLabel();
    QPushButton *m_acceptAll = new QPushButton;
    MergeQuestionsView *m_questionsView = new MergeQuestionsView(*m_questions, document().competition());
    QCheckBox *m_addUnknown =
        new QCheckBox(Tr::tr("Add the names that are like nobody's, with their results"));
    QTableView *m_linesView = new QTableView;
    QLabel *m_waiting = plainLabel(Tr::tr("What changes is listed here as you answer."));
    QPlainTextEdit *m_notes = new QPlainTextEdit;
};

MergeDialog::MergeDialog(QWidget *parent, Document &document, const Import &import, const QString &fileName)
    : EditDialog(parent, document, Tr::tr("Import", "a window's title"), Tr::tr("Import"))
    , m_import(import)
    , m_options{.kind = import.isPodiumFile ? FileKind::Saved : FileKind::Results,
                .fileName = fileName,
                .stage = document.stage().stage}
{
    chooseEvent();
    addBody();
    addOtherWays();
    connect(m_questions, &MergeQuestionsModel::choicesChanged, this, &MergeDialog::compare);
    connect(m_acceptAll, &QPushButton::clicked, m_questions, &MergeQuestionsModel::acceptSuggestions);
    connect(m_addUnknown, &QCheckBox::clicked, this, [this](bool adds) {
        m_options.addUnknown = adds;
        compare();
    });
}

// A file that names no event is for the one on the desk.
void MergeDialog::chooseEvent()
{
    const Competition &competition = document().competition();
    m_into = likelyEventFor(competition, m_import.competition, m_options.kind);
    if (m_into)
        document().showStage(competition.stages(m_into).first());
    else if (m_import.competition.events.last().name.isEmpty())
        m_into = document().stage().event;
}

QLayout *MergeDialog::makeHeading()
{
    QString source = m_options.fileName;
    if (m_import.isTable())
        source = Tr::tr("%1: %2").arg(source, readingSummary(m_import));
    if (m_into && document().competition().events.size() > 1)
        source += u'\n' + Tr::tr("Into the event %1:").arg(document().competition().label(m_into));
    m_summary->setObjectName("mergeSummary");
    m_summary->setFont(scaledFont(font(), 1.25, true));
    m_acceptAll->setObjectName("acceptSuggestions");
    m_acceptAll->setAutoDefault(false);

    auto *words = new QVBoxLayout;
    words->addWidget(plainLabel(source));
    words->addWidget(m_summary);
    auto *heading = new QHBoxLayout;
    heading->addLayout(words, 1);
    heading->addWidget(m_acceptAll, 0, Qt::AlignBottom);
    return heading;
}

void MergeDialog::addBody()
{
    m_linesView->setAccessibleName(Tr::tr("Results"));
    m_linesView->setModel(m_lines);
    m_linesView->setItemDelegate(new CellDelegate(m_linesView));
    styleTable(*m_linesView);
    m_linesView->setShowGrid(false);
    m_linesView->setAlternatingRowColors(true);
    m_linesView->setSelectionMode(QAbstractItemView::NoSelection);
    m_linesView->setTabKeyNavigation(false);
    m_linesView->verticalHeader()->hide();
    m_linesView->horizontalHeader()->setStretchLastSection(true);
    m_linesView->setMinimumHeight(heightForRows(*m_linesView, 3));
    m_waiting->setAlignment(Qt::AlignCenter);
    m_waiting->setEnabled(false);
    (new QVBoxLayout(m_linesView->viewport()))->addWidget(m_waiting);
    m_notes->setAccessibleName(Tr::tr("Details"));
    m_notes->setReadOnly(true);
    m_notes->setFrameShape(QFrame::NoFrame);
    m_notes->viewport()->setAutoFillBackground(false);
    m_notes->document()->setDocumentMargin(0);
    m_notes->setFocusPolicy(Qt::ClickFocus);

    auto *body = new QVBoxLayout;
    body->addLayout(makeHeading());
    body->addWidget(m_questionsView, 3);
    body->addWidget(m_addUnknown);
    body->addWidget(m_linesView, 2);
    body->addWidget(m_notes);
    body->addStretch();
    // A form would give each table only the height that it asks for.
    auto *whole = qobject_cast<QBoxLayout *>(layout());
    whole->setStretchFactor(form(), 0);
    whole->insertLayout(0, body, 1);
    for (QWidget *part :
         std::to_array<QWidget *>({m_acceptAll, m_questionsView, m_addUnknown, m_linesView, m_notes}))
        part->hide();
}

void MergeDialog::addOtherWays()
{
    for (const auto &[text, answer] : {std::pair(Tr::tr("Read Differently…"), MergeAnswer::ReadDifferently),
                                       std::pair(Tr::tr("As a New Event…"), MergeAnswer::AsNewEvent),
                                       std::pair(Tr::tr("Open by Itself"), MergeAnswer::OpenByItself)}) {
        QPushButton *button = buttons()->addButton(text, QDialogButtonBox::ActionRole);
        button->setAutoDefault(false);
        button->setEnabled(answer == MergeAnswer::AsNewEvent
                               ? m_import.competition.events.size() == 1
                               : !m_import.isPodiumFile || answer == MergeAnswer::OpenByItself);
        connect(button, &QPushButton::clicked, this, [this, chosen = answer] {
            m_otherwise = chosen;
            reject();
        });
    }
}

bool MergeDialog::compare()
{
    m_options.choices = m_questions->choices();
    const auto compared = calculateInBackground(
        isVisible() ? this : parentWidget(), Tr::tr("Comparing…"),
        [competition = document().competition(), incoming = m_import.competition, into = m_into,
         options = m_options] {
            return mergeFile(competition, incoming, into, options).map([&](const FileMerge &made) {
                return withLinesOfTakenEvents(made, competition);
            });
        });
    m_merge = compared.value_or(failure(Tr::tr("cancelled")));
    // If an answer is what failed, its question must stay there to be answered again.
    if (m_merge)
        showMerge(*m_merge);
    fieldChanged();
    return compared.has_value();
}

void MergeDialog::showMerge(const FileMerge &merge)
{
    m_summary->setText(capitalised(mergeSummary(merge)));
    m_questions->setQuestions(merge.questions);
    m_questionsView->setVisible(m_questions->rowCount() > 0);
    m_questionsView->setMinimumHeight(heightForRows(*m_questionsView, std::min(m_questions->rowCount(), 3)));
    m_questionsView->setMaximumHeight(heightForRows(*m_questionsView, m_questions->rowCount()));
    m_questionsView->showNextOpen();
    m_acceptAll->setText(Tr::tr("Accept %n Suggestion(s)", nullptr, m_questions->suggestionCount()));
    m_acceptAll->setVisible(m_questions->suggestionCount() > 0);

    QList<MergeQuestion> strangers = merge.questions;
    strangers.removeIf([](const MergeQuestion &question) {
        return question.topic != MergeTopic::Name || !question.isRoutine
               || question.chosen.action == MergeAction::Into;
    });
    m_addUnknown->setVisible(strangers.size() > 1);
    m_addUnknown->setChecked(
        m_options.addUnknown.value_or(strangers.value(0).chosen.action == MergeAction::Add));

    showLines(merge);
    showNotes(merge);
}

void MergeDialog::showLines(const FileMerge &merge)
{
    m_lines->setMerge(merge);
    const bool isWaiting = m_lines->rowCount() == 0 && m_questions->nextOpen(0) >= 0;
    m_waiting->setVisible(isWaiting);
    m_linesView->setVisible(m_lines->rowCount() > 0 || isWaiting);

    const auto hasSubject = [](const MergeLine &line) { return !line.subject.isEmpty(); };
    m_linesView->setColumnHidden(MergeLinesModel::SubjectColumn,
                                 std::ranges::none_of(merge.changes + merge.additions, hasSubject));
    m_linesView->setColumnHidden(MergeLinesModel::FromColumn, merge.changes.isEmpty());
    m_linesView->resizeColumnsToContents();
    const int line = fontMetrics().height();
    for (const auto &[column, least] :
         {std::pair(MergeLinesModel::KindColumn, 4), std::pair(MergeLinesModel::WhatColumn, 11),
          std::pair(MergeLinesModel::SubjectColumn, 8), std::pair(MergeLinesModel::FromColumn, 4)})
        m_linesView->setColumnWidth(
            column, std::clamp(m_linesView->columnWidth(column) + line, least * line, 20 * line));
}

void MergeDialog::showNotes(const FileMerge &merge)
{
    constexpr qsizetype mostWarnings = 100;
    constexpr qsizetype mostLinesShown = 3;
    QStringList notes;
    for (const Problem &warning : m_import.warnings.mid(0, mostWarnings))
        notes.append(importProblemText(warning));
    for (const QString &remark : merge.remarks)
        notes.append(capitalised(remark));
    if (m_lines->rowCount() < merge.added + merge.changed + merge.fixtures)
        notes.append(Tr::tr("Only the first %n are listed.", nullptr, m_lines->rowCount()));
    m_notes->setPlainText(notes.join(u'\n'));
    m_notes->setVisible(!notes.isEmpty());
    m_notes->setFixedHeight(static_cast<int>(std::min(notes.size() + 1, mostLinesShown))
                            * (fontMetrics().lineSpacing() + 1));
}

Result<Revision> MergeDialog::revision() const
{
    if (!m_merge)
        return failure(m_merge.error());
    if (const auto open = static_cast<int>(m_merge->openQuestions().size()); open > 0)
        return failure(Tr::tr("%n question(s) to answer before importing.", nullptr, open));
    return m_merge->revision;
}

MergeAnswer MergeDialog::ask()
{
    if (!compare())
        return m_otherwise;
    const int line = fontMetrics().height();
    const int rows = m_questions->rowCount() + m_lines->rowCount() + (m_questions->nextOpen(0) >= 0 ? 4 : 0);
    const QSize wanted(
        56 * line, (15 * line) + (std::min(rows, 15) * m_linesView->verticalHeader()->defaultSectionSize()));
    if (rows > 0)
        resize(wanted.boundedTo(screen()->availableSize() - QSize(line, 3 * line)));
    if (m_questions->nextOpen(0) >= 0)
        m_questionsView->setFocus();
    else
        buttons()->button(QDialogButtonBox::Ok)->setFocus();

    if (!runRevision([this] { return revision(); },
                     [this] { return Tr::tr("Import %1").arg(m_options.fileName); }))
        return m_otherwise;
    Publishing publishing = document().official().publishing;
    publishing.privacy = m_merge->privacy;
    document().setPublishing(publishing);
    return MergeAnswer::Merged;
}

} // namespace

MergeAnswer askMerge(QWidget *parent, Document &document, const Import &import, const QString &fileName)
{
    return MergeDialog(parent, document, import, fileName).ask();
}

} // namespace podium
