#include "core/rules/presetchange.h"

#include "core/rules/presets.h"

namespace podium {

AnyRules withPreset(const AnyRules &current, const QString &name)
{
    AnyRules rules = preset(name);
    rules.common().awards = current.common().awards;
    rules.common().zones = current.common().zones;
    rules.common().clubPoints = current.common().clubPoints;
    const auto *old = current.as<MarkRules>();
    if (auto *marks = rules.as<MarkRules>(); marks != nullptr && old != nullptr) {
        marks->absent = old->absent;
        marks->teamSize = old->teamSize;
        // How many results count is for each series to say.
        if (marks->paysPlaces()) {
            marks->drop = old->drop;
            marks->keep = old->keep;
        }
        if (marks->judges && old->judges)
            marks->judges->least = old->judges->least;
    }
    return rules;
}

AnyRules namedTruthfully(AnyRules rules)
{
    QString &name = rules.common().name;
    if (findPreset(name) && withPreset(rules, name) != rules)
        name = "custom";
    return rules;
}

} // namespace podium
