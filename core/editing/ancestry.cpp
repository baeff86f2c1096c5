#include "core/editing/ancestry.h"

#include "core/rules/ruleswriter.h"

#include <QJsonDocument>

namespace podium {
namespace {

// Stamps are saved, so they cannot come from qHash, which differs from one machine to the next.
class Stamper
{
public:
    void add(qint64 number)
    {
        m_state = (m_state ^ static_cast<quint64>(number)) * 0x9E3779B97F4A7C15U;
        m_state ^= m_state >> 32U;
    }
    void add(QByteArrayView text)
    {
        add(text.size());
        for (const char byte : text)
            add(static_cast<quint8>(byte));
    }
    void add(const Stage &stage);
    int stamp() const { return static_cast<int>(m_state >> 33U); }

private:
    void add(const RoundRobin &league);
    void add(const Match &match);
    void add(const Knockout &knockout);
    void add(const MarkSheet &sheet);

    quint64 m_state = 1;
};

void Stamper::add(const Match &match)
{
    for (const Side &side : {match.home, match.away}) {
        add(side.entrant.value);
        add(side.score ? side.score.valueOr({}).millionths() : -1);
        add(side.count);
        add(side.bonus);
        add(static_cast<int>(side.claim));
    }
    add(match.round);
    add(match.group.value);
    add(match.date.toJulianDay());
    add(static_cast<int>(match.status));
    add(static_cast<int>(match.finish));
}

void Stamper::add(const RoundRobin &league)
{
    add(league.legs);
    for (const Match &match : league.matches)
        add(match);
}

void Stamper::add(const Knockout &knockout)
{
    for (const DrawLine &line : knockout.lines)
        add(line.holder.value);
    for (const Leg &leg : knockout.legs)
        add(leg.match);
}

void Stamper::add(const MarkSheet &sheet)
{
    for (const Subject &subject : sheet.subjects) {
        add(subject.heading.title().toUtf8());
        add(static_cast<qint64>(subject.heading.use));
        add(subject.heading.answer.valueOr({}).millionths());
        add(subject.heading.maximum.valueOr({}).millionths());
        add(subject.heading.lowerIsBetter ? 1 : 0);
        for (const Mark mark : subject.marks)
            add(mark.bits());
    }
}

void Stamper::add(const Stage &stage)
{
    for (const Entry &entry : stage.field.entries) {
        add(entry.group.value);
        add(entry.guest ? 1 : 0);
        add(static_cast<int>(entry.withdrawal));
    }
    add(stage.rulings.isFinal ? 1 : 0);
    for (const Adjustment &adjustment : stage.rulings.adjustments) {
        add(adjustment.entrant.value);
        add(adjustment.points.millionths());
    }
    for (const Decision &decision : stage.rulings.decisions) {
        for (const EntrantId entrant : decision.order)
            add(entrant.value);
    }
    for (const AwardOverride &award : stage.rulings.awardOverrides) {
        add(award.entrant.value);
        add(award.award.toUtf8());
    }
    std::visit(
        [this](const auto &play) {
            add(QJsonDocument(rulesToJson(play.rules)).toJson(QJsonDocument::Compact));
            add(play);
        },
        stage.play);
}

// An event that was never edited is known by what it holds.
QList<int> stampsOf(const Event &event)
{
    if (!event.lineage.stamps.isEmpty())
        return event.lineage.stamps;
    Stamper stamper;
    for (const auto &detail : detailIds) {
        const TextColumn &texts = event.entrants.column(detail.value);
        for (int row = 0; row < event.entrants.size() && !texts.isBlank(); ++row)
            stamper.add(texts.utf8(row));
    }
    for (const Stage &stage : event.stages)
        stamper.add(stage);
    return {stamper.stamp()};
}

} // namespace

Kinship kinshipOf(const Event &ours, const Event &theirs)
{
    if (ours.entrants == theirs.entrants && ours.stages == theirs.stages)
        return Kinship::Same;
    const QList<int> our = stampsOf(ours);
    const QList<int> their = stampsOf(theirs);
    const auto [ourRest, theirRest] = std::ranges::mismatch(our, their);
    if (ourRest == our.begin())
        return Kinship::Unrelated;
    if ((ourRest == our.end()) == (theirRest == their.end()))
        return Kinship::Diverged;
    return ourRest == our.end() ? Kinship::Later : Kinship::Earlier;
}

bool shareOrigin(const Event &one, const Event &other)
{
    return one.id == other.id && stampsOf(one).constFirst() == stampsOf(other).constFirst();
}

Revision stampsFor(const Competition &competition, const Revision &revision, const QString &label,
                   const QDateTime &now)
{
    Stamper stamper;
    stamper.add(now.toMSecsSinceEpoch());
    stamper.add(label.toUtf8());

    // Only the steps that bring or take away an event are made, since a stamp needs no more.
    Competition state = competition;
    QList<EventId> edited;
    for (const Step &step : revision) {
        if (const EventId event = eventEditedBy(step); event && !edited.contains(event))
            edited.append(event);
        if (const auto *removal = std::get_if<RemoveEvent>(&step))
            edited.removeAll(removal->event);
        if (std::holds_alternative<RemoveEvent>(step) || std::holds_alternative<InsertEvent>(step))
            applyRevision(state, {step});
    }
    Revision stamps;
    for (const EventId id : std::as_const(edited)) {
        const Event &event = state.event(id);
        const QList<int> origin = event.lineage.stamps.isEmpty() ? stampsOf(event) : QList<int>();
        stamps.append(AmendLineage{.event = id, .added = origin + QList{stamper.stamp()}});
    }
    return stamps;
}

} // namespace podium
