#include "ui/editors/filterbar.h"

#include "core/base/tr.h"
#include "core/ranking/rank.h"
#include "core/rules/terms.h"
#include "ui/common/choices.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace podium {
namespace {

// The data of the box for missing marks: 0 is off, 1 is any subject, and subject n is n + 2.
constexpr int firstSubjectChoice = 2;

Choices groupChoices(const Contest &contest, bool withAll)
{
    Choices choices;
    if (withAll)
        choices.append({forGroups(contest.rules().sport, Tr::tr("All groups"), Tr::tr("All pools")), 0});
    for (const GroupId group : contest.groupsInUse())
        choices.append({groupTitle(contest, group), group.value});
    return choices;
}

// An entry's card is always somebody's. A list of matches can be everybody's.
Choices entrantChoices(const Contest &contest, FilterBar::For editor)
{
    constexpr int mostForMatches = 300;
    constexpr int mostForCards = 5'000;
    Choices choices;
    if (editor != FilterBar::For::Entry)
        choices.append({Tr::tr("Everyone"), 0});
    const bool lists = editor == FilterBar::For::Entry
                       || (contest.is<MatchContest>() && contest.entrants.size() <= mostForMatches);
    for (int row = 0; lists && row < std::min(contest.entrants.size(), mostForCards); ++row) {
        const QString number =
            editor == FilterBar::For::Entry ? contest.entrants.column(Detail::Number).at(row) : QString();
        if (editor != FilterBar::For::Entry || contest.entry(row).isIn())
            choices.append(
                {(number + u' ' + contest.entrants.name(row)).trimmed(), contest.entrants.id(row).value});
    }
    return choices;
}

Choices numbered(const QString &first, const QString &pattern, int count)
{
    Choices choices = {{first, 0}};
    for (int number = 1; number <= std::min(count, 1'000); ++number)
        choices.append({pattern.arg(number), number});
    return choices;
}

} // namespace

FilterBar::FilterBar(QWidget *parent)
    : QWidget(parent)
    , m_find(new QLineEdit)
    , m_round(new QComboBox)
    , m_group(new QComboBox)
    , m_entrant(new QComboBox)
    , m_sheet(new QComboBox)
    , m_judge(new QComboBox)
    , m_missingMarks(new QComboBox)
    , m_missing(new QCheckBox(Tr::tr("Still to play")))
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    m_find->setPlaceholderText(Tr::tr("Find…"));
    m_find->setAccessibleName(Tr::tr("Find an entrant"));
    m_find->setClearButtonEnabled(true);
    m_find->installEventFilter(this);
    layout->addWidget(m_find, 1);
    for (const auto &[box, name] :
         {std::pair(m_round, Tr::tr("Round", "in any sport")), std::pair(m_group, Tr::tr("Group")),
          std::pair(m_entrant, Tr::tr("Entrant")), std::pair(m_sheet, Tr::tr("Meeting")),
          std::pair(m_judge, Tr::tr("Judge")), std::pair(m_missingMarks, Tr::tr("Missing marks"))}) {
        box->setAccessibleName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(fontMetrics().height() * 13);
        layout->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &FilterBar::filterChanged);
        // Otherwise the score that is typed next would choose again in the box.
        connect(box, &QComboBox::activated, this, &FilterBar::finished);
    }
    layout->addWidget(m_missing);
    layout->addStretch();
    connect(m_find, &QLineEdit::textChanged, this, &FilterBar::filterChanged);
    connect(m_missing, &QCheckBox::toggled, this, &FilterBar::filterChanged);
    connect(m_missing, &QCheckBox::clicked, this, &FilterBar::finished);
}

void FilterBar::offer(const Contest &contest, For editor, int sheets)
{
    const auto sheet = contest.as<MarkContest>();
    const QList<Subject> subjects = sheet ? sheet->subjects() : QList<Subject>();
    Choices judges = {{Tr::tr("All judges"), 0}};
    for (const QString &judge : judgesOf(subjects))
        judges.append({judge, static_cast<int>(judges.size())});
    Choices missing = {{Tr::tr("Marked or not"), 0}, {Tr::tr("Any mark missing"), 1}};
    const QList<Panel> panels = panelsOf(subjects);
    for (int panel = 0; panel < panels.size(); ++panel) {
        if (panels[panel].heading.isContested())
            missing.append(
                {Tr::tr("%1 missing").arg(panels[panel].heading.name), panel + firstSubjectChoice});
    }

    const RowFilter before = filter();
    const RoundTerms rounds = roundTerms(contest.rules().sport);
    offerChoices(*m_round, numbered(rounds.all, rounds.numbered, lastRound(contest)));
    offerChoices(*m_group, groupChoices(contest, editor != For::CrossTable));
    offerChoices(*m_entrant, entrantChoices(contest, editor));
    offerChoices(*m_judge, judges);
    offerChoices(*m_missingMarks, missing);
    const bool sheetStays = offerChoices(*m_sheet, numbered({}, Tr::tr("Meeting %1"), sheets).sliced(1));

    m_entrant->setMaximumWidth(fontMetrics().height() * (editor == For::Entry ? 24 : 7));
    m_judge->setVisible(editor == For::Marks && judges.size() > 1);
    m_find->setVisible(editor != For::CrossTable && editor != For::Entry);
    m_round->setVisible(editor == For::Matches && m_round->count() > 1);
    m_group->setVisible(editor != For::Entry && m_group->count() > 1);
    m_entrant->setVisible(editor == For::Entry || (editor == For::Matches && m_entrant->count() > 1));
    m_sheet->setVisible(editor == For::CrossTable && sheets > 1);
    m_missingMarks->setVisible(editor == For::Marks && !subjects.isEmpty());
    m_missing->setVisible(editor == For::Matches || editor == For::Ties);
    setVisible(editor != For::CrossTable || m_group->count() > 1 || sheets > 1);
    if (filter() != before || !sheetStays)
        emit filterChanged();
}

RowFilter FilterBar::filter() const
{
    const int missingMarks = m_missingMarks->currentData().toInt();
    return {.text = m_find->text(),
            .round = m_round->currentData().toInt(),
            .group = {static_cast<qint16>(m_group->currentData().toInt())},
            .entrant = {m_entrant->currentData().toInt()},
            .missingOnly = m_missing->isChecked() || missingMarks > 0,
            .subject = std::max(-1, missingMarks - firstSubjectChoice),
            .judge = m_judge->currentIndex() > 0 ? m_judge->currentText() : QString()};
}

int FilterBar::sheet() const
{
    return std::max(0, m_sheet->currentIndex());
}

void FilterBar::setFilter(const RowFilter &filter)
{
    {
        const QSignalBlocker blocker(this);
        m_find->setText(filter.text);
        for (const auto &[box, value] :
             {std::pair<QComboBox *, int>(m_round, filter.round),
              std::pair<QComboBox *, int>(m_group, filter.group.value),
              std::pair<QComboBox *, int>(m_entrant, filter.entrant.value),
              std::pair<QComboBox *, int>(m_judge, 0), std::pair<QComboBox *, int>(m_missingMarks, 0)})
            box->setCurrentIndex(std::max(0, box->findData(value)));
        m_missing->setChecked(filter.missingOnly);
    }
    emit filterChanged();
}

void FilterBar::startFinding()
{
    m_find->setFocus();
    m_find->selectAll();
}

bool FilterBar::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Down && key != Qt::Key_Escape)
        return QWidget::eventFilter(watched, event);
    if (key == Qt::Key_Escape)
        m_find->clear();
    emit finished();
    return true;
}

} // namespace podium
