#include "ui/window/commandsearch.h"

#include "core/base/tr.h"
#include "core/text/names.h"
#include "ui/common/theme.h"
#include "ui/window/commands.h"

#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace podium {
namespace {

class CommandSearch : public QDialog
{
public:
    CommandSearch(QMenuBar &bar, const QList<QAction *> &shortened);

    QAction *chosen() const { return m_actions.value(m_list->currentItem()); }
    void accept() override
    {
        if (chosen() != nullptr)
            QDialog::accept();
    }

protected:
    // The keyboard stays in the text field, and the list gets the keys that it has no use for.
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            accept();
        } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            step(event->key() == Qt::Key_Down ? 1 : -1);
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    void list(const QMenu &menu, const QString &path);
    void narrow(const QString &typed);
    void step(int by);

    QList<QAction *> m_shortened;
    QTreeWidget *m_list = new QTreeWidget;
    QLabel *m_nothing = plainLabel(Tr::tr("No command has these words."));
    QHash<const QTreeWidgetItem *, QAction *> m_actions;
};

CommandSearch::CommandSearch(QMenuBar &bar, const QList<QAction *> &shortened)
    : QDialog(bar.window())
    , m_shortened(shortened)
{
    setWindowTitle(Tr::tr("Find a Command"));
    auto *words = new QLineEdit;
    words->setAccessibleName(windowTitle());
    words->setPlaceholderText(Tr::tr("Type what you want to do"));
    m_list->setAccessibleName(Tr::tr("Command"));
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const QAction *title : bar.actions()) {
        if (title->isVisible())
            list(*title->menu(), plainItemText(title->text()));
    }
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(words);
    layout->addWidget(m_list);
    layout->addWidget(m_nothing);
    connect(words, &QLineEdit::textChanged, this, &CommandSearch::narrow);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandSearch::accept);
    narrow({});
    resize(fontMetrics().height() * QSize(40, 22));
}

void CommandSearch::list(const QMenu &menu, const QString &path)
{
    for (QAction *action : menu.actions()) {
        if (!action->isVisible() || action->isSeparator() || m_actions.key(action) != nullptr)
            continue;
        if (const QMenu *inner = action->menu()) {
            list(*inner, path + " > " + plainItemText(inner->title()));
            continue;
        }
        // Its further words show why it was found.
        const QString name =
            m_shortened.contains(action) ? action->iconText() : plainItemText(action->text());
        auto *item = new QTreeWidgetItem(
            m_list, {action->whatsThis().isEmpty() ? name : Tr::tr("%1 (%2)").arg(name, action->whatsThis()),
                     path, action->shortcut().toString(QKeySequence::NativeText)});
        item->setDisabled(!action->isEnabled());
        item->setSizeHint(0, {0, fontMetrics().height() * 3 / 2});
        for (const int column : {1, 2})
            item->setForeground(column, faintInk(palette()));
        m_actions.insert(item, action);
    }
}

// A command that has the words in its own name is chosen before one that only has them in its menu's.
void CommandSearch::narrow(const QString &typed)
{
    const auto fits = [words = typed.split(u' ')](const QString &text) {
        return std::ranges::all_of(
            words, [&](const QString &word) { return looseKey(text).contains(looseKey(word)); });
    };
    QTreeWidgetItem *best = nullptr;
    bool isAnyShown = false;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem *item = m_list->topLevelItem(row);
        item->setHidden(!fits(item->text(0) + item->text(1)));
        isAnyShown = isAnyShown || !item->isHidden();
        if (!item->isHidden() && !item->isDisabled()
            && (best == nullptr || (fits(item->text(0)) && !fits(best->text(0)))))
            best = item;
    }
    m_list->setCurrentItem(best);
    m_nothing->setVisible(!isAnyShown);
}

void CommandSearch::step(int by)
{
    for (int row = m_list->currentIndex().row() + by; row >= 0 && row < m_list->topLevelItemCount();
         row += by) {
        if (QTreeWidgetItem *item = m_list->topLevelItem(row); !item->isHidden() && !item->isDisabled()) {
            m_list->setCurrentItem(item);
            return;
        }
    }
}

} // namespace

QAction *askWhichCommand(QMenuBar &bar, const QList<QAction *> &shortened)
{
    CommandSearch dialog(bar, shortened);
    return dialog.exec() == QDialog::Accepted ? dialog.chosen() : nullptr;
}

} // namespace podium
