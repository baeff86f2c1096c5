#include "ui/dialogs/drawdialogs.h"

#include "core/base/tr.h"
#include "core/competition/grouprows.h"
#include "core/editing/tieedits.h"
#include "core/explain/plansummary.h"
#include "core/rules/terms.h"
#include "core/schedule/seeding.h"
#include "core/stages/drawfilling.h"
#include "core/stages/stagerulings.h"
#include "ui/common/formdialog.h"
#include "ui/common/theme.h"
#include "ui/standings/bracketview.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QTableView>

namespace podium {
namespace {

QPushButton *addPlainButton(QBoxLayout &row, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setAutoDefault(false);
    row.addWidget(button);
    return button;
}

// A row for each entrant who can be ticked, with the entrant's own row as its data.
QStandardItemModel *presenceModel(const Contest &contest, QObject *parent)
{
    auto *model = new QStandardItemModel(parent);
    model->setHorizontalHeaderLabels(
        {Tr::tr("Here"), detailHeading(Detail::Club, contest.rules().sport), Tr::tr("Exempt")});
    const bool isFree = contest.before.isEmpty() || contest.stage.intake.byHand;
    for (int row = 0; row < contest.entrants.size(); ++row) {
        const Presence presence = contest.entry(row).presence;
        if (!isFree && presence == Presence::Out)
            continue;
        const QList<QStandardItem *> items = {
            new QStandardItem(contest.entrants.name(row)),
            new QStandardItem(contest.entrants.column(Detail::Club).at(row)), new QStandardItem};
        items[0]->setData(row);
        items[0]->setCheckable(isFree);
        items[0]->setCheckState(presence == Presence::Out ? Qt::Unchecked : Qt::Checked);
        items[2]->setCheckable(true);
        items[2]->setCheckState(presence == Presence::Exempt ? Qt::Checked : Qt::Unchecked);
        model->appendRow(items);
    }
    return model;
}

QList<Presence> presencesIn(const QStandardItemModel &model, int entrants)
{
    QList<Presence> presences(entrants, Presence::Out);
    for (int row = 0; row < model.rowCount(); ++row) {
        if (model.item(row, 0)->checkState() == Qt::Checked)
            presences[model.item(row, 0)->data().toInt()] =
                model.item(row, 2)->checkState() == Qt::Checked ? Presence::Exempt : Presence::In;
    }
    return presences;
}

QString groupsInLines(const MatchContest &league)
{
    const QList<GroupRows> rows = rowsByGroup(league);
    QStringList lines;
    for (const GroupId group : league.groupsInUse()) {
        lines.append(groupTitle(league, group));
        for (const int row : rows[group.value].members)
            lines.append("    " + league.entrants.name(row));
    }
    return lines.join(u'\n');
}

} // namespace

void askCheckIn(QWidget *parent, Document &document)
{
    const Contest contest = document.contest();
    const bool drawsGroups = contest.is<MatchContest>() && !contest.stage.hasResults();
    FormDialog dialog(parent, Tr::tr("Check In"));
    QStandardItemModel *model = presenceModel(contest, &dialog);
    auto *list = new QTableView;
    list->setAccessibleName(Tr::tr("Entrants"));
    list->setModel(model);
    styleTable(*list);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setTabKeyNavigation(false);
    list->verticalHeader()->hide();
    list->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->setColumnHidden(1, contest.entrants.column(Detail::Club).isBlank());
    list->setColumnHidden(2, contest.after.isEmpty());
    auto *drawn = new QPlainTextEdit;
    drawn->setAccessibleName(Tr::tr("The draw"));
    drawn->setReadOnly(true);
    auto *halves = new QHBoxLayout;
    halves->addWidget(list, 3);
    halves->addWidget(drawn, 2);
    drawn->setVisible(drawsGroups || (contest.is<MatchContest>() && !contest.groupsInUse().isEmpty()));
    static_cast<QBoxLayout *>(dialog.layout())->insertLayout(0, halves, 100);

    auto *buttons = new QHBoxLayout;
    for (const auto &[text, state] :
         {std::pair(Tr::tr("Tick All"), Qt::Checked), std::pair(Tr::tr("Untick All"), Qt::Unchecked)}) {
        QObject::connect(
            addPlainButton(*buttons, text), &QPushButton::clicked, &dialog, [model, &dialog, ticked = state] {
                for (int row = 0; row < model->rowCount(); ++row) {
                    if (const QSignalBlocker blocker(model); model->item(row)->isCheckable())
                        model->item(row)->setCheckState(ticked);
                }
                emit model->dataChanged(model->index(0, 0), model->index(model->rowCount() - 1, 0));
                dialog.fieldChanged();
            });
    }
    buttons->addStretch();
    dialog.form()->addRow(buttons);
    const auto inUse = static_cast<int>(contest.groupsInUse().size());
    QSpinBox *groups = dialog.addNumber(Tr::tr("Groups or pools"), contest.rules().acrossGroups ? 0 : inUse,
                                        0, 1'000, Tr::tr("Automatic"));
    dialog.form()->setRowVisible(groups, drawsGroups);
    QObject::connect(model, &QStandardItemModel::itemChanged, &dialog, &FormDialog::fieldChanged);

    Edit edit;
    dialog.setReview([&] {
        return checkIn(contest, presencesIn(*model, contest.entrants.size()), groups->value())
            .map([&](const Edit &made) {
                const Contest result = edited(contest, edit = made);
                drawn->setPlainText(result.is<MatchContest>() ? groupsInLines(MatchContest(result))
                                                              : QString());
                return stageSummary(result.is<KnockoutContest>()
                                        ? edited(result, fillDraw(KnockoutContest(result)))
                                        : result);
            });
    });
    dialog.resize(dialog.fontMetrics().height() * QSize(40, 32));
    list->setFocus();
    if (dialog.exec() == QDialog::Accepted)
        document.submit(dialog.windowTitle(), edit);
}

void askDraw(QWidget *parent, Document &document)
{
    const KnockoutContest contest(document.contest());
    const QList<Origin> seeds = seedsOf(contest);
    FormDialog dialog(parent, Tr::tr("Draw the Bracket"), Tr::tr("Make This Draw"));
    auto *view = new BracketView;
    static_cast<QBoxLayout *>(dialog.layout())->insertWidget(0, view, 100);
    dialog.addNote(Tr::tr("Click two entrants to let them change places."));
    auto *buttons = new QHBoxLayout;
    const QPushButton *bySeed = addPlainButton(*buttons, Tr::tr("By Seed"));
    const QPushButton *byLot = addPlainButton(*buttons, Tr::tr("By Lot"));
    buttons->addStretch();
    dialog.form()->addRow(buttons);
    const QSpinBox *kept = dialog.addNumber(Tr::tr("Seeds kept out of the lot"), 0, 0,
                                            static_cast<int>(seeds.size()), Tr::tr("None"));

    Bracket shown;
    int firstLine = -1;
    const auto show = [&](const Knockout &knockout) {
        const KnockoutContest drawn = edited(contest, setKnockout(contest, knockout));
        shown = bracketOf(edited(drawn, fillDraw(drawn)));
        firstLine = -1;
        view->setBracket(shown);
        view->setLit({});
        dialog.fieldChanged();
    };
    const auto showLines = [&](DrawKind kind, const QList<DrawLine> &lines) {
        Knockout knockout = contest.play();
        knockout.draw = contest.stage.intake.byHand ? DrawKind::Given : kind;
        knockout.lines = lines;
        show(knockout);
    };
    QObject::connect(bySeed, &QPushButton::clicked, &dialog,
                     [&] { showLines(DrawKind::Seeded, seededLines(seeds, contest.play().format)); });
    QObject::connect(byLot, &QPushButton::clicked, &dialog, [&] {
        showLines(DrawKind::Given, drawnByLot(seeds, kept->value(), QRandomGenerator::global()->generate(),
                                              contest.play().format));
    });
    QObject::connect(view, &BracketView::clicked, &dialog, [&](int tie, int side, EntrantId entrant) {
        const Feed source = tie < 0 ? Feed{Feed::From::Winner} : shown.ties[tie].sides.at(side).source;
        if (source.from == Feed::From::Line && firstLine >= 0) {
            show(withLinesSwapped(shown.contest.play(), firstLine, source.index));
        } else {
            firstLine = source.from == Feed::From::Line ? source.index : -1;
            view->setLit(firstLine >= 0 ? entrant : EntrantId());
        }
    });
    show(contest.play());
    dialog.setReview([&]() -> Result<QString> {
        const auto aside = static_cast<int>(shown.setAside.size());
        return aside == 0 ? QString() : Tr::tr("%n later result(s) are set aside.", nullptr, aside);
    });
    dialog.resize(dialog.fontMetrics().height() * QSize(48, 36));
    if (dialog.exec() == QDialog::Accepted)
        document.submit(dialog.windowTitle(), setKnockout(contest, shown.contest.play()));
}

} // namespace podium
