#pragma once

#include "core/ranking/standings.h"

// One value for every output, so that paper, files and the hall display agree. Every writer keeps users' text
// as text: never markup, never a formula.
namespace podium {

struct ReportColumn
{
    enum class Align : quint8 { Start, Centre, End };

    QString id; // the CSV header, and the name by which the column is left out
    QString heading;
    QString description;
    std::function<Figure(qsizetype row)> figure;
    std::function<Figure(qsizetype row)> localFigure; // for people, where data files need another spelling
    Align align = Align::End;
    Column::Style style = Column::Style::Number;
    int places = -1;
    bool namesRow = false; // repeated when a wide table is split
    bool isName = false;   // takes the spare width, and the row's footnote marks
    bool isStrong = false;
    bool isMinor = false;    // may give way on a phone
    bool isDataOnly = false; // says again what the section's words say, so only data files have it
    int writeIn = 0;         // room to leave for handwriting, in digits
    // What the figures are taken from, by Section::storedAt, if they are simply stored. A writer of millions
    // of cells can go there itself.
    TextColumn texts;
    QList<Mark> marks;

    bool showsMedal() const { return id == u"Award"; }
    QString label(qsizetype row) const;
    // For a spreadsheet: the figure, or the number that it spells out.
    Figure datum(qsizetype row) const;
};

struct RowLook
{
    bool champion = false;
    bool leader = false;
    bool unplaced = false;
    int medal = -1; // see medalOf; it goes with the award
    int zone = -1;
    quint32 zoneColour = 0;
    int shadedColumn = -1; // a cross-table's diagonal
    QString marks;         // of its footnotes: "1,3"
};

struct Footnote
{
    QString mark; // may be empty
    QString text;
    int zone = -1; // for the key to a zone
    quint32 zoneColour = 0;

    // A tie-break's note names no one, so it says nothing where the rows carry no marks.
    bool needsItsMark() const { return !mark.isEmpty() && mark.front().isLetter(); }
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
    // Where a row's figures lie among the others', if that is not in the order of the rows. See writeRows.
    std::function<int(qsizetype row)> storedAt;
    QList<Footnote> footnotes;
    bool ruled = false; // a full grid, as for writing in
    bool startsPage = false;
    bool sharesPage = false; // it starts a slip, and on paper several slips go on a page, to be cut apart
    // A page of its own: the heading is the honour, the headline the name, and the paragraphs the wording.
    bool isCertificate = false;
    int medal = -1; // of a certificate
    QString school; // whose pack it belongs to
    // Where a picture can be drawn, it stands in place of the columns.
    std::shared_ptr<const Bracket> bracket;
    // What people are shown instead, where this section is laid out for the import to read.
    std::shared_ptr<const Section> readable;
};

struct Report
{
    QString title;
    QString subtitle; // what kind of report it is
    QString status;   // "Provisional" or "Final"; empty for blank sheets
    QDate date;
    QTime time; // for what is made again and again in a day
    QString rulesLine;
    QByteArray logo;
    QList<Section> sections;

    QList<Section> ownSections; // one for each entrant, of which the reader of a web page picks one

    // "Standings · Final · 25 December 2026, 14:05"
    QString byline() const;
};

// The report as it is shown on a page or a screen, not in a data file.
Report forReading(Report report);

// For a format that draws brackets, and for one that cannot.
Report withPictures(Report report);
Report withoutPictures(Report report);

// The report for a spreadsheet, in which certificates are the rows of one table.
Report forData(Report report);

// In the user's language: "25 December 2026".
QString dateInWords(QDate date);

// A sentence in which a right-to-left name does not draw the number or the name after it to its other side.
QString keptInOrder(QString sentence);

// A section that shows texts which are already at hand.
Section textSection(const QString &heading, const QStringList &headings, const QList<QStringList> &rows,
                    int textColumns);

// Headers in CSV are never translated.
Section withIds(Section section, const QStringList &ids);

// A zone's colour as 0xRRGGBB: cool from the top of the table, warm from the bottom.
quint32 zoneColour(const QList<Zone> &zones, int zone);

} // namespace podium
