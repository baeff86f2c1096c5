#include "ui/editors/editorview.h"

#include "core/base/tr.h"
#include "core/rules/terms.h"
#include "ui/common/celldelegate.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace podium {
namespace {

class TypingDelegate : public CellDelegate
{
public:
    using CellDelegate::CellDelegate;

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &,
                          const QModelIndex &index) const override
    {
        auto *editor = new QLineEdit(parent);
        editor->setAccessibleName(index.data(Qt::AccessibleDescriptionRole).toString());
        if (const QVariant alignment = index.data(Qt::TextAlignmentRole); alignment.isValid())
            editor->setAlignment(Qt::Alignment::fromInt(alignment.toInt()));
        if (QStringList names = index.data(CompletionsRole).toStringList(); !names.isEmpty()) {
            names.sort(Qt::CaseInsensitive); // so that a whole name is never completed into a longer one
            auto *completer = new QCompleter(names, editor);
            completer->setCaseSensitivity(Qt::CaseInsensitive);
            completer->setCompletionMode(QCompleter::InlineCompletion);
            editor->setCompleter(completer);
        }
        return editor;
    }
    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        // An update of the table must not wipe out what is being typed.
        if (auto *line = static_cast<QLineEdit *>(editor); !line->isModified())
            line->setText(index.data(Qt::EditRole).toString());
    }
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &) const override
    {
        editor->setGeometry(option.rect);
    }
};

} // namespace

EditorView::EditorView(EditorModel *model, QWidget *parent)
    : QTableView(parent)
    , m_model(model)
    , m_refusal(plainLabel())
{
    model->setParent(this);
    styleTable(*this); // before there are rows to resize
    setModel(model);
    setItemDelegate(new TypingDelegate(this));
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    setContextMenuPolicy(Qt::CustomContextMenu);
    keepPlaceAcrossResets();
    // After undo or Delete there is nothing left to overwrite.
    connect(model, &QAbstractItemModel::dataChanged, this, [this] { m_isAtEnd = false; });

    m_refusal->setParent(this);
    m_refusal->setAccessibleName(Tr::tr("Why the entry was refused"));
    m_refusal->setStyleSheet("background: #B3261E; color: white; border-radius: 4px; padding: 6px");
    m_refusal->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_refusal->hide();
    // The model does not announce its row headers, since that would cost time for each of a million rows.
    connect(model, &QAbstractItemModel::dataChanged, verticalHeader()->viewport(),
            qOverload<>(&QWidget::update));
}

void EditorView::keepPlaceAcrossResets()
{
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this, [this] {
        m_cellBeforeReset = {currentIndex().column(), currentIndex().row()};
        m_scrollBeforeReset = verticalScrollBar()->value();
        m_editor.clear();
        m_isRefused = false;
        m_refusal->hide();
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        const QModelIndex same = m_model->index(std::min(m_cellBeforeReset.y(), m_model->rowCount() - 1),
                                                std::min(m_cellBeforeReset.x(), m_model->columnCount() - 1));
        setCurrentIndex(same.isValid() ? same : m_model->firstMissing());
        verticalScrollBar()->setValue(m_scrollBeforeReset);
    });
}

bool EditorView::edit(const QModelIndex &index, EditTrigger trigger, QEvent *event)
{
    const bool started = QTableView::edit(index, trigger, event);
    if (auto *editor = qobject_cast<QLineEdit *>(indexWidget(index));
        editor != nullptr && editor != m_editor) {
        m_editor = editor;
        m_editedCell = index;
        editor->installEventFilter(this);
        connect(editor, &QLineEdit::textEdited, m_refusal, &QWidget::hide);
    }
    return started;
}

void EditorView::commitData(QWidget *editor)
{
    if (editor != m_editor || m_isCommitting || !m_editedCell.isValid())
        return;
    const QScopedValueRollback guard(m_isCommitting, true);
    const auto typed = m_model->type(m_editedCell, m_editor->text());
    m_isRefused = !typed;
    refuse(typed, m_editedCell);
    if (typed && m_editedCell.isValid())
        widenFor(m_editedCell);
}

// A number that is cut short would be misread.
void EditorView::widenFor(const QModelIndex &cell)
{
    const int needed = sizeHintForIndex(cell).width();
    if (horizontalHeader()->sectionResizeMode(cell.column()) == QHeaderView::Interactive
        && needed > columnWidth(cell.column()))
        setColumnWidth(cell.column(), std::min(needed, std::max(columnWidth(cell.column()), width() / 2)));
}

void EditorView::closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint)
{
    if (editor == m_editor && m_isRefused && hint != QAbstractItemDelegate::RevertModelCache)
        return;
    if (editor == m_editor) {
        m_editor.clear();
        m_isRefused = false;
        m_refusal->hide();
    }
    // Qt gives the keyboard back only in the active window, and held keys may be typed into another.
    if (!isActiveWindow() && window()->focusWidget() == editor)
        setFocus();
    QTableView::closeEditor(editor, hint);
}

bool EditorView::commitTyping()
{
    if (!m_editor.isNull())
        commitData(m_editor);
    if (!m_editor.isNull())
        closeEditor(m_editor, QAbstractItemDelegate::NoHint);
    if (!m_editor.isNull())
        m_editor->setFocus();
    return m_editor.isNull();
}

