#include "ui/editors/editorpane.h"

#include "core/base/tr.h"
#include "core/rules/terms.h"
#include "ui/editors/editorcolumns.h"
#include "ui/editors/markentrybar.h"
#include "ui/models/crosstablemodel.h"
#include "ui/models/entrantsmodel.h"
#include "ui/models/entrycardmodel.h"
#include "ui/models/marksheetmodel.h"
#include "ui/models/matchlistmodel.h"
#include "ui/models/tielistmodel.h"

#include <QHeaderView>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>
#include <QVBoxLayout>

namespace podium {

EditorPane::EditorPane(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_tabs(new QTabBar)
    , m_filterBar(new FilterBar)
    , m_stack(new QStackedWidget)
{
    const Contest &contest = document.contest();
    const auto addTab = [this](Tab tab, const QString &title) {
        m_tabs->setTabData(m_tabs->addTab(title), static_cast<int>(tab));
    };
    m_tabs->setAccessibleName(Tr::tr("Editors"));
    m_tabs->setExpanding(false);
    m_tabs->setDocumentMode(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 2, 2);
    layout->addWidget(m_tabs);
    layout->addWidget(m_filterBar);
    layout->addWidget(m_stack, 1);
    contest.visit(
        [&](const MatchContest &league) {
            addTab(Tab::Matches, matchesHeading(league.rules().sport));
            addTab(Tab::CrossTable, Tr::tr("Cross-table"));
        },
        [&](const KnockoutContest &knockout) { addTab(Tab::Ties, matchesHeading(knockout.rules().sport)); },
        [&](const MarkContest &) {
            addTab(Tab::Marks, Tr::tr("Marks"));
            addTab(Tab::Entry, Tr::tr("One entry"));
            m_entryBar = new MarkEntryBar(document);
            layout->addWidget(m_entryBar);
            connect(m_entryBar, &MarkEntryBar::reached, this, [this](int row, int subject) {
                view()->goTo(view()->editorModel()->indexOfSource(row, subject));
            });
        });
    addTab(Tab::Entrants, entrantTerms(contest.rules().sport).all);
    // Fencers know the pool sheet.
    m_tabs->setCurrentIndex(contest.rules().sport.usesBoutOrder && contest.is<MatchContest>() ? 1 : 0);

    connect(m_tabs, &QTabBar::currentChanged, this, [this] { showTab(tab()); });
    connect(m_filterBar, &FilterBar::filterChanged, this, &EditorPane::applyFilter);
    connect(m_filterBar, &FilterBar::finished, this, &EditorPane::goToFirstMissing);
    // Queued, so that the models have heard of the change first. A typed mark changes nothing around the
    // table.
    connect(&document, &Document::changed, this, [this](const Edit &edit) {
        const bool onlyResults = std::ranges::all_of(edit, [](const Change &change) {
            return std::holds_alternative<SetMarks>(change) || std::holds_alternative<SetMatches>(change);
        });
        if (!onlyResults || (m_document.contest().is<MatchContest>() && isSmall(m_document.contest())))
            QTimer::singleShot(0, this, &EditorPane::refresh);
    });
    showTab(tab());
}

EditorPane::Tab EditorPane::tab() const
{
    return static_cast<Tab>(m_tabs->tabData(m_tabs->currentIndex()).toInt());
}

EditorView *EditorPane::view() const
{
    return static_cast<EditorView *>(m_stack->currentWidget());
}

EditorView *EditorPane::makeView(Tab tab)
{
    EditorModel *model = nullptr;
    switch (tab) {
    case Tab::Matches: model = new MatchListModel(m_document); break;
    case Tab::CrossTable: model = m_crossTable = new CrossTableModel(m_document); break;
    case Tab::Ties: model = m_ties = new TieListModel(m_document); break;
    case Tab::Marks: model = new MarkSheetModel(m_document); break;
    case Tab::Entry: model = m_card = new EntryCardModel(m_document); break;
    case Tab::Entrants: model = new EntrantsModel(m_document); break;
    }
    auto *made = new EditorView(model);
    const bool isGrid = tab == Tab::CrossTable || tab == Tab::Marks || tab == Tab::Entry;
    made->setAccessibleName(m_tabs->tabText(m_tabs->currentIndex()));
    made->verticalHeader()->setVisible(isGrid);
    made->setShowGrid(isGrid);
    made->setAlternatingRowColors(!isGrid);
    made->horizontalHeader()->setContextMenuPolicy(
        tab == Tab::CrossTable || tab == Tab::Ties || tab == Tab::Entry ? Qt::NoContextMenu
                                                                        : Qt::CustomContextMenu);
    m_stack->addWidget(made);
    setTabOrder(m_filterBar->findChildren<QWidget *>(Qt::FindDirectChildrenOnly).last(), made);
    model->setHighlighted(m_highlighted);
    made->goTo(model->firstMissing());

    connect(made->horizontalHeader(), &QWidget::customContextMenuRequested, this, &EditorPane::showSortMenu);
    connect(made, &QWidget::customContextMenuRequested, this,
            [this, made](const QPoint &at) { emit menuRequested(made->viewport()->mapToGlobal(at)); });
    connect(made, &EditorView::fontChanged, this, &EditorPane::fitColumns, Qt::QueuedConnection);
    connect(made->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &EditorPane::selectionChanged);
    if (tab == Tab::Marks || tab == Tab::Entry)
        connect(made->horizontalHeader(), &QHeaderView::sectionDoubleClicked, this,
                [this, model](int section) {
                    const int column = model->rowCount() > 0
                                           ? model->sourceColumn(model->index(model->rowCount() - 1, section))
                                           : section;
                    if (column >= 0)
                        emit subjectOpened(column);
                });
    return made;
}

void EditorPane::showTab(Tab tab)
{
    const Tab shown = view() == nullptr || commitTyping() ? tab : m_views.key(view());
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (const QSignalBlocker blocker(m_tabs); m_tabs->tabData(index) == static_cast<int>(shown))
            m_tabs->setCurrentIndex(index);
    }
    EditorView *&made = m_views[this->tab()];
    made = made != nullptr ? made : makeView(this->tab());
    m_stack->setCurrentWidget(made);
    setFocusProxy(made);
    if (m_entryBar != nullptr)
        m_entryBar->setVisible(this->tab() == Tab::Marks);
    refresh();
    applyFilter();
    emit tabShown();
    if (!m_tabs->hasFocus())
        made->setFocus();
    emit selectionChanged();
}

void EditorPane::refresh()
{
    m_filterBar->offer(m_document.contest(), tab(),
                       m_crossTable == nullptr ? 1 : m_crossTable->square().sheetCount());
    if (m_document.contest().is<MatchContest>())
        m_tabs->setTabText(0, matchesHeading(m_document.contest().rules().sport));
    if (const auto sheet = m_document.contest().as<MarkContest>())
        m_tabs->setTabVisible(1, !judgesOf(sheet->subjects()).isEmpty());
    fitColumns();
}

void EditorPane::applyFilter()
{
    EditorModel *model = view()->editorModel();
    if (tab() == Tab::CrossTable)
        m_crossTable->setSheet(m_filterBar->sheet());
    if (model->filter() == m_filterBar->filter())
        return;
    view()->commitTyping();
    const int column =
        model->filter().judge == m_filterBar->filter().judge ? view()->currentIndex().column() : -1;
    model->setFilter(m_filterBar->filter());
    if (tab() == Tab::Marks)
        m_entryBar->setJudge(model->filter().judge);
    // Looking for a pupil keeps to the subject that was being marked.
    const bool keepsColumn = tab() == Tab::Marks && !model->filter().missingOnly && column >= 0;
    const QModelIndex first = keepsColumn ? model->index(0, column) : model->firstMissing();
    const auto sheet =
        tab() == Tab::Marks && first.isValid() ? m_document.contest().as<MarkContest>() : std::nullopt;
    const QList<int> wanted =
        sheet ? panelsOf(sheet->subjects()).value(model->filter().subject).columns : QList<int>();
    view()->goTo(wanted.size() == 1 ? model->indexOfSource(model->sourceRow(first.row()), wanted.first())
                                    : first);
    if (tab() == Tab::CrossTable)
        refresh();
    else if (showsMarks() && column < 0)
        fitColumns();
}

void EditorPane::fitColumns()
{
    switch (tab()) {
    case Tab::Matches: fitMatchList(*view(), MatchContest(m_document.contest()), m_showsAllColumns); break;
    case Tab::Ties: fitTieList(*view(), m_document.contest(), m_showsAllColumns); break;
    case Tab::Entry:
    case Tab::Marks: fitMarkSheet(*view()); break;
    case Tab::Entrants: fitEntrants(*view()); break;
    case Tab::CrossTable:
        view()->setShowsMirror(true);
        fitCrossTable(*view());
        break;
    }
}

void EditorPane::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    QTimer::singleShot(0, this, &EditorPane::fitColumns);
}

