#include "ui/dialogs/entrantdialogs.h"

#include "core/base/tr.h"
#include "core/editing/entrantedits.h"
#include "core/editing/entrantmerge.h"
#include "core/editing/rulings.h"
#include "core/explain/ceremony.h"
#include "core/ranking/notes.h"
#include "core/ranking/rank.h"
#include "core/rules/terms.h"
#include "core/schedule/fixtures.h"
#include "core/text/localnumber.h"
#include "ui/common/backgroundjob.h"
#include "ui/common/listeditor.h"
#include "ui/common/messages.h"
#include "ui/dialogs/editdialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace podium {

namespace {

QString adjustmentText(const QString &name, const QString &points, const QString &reason)
{
    return Tr::tr("%1: points adjusted by %2").arg(name, points)
           + (reason.isEmpty() ? QString() : " — " + reason);
}

} // namespace

void askAddEntrants(QWidget *parent, Document &document)
{
    const Contest &contest = document.contest();
    EditDialog dialog(parent, document, entrantTerms(contest.rules().sport).add, Tr::tr("Add"));
    const QPlainTextEdit *names =
        dialog.addLines(Tr::tr("Names"), {}, Tr::tr("One a line. Ctrl+Enter adds them."));
    const QList<GroupId> groups = contest.groupsInUse();
    QStringList titles = {contest.is<MarkContest>() ? Tr::tr("No group") : Tr::tr("The smallest")};
    for (const GroupId group : groups)
        titles.append(groupTitle(contest, group));

    const QComboBox *group =
        groups.isEmpty() ? nullptr : dialog.addChoice(groupHeading(contest.rules().sport), titles);
    if (const auto league = contest.as<MatchContest>(); league && hasFullFixtureList(*league))
        dialog.addNote(contest.rules().sport.usesBoutOrder
                           ? Tr::tr("They get their bouts too. Every result stays as it is.")
                           : Tr::tr("They get their fixtures too. Every result stays as it is."));
    dialog.run(
        [&] {
            const auto chosen = group == nullptr || group->currentIndex() == 0
                                    ? std::nullopt
                                    : std::optional(groups[group->currentIndex() - 1]);
            return parseEntrants(names->toPlainText()).and_then([&](const QList<Entrant> &entrants) {
                return addLateEntrants(contest, entrants, chosen);
            });
        },
        [&] {
            QStringList added;
            for (const Entrant &entrant : parseEntrants(names->toPlainText()).value_or(QList<Entrant>()))
                added.append(entrant[Detail::Name]);
            return Tr::tr("%1: %2").arg(dialog.windowTitle(), listInWords(added.mid(0, 6), added.size()));
        });
}

void askWithdrawal(QWidget *parent, Document &document, int row)
{
    const Contest &contest = document.contest();
    EditDialog dialog(parent, document, Tr::tr("Withdraw or Reinstate"));
    const QComboBox *who = dialog.addEntrant(Tr::tr("Entrant"), row);
    Options<Withdrawal> options = {{Tr::tr("Takes part"), Withdrawal::None},
                                   {Tr::tr("Withdrawn: annul all results"), Withdrawal::Annul}};
    if (contest.is<MatchContest>())
        options += Options<Withdrawal>{
            {Tr::tr("Withdrawn: keep results so far, cancel the rest"), Withdrawal::Keep},
            {Tr::tr("Withdrawn: keep results so far, forfeit the rest"), Withdrawal::Forfeit}};
    if (contest.is<KnockoutContest>())
        options = {options.first(),
                   {Tr::tr("Withdrawn: keeps the place reached"), Withdrawal::Forfeit},
                   {Tr::tr("Excluded: takes no place"), Withdrawal::Annul}};
    const Choice<Withdrawal> status = dialog.addOptions(Tr::tr("Status"), options);
    // It offers the opposite of how the chosen entrant stands.
    const auto offerChange = [&] {
        const auto chosen = dialog.entrantIn(*who);
        const bool isOut = chosen && contest.entry(*chosen).withdrawal != Withdrawal::None;
        if (isOut || status.value() == Withdrawal::None)
            status.setValue(options[isOut ? 0 : 1].second);
    };
    QObject::connect(who, &QComboBox::currentTextChanged, &dialog, offerChange);
    offerChange();
    dialog.addNote(Tr::tr("No result is deleted, and this can be reversed here at any time."));
    dialog.run(
        [&] {
            return dialog.entrantIn(*who).map(
                [&](int chosen) { return setWithdrawal(contest, chosen, status.value()); });
        },
        [&] { return Tr::tr("%1: %2").arg(who->currentText(), status.box->currentText()); });
}

