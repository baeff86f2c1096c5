#include "ui/dialogs/rulelists.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/rules/ruletext.h"
#include "core/rules/terms.h"
#include "core/text/localnumber.h"
#include "core/text/numbertext.h"
#include "ui/common/formdialog.h"
#include "ui/common/listeditor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace podium {
namespace {

// A list of values with Add, Change and Remove. `ask` edits one value and says whether it was accepted.
template <typename T, typename Describe, typename Ask>
ListEditor *editorOf(const QString &name, QList<T> &values, const T &fresh, const Describe &describe, Ask ask,
                     const std::function<void()> &changed)
{
    auto *editor = new ListEditor(name);
    const auto redraw = [=, &values](int current) {
        QStringList texts;
        for (const T &value : std::as_const(values))
            texts.append(describe(value));
        editor->setItems(texts, current);
        changed();
    };
    const auto change = [=, &values] {
        if (T value = values.at(editor->currentRow()); ask(editor, value)) {
            values[editor->currentRow()] = value;
            redraw(-1);
        }
    };
    QObject::connect(editor->addButton(Tr::tr("Add…"), false), &QPushButton::clicked, editor, [=, &values] {
        if (T value = fresh; ask(editor, value)) {
            values.append(value);
            redraw(static_cast<int>(values.size()) - 1);
        }
    });
    QObject::connect(editor->addButton(Tr::tr("Change…"), true), &QPushButton::clicked, editor, change);
    QObject::connect(editor, &ListEditor::opened, editor, change);
    QObject::connect(editor->addButton(Tr::tr("Remove"), true), &QPushButton::clicked, editor, [=, &values] {
        values.removeAt(editor->currentRow());
        redraw(-1);
    });
    QObject::connect(editor, &ListEditor::moved, editor, [=, &values](int from, int to) {
        values.move(from, to);
        redraw(to);
    });
    redraw(0);
    return editor;
}

QList<Criterion> plainCriteria(bool (*suits)(Measure))
{
    QList<Criterion> criteria;
    for (const auto &[measure, id] : measureIds) {
        if (suits(measure) && measure != Measure::Column)
            criteria.append({measure});
    }
    return criteria;
}

QList<Criterion> criteriaFor(const Contest &contest)
{
    return contest.visit([](const auto &) { return plainCriteria(isForMatches); },
                         [](const MarkContest &sheet) {
                             QList<Criterion> criteria = plainCriteria(isForMarks);
                             for (const Panel &panel : panelsOf(sheet.subjects()))
                                 criteria.append({Measure::Column, panel.heading.name});
                             return criteria;
                         });
}

bool askMeasure(QWidget *parent, Measure &measure, const Sport &sport)
{
    QList<Measure> measures;
    QStringList titles;
    for (const Criterion &criterion : plainCriteria(isForMatches)) {
        if (criterion.measure != Measure::HeadToHead && criterion.measure != Measure::EntryOrder) {
            measures.append(criterion.measure);
            titles.append(capitalised(termFor(criterion.measure, sport).phrase));
        }
    }
    FormDialog dialog(parent, Tr::tr("Criterion"));
    const QComboBox *choice =
        dialog.addChoice(Tr::tr("Compare on"), titles, static_cast<int>(measures.indexOf(measure)));
    const bool accepted = dialog.exec() == QDialog::Accepted;
    measure = measures[choice->currentIndex()];
    return accepted;
}

bool askCriterion(QWidget *parent, Criterion &criterion, const Rules &rules, const Contest &contest)
{
    const QList<Criterion> offered = criteriaFor(contest);
    QStringList titles;
    for (const Criterion &one : offered)
        titles.append(capitalised(one.measure == Measure::Column ? one.column
                                                                 : termFor(one.measure, rules.sport).phrase));
    FormDialog dialog(parent, Tr::tr("Criterion"));
    const QComboBox *choice =
        dialog.addChoice(Tr::tr("Compare on"), titles,
                         static_cast<int>(offered.indexOf(Criterion{criterion.measure, criterion.column})));
    QList<Measure> among = criterion.among.isEmpty()
                               ? QList<Measure>{Measure::Points, Measure::Difference, Measure::Scored}
                               : criterion.among;
    dialog.form()->addRow(
        Tr::tr("Among those level"),
        editorOf(
            Tr::tr("Among those level"), among, Measure::Points,
            [&](Measure measure) { return capitalised(termFor(measure, rules.sport).phrase); },
            [&](QWidget *over, Measure &measure) { return askMeasure(over, measure, rules.sport); },
            [&] { dialog.fieldChanged(); }));
    const auto reapply = dialog.addOptions<Reapply>(
        Tr::tr("Start again"),
        {{Tr::tr("Never"), Reapply::Never},
         {Tr::tr("After the whole list, among those still level"), Reapply::AfterAll},
         {Tr::tr("As soon as any step separates some"), Reapply::AfterEach},
         {Tr::tr("When only two are left"), Reapply::AtTwo}},
        criterion.reapply);
    Options<Mutual> mutuals;
    for (const auto &[mutual, id] : mutualIds)
        mutuals.append({capitalised(mutualPhrase(mutual)), mutual});
    const Choice<Mutual> mutual = dialog.addOptions(Tr::tr("Look at"), mutuals, criterion.mutual);
    QCheckBox *complete =
        dialog.addCheck(Tr::tr("Only once they have played all their matches against each other"),
                        criterion.onlyWhenComplete);
    QCheckBox *outOfReach =
        dialog.addCheck(Tr::tr("Or for one whom the missing matches cannot catch"), criterion.orOutOfReach);
    dialog.setReview([&]() -> Result<QString> {
        criterion = offered[choice->currentIndex()];
        const bool headToHead = criterion.measure == Measure::HeadToHead;
        criterion.onlyWhenComplete = contest.is<MatchContest>() && complete->isChecked();
        for (int row = 1; row < dialog.form()->rowCount(); ++row)
            dialog.form()->setRowVisible(row, headToHead);
        dialog.form()->setRowVisible(complete, contest.is<MatchContest>());
        dialog.form()->setRowVisible(outOfReach, headToHead && criterion.onlyWhenComplete);
        dialog.adjustSize();
        if (headToHead) {
            criterion.among = among;
            criterion.reapply = reapply.value();
            criterion.mutual = mutual.value();
            criterion.orOutOfReach = criterion.onlyWhenComplete && outOfReach->isChecked();
        }
        if (headToHead && among.isEmpty())
            return failure(Tr::tr("add at least one criterion to the list"));
        return QString();
    });
    return dialog.exec() == QDialog::Accepted;
}

Options<AwardBasis> awardBases(const Contest &contest)
{
    Options<AwardBasis> bases = {{Tr::tr("A first criterion of at least"), AwardBasis::Minimum},
                                 {Tr::tr("A place down to"), AwardBasis::Top},
                                 {Tr::tr("A share of the field, at least"), AwardBasis::AtLeast},
                                 {Tr::tr("A share of the field, at most"), AwardBasis::AtMost}};
    if (contest.is<MarkContest>())
        bases.append({Tr::tr("Any one mark of at least"), AwardBasis::AnyMark});
    return bases;
}

bool askAward(QWidget *parent, Award &award, const Contest &contest)
{
    FormDialog dialog(parent, Tr::tr("Award"));
    const QLineEdit *name = dialog.addLine(Tr::tr("Name", "of a thing"), award.name, Tr::tr("Gold medal"));
    const Choice<AwardBasis> basis = dialog.addOptions(Tr::tr("Given for"), awardBases(contest), award.basis);
    const QLineEdit *value = dialog.addLine(Tr::tr("Value"), localised(thresholdText(award)));
    dialog.addNote(Tr::tr(
        "A share is written as 1/12 or 25%, and counts the better awards too. An award never splits a tie."));
    dialog.setReview([&]() -> Result<QString> {
        award = {name->text().simplified(), basis.value()};
        if (award.name.isEmpty())
            return failure(Tr::tr("give it a name"));
        if (award.isShare())
            return parseShare(value->text().trimmed(), award)
                       ? Result<QString>(QString())
                       : failure(Tr::tr("%1 is not of the form %2").arg(quoted(value->text()), "1/12"));
        return parseTypedNumber(value->text()).map([&](Decimal number) {
            award.threshold = number;
            return QString();
        });
    });
    return dialog.exec() == QDialog::Accepted;
}

QString awardText(const Award &award)
{
    const QString value = localised(thresholdText(award));
    switch (award.basis) {
    case AwardBasis::Minimum:
        return Tr::tr("%1 — %2 or better on the first criterion").arg(award.name, value);
    case AwardBasis::AtLeast: return Tr::tr("%1 — at least %2 of the field").arg(award.name, value);
    case AwardBasis::AtMost: return Tr::tr("%1 — at most %2 of the field").arg(award.name, value);
    case AwardBasis::AnyMark: return Tr::tr("%1 — any one mark of %2 or better").arg(award.name, value);
    case AwardBasis::Top: break;
    }
    return Tr::tr("%1 — the top %n place(s)", nullptr, static_cast<int>(award.threshold.wholePart()))
        .arg(award.name);
}

bool askZone(QWidget *parent, Zone &zone, const QList<Zone> &zones)
{
    const QList<Zone> earlier = zones.mid(0, zones.indexOf(zone));
    FormDialog dialog(parent, Tr::tr("Zone"));
    const QLineEdit *name = dialog.addLine(Tr::tr("Name", "of a thing"), zone.name, Tr::tr("Promotion"));
    const QComboBox *end = dialog.addChoice(Tr::tr("Counted from"), {Tr::tr("The top"), Tr::tr("The bottom")},
                                            zone.fromBottom ? 1 : 0);
    const QSpinBox *places = dialog.addNumber(Tr::tr("Places"), zone.places, 1, limits::entrants);
    dialog.addNote(Tr::tr("Count from the end of the table: a zone for third to sixth has 6 places, and "
                          "comes after the zone for the top 2."));
    dialog.setReview([&]() -> Result<QString> {
        zone = {name->text().simplified(), end->currentIndex() == 1, places->value()};
        if (zone.name.isEmpty())
            return failure(Tr::tr("give it a name"));
        for (const Zone &other : earlier) {
            if (other.fromBottom == zone.fromBottom && other.places == zone.places)
                return failure(Tr::tr("%1 covers all of these places already").arg(quoted(other.name)));
            if (other.fromBottom == zone.fromBottom && other.places > zone.places)
                return Tr::tr("It will show once you move it up above %1.").arg(quoted(other.name));
        }
        return QString();
    });
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

QWidget *criteriaEditor(Rules &rules, const Contest &contest, const std::function<void()> &changed)
{
    return editorOf(
        Tr::tr("Order", "of the criteria"), rules.order,
        Criterion{contest.visit([](const auto &) { return Measure::HeadToHead; },
                                [](const MarkContest &) { return Measure::WeightedTotal; })},
        [&rules](const Criterion &criterion) { return capitalised(criterionPhrase(criterion, rules.sport)); },
        [&rules, &contest](QWidget *over, Criterion &criterion) {
            return askCriterion(over, criterion, rules, contest);
        },
        changed);
}

QWidget *awardsEditor(Rules &rules, const Contest &contest, const std::function<void()> &changed)
{
    return editorOf(
        Tr::tr("Awards"), rules.awards, Award{.threshold = Decimal::whole(1)}, awardText,
        [&contest](QWidget *over, Award &award) { return askAward(over, award, contest); }, changed);
}

QWidget *zonesEditor(Rules &rules, const std::function<void()> &changed)
{
    return editorOf(
        Tr::tr("Zones"), rules.zones, Zone(),
        [](const Zone &zone) {
            return (zone.fromBottom ? Tr::tr("%1 — the bottom %n place(s)", nullptr, zone.places)
                                    : Tr::tr("%1 — the top %n place(s)", nullptr, zone.places))
                .arg(zone.name);
        },
        [&rules](QWidget *over, Zone &zone) { return askZone(over, zone, rules.zones); }, changed);
}

} // namespace podium