void EditorPane::showSortMenu(const QPoint &position)
{
    const int column = view()->horizontalHeader()->logicalIndexAt(position);
    QMenu menu;
    const auto add = [&](const QString &text, int by, Qt::SortOrder order = Qt::AscendingOrder) {
        menu.addAction(text, this, [=, this] {
            if (commitTyping())
                view()->editorModel()->sort(by, order);
        });
    };
    if (column >= 0) {
        add(Tr::tr("Sort Ascending"), column);
        add(Tr::tr("Sort Descending"), column, Qt::DescendingOrder);
    }
    if (tab() == Tab::Marks) {
        add(Tr::tr("Sort by Name"), MarkSheetModel::byName);
        add(Tr::tr("Sort by ID"), MarkSheetModel::byNumber);
    }
    add(Tr::tr("Order as Entered"), -1);
    menu.exec(view()->horizontalHeader()->viewport()->mapToGlobal(position));
}

bool EditorPane::commitTyping() const
{
    return view()->commitTyping()
           && (m_entryBar == nullptr || !m_entryBar->isEnabled() || m_entryBar->commitTyping());
}

QString EditorPane::refusal() const
{
    return view()->refusal().isEmpty() && m_entryBar != nullptr ? m_entryBar->message() : view()->refusal();
}

