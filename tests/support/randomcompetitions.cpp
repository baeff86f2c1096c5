#include "core/competition/marktext.h"
#include "core/competition/resulttext.h"
#include "core/editing/rulings.h"
#include "tests/support/builders.h"
#include "tests/support/property.h"

#include <QRandomGenerator>

namespace podium::test {

namespace {

QString letterName(int index)
{
    return QChar(u'A' + index);
}

QString randomScore(int most, bool mayBeLevel)
{
    const int home = pick(0, most);
    const int away = pick(0, most);
    return QString("%1-%2").arg(home).arg(home == away && !mayBeLevel ? away + 1 : away);
}

MarkRules randomMarkRules(int subjects)
{
    const QList<Criterion> criteria = {{Measure::Normalised},
                                       {Measure::WeightedTotal},
                                       {Measure::Total},
                                       {Measure::Column, "S1"},
                                       {Measure::EntryOrder}};
    MarkRules rules = markPreset("science");
    if (oneIn(2)) {
        rules.order = {criteria[pick(0, 1)], pickFrom(criteria), pickFrom(criteria)};
        rules.weights.clear();
        while (rules.weights.size() < subjects)
            rules.weights.append(Decimal::fromMillionths(pickFrom(QList{1'000'000, 800'000, 333'333, 0})));
    }
    rules.absent = pickFrom(absencePolicyIds).value;
    return rules;
}

MarkContest sheetOf(int rows, int subjects, const std::function<Mark(int column)> &nextMark)
{
    MarkContest sheet;
    sheet.play().rules = randomMarkRules(subjects);
    const int guest = pick(-rows, rows - 1);
    for (int row = 0; row < rows; ++row)
        sheet.append(
            {.id = {row + 1}, .entry = {.guest = row == guest}, .details = {QString("P%1").arg(row)}});
    for (int column = 0; column < subjects; ++column) {
        Subject subject{
            {.id = {column + 1}, .name = QString("S%1").arg(column + 1), .lowerIsBetter = oneIn(8)}};
        while (subject.marks.size() < rows)
            subject.marks.append(nextMark(column));
        sheet.play().subjects.append(subject);
    }
    return sheet;
}

} // namespace

QStringList matchPresetNames()
{
    QStringList names = presetNames();
    names.removeIf([](const QString &name) { return !emptyContest(preset(name)).is<MatchContest>(); });
    return names;
}

MatchRules orderOnlyOf(const QString &name)
{
    MatchRules rules = matchPreset(name);
    rules.playOffs.clear();
    rules.forfeitsToAnnul = 0;
    return rules;
}

MatchRules randomMatchRules()
{
    QList<Measure> measures;
    for (const auto &[plain, id] : measureIds) {
        if (!isForMarks(plain) && plain != Measure::HeadToHead && plain != Measure::Tries
            && plain != Measure::TryDifference)
            measures.append(plain);
    }
    const auto measure = [&] { return pickFrom(measures); };
    MatchRules rules = matchPreset("football");
    rules.order = {{measure()},
                   {.measure = Measure::HeadToHead,
                    .among = {measure(), measure()},
                    .reapply = pickFrom(reapplyIds).value,
                    .mutual = oneIn(4) ? Mutual::BetweenTwo : Mutual::All,
                    .onlyWhenComplete = oneIn(3)},
                   {oneIn(4) ? Measure::EntryOrder : measure()}};
    rules.marginCap = pick(0, 1);
    rules.restart = oneIn(3) ? Restart::WhenSplit : Restart::Never;
    return rules;
}

QString randomResult(const MatchRules &rules)
{
    if (oneIn(12))
        return pickFrom(QStringList{"w/o home", "w/o away", "double forfeit", "void"});
    const QString &sport = rules.sport.name;
    if (rules.games.to > 0) {
        const int lost = pick(1, rules.games.needed() - 1);
        return QString(oneIn(2) ? "%1-%2" : "%2-%1").arg(rules.games.needed()).arg(lost) + " ("
               + randomScore(2, true) + " rallies)";
    }
    if (sport == "ice-hockey")
        return randomScore(2, false) + (oneIn(3) ? " OT" : "");
    if (sport == "volleyball" && oneIn(3))
        return pickFrom(
            QStringList{"3-0 (2-1 rallies)", "3-0 (1-0 rallies)", "0-3 (1-2 rallies)", "0-3 (0-1 rallies)"});
    if (sport == "volleyball")
        return pickFrom(QStringList{"3-1", "3-2", "2-3", "1-3"}) + " (" + randomScore(2, true) + " rallies)";
    if (sport == "rugby")

        return pickFrom(QStringList{"7-0", "8-0", "3-3", "0-7", "0-8"}) + " (" + randomScore(5, true)
               + " tries)";
    if (sport == "chess")
        return pickFrom(QStringList{"1-0", "½-½", "0-1"});
    if (sport == "fencing")
        return pickFrom(QStringList{"V-3", "V-4", "V4-4", "4-V4", "4-V", "3-V"});
    return randomScore(2, rules.drawsAllowed);
}

MatchContest randomLeague(const MatchRules &rules, int open)
{
    const int size = pick(3, 6);
    const int legs = pick(1, 2);
    QList<std::pair<int, int>> fixtures;
    for (int home = 0; home < size; ++home) {
        for (int away = 0; away < size; ++away) {
            if (home != away && (legs == 2 || (home < away) == ((home + away) % 2 == 1)))
                fixtures.append({home, away});
        }
    }
    QSet<int> unplayed;
    for (int count = 0; count < open; ++count)
        unplayed.insert(pick(0, static_cast<int>(fixtures.size()) - 1));
    QStringList list;
    for (const auto &[home, away] : std::as_const(fixtures)) {
        const QString result = unplayed.contains(static_cast<int>(list.size())) ? "v" : randomResult(rules);
        list.append(letterName(home) + u' ' + result + u' ' + letterName(away));
    }
    return ruled(matches(list.join(", "), rules), {QString("legs %1").arg(legs)});
}

MatchContest eventfulLeague(const MatchRules &rules, int open)
{
    const MatchContest league = randomLeague(rules, open);
    const QStringList events = {"adjust A=-1",       "adjust B=3",      "guest C",
                                "withdraw A=annul",  "withdraw B=keep", "withdraw B=forfeit",
                                "withdraw C=forfeit"};
    QStringList rulings;
    while (rulings.size() < 3 && oneIn(3))
        rulings.append(pickFrom(events));
    return ruled(league, rulings);
}

MarkContest randomSheet()
{
    const int rows = pick(3, 8);
    const bool hasGaps = oneIn(2);
    return sheetOf(rows, pick(1, 8), [hasGaps](int) {
        if (hasGaps && oneIn(6))
            return oneIn(2) ? Mark() : Mark::absent();
        return Mark(Decimal::whole(pick(7, 10)));
    });
}

MarkContest largeRandomSheet()
{
    QRandomGenerator random(pick(0, 1'000'000));
    const int rows = pick(300, 3'000);
    // Marks a millionth apart beside a huge outlier share the leading bits of their sort keys.
    const QList<int> steps = {1, 1'000'000, pickFrom(QList{1, 250'000, 999'983}), 100'000};
    const int spread = pickFrom(QList{3, 12, 1'000});
    const bool hasOutliers = oneIn(2);
    return sheetOf(rows, pick(1, 4), [&](int column) {
        if (random.bounded(50) == 0)
            return Mark::absent();
        if (hasOutliers && random.bounded(300) == 0)
            return Mark(Decimal::whole(random.bounded(-1'000'000'000, 1'000'000'000)));
        return Mark(Decimal::fromMillionths(qint64(steps[column]) * random.bounded(-1, spread)));
    });
}

QString described(const Contest &competition)
{
    const Entrants &entrants = competition.entrants;
    QStringList parts;
    for (const Match &match : matchesOf(competition))
        parts += entrants.name(match.home.entrant) + u' ' + resultText(match, competition.rules().sport)
                 + u' ' + entrants.name(match.away.entrant);
    for (const Subject &subject : subjectsOf(competition)) {
        parts += subject.heading.name + u':';
        for (const Mark mark : subject.marks.mid(0, 10))
            parts.last() += u' ' + (mark.isUnmarked() ? "-" : markText(mark));
    }
    for (const Ruling &ruling : rulingsOf(competition, {})) {
        if (ruling.kind != RulingKind::Entrant)
            parts += ruling.toString();
    }
    return parts.join(", ");
}

} // namespace podium::test
