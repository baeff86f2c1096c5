#include "ui/publish/halldialog.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "ui/common/formdialog.h"
#include "ui/common/preferences.h"
#include "ui/dialogs/checksdialog.h"
#include "ui/dialogs/eventdialogs.h"
#include "ui/publish/hallwindow.h"
#include "ui/publish/privacyfields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPointer>
#include <QScreen>
#include <QSpinBox>

namespace podium {

namespace {

// The ticks for the kinds of page that this competition has.
class PageFields
{
public:
    PageFields(FormDialog &dialog, const Competition &competition)
        : m_form(*dialog.form())
    {
        const auto isKnockout = [&](StageRef stage) {
            return competition.contest(stage).is<KnockoutContest>();
        };
        const auto add = [&](bool HallChoice::*page, const QString &text, bool exists) {
            if (exists)
                m_ticks.append({page, dialog.addCheck(text, true)});
        };
        const bool hasMatches = matchCount(competition) > 0;
        add(&HallChoice::tables, Tr::tr("Tables", "of standings"), hasMatches);
        add(&HallChoice::brackets, Tr::tr("Bracket"), std::ranges::any_of(competition.stages(), isKnockout));
        add(&HallChoice::nowAndNext, Tr::tr("Now and next"), hasTimetable(competition));
        add(&HallChoice::latestResults, Tr::tr("Latest results"), hasMatches);
    }

    // It also shows the fields only if they are wanted.
    Result<HallChoice> review(bool areWanted) const
    {
        HallChoice choice;
        bool hasAny = m_ticks.isEmpty() || !areWanted;
        for (const auto &[page, tick] : m_ticks) {
            m_form.setRowVisible(tick, areWanted);
            choice.*page = tick->isChecked();
            hasAny = hasAny || tick->isChecked();
        }
        return hasAny ? Result<HallChoice>(choice) : failure(Tr::tr("tick at least one kind of page"));
    }

private:
    QFormLayout &m_form;
    QList<std::pair<bool HallChoice::*, QCheckBox *>> m_ticks;
};

using Showing = std::pair<HallWindow::Mode, Called>;

Options<Showing> showingsFor(const Competition &competition)
{
    using enum HallWindow::Mode;
    Options<Showing> options = {
        {Tr::tr("The standings, live"), {Live, Called::Honoured}},
        {Tr::tr("The ceremony: awards from last to first"), {Ceremony, Called::Honoured}},
        {Tr::tr("Every place, from last to first"), {Ceremony, Called::Everyone}}};
    if (std::ranges::any_of(competition.stages(),
                            [&](StageRef stage) { return competition.contest(stage).is<MarkContest>(); }))
        options.append(
            {Tr::tr("After each round: the table from last to first"), {LatestRound, Called::Honoured}});
    return options;
}

// A window cannot be a child of the document, so this stands in for it.
class HallToken : public QObject
{
public:
    HallToken(Document &document, HallWindow *window)
        : QObject(&document)
        , hall(window)
    {
        setObjectName("hall");
    }
    ~HallToken() override { delete hall; }
    Q_DISABLE_COPY_MOVE(HallToken)

    QPointer<HallWindow> hall;
};

} // namespace

HallWindow *hallDisplayOf(const Document &document)
{
    const auto *token = static_cast<HallToken *>(document.findChild<QObject *>("hall"));
    return token == nullptr ? nullptr : token->hall.data();
}

void openHallDisplay(QWidget *parent, Document &document)
{
    const QList<QScreen *> screens = QGuiApplication::screens();
    QStringList places;
    for (const QScreen *screen : screens)
        places.append(Tr::tr("Full screen on monitor %1 (%2×%3)")
                          .arg(places.size() + 1)
                          .arg(screen->size().width())
                          .arg(screen->size().height()));
    // The projector is the monitor that the desk is not on.
    const auto other =
        std::ranges::find_if(screens, [&](const QScreen *screen) { return screen != parent->screen(); });

    QString warning;
    FormDialog dialog(parent, Tr::tr("Hall Display"), Tr::tr("Show"));
    const Choice<Showing> showing =
        dialog.addOptions(Tr::tr("Show", "what is shown"), showingsFor(document.official()));
    showing.box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    const PageFields pages(dialog, document.official());
    const Choice<EventId> event = addEventField(dialog, document.official());
    const QComboBox *place =
        dialog.addChoice(Tr::tr("Where"), places << Tr::tr("In a window"),
                         other == screens.end() ? 0 : static_cast<int>(other - screens.begin()));
    QSpinBox *seconds =
        dialog.addNumber(Tr::tr("Seconds for each page"), preferences::hallSeconds.value(10), 2, 600);

    const QCheckBox *dark = dialog.addCheck(Tr::tr("Dark background"), preferences::hallIsDark.value(true));
    auto *fields = new PrivacyFields(*dialog.form());
    fields->setPrivacy(document.official().publishing.privacy);
    dialog.addNote(Tr::tr("These two choices are for this display only. On the display, Space goes on, "
                          "Backspace goes back and Esc closes it."));
    dialog.setReview([&]() -> Result<QString> {
        if (const auto chosen = pages.review(showing.value().first == HallWindow::Mode::Live); !chosen)
            return failure(chosen.error());
        dialog.form()->setRowVisible(seconds, showing.value().first == HallWindow::Mode::Live);
        warning.clear();
        document.compute(
            &dialog,
            [competition = document.official(), only = event.value(),
             isCeremony = showing.value().first == HallWindow::Mode::Ceremony] {
                return isCeremony ? ceremonyWarning(ceremonyChecks(competition, only)) : QString();
            },
            [&](const QString &found) { dialog.showVerdict(warning = found); });
        return warning;
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    preferences::hallSeconds.set(seconds->value());
    preferences::hallIsDark.set(dark->isChecked());

    delete document.findChild<QObject *>("hall");
    auto *hall = new HallWindow(
        document, {dark->isChecked(), showing.value().first, seconds->value(), fields->privacy(),
                   event.value(), pages.review(false).value_or(HallChoice()), showing.value().second});
    hall->setAttribute(Qt::WA_DeleteOnClose);
    new HallToken(document, hall);
    if (QScreen *screen = screens.value(place->currentIndex()); QGuiApplication::screens().contains(screen)) {
        hall->setScreen(screen);
        hall->setGeometry(screen->geometry());
        hall->showFullScreen();
    } else {
        hall->show();
    }
}

} // namespace podium
