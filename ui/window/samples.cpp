#include "ui/window/samples.h"

#include "core/base/tr.h"

namespace podium {

Competition translatedSample(Competition sample)
{
    const QHash<QString, QString> words = {
        {"Valley Youth League, under 12", Tr::tr("Valley Youth League, under 12")},
        {"Club night, épée", Tr::tr("Club night, épée")},
        {"Valley Science Olympiad", Tr::tr("Valley Science Olympiad")},
        {"Spring festival, under 10", Tr::tr("Spring festival, under 10")},
        {"Autumn cup, foil", Tr::tr("Autumn cup, foil")},
        {"Valley Science Fair", Tr::tr("Valley Science Fair")},
        {"Spring dinghy series", Tr::tr("Spring dinghy series")},
        {"Quiz night", Tr::tr("Quiz night")},
        {"Idea", Tr::tr("Idea")},
        {"Method", Tr::tr("Method")},
        {"Presentation", Tr::tr("Presentation")},
        {"Music", Tr::tr("Music")},
        {"Sport", Tr::tr("Sport")},
        {"Pictures", Tr::tr("Pictures")},
        {"Penalty", Tr::tr("Penalty")},
        {"Tie-break", Tr::tr("Tie-break")},
        {"Groups", Tr::tr("Groups")},
        {"Promotion", Tr::tr("Promotion")},
        {"Relegation", Tr::tr("Relegation")},
        {"unregistered player", Tr::tr("unregistered player")},
        {"Gold", Tr::tr("Gold")},
        {"Silver", Tr::tr("Silver")},
        {"Bronze", Tr::tr("Bronze")},
        {"Maths", Tr::tr("Maths")},
        {"Physics", Tr::tr("Physics")},
        {"Chemistry", Tr::tr("Chemistry")},
        {"Astronomy", Tr::tr("Astronomy")},
        {"Geography", Tr::tr("Geography")},
        {"Biology", Tr::tr("Biology")},
        {"Computing", Tr::tr("Computing")},
        {"English", Tr::tr("English")}};
    const auto translate = [&words](QString &text) { text = words.value(text, text); };
    translate(sample.title);
    const auto translateRules = [&](Rules &rules) {
        for (Zone &zone : rules.zones)
            translate(zone.name);
        for (Award &award : rules.awards)
            translate(award.name);
    };
    const Overloaded translatePlay{[&](RoundRobin &league) { translateRules(league.rules); },
                                   [&](Knockout &knockout) { translateRules(knockout.rules); },
                                   [&](MarkSheet &sheet) {
                                       translateRules(sheet.rules);
                                       for (Subject &subject : sheet.subjects)
                                           translate(subject.heading.name);
                                   }};
    for (Event &event : sample.events) {
        for (Stage &stage : event.stages) {
            translate(stage.name);
            for (Adjustment &adjustment : stage.rulings.adjustments)
                translate(adjustment.reason);
            std::visit(translatePlay, stage.play);
        }
    }
    return sample;
}

} // namespace podium
