#include "ui/window/workspace.h"

#include "core/base/tr.h"
#include "ui/common/backgroundjob.h"
#include "ui/common/messages.h"
#include "ui/common/preferences.h"
#include "ui/common/theme.h"
#include "ui/editors/cardbar.h"
#include "ui/editors/timetablepane.h"
#include "ui/window/eventstrip.h"
#include "ui/window/startpage.h"

#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace podium {

Workspace::OpenCompetition::OpenCompetition(const Competition &competition, const RankedStages &ranked,
                                            SavedFile saved, bool modified, const RecoverySlot &slot)
    : document(competition, ranked)
    , file(std::move(saved))
    , recovery(document, file, slot)
{
    if (modified)
        document.setModified(true);
}

Workspace::Workspace(QWidget *parent)
    : QWidget(parent)
    , m_notices(new NoticeBar)
    , m_strip(new EventStrip)
    , m_pages(new QStackedWidget)
    , m_startPage(new StartPage)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_notices);
    layout->addWidget(m_strip);
    layout->addWidget(m_pages, 1);
    m_pages->addWidget(m_startPage);
    // While it is out of sight, its size must not keep the window from fitting a small screen.
    connect(m_pages, &QStackedWidget::currentChanged, this, [this] {
        const auto policy =
            m_pages->currentWidget() == m_startPage ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        m_startPage->setSizePolicy(policy, policy);
    });

    connect(this, &Workspace::stateChanged, m_strip,
            [this] { m_strip->showEventsOf(isOpen() ? &document() : nullptr); });
    connect(m_strip, &EventStrip::clicked, this, [this] { showTimetable(false); });
    connect(m_strip, &EventStrip::chosen, this, [this](StageRef stage) {
        if (commitTyping())
            document().showStage(stage);
        emit stateChanged();
    });
}

// The recovery copy is left, since nobody has said that the work is not wanted.
Workspace::~Workspace()
{
    blockSignals(true);
    delete m_desk;
    delete m_timetable;
    delete m_cards;
}

void Workspace::closeCompetition()
{
    if (!isOpen())
        return;

    m_open->writing.abandon();
    m_open->recovery.discard();
    clearDesk();
    {
        // A document signals as its undo stack goes, and nobody must look at it then.
        const QSignalBlocker blocker(this);
        delete std::exchange(m_timetable, nullptr);
        delete std::exchange(m_cards, nullptr);
        m_open.reset();
    }
    m_notices->dismissAll();
    m_startPage->setFocus();
    emit stateChanged();
}

bool Workspace::open(const Competition &competition, const SavedFile &file, bool modified,
                     const std::optional<RecoverySlot> &slot)
{
    const auto ranked = rankInBackground(this, [competition] { return firstRanked(competition); },
                                         {.isLong = isHuge(competition)});
    if (!ranked)
        return false;
    closeCompetition();
    m_open = std::make_unique<OpenCompetition>(competition, *ranked, file, modified,
                                               slot ? *slot : RecoverySlot::fresh());
    document().setKnockOnGuard([this](const KnockOn &knockOn) {
        const QString kept = knockOn.setAside.isEmpty()
                                 ? QString()
                                 : "\n\n"
                                       + Tr::tr("No result is deleted. One that is set aside counts again if "
                                                "its sides meet there after all.");
        return ask(this, knockOn.summary(), knockOn.details() + kept,
                   {{Tr::tr("Make the Change"), QMessageBox::AcceptRole}})
               == 0;
    });
    addCardBar();
    buildDesk();
    for (const auto signal : {&Document::headwayChanged, &Document::impactChanged, &Document::modifiedChanged,
                              &Document::pencillingChanged})
        connect(&document(), signal, this, &Workspace::stateChanged);
    connect(&document(), &Document::pencillingChanged, this, &Workspace::showPencilNotice);
    // Between two desks nobody is told of anything, since they would look at the editors.
    connect(&document(), &Document::leavingStage, this, [this] {
        m_notices->dismiss("import");
        clearDesk();
        blockSignals(true);
    });
    connect(&document(), &Document::stageShown, this, [this] {
        blockSignals(false);
        buildDesk();
        emit stateChanged();
    });
    // What the bar says of the file's rows, columns and rules is then no longer so.
    connect(&document(), &Document::changed, this, [this, rules = contest().rules().name](const Edit &edit) {
        if (reshapes(edit) || contest().rules().name != rules)
            m_notices->dismiss("import");
    });
    connect(&m_open->recovery, &Recovery::failed, this, [this](const Problem &problem) {
        m_notices->post({"recovery", Notice::Kind::Error,
                         Tr::tr("No recovery copy can be kept, so save often. %1").arg(problem.toString())});
    });
    connect(&document(), &Document::ranOutOfMemory, this, [this] {
        m_notices->post({"memory", Notice::Kind::Error,
                         Tr::tr("There is not enough memory to rank this. Your results are safe: save them, "
                                "and close other programs.")});
    });
    emit opened();
    emit stateChanged();
    return true;
}

// The desk refers to the document, so it goes before that does.
void Workspace::clearDesk()
{
    const QSignalBlocker blocker(this);
    delete std::exchange(m_desk, nullptr);
}