QList<int> EditorPane::selectedMatches() const
{
    const QItemSelection selection = view()->selectionModel()->selection();
    if (tab() == Tab::CrossTable)
        return m_crossTable->matchRows(selection);
    return tab() == Tab::Matches ? view()->editorModel()->sourceRows(selection) : QList<int>();
}

QList<LegRef> EditorPane::selectedLegs() const
{
    QList<LegRef> legs;
    for (const int source :
         tab() == Tab::Ties ? m_ties->sourceRows(view()->selectionModel()->selection()) : QList<int>())
        legs.append(m_ties->legOf(source));
    return legs;
}

bool EditorPane::hasCurrentMatch() const
{
    return !showsMarks() && tab() != Tab::Entrants && view()->currentIndex().isValid();
}

QList<int> EditorPane::selectedEntrants() const
{
    const QModelIndex cell = view()->currentIndex();
    if (!cell.isValid())
        return {};
    if (tab() == Tab::CrossTable)
        return {m_crossTable->square().entrantAt(cell.row())};
    if (tab() == Tab::Entry)
        return {m_card->entrantRow()};
    if (tab() == Tab::Ties) {
        const auto sides = m_ties->bracket().sidesOf(m_ties->legOf(m_ties->sourceRow(cell.row())));
        const EntrantId entrant = sides.at(cell.column() == TieListModel::awayColumn ? 1 : 0).entrant;
        return entrant ? QList{m_document.contest().entrants.rowOf(entrant)} : QList<int>();
    }
    if (tab() != Tab::Matches)
        return view()->editorModel()->sourceRows(view()->selectionModel()->selection());
    const MatchContest contest(m_document.contest());
    const Match match = contest.matches().value(view()->editorModel()->sourceRow(cell.row()));
    const int row = contest.entrants.rowOf(
        (cell.column() == MatchListModel::columnOf(MatchField::Away) ? match.away : match.home).entrant);
    return row < 0 ? QList<int>() : QList<int>{row};
}

