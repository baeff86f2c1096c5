#pragma once

#include <QLatin1String>
#include <QStringList>

#include <array>
#include <optional>

namespace podium {

// One enumerator and its spelling in files and on the command line. These spellings never change.
template <typename Enum>
struct Named
{
    Enum value;
    const char *id;
};

template <typename Enum, size_t Size>
QString idOf(const std::array<Named<Enum>, Size> &names, Enum value)
{
    for (const auto &named : names) {
        if (named.value == value)
            return QLatin1String(named.id);
    }
    return {};
}

template <typename Enum, size_t Size>
std::optional<Enum> valueOf(const std::array<Named<Enum>, Size> &names, QStringView id)
{
    for (const auto &named : names) {
        if (id == QLatin1String(named.id))
            return named.value;
    }
    return std::nullopt;
}

// "a, b, c", for a message that lists the choices.
template <typename Enum, size_t Size>
QString allIds(const std::array<Named<Enum>, Size> &names)
{
    QStringList ids;
    for (const auto &named : names)
        ids.append(QLatin1String(named.id));
    return ids.join(", ");
}

} // namespace podium
