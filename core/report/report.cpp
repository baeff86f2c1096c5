#include "core/report/report.h"

#include "core/base/tr.h"
#include "core/ranking/figuretext.h"
#include "core/text/clocktext.h"
#include "core/text/numbertext.h"

#include <QLocale>
#include <QRegularExpression>

namespace podium {

QString ReportColumn::label(qsizetype row) const
{
    return figure ? figureLabel(figure(row), style, places) : QString();
}

Figure ReportColumn::datum(qsizetype row) const
{
    Figure shown = figure ? figure(row) : Figure();
    if (const auto *word = std::get_if<QString>(&shown); word != nullptr && align == Align::End && !isName) {
        if (const auto number = parseTypedNumber(*word))
            return *number;
    }
    return shown;
}

QString Report::byline() const
{
    QStringList parts = {subtitle, status,
                         time.isValid() ? Tr::tr("%1, %2").arg(dateInWords(date), clockText(time))
                                        : dateInWords(date)};
    parts.removeAll(QString());
    return parts.join(" · ");
}

Report forReading(Report report)
{
    for (Section &section : report.sections) {
        if (const auto readable = section.readable)
            section = *readable;
        section.columns.removeIf(std::mem_fn(&ReportColumn::isDataOnly));
        for (ReportColumn &column : section.columns) {
            if (column.localFigure)
                column.figure = column.localFigure;
        }
    }
    return report;
}

Report withPictures(Report report)
{
    for (Section &section : report.sections) {
        if (section.bracket) {
            section.columns.clear();
            section.rowCount = 0;
        }
    }
    return forReading(std::move(report));
}

Report withoutPictures(Report report)
{
    report.sections.removeIf(
        [](const Section &section) { return section.bracket && section.columns.isEmpty(); });
    return report;
}

Report forData(Report report)
{
    report = withoutPictures(std::move(report));
    if (report.sections.isEmpty() || !report.sections.constFirst().isCertificate)
        return report;
    QList<QStringList> rows;
    for (const Section &certificate : std::as_const(report.sections))
        rows.append({certificate.headline, certificate.heading, certificate.paragraphs.join(u'\n')});
    Section list = textSection({}, {Tr::tr("Name"), Tr::tr("Award"), Tr::tr("Wording")}, rows, 3);
    list.columns[0].id = "Name";
    list.columns[1].id = "Award";
    list.columns[2].id = "Wording";
    report.sections = {list};
    return report;
}

QString dateInWords(QDate date)
{
    const QLocale locale =
        QLocale().language() == QLocale::C ? QLocale(QLocale::English, QLocale::UnitedKingdom) : QLocale();
    return date.isValid() ? locale.toString(date, Tr::tr("d MMMM yyyy")) : QString();
}

QString keptInOrder(QString sentence)
{
    static const QRegularExpression endOfName(R"(([\p{Arabic}\p{Hebrew}]\p{M}*\)?)(?=[:,] ))");
    constexpr QChar leftToRightMark(0x200E);
    // One that merely starts with such a name still runs from the left.
    static const QRegularExpression leftToRightWord(R"([\p{Latin}\p{Han}])");
    if (sentence.isRightToLeft() && sentence.contains(leftToRightWord))
        sentence.prepend(leftToRightMark);
    return sentence.replace(endOfName, QString("\\1") + leftToRightMark);
}

Section textSection(const QString &heading, const QStringList &headings, const QList<QStringList> &rows,
                    int textColumns)
{
    Section section{.heading = heading, .rowCount = rows.size()};
    for (int column = 0; column < headings.size(); ++column) {
        section.columns.append(
            {.id = headings[column],
             .heading = headings[column],
             .figure = [rows, column](qsizetype row) { return rows[row].value(column); },
             .align = column < textColumns ? ReportColumn::Align::Start : ReportColumn::Align::End,
             .namesRow = column == 0,
             .isName = column == 0});
    }
    return section;
}

Section withIds(Section section, const QStringList &ids)
{
    for (qsizetype column = 0; column < section.columns.size(); ++column)
        section.columns[column].id = ids[column];
    return section;
}

quint32 zoneColour(const QList<Zone> &zones, int zone)
{
    constexpr auto fromTop = std::to_array<quint32>({0x2E9E5B, 0x3B82D6, 0x8E6BD0});
    constexpr auto fromBottom = std::to_array<quint32>({0xD9483B, 0xE58A1F, 0x9A7B4F});
    const bool bottom = zones[zone].fromBottom;
    const auto before = static_cast<size_t>(std::ranges::count(zones.first(zone), bottom, &Zone::fromBottom));
    return (bottom ? fromBottom : fromTop).at(before % fromTop.size());
}

} // namespace podium