GroupId EditorPane::currentGroup() const
{
    const QModelIndex cell = view()->currentIndex();
    const Contest &contest = m_document.contest();
    if (!cell.isValid() || tab() == Tab::Ties)
        return {};
    if (tab() == Tab::CrossTable)
        return m_filterBar->filter().group;
    const int source =
        tab() == Tab::Entry ? m_card->entrantRow() : view()->editorModel()->sourceRow(cell.row());
    return tab() == Tab::Matches ? MatchContest(contest).matches().value(source).group
                                 : contest.stage.field.entries.value(source).group;
}

int EditorPane::currentSubject() const
{
    return showsMarks() ? view()->editorModel()->sourceColumn(view()->currentIndex()) : -1;
}

void EditorPane::goToFirstMissing() const
{
    if (!view()->currentIndex().isValid() || tab() != Tab::Marks)
        view()->goTo(view()->editorModel()->firstMissing());
    view()->scrollTo(view()->currentIndex(), QAbstractItemView::PositionAtCenter);
    view()->setFocus();
}

void EditorPane::reveal(Tab tab, int source, int column)
{
    showTab(tab);
    if (this->tab() != tab)
        return;
    if (!view()->editorModel()->indexOfSource(source, column).isValid())
        m_filterBar->setFilter({});
    view()->goTo(view()->editorModel()->indexOfSource(source, column));
    view()->scrollTo(view()->currentIndex(), QAbstractItemView::PositionAtCenter);
    view()->setFocus();
}

// Goes to the match's empty cell if it has one. False if the match is not on this sheet.
bool EditorPane::revealInCrossTable(int matchRow)
{
    m_filterBar->setFilter({.group = MatchContest(m_document.contest()).matches().value(matchRow).group});
    const QModelIndex cell = m_crossTable->indexOfMatch(matchRow);
    view()->goTo(cell);
    view()->setFocus();
    return cell.isValid();
}

void EditorPane::goTo(const Check &check)
{
    if (check.about == Check::About::Match && tab() == Tab::CrossTable && revealInCrossTable(check.row))
        return;
    switch (check.about) {
    case Check::About::Match:
        if (m_ties != nullptr)
            reveal(Tab::Ties, check.row, TieListModel::scoreColumn);
        else
            reveal(Tab::Matches, check.row, MatchListModel::columnOf(MatchField::Result));
        break;
    case Check::About::Mark: reveal(Tab::Marks, check.row, check.column); break;
    case Check::About::Entrant: reveal(Tab::Entrants, check.row, 0); break;
    case Check::About::Settings:
    case Check::About::SetAside:
    case Check::About::Timetable: break;
    }
}

void EditorPane::goToTie(int tie)
{
    if (commitTyping())
        reveal(Tab::Ties, m_ties->sourceOfTie(tie), TieListModel::scoreColumn);
}

void EditorPane::highlight(EntrantId entrant)
{
    m_highlighted = entrant;
    for (const EditorView *editor : std::as_const(m_views))
        editor->editorModel()->setHighlighted(entrant);
}

void EditorPane::startFinding()
{
    if (tab() == Tab::CrossTable)
        showTab(Tab::Matches);
    m_filterBar->startFinding();
}

void EditorPane::startMarkEntry()
{
    showTab(Tab::Marks);
    if (m_entryBar != nullptr)
        m_entryBar->start(currentSubject());
}

void EditorPane::showOnly(const RowFilter &filter)
{
    showTab(static_cast<Tab>(m_tabs->tabData(0).toInt()));
    m_filterBar->setFilter(filter);
}

void EditorPane::setShowsAllColumns(bool shows)
{
    m_showsAllColumns = shows;
    fitColumns();
}

} // namespace podium
