#include "ui/editors/editorcolumns.h"

#include "core/base/tr.h"
#include "ui/models/matchlistmodel.h"
#include "ui/models/tielistmodel.h"

#include <QHeaderView>

namespace podium {
namespace {

constexpr int rowsMeasured = 400;

int widthOf(const QTableView &view, const QString &text)
{
    return view.fontMetrics().horizontalAdvance(text) + view.fontMetrics().height();
}

// Shaping is slow, so only texts about as long as the longest are measured.
int contentWidth(const QTableView &view, int column, int rows = rowsMeasured)
{
    int width = std::max(widthOf(view, {}), view.horizontalHeader()->sectionSizeHint(column));
    qsizetype longest = 0;
    QSet<QString> measured;
    for (int row = 0; row < std::min(view.model()->rowCount(), rows); ++row) {
        const QString text = view.model()->index(row, column).data().toString();
        const qsizetype length = text.toUtf8().size();
        const bool isRival = length + 1 >= longest && measured.size() < 12 && !measured.contains(text);
        if (length > longest || isRival)
            width = std::max(width, widthOf(view, *measured.insert(text)));
        longest = std::max(longest, length);
    }
    return width;
}

void fitRowHeaders(QTableView &view)
{
    const int rows = view.model()->rowCount();
    int widest = 0;
    for (int row = 0; row < rows; row += (rows / rowsMeasured) + 1)
        widest = std::max(widest, widthOf(view, view.model()->headerData(row, Qt::Vertical).toString()));
    view.verticalHeader()->setTextElideMode(Qt::ElideRight);
    view.verticalHeader()->setFixedWidth(std::min(widest + 6, std::max(view.width() * 45 / 100, 120)));
}

void fitBookings(EditorView &view, const Bookings &bookings, int timeColumn, int pitchColumn, bool showsAll)
{
    view.setColumnHidden(timeColumn,
                         !showsAll && std::ranges::all_of(bookings, &QTime::isNull, &Booking::time));
    view.setColumnHidden(pitchColumn,
                         !showsAll && std::ranges::all_of(bookings, &QString::isEmpty, &Booking::pitch));
    view.setColumnWidth(timeColumn, std::max(widthOf(view, "00:00"), contentWidth(view, timeColumn, 0)));
    view.setColumnWidth(pitchColumn, contentWidth(view, pitchColumn, 50));
}

} // namespace

void fitMatchList(EditorView &view, const MatchContest &contest, bool showsAllColumns)
{
    bool hasRounds = showsAllColumns;
    bool hasDates = showsAllColumns;
    bool hasGroups = showsAllColumns;
    for (const Match &match : contest.matches()) {
        hasRounds = hasRounds || match.round > 0;
        hasDates = hasDates || match.date.isValid();
        hasGroups = hasGroups || bool(match.group);
    }
    const auto column = MatchListModel::columnOf;
    const Bookings &bookings = contest.stage.bookings;
    int highest = 0;
    for (const Booking &booking : bookings)
        highest = std::max(highest, booking.number);
    const bool isNumbered = highest > 0;
    fitBookings(view, bookings, column(MatchField::Time), column(MatchField::Pitch), showsAllColumns);
    view.setColumnHidden(column(MatchField::Number), !isNumbered);
    view.setColumnWidth(column(MatchField::Number),
                        widthOf(view, QString::number(std::max(highest, 100))) - 4);
    // On a planned day the times say more than the rounds, and the names need the room.
    view.setColumnHidden(column(MatchField::Round), !hasRounds || (isNumbered && !showsAllColumns));
    view.setColumnHidden(column(MatchField::Date), !hasDates);
    view.setColumnHidden(column(MatchField::Group), !hasGroups);
    view.setColumnWidth(column(MatchField::Round), contentWidth(view, column(MatchField::Round), 0));
    view.setColumnWidth(column(MatchField::Date),
                        widthOf(view, QLocale().toString(QDate(2000, 11, 28), Tr::tr("d MMM yy"))) - 2);
    view.setColumnWidth(column(MatchField::Group), contentWidth(view, column(MatchField::Group), 50));
    view.setColumnWidth(column(MatchField::Result),
                        std::max(contentWidth(view, column(MatchField::Result)), widthOf(view, "00–00 w")));
    for (const MatchField side : {MatchField::Home, MatchField::Away})
        view.horizontalHeader()->setSectionResizeMode(column(side), QHeaderView::Stretch);
}

void fitCrossTable(EditorView &view)
{
    const int size = std::max(view.model()->columnCount(), 1);
    const int line = view.fontMetrics().height();
    fitRowHeaders(view);
    int least = widthOf(view, "0–0") - 2;
    for (int column = 0; column < std::min(size, 24); ++column)
        least = std::max(least, contentWidth(view, column, 24) - 2);
    // A pool has room to be as roomy as its paper sheet.
    const int spare = (view.width() - view.verticalHeader()->width() - 4) / size;
    view.horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view.horizontalHeader()->setDefaultSectionSize(std::clamp(spare, least, std::max(least, line * 4)));
    view.verticalHeader()->setDefaultSectionSize(size <= 12 ? line * 9 / 4 : (line * 3 / 2) + 1);
}

void fitTieList(EditorView &view, const Contest &contest, bool showsAllColumns)
{
    fitBookings(view, contest.stage.bookings, TieListModel::timeColumn, TieListModel::pitchColumn,
                showsAllColumns);
    view.setColumnWidth(TieListModel::numberColumn, contentWidth(view, TieListModel::numberColumn));
    view.setColumnWidth(TieListModel::roundColumn, contentWidth(view, TieListModel::roundColumn));
    view.setColumnWidth(TieListModel::scoreColumn,
                        std::max(contentWidth(view, TieListModel::scoreColumn), widthOf(view, "00–00 w")));
    for (const int side : {TieListModel::homeColumn, TieListModel::awayColumn})
        view.horizontalHeader()->setSectionResizeMode(side, QHeaderView::Stretch);
}

void fitMarkSheet(EditorView &view)
{
    fitRowHeaders(view);
    for (int column = 0; column < view.model()->columnCount(); ++column)
        view.setColumnWidth(
            column, std::max(contentWidth(view, column, column < 30 ? 60 : 0), widthOf(view, "000.00")));
}

void fitEntrants(EditorView &view)
{
    int others = 0;
    for (int column = 1; column < view.model()->columnCount(); ++column) {
        view.setColumnWidth(column, std::clamp(contentWidth(view, column, 100), widthOf(view, "00000"),
                                               view.fontMetrics().height() * 12));
        others += view.columnWidth(column);
    }
    view.setColumnWidth(0, std::max(view.viewport()->width() - others, contentWidth(view, 0, 100)));
}

} // namespace podium
