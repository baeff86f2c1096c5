#include "core/ranking/steppedsheet.h"

#include "core/ranking/sheetstatistics.h"

namespace podium {
namespace {

bool hasResult(const SteppedCell &cell)
{
    return cell.mark.isNumber();
}

// A competitor who did not start is as absent as one who stayed at home.
bool isMissing(Mark mark)
{
    return mark.isBlank() || mark.isAbsent() || mark.code() == MarkCode::DidNotStart;
}

SteppedSubject judged(const CountedSheet &sheet, Panel panel, const QList<int> &rows,
                      const QList<int> &counted)
{
    SubjectHeading &heading = panel.heading;
    const Subject first = sheet.plain.subjects().value(panel.columns.value(0, -1));
    heading.lowerIsBetter = first.heading.lowerIsBetter;
    // Both are added as they stand.
    if (heading.isContested()
        && (heading.id == sheet.entered.stage.intake.carriedTo
            || holdsPenalties(sheet.plain, first, counted)))
        heading.use = SubjectUse::Bonus;
    SteppedSubject subject{
        .panel = panel, .judges = {sheet, panel, counted}, .lowerIsBetter = heading.lowerIsBetter};
    for (const int row : rows) {
        SteppedCell &cell = subject.cells.emplace_back(SteppedCell{subject.judges.markOf(row)});
        if (hasResult(cell))
            cell.value = subject.judges.resultOf(row);
        subject.isStarted = subject.isStarted || hasResult(cell);
    }
    return subject;
}

// Until the answer is known, all guesses are as near.
void measureGuesses(SteppedSubject &subject)
{
    const OptionalDecimal answer = subject.heading().answer;
    subject.lowerIsBetter = true;
    subject.isStarted = subject.isStarted && answer;
    for (SteppedCell &cell : subject.cells)
        cell.value = answer ? abs(cell.value - fractionOf(*answer)) : BigFraction();
}

// A guest has the place that the result would have had, and takes it from nobody.
void findPlaces(SteppedSubject &subject, const std::vector<int> &counted)
{
    std::vector<BigFraction> merits;
    for (const int member : counted) {
        if (hasResult(subject.cells[member]))
            merits.push_back(subject.merit(member));
    }
    const auto isBetter = [](const BigFraction &one, const BigFraction &other) {
        return compared(one, other) > 0;
    };
    std::ranges::sort(merits, isBetter);
    for (int member = 0; std::cmp_less(member, subject.cells.size()); ++member) {
        if (SteppedCell &cell = subject.cells[member]; hasResult(cell))
            cell.place = Decimal::whole(std::ranges::lower_bound(merits, subject.merit(member), isBetter)
                                        - merits.begin() + 1);
    }
}

// "29 RDG" is 29 points, and no place. Whoever came in behind a guest moves up.
void readPlaces(SteppedSubject &subject, const std::vector<int> &counted)
{
    std::vector<Decimal> ofGuests;
    for (int member = 0; std::cmp_less(member, subject.cells.size()); ++member) {
        SteppedCell &cell = subject.cells[member];
        if (hasResult(cell) && (cell.mark.code() == MarkCode::None || cell.mark.code() == MarkCode::Joker))
            cell.place = cell.mark.number();
        if (cell.place && !std::ranges::binary_search(counted, member))
            ofGuests.push_back(*cell.place);
    }
    std::ranges::sort(ofGuests);
    for (SteppedCell &cell : subject.cells) {
        if (cell.place)
            cell.place = std::max(
                *cell.place
                    - Decimal::whole(std::ranges::lower_bound(ofGuests, *cell.place) - ofGuests.begin()),
                Decimal::whole(1));
    }
}

void payPlaces(SteppedSubject &subject, const MarkRules &rules, const std::vector<int> &counted)
{
    QHash<qint64, int> sharing;
    for (const int member : counted) {
        if (const OptionalDecimal place = subject.cells[member].place; place && rules.sharesDeadHeats)
            ++sharing[(*place).millionths()];
    }
    subject.lowerIsBetter = rules.isLowPoint();
    for (SteppedCell &cell : subject.cells) {
        const Decimal place = cell.place.valueOr({});
        // Two who have 3.5 have shared third place already.
        const int sharers = place.isWhole() ? sharing.value(place.millionths(), 1) : 1;
        if (cell.place && rules.isLowPoint())
            cell.value = fractionOf(place) + (BigFraction(sharers - 1) / 2);
        else if (cell.place)
            cell.value = shareOfPlaces(rules.placePoints, place.wholePart(), sharers);
        else if (cell.mark.hasNumber() && rules.holdsPlaces(subject.heading())
                 && (hasResult(cell) || rules.isLowPoint()))
            cell.value = fractionOf(cell.mark.number());
        else if (rules.isLowPoint() && subject.isStarted)
            cell.value = std::ssize(counted) + rules.codePlaces.value(cell.mark.code(), 1);
    }
}

// As in the plain sum, staying at home never beats a mark that was sat.
void standIn(SteppedSubject &subject, AbsencePolicy policy, const std::vector<int> &counted)
{
    std::vector<BigFraction> results;
    for (const int member : counted) {
        if (hasResult(subject.cells[member]))
            results.push_back(subject.cells[member].value);
    }
    const bool isGuess = subject.heading().use == SubjectUse::Guess;
    BigFraction nothing;
    if (!results.empty()) {
        const auto [lowest, highest] =
            std::ranges::minmax(results, [](const BigFraction &one, const BigFraction &other) {
                return compared(one, other) < 0;
            });
        if (subject.lowerIsBetter)
            nothing = highest + (isGuess ? 1 : 0);
        else if (lowest < 0)
            nothing = lowest - 1;
    }
    if (const OptionalDecimal most = subject.heading().maximum; most && subject.lowerIsBetter && !isGuess)
        nothing = std::max(nothing, fractionOf(*most));
    const BigFraction missing =
        policy == AbsencePolicy::Average && !isGuess ? spreadOf(results).mean : nothing;
    for (SteppedCell &cell : subject.cells) {
        if (!hasResult(cell))
            cell.value = isMissing(cell.mark) ? missing : nothing;
    }
}

void playJokers(SteppedSubject &subject)
{
    for (SteppedCell &cell : subject.cells) {
        if (hasResult(cell) && cell.mark.code() == MarkCode::Joker)
            cell.value *= 2;
    }
}

// Among equals the one with the worse place goes first, and then the earliest.
bool isWorse(const SteppedSubject *one, const SteppedSubject *other, int member, bool isLowPoint)
{
    const auto hasNoTime = [&](const SteppedSubject *subject) {
        return subject->lowerIsBetter && !isLowPoint && !hasResult(subject->cells[member]);
    };
    if (hasNoTime(one) != hasNoTime(other))
        return hasNoTime(one);
    if (const auto order = compared(one->merit(member), other->merit(member)); std::is_neq(order))
        return order < 0;
    const OptionalDecimal own = one->cells[member].place;
    const OptionalDecimal others = other->cells[member].place;
    return !isLowPoint && others && (!own || *own > *others);
}

// A race that is still to come is the first to go, so the best four of six are all four of the first four.
void drop(std::vector<SteppedSubject> &subjects, const MarkRules &rules, bool isFinal)
{
    std::vector<SteppedSubject *> started;
    int planned = 0;
    for (SteppedSubject &subject : subjects) {
        if (subject.heading().isContested() && subject.isStarted)
            started.push_back(&subject);
        planned += subject.heading().isContested() && (subject.isStarted || !isFinal) ? 1 : 0;
    }
    if (started.empty())
        return;
    const int best = std::min(rules.drop.best, static_cast<int>(started.size()) - 1);
    const int counting =
        rules.keep > 0 ? rules.keep : std::max(planned - rules.drop.best - rules.drop.worst, 1);
    const int worst = static_cast<int>(started.size()) - best - counting;
    for (int member = 0; std::cmp_less(member, started.front()->cells.size()); ++member) {
        std::vector<SteppedSubject *> worstFirst = started;
        std::erase_if(worstFirst, [member](const SteppedSubject *subject) {
            const MarkCode code = subject->cells[member].mark.code();
            return code == MarkCode::NotExcludable || code == MarkCode::Misconduct;
        });
        std::ranges::stable_sort(worstFirst, [&](const SteppedSubject *one, const SteppedSubject *other) {
            return isWorse(one, other, member, rules.isLowPoint());
        });
        for (int at = 0; std::cmp_less(at, worstFirst.size()); ++at)
            worstFirst[at]->cells[member].isDropped = at < worst || at >= std::ssize(worstFirst) - best;
    }
}

} // namespace

SteppedSheet::SteppedSheet(const CountedSheet &sheet, QList<int> memberRows)
    : rules(sheet.entered.rules())
    , rows(std::move(memberRows))
{
    std::ranges::sort(rows);
    QList<int> countedRows;
    for (int member = 0; member < rows.size(); ++member) {
        if (sheet.entered.entry(rows.at(member)).takesPlace()) {
            counted.push_back(member);
            countedRows.append(rows.at(member));
        }
    }
    const bool needsPlaces =
        rules.paysPlaces() || rules.uses(Measure::CountBack) || rules.uses(Measure::LastResult);
    for (const Panel &panel : sheet.panels()) {
        SteppedSubject &subject = subjects.emplace_back(judged(sheet, panel, rows, countedRows));
        subject.weight = rules.weightOf(std::ssize(subjects) - 1);
        const SubjectHeading &heading = subject.heading();
        if (heading.use == SubjectUse::Guess)
            measureGuesses(subject);
        if (rules.holdsPlaces(heading) && !panel.isJudged)
            readPlaces(subject, counted);
        else if (heading.isContested() && needsPlaces)
            findPlaces(subject, counted);
        if (heading.isContested() && rules.paysPlaces())
            payPlaces(subject, rules, counted);
        else if (!heading.isAdjustment())
            standIn(subject, rules.absent, counted);
        playJokers(subject);
    }
    if (rules.dropsAny())
        drop(subjects, rules, sheet.entered.rulings().isFinal);
}

Spread SteppedSheet::spreadIn(const SteppedSubject &subject) const
{
    const bool hasEveryone =
        rules.absent == AbsencePolicy::Zero || rules.paysPlaces() || subject.heading().isAdjustment();
    std::vector<BigFraction> values;
    for (const int member : counted) {
        if (const SteppedCell &cell = subject.cells[member]; hasEveryone || !isMissing(cell.mark))
            values.push_back(cell.value);
    }
    return spreadOf(values);
}

} // namespace podium
