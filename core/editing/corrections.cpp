#include "core/editing/corrections.h"

namespace podium {

Corrections::Corrections(const QList<HistoryEntry> &ours, const QList<HistoryEntry> &theirs, QString label)
    : m_label(std::move(label))
{
    const auto [ourRest, theirRest] = std::ranges::mismatch(ours, theirs);
    QHash<QString, QDateTime> touched;
    for (const HistoryEntry &entry : std::span(theirRest, theirs.end()))
        touched.insert(entry.what, entry.when);
    for (const HistoryEntry &entry : std::span(ourRest, ours.end())) {
        if (!touched.contains(entry.what) || touched.value(entry.what) < entry.when)
            m_changes[entry.what].append(entry);
    }
}

bool Corrections::outdates(const QString &what, const QString &our, const QString &their) const
{
    const QList<HistoryEntry> changes = m_changes.value(inEvent(m_label, what));
    return !changes.isEmpty() && changes.last().to == our
           && std::ranges::find(changes, their, &HistoryEntry::from) != changes.end();
}

QStringList Corrections::cleared() const
{
    QStringList results;
    const QString start = inEvent(m_label, " ").chopped(1);
    for (const QList<HistoryEntry> &changes : m_changes) {
        const HistoryEntry &first = changes.first();
        if (!first.from.isEmpty() && changes.last().to.isEmpty() && first.what.startsWith(start))
            results.append(first.what.sliced(start.size()));
    }
    results.sort();
    return results;
}

} // namespace podium
