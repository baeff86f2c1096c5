#include "ui/dialogs/resultdialogs.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/competition/outcome.h"
#include "core/editing/matchedits.h"
#include "core/editing/tieedits.h"
#include "core/ranking/figuretext.h"
#include "core/rules/terms.h"
#include "core/text/names.h"
#include "ui/common/theme.h"
#include "ui/dialogs/editdialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDateEdit>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace podium {
namespace {

} // namespace

std::function<Calendar()> addCalendarFields(FormDialog &dialog)
{
    auto *dated = new QCheckBox(Tr::tr("From"));
    auto *first = new QDateEdit(QDate::currentDate());
    auto *days = new QSpinBox;
    dated->setAccessibleName(Tr::tr("Give the rounds dates"));
    first->setAccessibleName(Tr::tr("First round"));
    first->setCalendarPopup(true);
    first->setDisplayFormat(Tr::tr("ddd d MMM yyyy"));
    days->setAccessibleName(Tr::tr("Days between rounds"));
    days->setRange(0, 366);
    days->setValue(Calendar().daysBetweenRounds);
    const auto wordInterval = [days] {
        const QString phrase = Tr::tr("every %1 day(s)", nullptr, days->value());
        days->setPrefix(phrase.section("%1", 0, 0));
        days->setSuffix(phrase.section("%1", 1));
    };
    wordInterval();
    QObject::connect(days, &QSpinBox::valueChanged, days, wordInterval);
    auto *row = new QHBoxLayout;
    row->addWidget(dated);
    for (QWidget *field : std::initializer_list<QWidget *>{first, days}) {
        field->setEnabled(false);
        QObject::connect(dated, &QCheckBox::toggled, field, &QWidget::setEnabled);
        row->addWidget(field, 1);
    }
    dialog.form()->addRow(Tr::tr("Dates"), row);
    return [=] { return Calendar{dated->isChecked() ? first->date() : QDate(), days->value()}; };
}

void askDetails(QWidget *parent, Document &document)
{
    const Contest &contest = document.contest();
    const auto league = contest.as<MatchContest>();
    const QString event = document.competition().label(document.stage());
    EditDialog dialog(parent, document, Tr::tr("Competition Details"));
    const QLineEdit *title = dialog.addLine(Tr::tr("Title"), document.competition().title);
    if (league && !event.isEmpty())
        dialog.addNote(Tr::tr("For %1:").arg(event));
    const QSpinBox *legs = league ? dialog.addNumber(Tr::tr("Times each pair meets"), league->play().legs, 0,
                                                     limits::legs, Tr::tr("As the results show"))
                                  : nullptr;
    dialog.runRevision([&] {
        return inStage(document.stage(), league ? setLegs(*league, legs->value()) : Edit())
               + setTitle(document.competition(), title->text());
    });
}

void askFinish(QWidget *parent, Document &document)
{
    const Contest &contest = document.contest();
    const bool finishes = !contest.rulings().isFinal;
    EditDialog dialog(parent, document, finishes ? Tr::tr("Declare It Finished") : Tr::tr("Open It Again"));
    dialog.addNote(
        finishes
            ? Tr::tr(
                  "The table becomes final as it stands, whatever is still missing. This can be taken back.")
            : Tr::tr("The table is provisional again until every result is in."));
    dialog.run([&] { return changeRulings(contest, [&](Rulings &rulings) { rulings.isFinal = finishes; }); });
}

void askFixtures(QWidget *parent, Document &document)
{
    const MatchContest contest(document.contest());
    EditDialog dialog(parent, document, Tr::tr("Make Fixtures"));
    dialog.addNote(Tr::tr("Adds what is missing. All that is there stays as it is."));
    const QSpinBox *legs = dialog.addNumber(Tr::tr("Times each pair meets"), contest.legs(), 1, limits::legs);
    const auto calendar = addCalendarFields(dialog);
    QLabel *count = plainLabel();
    dialog.form()->addRow(count);
    dialog.run([&] {
        count->clear();
        return completeFixtures(contest, legs->value(), calendar()).map([&](const Edit &edit) {
            const qsizetype added = edited(contest, edit).matches().size() - contest.matches().size();
            count->setText(added == 0 ? Tr::tr("No fixture is missing.")
                                      : Tr::tr("%1.").arg(
                                            Tr::tr("%n new fixture(s)", nullptr, static_cast<int>(added))));
            return edit;
        });
    });
}

