#include "ui/standings/viewchoices.h"

#include "core/base/tr.h"
#include "core/ranking/rank.h"
#include "core/rules/markterms.h"
#include "core/rules/terms.h"

namespace podium {
namespace {

// A choice is a position in this list.
constexpr auto offeredViews = std::to_array<View>({{},
                                                   {.venue = Venue::Home},
                                                   {.venue = Venue::Away},
                                                   {Breakdown::Subject},
                                                   {Breakdown::Category},
                                                   {Breakdown::Club},
                                                   {Breakdown::Team}});

} // namespace

QList<std::pair<QString, int>> viewChoices(const Contest &contest)
{
    const Sport &sport = contest.rules().sport;
    QList<std::pair<QString, View>> views = {{Tr::tr("Full table"), {}}};
    if (sport.hasHomeSide) {
        views.append({venueTitles(sport).first, {.venue = Venue::Home}});
        views.append({venueTitles(sport).second, {.venue = Venue::Away}});
    }
    views.append({subjectTerms(sport).by, {Breakdown::Subject}});
    views.append({Tr::tr("By category"), {Breakdown::Category}});
    views.append({isForSchools(sport) ? Tr::tr("By school") : Tr::tr("By club"), {Breakdown::Club}});
    views.append({isForSchools(sport) ? Tr::tr("School teams") : Tr::tr("Club teams"), {Breakdown::Team}});
    QList<std::pair<QString, int>> choices;
    for (const auto &[title, view] : std::as_const(views)) {
        if (checkViewFits(view, contest))
            choices.append({title, choiceOfView(view)});
    }
    return choices;
}

View viewOfChoice(int choice, int upToRound)
{
    View view = offeredViews.at(choice);
    view.upToRound = upToRound;
    return view;
}

int choiceOfView(const View &view)
{
    const auto *const found = std::ranges::find(offeredViews, View{view.breakdown, view.venue});
    return found == offeredViews.end() ? 0 : static_cast<int>(found - offeredViews.begin());
}

} // namespace podium
