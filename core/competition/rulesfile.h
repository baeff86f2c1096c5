#pragma once

#include "core/base/result.h"
#include "core/competition/competition.h"

#include <QJsonObject>

// Rules as JSON; docs/rules.md describes the keys.
namespace podium {

// `name` is what the rules are called unless they say so themselves.
Result<Rules> parseRules(const QByteArray &json, const QString &name);
Result<Rules> rulesFromJson(const QJsonObject &json, const QString &name);

// Complete in itself: it names no base, so it does not change when a preset does.
QJsonObject rulesToJson(const Rules &rules);
QByteArray rulesFileText(const Rules &rules);

// Refuses rules of the wrong kind for these results, or that do not fit the mark sheet's columns.
Result<void> checkRulesFit(const Rules &rules, const Competition &competition);

// "1/12" or "25%" into the award's threshold; and back.
bool parseShare(const QString &text, Award &award);
QString thresholdText(const Award &award);

} // namespace podium
