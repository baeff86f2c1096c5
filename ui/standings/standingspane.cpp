#include "ui/standings/standingspane.h"

#include "core/base/tr.h"
#include "core/explain/explanation.h"
#include "core/ranking/notes.h"
#include "core/ranking/rank.h"
#include "core/report/answersections.h"
#include "core/report/reports.h"
#include "core/report/writers/htmlwriter.h"
#include "core/rules/terms.h"
#include "ui/common/choices.h"
#include "ui/standings/banner.h"
#include "ui/standings/bracketview.h"
#include "ui/standings/progresschart.h"
#include "ui/standings/tablestack.h"
#include "ui/standings/viewchoices.h"

#include <QAbstractTextDocumentLayout>
#include <QComboBox>
#include <QStackedWidget>
#include <QTabBar>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace podium {
namespace {

// What the panel says while nothing is selected.
QString notesHtml(const Table &table, const Rules &rules)
{
    QStringList keys;
    for (int zone = 0; zone < rules.zones.size() && table.hasZones(); ++zone)
        keys +=
            QString("<span style=\"color:%1\">■</span> %2")
                .arg(QColor(zoneColour(rules.zones, zone)).name(), rules.zones[zone].name.toHtmlEscaped());
    QStringList lines = keys.isEmpty() ? QStringList() : QStringList{keys.join(" &nbsp; ")};
    const QStringList numbers = noteNumbers(table);
    for (int note = 0; note < table.notes.size(); ++note)
        lines += (numbers[note].isEmpty() ? QString() : "<sup>" + numbers[note] + "</sup> ")
                 + table.notes[note].toHtmlEscaped();
    if (table.purpose == Purpose::Classification)
        lines += Tr::tr("Select an entrant to see how it came there.").toHtmlEscaped();
    else if (table.verdict != Verdict::NoResults && table.placed > 1)
        lines += Tr::tr("Select a row, or two with Ctrl, to see why they stand there. A line joins those who "
                        "need a tie-break.")
                     .toHtmlEscaped();
    return lines.join("<br>");
}

QString whyHtml(const Ranked &ranked, const Table &table, const QList<int> &positions)
{
    Explanation explanation;
    if (!positions.isEmpty()) {
        const Explainer explainer(ranked.contest, ranked.standings, table);
        explanation = positions.size() == 1 ? explainer.row(positions.first())
                                            : explainer.pair(positions.first(), positions.last());
    }
    return explanation.paragraphs.isEmpty() ? notesHtml(table, ranked.standings.rules)
                                            : htmlFragment(explanationSections({}, explanation));
}

} // namespace

StandingsPane::StandingsPane(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_view(new QComboBox)
    , m_round(new QComboBox)
    , m_tables(new QComboBox)
    , m_banner(new Banner)
    , m_standings(new TableStack)
    , m_chart(new ProgressChart)
    , m_bracket(new BracketView)
    , m_why(new QTextBrowser)
{

    auto *tabs = new QTabBar;
    tabs->setAccessibleName(Tr::tr("Table or chart"));
    tabs->setDocumentMode(true);
    tabs->setDrawBase(false);
    tabs->setUsesScrollButtons(false);
    auto *pages = new QStackedWidget;
    const auto addPage = [&](QWidget *page, const QString &title) {
        tabs->addTab(title);
        pages->addWidget(page);
    };
    const auto addTableAndChart = [&](const QString &chart) {
        addPage(m_standings, Tr::tr("Standings"));
        addPage(m_chart, chart);
        pages->addWidget(m_bracket);
    };
    document.contest().visit([&](const MatchContest &) { addTableAndChart(Tr::tr("Progress")); },
                             [&](const MarkContest &) { addTableAndChart(Tr::tr("Spread", "of marks")); },
                             [&](const KnockoutContest &knockout) {
                                 addPage(m_bracket, Tr::tr("Bracket"));
                                 addPage(m_standings, knockout.after.isEmpty() ? Tr::tr("Final ranking")
                                                                               : Tr::tr("Standings"));
                                 pages->addWidget(m_chart);
                             });
    auto *top = new QHBoxLayout;
    top->addWidget(tabs);
    top->addStretch();
    for (const auto &[box, name] :
         {std::pair(m_view, Tr::tr("Which standings")), std::pair(m_tables, Tr::tr("Which table")),
          std::pair(m_round, Tr::tr("As of which round"))}) {
        box->setAccessibleName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(fontMetrics().height() * 10);
        box->setMinimumWidth(fontMetrics().height() * 4);
        top->addWidget(box);
    }

    m_why->setAccessibleName(Tr::tr("Explanation"));
    m_why->setOpenLinks(false);
    m_why->setTabChangesFocus(true);
    m_why->setFrameShape(QFrame::NoFrame);
    m_why->viewport()->setAutoFillBackground(false);
    m_why->document()->setDocumentMargin(2);
    m_why->document()->setDefaultStyleSheet("p { margin: 0 0 3px 0 }");
    connect(m_why->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &StandingsPane::fitExplanation, Qt::QueuedConnection);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_banner);
    layout->addWidget(pages, 1);
    layout->addWidget(m_why);
    layout->setContentsMargins(2, 6, 6, 2);

    setFocusProxy(pages->currentWidget());
    connect(pages, &QStackedWidget::currentChanged, this, [this, pages] {
        setFocusProxy(pages->currentWidget() == m_bracket ? pages->currentWidget() : m_standings);
    });
    connect(m_bracket, &BracketView::clicked, this, [this](int tie, int, EntrantId entrant) {
        if (const int position = table().positionOf(entrant); position >= 0)
            m_standings->view().selectRow(position);
        else
            m_standings->view().clearSelection();
        if (tie >= 0)
            emit tieClicked(tie);
    });
    connect(m_standings, &TableStack::menuRequested, this, &StandingsPane::menuRequested);
    connect(m_standings, &TableStack::tableChosen, m_tables, &QComboBox::setCurrentIndex);
    connect(m_standings, &TableStack::selectionChanged, this, [this] {
        explain();
        emit selectionChanged();
    });
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_view, &QComboBox::currentIndexChanged, this, &StandingsPane::chooseView);
    connect(m_round, &QComboBox::currentIndexChanged, this, &StandingsPane::chooseView);
    connect(m_tables, &QComboBox::currentIndexChanged, this, &StandingsPane::showStandings);
    connect(m_banner, &Banner::decisionRequested, this, &StandingsPane::decisionRequested);
    connect(&document, &Document::standingsChanged, this, &StandingsPane::showStandings);
    connect(&document, &Document::pencillingChanged, this, &StandingsPane::showStandings);
    showStandings();
}

