#include "ui/editors/markentrybar.h"

#include "core/base/tr.h"
#include "core/competition/marktext.h"
#include "core/editing/entrantedits.h"
#include "core/editing/markedits.h"
#include "core/rules/terms.h"
#include "ui/common/choices.h"
#include "ui/common/theme.h"
#include "ui/editors/entrybar.h"

#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

namespace podium {

MarkEntryBar::MarkEntryBar(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_subject(new QComboBox)
    , m_who(new QLineEdit)
    , m_mark(new QLineEdit)
    , m_message(plainLabel())
{
    m_subject->setAccessibleName(Tr::tr("Subject to enter"));
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_subject->setMaximumWidth(fontMetrics().height() * 10);
    m_who->setPlaceholderText(Tr::tr("ID or name"));
    m_who->setAccessibleName(Tr::tr("ID or name"));
    m_mark->setPlaceholderText(Tr::tr("Mark"));
    m_mark->setAccessibleName(Tr::tr("Mark"));
    m_message->setAccessibleName(Tr::tr("What was entered"));
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_subject, 0, 0);
    layout->addWidget(m_who, 0, 1);
    layout->addWidget(m_mark, 0, 2);
    layout->addWidget(m_message, 1, 0, 1, 3);
    layout->setColumnStretch(1, 2);
    layout->setColumnStretch(2, 1);
    startAfresh();

    m_who->installEventFilter(this);
    m_mark->installEventFilter(this);
    offerSubjects();
    connect(&document, &Document::changed, this, &MarkEntryBar::offerSubjects);
    connect(m_who, &QLineEdit::textEdited, this, [this](const QString &text) {
        if (text.isEmpty())
            sayHowTo();
    });
    connect(m_who, &QLineEdit::returnPressed, this, &MarkEntryBar::takeEntrant);
    connect(m_mark, &QLineEdit::returnPressed, this, &MarkEntryBar::takeMark);
}

bool MarkEntryBar::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        startAfresh();
        m_who->setFocus();
        return true;
    }
    return isUndoForWindow(*static_cast<QLineEdit *>(watched), *event);
}

void MarkEntryBar::startAfresh()
{
    m_who->setText({});
    m_mark->setText({});
    sayHowTo();
}

void MarkEntryBar::sayHowTo()
{
    say(Tr::tr("In any order: ID or name, Enter, result, Enter. Type “a” for absent."));
}

void MarkEntryBar::offerSubjects()
{
    QList<std::pair<QString, int>> subjects;
    const MarkContest contest = sheet();
    for (const Subject &subject : contest.subjects()) {
        if (m_judge.isEmpty() || subject.heading.judge == m_judge)
            subjects.append({subject.heading.title(), subject.heading.id.value});
    }
    offerChoices(*m_subject, subjects);
    setEnabled(!subjects.isEmpty());
}

void MarkEntryBar::setJudge(const QString &judge)
{
    m_judge = judge;
    offerSubjects();
}

int MarkEntryBar::chosenColumn() const
{
    const QList<Subject> subjects = sheet().subjects();
    const auto isChosen = [this](const Subject &subject) {
        return subject.heading.id.value == m_subject->currentData().toInt();
    };
    return static_cast<int>(std::ranges::find_if(subjects, isChosen) - subjects.begin());
}

void MarkEntryBar::start(int subject)
{
    m_subject->setCurrentIndex(
        std::max(m_subject->findData(sheet().subjects().value(subject).heading.id.value), 0));
    m_who->setFocus();
    m_who->selectAll();
}

bool MarkEntryBar::commitTyping()
{
    if (!m_mark->text().trimmed().isEmpty())
        takeMark();
    else if (!m_who->text().isEmpty() && !rowOf(m_who->text()))
        takeBothAtOnce();
    return m_mark->text().trimmed().isEmpty();
}

QString MarkEntryBar::message() const
{
    return m_message->text();
}

void MarkEntryBar::say(const QString &text, bool isRefusal)
{
    showEntryMessage(*m_message, text, isRefusal);
}

Result<int> MarkEntryBar::rowOf(const QString &who) const
{
    return findEntrantByScript(m_document.contest().entrants, who);
}

// "0042 58". False if the box does not hold an entrant and a mark.
bool MarkEntryBar::takeBothAtOnce()
{
    const QString typed = m_who->text().simplified();
    const QString who = typed.section(u' ', 0, -2);
    if (!typed.contains(u' ') || !rowOf(who) || !parseTypedMark(typed.section(u' ', -1)))
        return false;
    m_who->setText(who);
    m_mark->setText(typed.section(u' ', -1));
    takeMark();
    return true;
}

void MarkEntryBar::takeEntrant()
{
    const auto row = rowOf(m_who->text().simplified());
    if (!row && takeBothAtOnce())
        return;
    if (!row) {
        say(row.error().message, true);
        m_who->selectAll();
        return;
    }
    const MarkContest contest = sheet();
    const Mark mark = contest.subjects()[chosenColumn()].marks[*row];
    const QString name = contest.entrants.name(*row);
    say(mark.isUnmarked() ? name
                          : Tr::tr("%1 already has %2; a new mark replaces it.")
                                .arg(name, markText(mark, Spelling::Local)));
    emit reached(*row, chosenColumn());
    m_mark->setFocus();
    m_mark->selectAll();
}

void MarkEntryBar::takeMark()
{
    const auto row = rowOf(m_who->text());
    const int column = chosenColumn();
    // A second Enter must not wipe a mark out.
    if (row && m_mark->text().trimmed().isEmpty())
        return;
    const auto edit =
        row.and_then([&](int found) { return typeMark(sheet(), found, column, m_mark->text()); });
    if (!edit) {
        say(edit.error().message, true);
        (row ? m_mark : m_who)->setFocus();
        (row ? m_mark : m_who)->selectAll();
        return;
    }
    const Mark old = sheet().subjects()[column].marks[*row];
    m_document.submit(Tr::tr("Change mark"), *edit);
    const MarkContest contest = sheet();
    const QString entered = Tr::tr("%1: %2").arg(
        contest.entrants.name(*row), markText(contest.subjects()[column].marks[*row], Spelling::Local));
    say(old.isUnmarked() ? entered : Tr::tr("%1 (was %2)").arg(entered, markText(old, Spelling::Local)));
    emit reached(*row, column);
    m_who->setText({});
    m_mark->setText({});
    m_who->setFocus();
}

} // namespace podium
