#include "ui/dialogs/mergequestionsview.h"

#include "core/base/tr.h"
#include "core/editing/entrantedits.h"
#include "core/text/names.h"
#include "ui/common/celldelegate.h"
#include "ui/common/formdialog.h"
#include "ui/common/theme.h"

#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>

#include <numeric>

namespace podium {
namespace {

// An answer has an arrow after it, to show that it opens a menu.
class AnswerDelegate : public CellDelegate
{
public:
    using CellDelegate::CellDelegate;

protected:
    void paintContent(QPainter &painter, const QRect &area, const QStyleOptionViewItem &option,
                      const QModelIndex &index) const override
    {
        const int line = option.fontMetrics.height();
        CellDelegate::paintContent(painter, area.adjusted(0, 0, -line, 0), option, index);
        const qreal half = line / 5.0;
        const QPointF tip(area.right() - (2 * half), area.center().y() + 1 + (half / 2));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(painter.pen().color(), line / 11.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({tip + QPointF(-half, -half), tip, tip + QPointF(half, -half)}));
    }
};

} // namespace

MergeQuestionsView::MergeQuestionsView(MergeQuestionsModel &model, const Competition &competition)
    : m_model(model)
    , m_competition(competition)
{
    setAccessibleName(Tr::tr("Questions"));
    setModel(&model);
    styleTable(*this);
    setItemDelegate(new CellDelegate(this));
    setItemDelegateForColumn(MergeQuestionsModel::AnswerColumn, new AnswerDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(MergeQuestionsModel::ReasonColumn, QHeaderView::Stretch);
    horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 36);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex &index) { offerAnswers(index.row()); });
}

void MergeQuestionsView::showNextOpen()
{
    const int open = m_model.nextOpen(m_lastAnswered);
    const QModelIndex index =
        m_model.index(open < 0 ? m_lastAnswered : open, MergeQuestionsModel::AnswerColumn);
    selectionModel()->setCurrentIndex(index, open >= 0 ? QItemSelectionModel::ClearAndSelect
                                                             | QItemSelectionModel::Rows
                                                       : QItemSelectionModel::Clear);
    scrollTo(index);
}

void MergeQuestionsView::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const int row = currentIndex().row();
    // Enter imports only once the question under the cursor has its answer.
    if (row >= 0 && (event->key() == Qt::Key_Space || (isEnter && m_model.question(row).isOpen())))
        offerAnswers(row);
    else
        QTableView::keyPressEvent(event);
}

void MergeQuestionsView::offerAnswers(int row)
{
    m_lastAnswered = row;
    const MergeQuestion question = m_model.question(row);
    auto *menu = new QMenu(this);
    QAction *suggested = nullptr;
    QAction *afterTargets = nullptr;
    for (const MergeChoice &offer : question.offers) {
        QAction *action = menu->addAction(withoutMnemonics(choiceTitle(question.topic, offer)), this,
                                          [this, row, offer] { m_model.answer(row, offer); });
        if (offer == question.suggestion)
            suggested = action;
        if (offer.action != MergeAction::Into && afterTargets == nullptr)
            afterTargets = action;
    }
    const auto offerOther = [&](const QString &title, const std::function<void()> &ask) {
        menu->insertAction(afterTargets, menu->addAction(title, this, ask));
        menu->insertSeparator(afterTargets);
    };
    if (question.topic == MergeTopic::Name)
        offerOther(Tr::tr("Another Entrant…"), [this, row] { askForEntrant(row); });
    if (question.topic == MergeTopic::Column)
        offerOther(Tr::tr("Another Subject…"),
                   [this, row] { askForText(row, Tr::tr("Another Subject"), Tr::tr("Subject")); });
    if (question.topic == MergeTopic::Judge)
        offerOther(Tr::tr("Another Judge…"),
                   [this, row] { askForText(row, Tr::tr("Another Judge"), Tr::tr("Judge")); });
    if (question.topic == MergeTopic::Weight)
        offerOther(Tr::tr("Another Weight…"),
                   [this, row] { askForText(row, Tr::tr("Another Weight"), Tr::tr("Weight")); });

    const QRect cell = visualRect(m_model.index(row, MergeQuestionsModel::AnswerColumn));
    menu->setMinimumWidth(cell.width());
    menu->setDefaultAction(suggested);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(viewport()->mapToGlobal(cell.bottomLeft()));
    menu->setActiveAction(suggested);
}

void MergeQuestionsView::askForEntrant(int row)
{
    constexpr int mostCompleted = 20'000;
    const MergeQuestion question = m_model.question(row);
    const Entrants entrants = m_competition.event(question.into).entrants;
    QList<int> listed(entrants.size() <= mostCompleted ? entrants.size() : 0);
    std::iota(listed.begin(), listed.end(), 0);

    FormDialog dialog(this, Tr::tr("Another Entrant"));
    dialog.addNote(Tr::tr("Who is %1?").arg(quoted(question.text)));
    QLineEdit *name = dialog.addLine(Tr::tr("Name or ID"));
    auto *completer = new QCompleter(referencesTo(entrants, listed), name);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    name->setCompleter(completer);
    MergeChoice choice{MergeAction::Into};
    dialog.setReview([&]() -> Result<QString> {
        if (name->text().trimmed().isEmpty())
            return failure(Tr::tr("choose an entrant"));
        return findEntrantByScript(entrants, name->text()).map([&](int found) {
            choice.target = referencesTo(entrants, {found}).first();
            choice.entrant = entrants.id(found);
            return choiceTitle(MergeTopic::Name, choice);
        });
    });
    if (dialog.exec() == QDialog::Accepted)
        m_model.answer(row, choice);
}

void MergeQuestionsView::askForText(int row, const QString &title, const QString &label)
{
    FormDialog dialog(this, title);
    const QLineEdit *field = dialog.addLine(label);
    if (dialog.exec() == QDialog::Accepted && !tidyName(field->text()).isEmpty())
        m_model.answer(row, {MergeAction::Into, tidyName(field->text())});
}

} // namespace podium
