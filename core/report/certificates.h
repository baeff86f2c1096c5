#pragma once

#include "core/base/result.h"
#include "core/report/report.h"

// A wording may hold {name}, {school}, {category}, {award}, {place}, {title} and {date}. An empty one is the
// usual.
namespace podium {

QString usualCertificateWording();
QString usualParticipationWording();

QList<Section> certificateSections(const Standings &standings, const QString &wording, const QString &date);
// For everyone who has a result, in the order of entry.
Result<QList<Section>> participationSections(const Contest &contest, const Standings &standings,
                                             const QString &wording, const QString &date);

} // namespace podium
