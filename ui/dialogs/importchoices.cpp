#include "ui/dialogs/importchoices.h"

#include "core/base/tr.h"
#include "core/rules/terms.h"
#include "core/text/decoding.h"

namespace podium {
namespace {

using NamedOverrides = QList<std::pair<QString, Override>>;

ImportOptions optionsGivenBy(const Override &given)
{
    ImportOptions options;
    (void)applyOverride(options, given);
    return options;
}

bool isSameLines(const Override &one, const Override &other)
{
    const auto linesOf = [](const Override &given) {
        const ImportOptions options = optionsGivenBy(given);
        return options.skippedLines + options.keptLines;
    };
    return linesOf(one) == linesOf(other);
}

// The same column is given another role, or a role that only one column can have is given to another.
bool isSameColumnOrRole(const Override &one, const Override &other)
{
    const auto [role, column] = optionsGivenBy(one).roles.value(0);
    const auto [otherRole, otherColumn] = optionsGivenBy(other).roles.value(0);
    return column == otherColumn || (role == otherRole && !isRepeatable(role));
}

bool supersedes(const Override &later, const Override &earlier)
{
    const bool isRole = earlier.setting == Setting::Column;
    switch (later.setting) {
    case Setting::Column: return isRole && isSameColumnOrRole(later, earlier);
    case Setting::SkipLine:
    case Setting::KeepLine: return isSameLines(later, earlier);
    // Another sheet has other rows and columns, and another separator other columns.
    case Setting::Sheet: return true;
    case Setting::Delimiter: return isRole || earlier.setting == Setting::Delimiter;
    case Setting::Layout:
        if (const auto layout = optionsGivenBy(later).layout; layout && isRole)
            return !rolesOf(*layout).contains(optionsGivenBy(earlier).roles.value(0).first);
        break;
    default: break;
    }
    return later.setting == earlier.setting;
}

NamedOverrides columnValues(const Override &open, const Import &import)
{
    NamedOverrides values;
    for (int column = 0; column < import.plan.roles.size(); ++column)
        values.append({import.plan.columnName(column),
                       {open.setting, open.value + u'#' + QString::number(column + 1)}});
    return values;
}

NamedOverrides lineValues(Setting setting, const Import &import)
{
    constexpr qsizetype mostLines = 20;
    constexpr qsizetype mostCells = 3;
    NamedOverrides values;
    if (setting == Setting::Header)
        values.append({Tr::tr("No header"), {setting, "0"}});
    for (SampleRow row : import.sample.mid(0, mostLines)) {
        row.cells.removeAll(QString());
        const QString line = QString::number(row.line);
        values.append(
            {Tr::tr("Line %1: %2").arg(line, quoted(row.cells.mid(0, mostCells).join(Tr::tr(", ")))),
             {setting, line}});
    }
    return values;
}

} // namespace

ImportOptions optionsFrom(const QList<Remedy> &choices)
{
    ImportOptions options;
    for (const Remedy &choice : stillInForce(choices)) {
        for (const Override &given : choice.overrides)
            (void)applyOverride(options, given);
    }
    return options;
}

QList<Remedy> stillInForce(QList<Remedy> choices)
{
    for (qsizetype later = 1; later < choices.size(); ++later) {
        const QList<Override> overrides = choices[later].overrides;
        const auto isReplaced = [&](const Override &earlier) {
            return std::ranges::any_of(overrides,
                                       [&](const Override &given) { return supersedes(given, earlier); });
        };
        for (qsizetype earlier = 0; earlier < later; ++earlier)
            choices[earlier].overrides.removeIf(isReplaced);
    }
    return choices;
}

QList<Remedy> withoutSetting(QList<Remedy> choices, Setting setting)
{
    for (Remedy &choice : choices)
        choice.overrides.removeIf([setting](const Override &given) { return given.setting == setting; });
    return choices;
}

Remedy roleChoice(const ImportPlan &plan, int column, Role role, Layout layout)
{
    Remedy choice{Tr::tr("%1: %2").arg(plan.columnName(column), roleTitle(role)),
                  {roleOverride(role, column)}};
    if (layout != plan.layout)
        choice.overrides.prepend(layoutOverride(layout));
    return choice;
}

QList<std::pair<QString, Override>> valuesFor(const Override &open, const Import &import)
{
    NamedOverrides values;
    const auto add = [&values](const QString &title, const ImportOptions &options) {
        values.append({title, overridesOf(options).value(0)});
    };
    switch (open.setting) {
    case Setting::Column: return columnValues(open, import);
    case Setting::Header:
    case Setting::SkipLine:
    case Setting::KeepLine: return lineValues(open.setting, import);
    case Setting::Encoding:
        for (const QString &name : commonEncodings())
            add(name, {.encoding = name});
        break;
    case Setting::Delimiter:
        for (const char delimiter : {',', ';', '\t', '|'})
            add(capitalised(delimiterTitle(delimiter)), {.delimiter = delimiter});
        break;
    case Setting::Sheet:
        for (const QString &name : import.source.sheets)
            add(name, {.sheet = name});
        break;
    case Setting::Layout:
        for (const auto &[layout, id] : layoutIds)
            add(layoutTitle(layout), {.layout = layout});
        break;
    case Setting::Decimal:
        add("1,234.5", {.decimalMark = DecimalMark::Point});
        add("1.234,5", {.decimalMark = DecimalMark::Comma});
        break;
    case Setting::Dates:
        add(Tr::tr("Day first"), {.dateOrder = DateOrder::DayFirst});
        add(Tr::tr("Month first"), {.dateOrder = DateOrder::MonthFirst});
        break;
    case Setting::Wins:
        add(Tr::tr("The highest"), {.wins = Wins::Highest});
        add(Tr::tr("The lowest"), {.wins = Wins::Lowest});
        break;
    case Setting::Nil:
        add(Tr::tr("A draw"), {.nil = Nil::Draw});
        add(Tr::tr("Not played yet"), {.nil = Nil::Unplayed});
        break;
    }
    return values;
}

} // namespace podium