// Qt would finish an edit only after the next event, by when a quick typist's next digit has gone astray.
bool EditorView::handleEditorKey(const QKeyEvent &event)
{
    const int key = event.key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!isEnter && key != Qt::Key_Tab && key != Qt::Key_Backtab && key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    if (!commitTyping())
        return true;
    const QModelIndex cell = currentIndex();
    if (isEnter && cell.isValid())
        goTo(m_model->cellAfter(cell));
    else if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
        goTo(moveCursor(key == Qt::Key_Tab ? MoveNext : MovePrevious, {}));
    else
        goTo(moveCursor(key == Qt::Key_Up ? MoveUp : MoveDown, {}));
    m_isAtEnd = currentIndex() == cell && key != Qt::Key_Up && key != Qt::Key_Backtab;
    return true;
}

bool EditorView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_editor && event->type() == QEvent::KeyPress
        && handleEditorKey(*static_cast<QKeyEvent *>(event)))
        return true;
    return QTableView::eventFilter(watched, event);
}

void EditorView::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    m_refusal->setVisible(m_isRefused || (m_isAtEnd && isEnter && !m_refusal->isHidden()));
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        fillSelection({}, Tr::tr("Clear"));
    } else if (isEnter && currentIndex().isValid()) {
        goTo(m_model->cellAfter(currentIndex()));
    } else if (m_isAtEnd && !event->text().isEmpty() && event->text().front().isPrint()) {
        refuse(failure(Tr::tr("That was the last one. To change it, press Esc or click it first.")),
               currentIndex());
    } else {
        m_isAtEnd = m_isAtEnd && event->key() != Qt::Key_Escape && event->key() != Qt::Key_F2;
        if (!event->text().isEmpty() && currentIndex().isValid() && m_editor.isNull()) {
            if (const QModelIndex target = m_model->cellForKey(currentIndex(), event->text().front());
                target != currentIndex())
                goTo(target);
        }
        QTableView::keyPressEvent(event);
    }
}

void EditorView::mousePressEvent(QMouseEvent *event)
{
    // The cursor stays with a refused entry until that is corrected, or given up with Escape.
    m_isAtEnd = false;
    if (commitTyping())
        QTableView::mousePressEvent(event);
}

void EditorView::goTo(const QModelIndex &cell)
{
    if (!cell.isValid())
        return;
    selectionModel()->setCurrentIndex(cell, QItemSelectionModel::ClearAndSelect);
    scrollTo(cell);
}

void EditorView::copy()
{
    if (selectionModel()->hasSelection())
        QApplication::clipboard()->setText(m_model->copy(selectionModel()->selection()));
}

void EditorView::paste()
{
    if (commitTyping())
        refuse(m_model->paste(selectionModel()->selection(), QApplication::clipboard()->text()),
               currentIndex());
}

void EditorView::fillSelection(const QString &text, const QString &label)
{
    if (commitTyping())
        refuse(m_model->fill(selectionModel()->selection(), text, label), currentIndex());
}

QString EditorView::refusal() const
{
    return m_refusal->isHidden() ? QString() : m_refusal->text();
}

void EditorView::refuse(const Result<void> &result, const QModelIndex &cell)
{
    m_refusal->setVisible(!result);
    if (result)
        return;
    m_refusedCell = cell;
    m_refusal->setText(capitalised(result.error().message));
    m_refusal->raise();
    placeRefusal();
}

void EditorView::placeRefusal()
{
    const QRect cell = visualRect(m_refusedCell).translated(viewport()->pos());
    const int wide = std::min(
        {fontMetrics().horizontalAdvance(m_refusal->text()) + 24, fontMetrics().height() * 22, width() - 8});
    const int high = m_refusal->heightForWidth(wide);
    const bool fitsBelow = cell.bottom() + high + 4 < height();
    m_refusal->setGeometry(std::clamp(cell.center().x() - (wide / 2), 4, std::max(4, width() - wide - 4)),
                           fitsBelow ? cell.bottom() + 3 : cell.top() - high - 2, wide, high);
}

void EditorView::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    if (!m_refusal->isHidden())
        placeRefusal();
}

void EditorView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    m_isAtEnd = false;
    m_refusal->setVisible(m_isRefused);
    viewport()->update();
}

void EditorView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    if (m_model->rowCount() == 0 || m_model->columnCount() == 0) {
        painter.setPen(faintInk(palette()));
        painter.drawText(viewport()->rect().adjusted(30, 30, -30, -30), Qt::AlignCenter | Qt::TextWordWrap,
                         m_model->emptyText());
        return;
    }
    const QModelIndex cell = currentIndex();
    const QColor colour = hasFocus() || !m_editor.isNull()
                              ? palette().color(QPalette::Active, QPalette::Highlight)
                              : accent::grey;
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    if (cell.isValid())
        painter.drawRect(visualRect(cell).adjusted(1, 1, -1, -1));
    if (m_showsMirror && cell.isValid() && cell.row() != cell.column()) {
        painter.setPen(QPen(colour, 2, Qt::DotLine));
        painter.drawRect(visualRect(cell.sibling(cell.column(), cell.row())).adjusted(1, 1, -1, -1));
    }
}

void EditorView::changeEvent(QEvent *event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        styleTable(*this);
        emit fontChanged();
    }
}

} // namespace podium