void askGuest(QWidget *parent, Document &document, int row)
{
    const Contest &contest = document.contest();
    EditDialog dialog(parent, document, Tr::tr("Guest Without a Place"));
    const QComboBox *who = dialog.addEntrant(Tr::tr("Entrant"), row);
    QComboBox *status = dialog.addChoice(Tr::tr("Status"), {Tr::tr("Guest"), Tr::tr("Official entrant")});
    const auto offerChange = [&] {
        const auto chosen = dialog.entrantIn(*who);
        status->setCurrentIndex(chosen && contest.entry(*chosen).guest ? 1 : 0);
    };
    QObject::connect(who, &QComboBox::currentTextChanged, &dialog, offerChange);
    offerChange();
    dialog.addNote(Tr::tr("A guest is listed last, with no place and no award."));
    dialog.run(
        [&] {
            return dialog.entrantIn(*who).map(
                [&](int chosen) { return setGuest(contest, chosen, status->currentIndex() == 0); });
        },
        [&] { return Tr::tr("%1: %2").arg(who->currentText(), status->currentText()); });
}

void askAdjustment(QWidget *parent, Document &document, int row)
{
    const Contest &contest = document.contest();
    EditDialog dialog(parent, document, Tr::tr("Deduct or Add Points"));
    const QComboBox *who = dialog.addEntrant(Tr::tr("Entrant"), row);
    const QLineEdit *points = dialog.addLine(Tr::tr("Points"), {}, Tr::tr("-3 deducts three"));
    const QLineEdit *reason = dialog.addLine(Tr::tr("Reason"), {}, Tr::tr("Printed as a footnote"));

    dialog.run(
        [&] {
            return dialog.entrantIn(*who).and_then([&](int chosen) {
                return numberIn(*points).and_then([&](OptionalDecimal number) -> Result<Edit> {
                    if (number.valueOr({}) == Decimal())
                        return Edit();
                    return adjustPoints(contest, {contest.entrants.id(chosen), *number, reason->text()});
                });
            });
        },
        [&] { return adjustmentText(who->currentText(), points->text(), reason->text().simplified()); });
}

void askAwardOverride(QWidget *parent, Document &document, int row)
{
    const Contest &contest = document.contest();
    EditDialog dialog(parent, document, Tr::tr("Override an Award"));
    const QComboBox *who = dialog.addEntrant(Tr::tr("Entrant"), row);
    const QString byRules = Tr::tr("As the rules say");
    const QString none = Tr::tr("No award");
    QStringList choices = {byRules, none};
    for (const Award &award : contest.rules().awards)
        choices.append(award.name);
    QComboBox *award = dialog.addChoice(Tr::tr("Award"), choices);
    award->setEditable(true);
    dialog.run(
        [&] {
            return dialog.entrantIn(*who).and_then([&](int chosen) -> Result<Edit> {
                const QString name = award->currentText();
                if (name != byRules && !contest.entry(chosen).takesPlace())
                    return failure(Tr::tr("one who takes no place takes no award"));
                return overrideAward(contest, chosen,
                                     name == byRules ? std::nullopt
                                                     : std::optional(name == none ? QString() : name));
            });
        },
        [&] { return Tr::tr("%1: %2").arg(who->currentText(), award->currentText()); });
}

void askMergeEntrants(QWidget *parent, Document &document, int keptRow, int droppedRow)
{
    EditDialog dialog(parent, document, Tr::tr("Merge Two Spellings of a Name"), Tr::tr("Merge"));
    dialog.addNote(Tr::tr("For one entrant under two spellings. The results of both are kept."));
    if (document.contest().is<MatchContest>())
        dialog.addNote(Tr::tr("A fixture that would then be there twice is removed."));
    const QComboBox *kept = dialog.addEntrant(Tr::tr("Name to keep"), keptRow);
    const QComboBox *dropped = dialog.addEntrant(Tr::tr("Other spelling"), droppedRow);
    dialog.runRevision(
        [&]() -> Result<Revision> {
            const auto one = dialog.entrantIn(*kept);
            const auto other = dialog.entrantIn(*dropped);
            if (!one || !other)
                return failure((one ? other : one).error());
            return mergeEntrants(document.competition(), document.stage(), *one, *other);
        },
        [&] { return Tr::tr("%1 merged into %2").arg(dropped->currentText(), kept->currentText()); });
}

