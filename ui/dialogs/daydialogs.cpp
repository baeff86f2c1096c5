#include "ui/dialogs/daydialogs.h"

#include "core/base/tr.h"
#include "core/rules/dayterms.h"
#include "core/text/clocktext.h"
#include "core/text/datetext.h"
#include "core/timetable/dayedits.h"
#include "core/timetable/plantext.h"
#include "ui/common/backgroundjob.h"
#include "ui/common/formdialog.h"
#include "ui/common/messages.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

namespace podium {
namespace {

Result<QTime> clockIn(const QLineEdit &field, bool isRequired = true)
{
    const QTime time = parseClock(field.text());
    if (!time.isValid() && (isRequired || !field.text().trimmed().isEmpty()))
        return failure(Tr::tr("%1 is not a time; type it as 10:15").arg(quoted(field.text())));
    return time;
}

// Invalid if no open match has a time.
QTime firstOpenTime(const DayMatches &day)
{
    for (const int index : day.inOrder()) {
        if (day.matches[index].isOpen())
            return day.matches[index].booking.time;
    }
    return {};
}

class PlanFields
{
public:
    PlanFields(FormDialog &dialog, const DayPlan &plan, const Sport &sport)
        : m_pitches(dialog.addLine(pitchesHeading(sport), plan.isMade() ? pitchesText(plan.pitches) : "2",
                                   Tr::tr("How many, or their names")))
        , m_date(dialog.addLine(Tr::tr("Date"), plan.date.toString(Qt::ISODate), Tr::tr("Optional")))
        , m_start(dialog.addLine(Tr::tr("First start"), clockText(plan.start)))
        , m_slot(dialog.addNumber(Tr::tr("Minutes from start to start"), plan.slotMinutes, 1, minutesInDay))
        , m_rest(dialog.addNumber(Tr::tr("Minutes of rest, at least"), plan.restMinutes, 0, minutesInDay))
        , m_breaks(dialog.addLine(Tr::tr("Breaks"), breaksText(plan.breaks), Tr::tr("Such as 12:00-12:45")))
        , m_end(dialog.addLine(Tr::tr("Must be over by"), clockText(plan.end), Tr::tr("Optional")))
    {
    }

    Result<DayPlan> plan() const
    {
        const auto pitches = parsePitches(m_pitches->text());
        const auto date = parseTypedDate(m_date->text());
        const auto start = clockIn(*m_start);
        const auto end = clockIn(*m_end, false);
        const auto breaks = parseBreaks(m_breaks->text());
        const auto isRead = [](const auto &field) { return field.map([](const auto &) {}); };
        for (const Result<void> &field :
             {isRead(pitches), isRead(date), isRead(start), isRead(breaks), isRead(end)}) {
            if (!field)
                return failure(field.error());
        }
        return DayPlan{*pitches, *date, *start, *end, m_slot->value(), m_rest->value(), *breaks};
    }

private:
    QLineEdit *m_pitches;
    QLineEdit *m_date;
    QLineEdit *m_start;
    QSpinBox *m_slot;
    QSpinBox *m_rest;
    QLineEdit *m_breaks;
    QLineEdit *m_end;
};

// It holds copies of all that it uses, since a long day is planned on another thread.
using DayWork = std::function<Result<Revision>()>;

struct DayAnswer
{
    Result<Revision> revision;
    QString words; // how the day would then stand
    int changes = 0;
};

DayAnswer answerOf(const Competition &competition, const DayWork &work, int changes)
{
    const Result<Revision> revision = work();
    return {revision, revision ? dayInWords(dayMatches(revised(competition, *revision))) : QString(),
            changes};
}

// Says how the day would then stand, and makes the revision if the dialog is accepted.
bool runForDay(FormDialog &dialog, Document &document, const QString &label,
               const std::function<Result<DayWork>()> &prepare)
{
    constexpr qsizetype fewMatches = 200;
    const Competition competition = document.competition();
    const bool isQuick = dayMatches(competition).matches.size() <= fewMatches;
    std::optional<DayAnswer> known;
    QObject asker;
    const auto take = [&](const DayAnswer &answer) {
        if (answer.changes != dialog.changes() || dialog.isBeingAccepted())
            return;
        known = answer;
        dialog.review();
    };
    const auto review = [&](const DayWork &work) -> Result<QString> {
        const auto answer = [competition, work, changes = dialog.changes()] {
            return answerOf(competition, work, changes);
        };
        if (isQuick) {
            known = answer();
        } else if (!known || known->changes != dialog.changes()) {
            if (!dialog.isBeingAccepted()) {
                document.computeAside(&asker, answer, take);
                return QString();
            }
            known = calculateInBackground(&dialog, label, answer);
        }
        if (!known)
            return failure(Tr::tr("cancelled"));
        return known->revision.map([&](const Revision &) { return known->words; });
    };
    dialog.setReview([&] { return prepare().and_then(review); }, true);
    if (dialog.exec() != QDialog::Accepted || !known)
        return false;
    document.revise(label, known->revision.value());
    return true;
}

} // namespace

bool askPlanDay(QWidget *parent, Document &document)
{
    const DayMatches day = dayMatches(document.competition());
    DayPlan draft = document.competition().day;
    draft.pitches = day.plan.pitches;
    draft.date = day.plan.date;
    if (const QTime next = firstOpenTime(day); next.isValid())
        draft.start = next;
    FormDialog dialog(parent, Tr::tr("Plan the Day"), Tr::tr("Plan"));
    const PlanFields fields(dialog, draft, day.sport);
    const QCheckBox *renumbers = nullptr;
    if (hasTimetable(document.competition())) {
        renumbers = dialog.addCheck(Tr::tr("Give new numbers; printed cards are then wrong"), false);
        dialog.addNote(Tr::tr("Whatever has a result or is pinned stays where it is."));
    }
    return runForDay(dialog, document, Tr::tr("Plan the day"), [&] {
        return fields.plan().map([&](const DayPlan &plan) -> DayWork {
            const PlanRequest request{plan, {}, renumbers != nullptr && renumbers->isChecked()};
            return [competition = document.competition(), request] { return planDay(competition, request); };
        });
    });
}

void askPushBack(QWidget *parent, Document &document)
{
    FormDialog dialog(parent, Tr::tr("Push Back"), Tr::tr("Push Back"));
    const QSpinBox *minutes = dialog.addNumber(Tr::tr("Minutes"), 10, -minutesInDay, minutesInDay);
    const QLineEdit *from =
        dialog.addLine(Tr::tr("All that is open from"), clockText(firstOpenTime(document.day())));
    runForDay(dialog, document, Tr::tr("Push back"), [&] {
        return clockIn(*from).map([&](QTime time) -> DayWork {
            return [competition = document.competition(), day = document.day(), time,
                    later = minutes->value()] { return pushBack(competition, day, time, later); };
        });
    });
}

void askRemoveTimetable(QWidget *parent, Document &document)
{
    if (ask(parent, Tr::tr("Remove the whole timetable, with its numbers?"), Tr::tr("The results stay."),
            {{Tr::tr("Remove"), QMessageBox::DestructiveRole}})
        == 0)
        document.revise(Tr::tr("Remove timetable"), removeTimetable(document.competition()));
}

} // namespace podium
