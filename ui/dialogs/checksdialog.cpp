#include "ui/dialogs/checksdialog.h"

#include "core/base/tr.h"
#include "core/rules/terms.h"
#include "ui/common/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace podium {

std::optional<StageCheck> askWhichCheck(QWidget *parent, const QString &title,
                                        const QList<StageCheck> &checks, const QString &ifNone)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(dialog.fontMetrics().height() * 22);
    auto *layout = new QVBoxLayout(&dialog);
    auto *list = new QListWidget(&dialog);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, &dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (checks.isEmpty()) {
        list->hide();
        layout->addWidget(plainLabel(ifNone, false));
    } else {
        list->setAccessibleName(title);
        list->setWordWrap(true);
        list->setSpacing(3);
        list->setIconSize(dialog.fontMetrics().height() * QSize(1, 1));
        for (const auto &[stage, check] : checks)
            new QListWidgetItem(icon("warning"), capitalised(check.message), list);
        QPushButton *go = buttons->addButton(Tr::tr("Go to It"), QDialogButtonBox::AcceptRole);
        go->setDefault(true);
        QObject::connect(list, &QListWidget::currentRowChanged, go, [&checks, go](int row) {
            go->setText(checks.value(row).check.otherRow >= 0 ? Tr::tr("Merge…") : Tr::tr("Go to It"));
        });
        QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
        QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
        list->setCurrentRow(0);
        layout->addWidget(list);
        dialog.resize(dialog.fontMetrics().height() * QSize(36, 20));
    }
    layout->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted ? std::optional(checks[list->currentRow()]) : std::nullopt;
}

QString ceremonyWarning(const QList<StageCheck> &open)
{
    return open.isEmpty() ? QString()
                          : Tr::tr("Publish > Ready for the Awards? lists %n thing(s) that could still "
                                   "affect an award.",
                                   nullptr, static_cast<int>(open.size()));
}

} // namespace podium