void Workspace::buildDesk()
{
    m_desk = new QSplitter;
    m_desk->setChildrenCollapsible(false);
    m_editors = new EditorPane(document());
    m_standings = new StandingsPane(document());
    m_desk->addWidget(m_editors);
    m_desk->addWidget(m_standings);
    m_desk->setSizes(contest().is<KnockoutContest>() ? QList{8'900, 11'100} : QList{9'400, 10'600});
    setZoom(m_zoom);
    const auto layout = contest().visit([](const MatchContest &) { return preferences::matchesLayout; },
                                        [](const KnockoutContest &) { return preferences::knockoutLayout; },
                                        [](const MarkContest &) { return preferences::marksLayout; });
    m_desk->restoreState(layout.value());
    connect(m_desk, &QSplitter::splitterMoved, this, [this, layout] { layout.set(m_desk->saveState()); });
    m_pages->addWidget(m_desk);
    if (!showsTimetable()) {
        m_pages->setCurrentWidget(m_desk);
        m_editors->goToFirstMissing();
    }
    // Again when the table has its size, to bring the cursor's row to the middle.
    QTimer::singleShot(0, m_editors, [this] {
        m_editors->view()->scrollTo(m_editors->view()->currentIndex(), QAbstractItemView::PositionAtCenter);
    });

    connect(m_editors, &EditorPane::tabShown, this, [this] { showTimetable(false); });
    connect(m_editors, &EditorPane::selectionChanged, this, &Workspace::stateChanged);
    connect(m_editors, &EditorPane::selectionChanged, m_desk, [this] {
        if (const QList<LegRef> legs = m_editors->selectedLegs(); legs.size() == 1)
            m_standings->revealTie(legs.first().tie);
        m_standings->followGroup(m_editors->currentGroup());
    });
    connect(m_standings, &StandingsPane::tieClicked, m_editors, &EditorPane::goToTie);
    connect(m_standings, &StandingsPane::selectionChanged, m_desk, [this] {
        const QList<int> rows = m_standings->selectedEntrants();
        m_editors->highlight(rows.size() == 1 ? contest().entrants.id(rows.first()) : EntrantId());
        emit stateChanged();
    });
    emit deskBuilt();
}

void Workspace::addCardBar()
{
    m_cards = new CardBar(document());
    layout()->addWidget(m_cards);
    const auto followDay = [this] {
        m_cards->setVisible(!document().day().matches.isEmpty());
        if (m_cards->isHidden())
            showTimetable(false);
    };
    followDay();
    connect(&document(), &Document::dayChanged, m_cards, followDay);
    connect(m_cards, &CardBar::reached, this, [this](int match) {
        const DayMatch one = document().day().matches.value(match);
        if (showsTimetable())
            m_timetable->goTo(match);
        else if (one.stage == document().stage())
            m_editors->goTo({{}, Check::About::Match, one.row});
    });
}

void Workspace::showTimetable(bool shows)
{
    if (shows == showsTimetable() || (shows && document().day().matches.isEmpty()))
        return;
    if (shows) {
        m_timetable = new TimetablePane(document(), m_timetableActions);
        const TimetableView &view = m_timetable->view();
        connect(&view, &TimetableView::opened, m_cards, &CardBar::start);
        connect(&view.timetable(), &TimetableModel::refused, this, &Workspace::reported);
        connect(view.selectionModel(), &QItemSelectionModel::currentChanged, this, &Workspace::stateChanged);
        m_pages->setCurrentIndex(m_pages->addWidget(m_timetable));
        m_timetable->setFocus();
    } else {
        m_pages->setCurrentWidget(m_desk);
        delete std::exchange(m_timetable, nullptr);
        m_editors->setFocus();
    }
    emit stateChanged();
}

void Workspace::showPencilNotice()
{
    if (!document().isPencilling()) {
        m_notices->dismiss("pencil");
        return;
    }
    const auto stop = [this](bool keep) {
        return [this, keep] {
            if (isOpen() && commitTyping())
                document().stopPencilling(keep);
        };
    };
    m_notices->post(
        {"pencil",
         Notice::Kind::Pencil,
         Tr::tr(
             "What if: whatever you enter now is only pencilled in. It is not saved, printed or projected."),
         {{Tr::tr("Keep"), stop(true)}, {Tr::tr("Drop"), stop(false)}}});
}

bool Workspace::commitTyping()
{
    return !isOpen() || (m_editors->commitTyping() && m_cards->commitTyping());
}

void Workspace::keepUnsavedWork()
{
    if (!isOpen())
        return;
    document().setKnockOnGuard({});
    commitTyping();
    writing().abandon();
    recovery().flush();
}

QList<int> Workspace::chosenEntrants() const
{

    return m_standings->tableHasFocus() ? m_standings->selectedEntrants() : m_editors->selectedEntrants();
}

void Workspace::setZoom(qreal zoom)
{
    m_zoom = zoom;
    if (m_desk != nullptr)
        m_desk->setFont(scaledFont(font(), zoom));
}

} // namespace podium