const Table &StandingsPane::table() const
{
    return m_standings->view().standingsModel().table();
}

bool StandingsPane::isShowingEntrants() const
{
    return m_document.ranked().standings.view.breakdown != Breakdown::Team;
}

QList<int> StandingsPane::selectedEntrants() const
{
    QList<int> rows;
    for (const int position : isShowingEntrants() ? m_standings->view().selectedPositions() : QList<int>())
        rows.append(
            m_document.contest().entrants.rowOf(m_standings->view().standingsModel().entrantAt(position)));
    rows.removeAll(-1);
    std::ranges::sort(rows);
    return rows;
}

bool StandingsPane::tableHasFocus() const
{
    return window()->focusWidget() == &m_standings->view();
}

void StandingsPane::followGroup(GroupId group)
{
    const Standings &standings = m_document.ranked().standings;
    const auto own = std::ranges::find(standings.tables, group, &Table::group);
    if (group && own != standings.tables.end() && table().group && standings.view.breakdown == Breakdown::None
        && own - standings.tables.begin() < m_tables->count())
        m_tables->setCurrentIndex(static_cast<int>(own - standings.tables.begin()));
}

void StandingsPane::revealTie(int tie)
{
    m_bracket->reveal(tie);
}

void StandingsPane::chooseView()
{
    m_document.setView(viewOfChoice(m_view->currentData().toInt(), m_round->currentData().toInt()));
}

void StandingsPane::offerViews()
{
    const Ranked &ranked = m_document.ranked();
    const QString afterRound = capitalised(roundTerms(ranked.contest.rules().sport).after);
    QList<std::pair<QString, int>> rounds = {{Tr::tr("Latest"), 0}};
    for (int round = 1, last = std::min(ranked.lastRound, 1'000); round < last; ++round)
        rounds.append({afterRound.arg(round), round});
    QList<std::pair<QString, int>> tables;
    for (const Table &shown : ranked.standings.tables.mid(0, 5'000))
        tables.append({shown.name, static_cast<int>(tables.size())});
    offerChoices(*m_tables, tables);
    const bool viewStays = offerChoices(*m_view, viewChoices(ranked.contest));
    if (!offerChoices(*m_round, rounds) || !viewStays)
        QMetaObject::invokeMethod(this, &StandingsPane::chooseView, Qt::QueuedConnection);
    m_view->setVisible(m_view->count() > 1);
    m_round->setVisible(m_round->count() > 1);
    m_tables->setVisible(m_tables->count() > 1
                         || (!tables.first().first.isEmpty() && isShowingEntrants()
                             && ranked.standings.tables.first().purpose != Purpose::Classification));
}

void StandingsPane::showStandings()
{
    offerViews();
    const Standings &standings = m_document.ranked().standings;
    const Table &shown = standings.tables[m_tables->currentIndex()];

    m_standings->setTables(standings, m_tables->currentIndex());
    if (standings.bracket)
        m_bracket->setBracket(*standings.bracket);
    m_banner->showTable(shown, standings.rules, m_document.isPencilling());
    explain();
}

// The panel takes the room that its text needs, and leaves the table the larger part.
void StandingsPane::fitExplanation()
{
    const int line = fontMetrics().height();
    const int most = m_standings->view().selectedPositions().isEmpty() ? height() / 4 : height() * 2 / 5;
    m_why->setFixedHeight(
        std::clamp(qCeil(m_why->document()->size().height()) + 2, line, std::max(line, most)));
}

void StandingsPane::explain()
{
    const Ranked &ranked = m_document.ranked();
    const QList<int> positions = m_standings->view().selectedPositions();
    m_bracket->setLit(positions.size() == 1
                          ? m_standings->view().standingsModel().entrantAt(positions.first())
                          : EntrantId());
    if (!ranked.standings.bracket)
        m_chart->setTable(ranked.contest, table(), positions);
    m_document.compute(
        this, [ranked, table = table(), positions] { return whyHtml(ranked, table, positions); },
        [this](const QString &html) { showExplanation(html); });
}

void StandingsPane::showExplanation(const QString &html)
{
    if (std::exchange(m_whyHtml, html) != html)
        m_why->setHtml(html);
}

} // namespace podium
