#include "core/report/report.h"

#include "core/base/tr.h"
#include "core/ranking/figuretext.h"

#include <QLocale>

namespace podium {

QString ReportColumn::label(qsizetype row) const
{
    return figure ? figureLabel(figure(row), style, places) : QString();
}

QString Report::byline() const
{
    const QLocale locale =
        QLocale().language() == QLocale::C ? QLocale(QLocale::English, QLocale::UnitedKingdom) : QLocale();
    QStringList parts = {subtitle, status,
                         date.isValid() ? locale.toString(date, Tr::tr("d MMMM yyyy")) : QString(),
                         revision > 0 ? Tr::tr("revision %1").arg(revision) : QString()};
    parts.removeAll(QString());
    return parts.join(" · ");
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

quint32 zoneColour(const QList<Zone> &zones, int zone)
{
    constexpr auto fromTop = std::to_array<quint32>({0x2E9E5B, 0x3B82D6, 0x8E6BD0});
    constexpr auto fromBottom = std::to_array<quint32>({0xD9483B, 0xE58A1F, 0x9A7B4F});
    const bool bottom = zones[zone].fromBottom;
    const auto before = static_cast<size_t>(std::ranges::count(zones.first(zone), bottom, &Zone::fromBottom));
    return (bottom ? fromBottom : fromTop).at(before % fromTop.size());
}

} // namespace podium