void askAddMatch(QWidget *parent, Document &document)
{
    const MatchContest contest(document.contest());
    EditDialog dialog(parent, document,
                      forSport(document.contest().rules().sport, Tr::tr("Add a Match"), Tr::tr("Add a Bout"),
                               Tr::tr("Add a Game")),
                      Tr::tr("Add"));
    const auto [homeHeading, awayHeading] = sideHeadings(contest.rules().sport);
    const QComboBox *home = dialog.addEntrant(homeHeading, -1);
    const QComboBox *away = dialog.addEntrant(awayHeading, -1);
    const QLineEdit *score = dialog.addLine(Tr::tr("Score"), {}, Tr::tr("2-1, or nothing yet"));
    const QLineEdit *round =
        dialog.addLine(roundTerms(contest.rules().sport).heading, {}, Tr::tr("Optional"));
    const QLineEdit *date = dialog.addLine(Tr::tr("Date"), {}, Tr::tr("Optional"));
    dialog.run([&] {
        return dialog.entrantIn(*home).and_then([&](int one) {
            return dialog.entrantIn(*away).and_then([&](int other) {
                return addTypedMatch(contest, one, other,
                                     {{MatchField::Result, score->text()},
                                      {MatchField::Round, round->text()},
                                      {MatchField::Date, date->text()}});
            });
        });
    });
}

void askWalkover(QWidget *parent, Document &document, int matchRow)
{
    const MatchContest contest(document.contest());
    const Match match = contest.matches()[matchRow];
    const WinnerAndLoser usual = contest.rules().walkover;
    EditDialog dialog(parent, document, Tr::tr("Award a Walkover"));
    dialog.addNote(matchName(contest, match));
    const auto winner =
        dialog.addOptions<AwardedTo>(Tr::tr("Awarded to"),
                                     {{contest.entrants.name(match.home.entrant), AwardedTo::Home},
                                      {contest.entrants.name(match.away.entrant), AwardedTo::Away},
                                      {Tr::tr("Neither: both forfeit"), AwardedTo::Neither}},
                                     AwardedTo::Home);
    QLineEdit *score = dialog.addLine(
        Tr::tr("Score, winner first"), {},
        Tr::tr("%1-%2, as the rules say").arg(localised(usual.winner), localised(usual.loser)));
    QObject::connect(winner.box, &QComboBox::currentIndexChanged, score,
                     [score, winner] { score->setEnabled(winner.value() != AwardedTo::Neither); });
    dialog.run([&] { return awardWalkover(contest, matchRow, winner.value(), score->text()); });
}

void askWalkover(QWidget *parent, Document &document, LegRef leg)
{
    const Bracket bracket = bracketOf(KnockoutContest(document.contest()));
    const Match match = bracket.matchOf(leg);
    if (!bracket.ties[leg.tie].isReady())
        return;
    EditDialog dialog(parent, document, Tr::tr("Award a Walkover"));
    dialog.addNote(matchName(bracket.contest, match));
    const auto winner =
        dialog.addOptions<Winner>(Tr::tr("Awarded to"),
                                  {{bracket.contest.entrants.name(match.home.entrant), Winner::Home},
                                   {bracket.contest.entrants.name(match.away.entrant), Winner::Away},
                                   {Tr::tr("Neither: both forfeit"), Winner::Neither}},
                                  Winner::Home);
    dialog.run([&] {
        return changeLegs(bracket, {leg}, [&](const Match &old) { return walkoverFor(old, winner.value()); });
    });
}

} // namespace podium