void askDecision(QWidget *parent, Document &document, int row)
{
    const Contest &contest = document.contest();
    const auto ranked = rankInBackground(parent, [contest] { return rank(contest); });
    if (!ranked)
        return;
    const Standings &standings = *ranked;
    const QList<QList<EntrantId>> ties = tiesToSettle(standings, row);
    if (ties.isEmpty()) {
        QMessageBox::information(
            parent, Tr::tr("Settle a Tie"),
            standings.tables.first().verdict == Verdict::NoResults
                ? Tr::tr("There are no results yet, so there is no tie to settle.")
                : Tr::tr("The rules give everyone a place of their own, so there is no tie to settle."));
        return;
    }
    EditDialog dialog(parent, document, Tr::tr("Settle a Tie"), Tr::tr("Record"));
    QStringList titles;
    for (const QList<EntrantId> &tie : ties)
        titles.append(decisionNames(contest.entrants, {tie}));
    const QComboBox *tie = dialog.addChoice(Tr::tr("Tie"), titles);
    const QString playOff =
        isTeamSport(contest.rules().sport) ? Tr::tr("Play-off") : Tr::tr("Play-off", "between individuals");
    const auto kind = dialog.addOptions<DecisionKind>(Tr::tr("Settled by"),
                                                      {{playOff, DecisionKind::PlayOff},
                                                       {Tr::tr("Drawing of lots"), DecisionKind::Lots},
                                                       {Tr::tr("Fair play"), DecisionKind::FairPlay}},
                                                      DecisionKind::PlayOff);
    auto *order = new ListEditor(Tr::tr("Order, winner first"));
    dialog.form()->addRow(Tr::tr("Order, winner first"), order);
    QList<EntrantId> ids;
    const auto showOrder = [&] {
        QStringList names;
        for (const EntrantId id : std::as_const(ids))
            names.append(
                QString("%1.  %2").arg(QString::number(names.size() + 1), contest.entrants.name(id)));
        order->setItems(names);
        dialog.fieldChanged();
    };
    const auto chooseTie = [&] {
        ids = ties[tie->currentIndex()];
        showOrder();
    };
    QObject::connect(tie, &QComboBox::currentIndexChanged, &dialog, chooseTie);
    QObject::connect(order, &ListEditor::moved, &dialog, [&](int from, int to) {
        ids.move(from, to);
        showOrder();
    });
    chooseTie();
    order->setFocus();
    dialog.run([&] { return recordDecision(contest, {ids, kind.value()}); },
               [&] {
                   return Tr::tr("%1: %2").arg(kind.box->currentText(),
                                               decisionNames(contest.entrants, {ids}));
               });
}

void askRulings(QWidget *parent, Document &document)
{
    const Contest &contest = document.contest();
    const Rulings &made = contest.rulings();
    EditDialog dialog(parent, document, Tr::tr("Review Rulings"));
    auto *list = new QListWidget;
    list->setAccessibleName(Tr::tr("Rulings"));
    list->setWordWrap(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto &[entrant, points, reason] : made.adjustments)
        list->addItem(adjustmentText(contest.entrants.name(entrant), localised(points), reason));
    for (const Decision &decision : made.decisions)
        list->addItem(Tr::tr("%1: placed by %2")
                          .arg(decisionNames(contest.entrants, decision),
                               decisionPhrase(decision.kind, contest.rules().sport)));
    for (const auto &[entrant, award] : made.awardOverrides)
        list->addItem(Tr::tr("%1: %2").arg(contest.entrants.name(entrant),
                                           award.isEmpty() ? Tr::tr("No award") : award));
    for (int row = 0; row < list->count(); ++row)
        list->item(row)->setCheckState(Qt::Checked);
    dialog.addNote(list->count() > 0
                       ? Tr::tr("Untick a ruling to take it back.")
                       : Tr::tr("There are no points adjustments, settled ties or award overrides."));
    dialog.form()->addRow(list);
    QObject::connect(list, &QListWidget::itemChanged, &dialog, &FormDialog::fieldChanged);
    dialog.run([&] {
        return changeRulings(contest, [&](Rulings &changed) {
            int row = 0;
            const auto keepTicked = [&](auto &rulings) {
                for (const auto &ruling : std::exchange(rulings, {})) {
                    if (list->item(row++)->checkState() == Qt::Checked)
                        rulings.append(ruling);
                }
            };
            keepTicked(changed.adjustments);
            keepTicked(changed.decisions);
            keepTicked(changed.awardOverrides);
        });
    });
}

} // namespace podium
