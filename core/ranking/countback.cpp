#include "core/ranking/countback.h"

#include "core/base/tr.h"
#include "core/ranking/figuretext.h"
#include "core/ranking/steppedsheet.h"

namespace podium {
namespace {

// Less is better, and none is the worst.
struct Listed
{
    std::optional<BigFraction> figure;
    const SteppedSubject *subject = nullptr;
};
using FigureList = std::vector<Listed>;

std::weak_ordering meritOf(const Listed &one, const Listed &other)
{
    return one.figure && other.figure ? compared(*other.figure, *one.figure)
                                      : int(one.figure.has_value()) <=> int(other.figure.has_value());
}

// Under low points, a code and a redress have a place too: their points.
std::optional<BigFraction> placeOf(const SteppedCell &cell, const MarkRules &rules)
{
    if (rules.isLowPoint())
        return cell.value;
    return cell.place ? std::optional(fractionOf(*cell.place)) : std::nullopt;
}

FigureList listOf(const SteppedSheet &sheet, Measure measure, int row)
{
    const int member = sheet.memberOf(row);
    FigureList list;
    for (const SteppedSubject &subject : sheet.subjects) {
        const SteppedCell &cell = subject.cells[member];
        if (!subject.isStarted)
            continue;
        if (measure == Measure::Nearest && subject.heading().use == SubjectUse::Guess)
            list.push_back({cell.mark.isNumber() ? std::optional(cell.value) : std::nullopt, &subject});
        if (measure != Measure::Nearest && subject.heading().isContested())
            list.push_back(
                {measure == Measure::CountBack && cell.isDropped ? std::nullopt : placeOf(cell, sheet.rules),
                 &subject});
    }
    if (measure == Measure::LastResult)
        std::ranges::reverse(list);
    if (measure == Measure::CountBack)
        std::ranges::sort(list,
                          [](const Listed &one, const Listed &other) { return meritOf(one, other) > 0; });
    return list;
}

} // namespace

Split listSplitter(const std::shared_ptr<const SteppedSheet> &sheet, Cut cut, const QList<int> &rows)
{
    return [sheet, cut, rows](Block block) {
        QHash<int, FigureList> lists;
        for (const int member : block.members)
            lists.insert(member, listOf(*sheet, cut.measure, rows[member]));
        splitBy(block, cut, [&](int one, int other) {
            const FigureList &own = *lists.constFind(one);
            const FigureList &others = *lists.constFind(other);
            return std::lexicographical_compare_three_way(own.begin(), own.end(), others.begin(),
                                                          others.end(), meritOf);
        });
    };
}

std::optional<ListDifference> listDifference(const SteppedSheet &sheet, Measure measure, int oneRow,
                                             int otherRow)
{
    const FigureList own = listOf(sheet, measure, oneRow);
    const FigureList others = listOf(sheet, measure, otherRow);
    const auto isAlike = [](const Listed &left, const Listed &right) {
        return std::is_eq(meritOf(left, right));
    };
    const auto [one, other] = std::ranges::mismatch(own, others, isAlike);
    if (one == own.end())
        return std::nullopt;
    const auto shown = [](const Listed &listed) {
        return listed.figure ? figureOf(*listed.figure) : Figure(Tr::tr("none", "no place, or no guess"));
    };
    const QString &name = one->subject->heading().name;
    if (measure == Measure::Nearest)
        return ListDifference{Tr::tr("the distance from the answer in %1").arg(name), shown(*one),
                              shown(*other)};
    if (measure == Measure::LastResult)
        return ListDifference{Tr::tr("the place in %1").arg(name), shown(*one), shown(*other)};
    const Listed &better = meritOf(*one, *other) > 0 ? *one : *other;
    const auto timesIn = [&](const FigureList &list) {
        return Decimal::whole(std::ranges::count_if(list, std::bind_front(isAlike, better)));
    };
    return ListDifference{Tr::tr("count-back (times in place %1)").arg(figureLabel(shown(better))),
                          timesIn(own), timesIn(others)};
}

} // namespace podium
