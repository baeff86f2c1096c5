#include "ui/editors/timetablepane.h"

#include "core/base/tr.h"
#include "core/rules/dayterms.h"
#include "core/rules/terms.h"
#include "core/text/clocktext.h"
#include "core/timetable/dayboard.h"
#include "core/timetable/dayedits.h"
#include "ui/common/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace podium {

TimetablePane::TimetablePane(Document &document, const QList<QAction *> &actions, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_view(new TimetableView(new TimetableModel(document)))
    , m_summary(plainLabel({}, false))
    , m_board(new QListWidget)
{
    auto *buttons = new QHBoxLayout;
    for (QAction *action : actions) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        buttons->addWidget(button);
    }
    buttons->addSpacing(fontMetrics().height() / 2);
    buttons->addWidget(m_summary, 1);
    m_board->setAccessibleName(Tr::tr("Now and next"));
    m_board->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_board->setSpacing(3);
    m_board->setWordWrap(true);
    QLabel *hint =
        plainLabel(Tr::tr("Drag one to move it, or press Alt and an arrow key. Enter takes its score."));

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(6, 6, 6, 2);
    layout->addLayout(buttons, 0, 0, 1, 2);
    layout->addWidget(m_view, 1, 0);
    layout->addWidget(m_board, 1, 1);
    layout->addWidget(hint, 2, 0, 1, 2);
    layout->setColumnStretch(0, 5);
    layout->setColumnStretch(1, 2);
    setFocusProxy(m_view);

    const auto refresh = [this] { showBoardAt(QDateTime::currentDateTime()); };
    auto *clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, refresh);
    clock->start(20'000);
    connect(&document, &Document::dayChanged, this, refresh);
    connect(m_board, &QListWidget::itemClicked, this, [this](const QListWidgetItem *item) {
        if (const QVariant match = item->data(Qt::UserRole); match.isValid())
            goTo(match.toInt());
    });
    refresh();
    const QList<int> order = document.day().inOrder();
    const auto open =
        std::ranges::find_if(order, [&](int index) { return document.day().matches[index].isOpen(); });
    goTo(open == order.end() ? order.value(0, -1) : *open);
}

void TimetablePane::goTo(int match)
{
    if (const QModelIndex cell = m_view->timetable().indexOfMatch(match); cell.isValid())
        m_view->setCurrentIndex(cell);
    m_view->setFocus();
}

void TimetablePane::addToBoard(const QString &heading, const QList<std::pair<int, QString>> &lines)
{
    constexpr qsizetype mostLines = 12;
    if (lines.isEmpty())
        return;
    m_board->addItem(lines.size() > mostLines ? QString("%1 (%2)").arg(heading).arg(lines.size()) : heading);
    QListWidgetItem *title = m_board->item(m_board->count() - 1);
    title->setFont(scaledFont(font(), 1.1, true));
    title->setFlags(Qt::ItemIsEnabled);
    for (const auto &[match, text] : lines.mid(0, mostLines)) {
        m_board->addItem(text);
        m_board->item(m_board->count() - 1)->setData(Qt::UserRole, match);
    }
}

void TimetablePane::showBoardAt(const QDateTime &now)
{
    const DayMatches &day = m_document.day();
    const DayBoard board = boardAt(day, now);
    const auto listed = [&](const QList<int> &matches) {
        QList<std::pair<int, QString>> lines;
        for (const int index : matches) {
            const DayMatch &one = day.matches[index];
            lines.append({index, QStringList{clockText(one.booking.time),
                                             pitchTitle(one.booking.pitch, day.sport), one.setting()}
                                         .join(" · ")
                                     + QChar::LineSeparator + one.title()});
        }
        return lines;
    };
    QList<std::pair<int, QString>> clashes;
    for (const Clash &clash : m_document.clashes())
        clashes.append({clash.match, clash.message});
    QStringList free;
    for (const QString &pitch : board.freePitches)
        free.append(pitchTitle(pitch, day.sport));

    const int scrolled = m_board->verticalScrollBar()->value();
    m_board->clear();
    addToBoard(Tr::tr("Things to Check"), clashes);
    addToBoard(Tr::tr("On now"), listed(board.now));
    addToBoard(Tr::tr("Late"), listed(board.late));
    addToBoard(free.isEmpty() || board.now.isEmpty()
                   ? Tr::tr("Can go on next")
                   : Tr::tr("Can go on next; free: %1").arg(free.join(Tr::tr(", "))),
               listed(board.couldGoOn));
    m_board->verticalScrollBar()->setValue(scrolled);
    m_summary->setText(dayInWords(day));
}

} // namespace podium
