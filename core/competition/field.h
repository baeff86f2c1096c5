#pragma once

#include "core/base/decimal.h"
#include "core/base/id.h"
#include "core/base/named.h"
#include "core/base/result.h"

#include <QHash>
#include <QStringList>

namespace podium {

// What becomes of the record of an entrant who drops out.
enum class Withdrawal : quint8 { None, Annul, Keep, Forfeit };
inline constexpr auto withdrawalIds = std::to_array<Named<Withdrawal>>(
    {{Withdrawal::Annul, "annul"}, {Withdrawal::Keep, "keep"}, {Withdrawal::Forfeit, "forfeit"}});

enum class Presence : quint8 {
    In,
    Out,   // has not checked in, or has not come through
    Exempt // goes straight to the next stage
};
inline constexpr auto presenceIds = std::to_array<Named<Presence>>(
    {{Presence::In, "in"}, {Presence::Out, "out"}, {Presence::Exempt, "exempt"}});

// How one entrant takes part in one stage.
struct Entry
{
    GroupId group;
    bool guest = false;
    Withdrawal withdrawal = Withdrawal::None;

    Presence presence = Presence::In;

    bool isIn() const { return presence == Presence::In; }
    bool takesPlace() const { return isIn() && !guest && withdrawal != Withdrawal::Annul; }
    bool operator==(const Entry &) const = default;
};

struct Groups
{
    QStringList names; // GroupId n is names[n - 1], and the list only grows

    QString name(GroupId group) const { return names.value(group.value - 1); }
    // The group of this name, added if it is new. None for an empty name.
    GroupId named(const QString &name);
    // Fails once a name has been added past the limit.
    Result<void> checkCount() const;

    bool operator==(const Groups &other) const { return names == other.names; }

    QHash<QString, GroupId> index; // kept by `named`
    qsizetype indexed = 0;         // how many of the names it has seen
};

// One of those whom the stage before sends on to groups or to a mark sheet.
struct Arrival
{
    EntrantId entrant; // none until it is certain
    Decimal carried;

    bool operator==(const Arrival &) const = default;
};

// Who is in a stage, and where.
struct Field
{
    Groups groups;
    QList<Entry> entries;    // one for each row of the event's entrants
    QList<Arrival> arrivals; // best seed first

    bool operator==(const Field &) const = default;
};

} // namespace podium
