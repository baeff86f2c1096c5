#pragma once

#include "core/ranking/standings.h"

// One value for every output, so that paper, files and the hall display agree.
namespace podium {

struct ReportColumn
{
    enum class Align : quint8 { Start, Centre, End };

    QString id; // the CSV header, and the name by which the column is left out
    QString heading;
    QString description;
    std::function<Figure(qsizetype row)> figure;
    Align align = Align::End;
    Column::Style style = Column::Style::Number;
    int places = -1;
    bool namesRow = false; // repeated when a wide table is split
    bool isName = false;   // takes the spare width, and the row's footnote marks
    bool isStrong = false;
    bool isMinor = false; // may give way on a phone
    int writeIn = 0;      // room to leave for handwriting, in digits

    QString label(qsizetype row) const;
};

struct RowLook
{
    bool champion = false;
    bool leader = false;
    bool unplaced = false;
    int zone = -1;
    int shadedColumn = -1; // a cross-table's diagonal
    QString marks;         // of its footnotes: "1,3"
};

struct Footnote
{
    QString mark; // may be empty
    QString text;
    int zone = -1; // for the key to a zone
};

struct Section
{
    QString heading;
    QString headline;
    QString detail;
    QStringList paragraphs;
    QList<ReportColumn> columns;
    qsizetype rowCount = 0;
    std::function<RowLook(qsizetype row)> look = [](qsizetype) { return RowLook(); };
    QList<Footnote> footnotes;
    bool ruled = false; // a full grid, as for writing in
    bool startsPage = false;
    // A page of its own: the heading is the honour, the headline the name, and the paragraphs the wording.
    bool isCertificate = false;
};

struct Report
{
    QString title;
    QString subtitle; // what kind of report it is
    QString status;   // "Provisional" or "Final"; empty for blank sheets
    QDate date;
    int revision = 0;
    QString rulesLine;
    QList<Zone> zones;
    QByteArray logo;
    QList<Section> sections;

    // "Standings · Final · 25 December 2026 · revision 12"
    QString byline() const;
};

// A section that shows texts which are already at hand.
Section textSection(const QString &heading, const QStringList &headings, const QList<QStringList> &rows,
                    int textColumns);

// A zone's colour as 0xRRGGBB: cool from the top of the table, warm from the bottom.
quint32 zoneColour(const QList<Zone> &zones, int zone);

} // namespace podium
