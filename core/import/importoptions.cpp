#include "core/import/importoptions.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace podium {
namespace {

constexpr auto decimalMarkIds =
    std::to_array<Named<DecimalMark>>({{DecimalMark::Point, "point"}, {DecimalMark::Comma, "comma"}});
constexpr auto dateOrderIds = std::to_array<Named<DateOrder>>(
    {{DateOrder::DayFirst, "day-first"}, {DateOrder::MonthFirst, "month-first"}});
constexpr auto delimiterIds = std::to_array<Named<char>>(
    {{',', "comma"}, {';', "semicolon"}, {'\t', "tab"}, {'\t', "\\t"}, {'|', "bar"}});
constexpr auto winsIds = std::to_array<Named<Wins>>({{Wins::Highest, "highest"}, {Wins::Lowest, "lowest"}});

constexpr auto nilIds = std::to_array<Named<Nil>>({{Nil::Draw, "draw"}, {Nil::Unplayed, "unplayed"}});

template <typename Enum, size_t Size>
Result<void> chooseAmong(std::optional<Enum> &option, const std::array<Named<Enum>, Size> &names,
                         const QString &id)
{
    option = valueOf(names, id);
    if (!option)
        return failure(Tr::tr("%1 is not one of: %2").arg(quoted(id), allIds(names)));
    return {};
}

Result<int> lineIn(const QString &text, int least)
{
    bool isNumber = false;
    const int line = text.toInt(&isNumber);
    if (isNumber && line >= least && line <= limits::rows)
        return line;
    return failure(Tr::tr("%1 is not a whole number from %2 to %3")
                       .arg(quoted(text), QString::number(least), QString::number(limits::rows)));
}

// "7" or "7-12".
Result<void> chooseLines(QList<LineRange> &ranges, const QString &text)
{
    const auto first = lineIn(text.section(u'-', 0, 0), 1);
    const auto last = first.and_then([&](int least) { return lineIn(text.section(u'-', -1), least); });
    return last.map([&](int line) { ranges.append({*first, line}); });
}

Result<void> chooseDelimiter(ImportOptions &options, const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() != 1 || QByteArrayView("\"\r\n").contains(bytes.front()))
        return chooseAmong(options.delimiter, delimiterIds, text);
    options.delimiter = bytes.front();
    return {};
}

Result<void> chooseColumn(ImportOptions &options, const QString &text)
{
    const auto role = valueOf(roleIds, text.section(u'=', 0, 0));
    if (!role || !text.contains(u'='))
        return failure(Tr::tr("%1 is not ROLE=HEADER; the roles are: %2").arg(quoted(text), allIds(roleIds)));
    options.roles.append({*role, text.section(u'=', 1)});
    return {};
}

bool anyContains(const QList<LineRange> &ranges, int line)
{
    return std::ranges::any_of(ranges, [line](const LineRange &range) { return range.contains(line); });
}

} // namespace

bool ImportOptions::ranksOnSum() const
{
    const MarkSteps own = steps();
    return !rules
           || (rules->common().order.value(0).measure == Measure::Total && !own.judges && !own.paysPlaces()
               && !own.dropsAny());
}

MarkSteps ImportOptions::steps() const
{
    const MarkRules *marks = rules ? rules->as<MarkRules>() : nullptr;
    return marks != nullptr ? static_cast<const MarkSteps &>(*marks) : MarkSteps();
}

bool ImportOptions::skips(int line) const
{
    return anyContains(skippedLines, line);
}

bool ImportOptions::keeps(int line) const
{
    return anyContains(keptLines, line);
}

Result<void> applyOverride(ImportOptions &options, const Override &given)
{
    const QString &value = given.value;
    switch (given.setting) {
    case Setting::Encoding: options.encoding = value; break;
    case Setting::Sheet: options.sheet = value; break;
    case Setting::Delimiter: return chooseDelimiter(options, value);
    case Setting::Header: return lineIn(value, 0).map([&](int line) { options.headerLine = line; });
    case Setting::Layout: return chooseAmong(options.layout, layoutIds, value);
    case Setting::Column: return chooseColumn(options, value);
    case Setting::Decimal: return chooseAmong(options.decimalMark, decimalMarkIds, value);
    case Setting::Dates: return chooseAmong(options.dateOrder, dateOrderIds, value);
    case Setting::Wins: return chooseAmong(options.wins, winsIds, value);
    case Setting::Nil: return chooseAmong(options.nil, nilIds, value);
    case Setting::SkipLine: return chooseLines(options.skippedLines, value);
    case Setting::KeepLine: return chooseLines(options.keptLines, value);
    }
    return {};
}

QList<Override> overridesOf(const ImportOptions &options)
{
    QList<Override> overrides;
    const auto add = [&](Setting setting, const QString &value) {
        if (!value.isEmpty())
            overrides.append({setting, value});
    };
    const auto addNamed = [&](Setting setting, const auto &option, const auto &names) {
        add(setting, option ? idOf(names, *option) : QString());
    };
    add(Setting::Encoding, options.encoding);
    add(Setting::Delimiter, options.delimiter ? QString(QLatin1Char(*options.delimiter)) : QString());
    add(Setting::Sheet, options.sheet);
    add(Setting::Header, options.headerLine ? QString::number(*options.headerLine) : QString());
    addNamed(Setting::Layout, options.layout, layoutIds);
    for (const auto &[role, column] : options.roles)
        add(Setting::Column, idOf(roleIds, role) + u'=' + column);
    addNamed(Setting::Decimal, options.decimalMark, decimalMarkIds);
    addNamed(Setting::Dates, options.dateOrder, dateOrderIds);
    addNamed(Setting::Wins, options.wins, winsIds);
    addNamed(Setting::Nil, options.nil, nilIds);
    for (const LineRange &range : options.skippedLines)
        add(Setting::SkipLine, QString("%1-%2").arg(range.first).arg(range.last));
    for (const LineRange &range : options.keptLines)
        add(Setting::KeepLine, QString("%1-%2").arg(range.first).arg(range.last));
    return overrides;
}

Override roleOverride(Role role, int column)
{
    return {Setting::Column,
            idOf(roleIds, role) + (column < 0 ? QString("=") : QString("=#%1").arg(column + 1))};
}

Override layoutOverride(Layout layout)
{
    return {Setting::Layout, idOf(layoutIds, layout)};
}

Override winsOverride(Wins wins)
{
    return {Setting::Wins, idOf(winsIds, wins)};
}

} // namespace podium
