#include "ui/dialogs/newdialog.h"

#include "core/base/tr.h"
#include "core/editing/eventedits.h"
#include "core/explain/plansummary.h"
#include "core/rules/terms.h"
#include "core/stages/nextseason.h"
#include "core/text/names.h"
#include "ui/common/backgroundjob.h"
#include "ui/common/messages.h"
#include "ui/dialogs/blueprintfields.h"

#include <QLineEdit>

namespace podium {
namespace {

std::function<QString()> addTitleField(FormDialog &dialog, const QString &title)
{
    const QLineEdit *field =
        dialog.addLine(Tr::tr("Title"), title, Tr::tr("Printed at the top of every page"));
    return
        [field] { return field->text().trimmed().isEmpty() ? Tr::tr("Untitled") : tidyName(field->text()); };
}

// There is no room to list the names of every event, so they are changed afterwards.
std::optional<Competition> askSeasonOfEvents(QWidget *parent, const Competition &last)
{
    const auto made = rankInBackground(parent, [last] { return nextSeason(last, last.title); });
    if (!made)
        return std::nullopt;
    Result<Competition> next = *made;
    if (!next) {
        showError(parent, capitalised(next.error().message));
        return std::nullopt;
    }
    FormDialog dialog(parent, Tr::tr("Next Season"), Tr::tr("Create"));
    const auto title = addTitleField(dialog, last.title);
    dialog.addNote(
        Tr::tr("These events start again with the same rules, and with those who did not withdraw: %1.")
            .arg(eventNames(last)));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    next->title = title();
    return *next;
}

} // namespace

std::optional<Competition> askNewCompetition(QWidget *parent, const QString &heading, const Blueprint &draft,
                                             const QString &title)
{
    FormDialog dialog(parent, heading, Tr::tr("Create"));
    const auto chosenTitle = addTitleField(dialog, title);
    const BlueprintFields fields(dialog, draft);
    Event made;
    dialog.setReview(
        [&] { return fields.review().map([&](const Event &event) { return eventSummary(made = event); }); });
    return dialog.exec() == QDialog::Accepted ? std::optional(Competition{chosenTitle(), {made}})
                                              : std::nullopt;
}

std::optional<Competition> askNextSeason(QWidget *parent, const Competition &last)
{
    if (last.events.size() > 1)
        return askSeasonOfEvents(parent, last);
    const auto draft =
        rankInBackground(parent, [event = last.events.last()] { return nextSeasonsBlueprint(event); });
    auto next = draft ? askNewCompetition(parent, Tr::tr("Next Season"), *draft, last.title) : std::nullopt;
    if (next)
        next->publishing = nextSeasonsPublishing(last);
    return next;
}

} // namespace podium
