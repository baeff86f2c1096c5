#pragma once

#include "core/competition/competition.h"

#include <QHash>

namespace podium {

// The results that were corrected here since another desk last touched them, as the two histories tell it.
// That desk's copy still has the old ones, and merging it must not bring them back.
class Corrections
{
public:
    Corrections() = default;
    // `label` is that of the event, with which the history's lines begin.
    Corrections(const QList<HistoryEntry> &ours, const QList<HistoryEntry> &theirs, QString label);

    bool isEmpty() const { return m_changes.isEmpty(); }
    // Whether what we have is a correction of what they have. All three are worded as in the history.
    bool outdates(const QString &what, const QString &our, const QString &their) const;

    // Those that were cleared, and have not been entered again.
    QStringList cleared() const;

private:
    QString m_label;
    QHash<QString, QList<HistoryEntry>> m_changes; // of each result, in order
};

} // namespace podium
