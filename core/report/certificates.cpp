#include "core/report/certificates.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/competition/competition.h"
#include "core/explain/ceremony.h"
#include "core/report/entrantsections.h"

#include <QRegularExpression>

namespace podium {
namespace {

// In one pass, so that a name which holds "{award}" stays as it is.
QString filledIn(const QString &wording, const QHash<QString, QString> &fields)
{
    static const QRegularExpression field(R"(\{(\w+)\})");
    QString text;
    qsizetype from = 0;
    for (const auto &found : field.globalMatch(wording)) {
        text += wording.sliced(from, found.capturedStart() - from)
                + fields.value(found.captured(1), found.captured());
        from = found.capturedEnd();
    }
    return text + wording.sliced(from);
}

struct Certificate
{
    QString honour;
    QString wording;
    QString title;
    QString date;
    int medal = -1;
};

Section certificateFor(const Table &table, const Row &row, const Certificate &certificate)
{
    const Entrant entrant = table.entrants.at(row.entrant);
    const int place = table.shownRank(row);
    Section section{.heading = certificate.honour,
                    .headline = entrant[Detail::Name],
                    .startsPage = true,
                    .isCertificate = true,
                    .medal = certificate.medal};
    for (const QString &line : certificate.wording.split(u'\n')) {
        const QString text = filledIn(line, {{"name", entrant[Detail::Name]},
                                             {"school", entrant[Detail::Club]},
                                             {"category", entrant[Detail::Category]},
                                             {"award", certificate.honour},
                                             {"place", place > 0 ? QString::number(place) : QString()},
                                             {"title", certificate.title},
                                             {"date", certificate.date}});
        // Whoever has no school has no gap for it either.
        if (!text.isEmpty() || line.isEmpty())
            section.paragraphs.append(text);
    }
    return section;
}

// Of each entrant, whether they played or sat anything in any stage.
std::vector<bool> whoTookPart(const Contest &last)
{
    std::vector<bool> came(last.entrants.size());
    const auto note = [&](const Match &match) {
        for (const Side &side : {match.home, match.away}) {
            if (match.status == MatchStatus::Played || side.claim == Claim::Won)
                came[last.entrants.rowOf(side.entrant)] = true;
        }
    };
    const auto noteMarks = [&](const Subject &subject) {
        for (qsizetype row = 0; row < subject.marks.size() && subject.heading.isContested(); ++row) {
            const Mark mark = subject.marks[row];
            const MarkCode code = mark.code();
            came[row] = came[row] || mark.isNumber()
                        || (scoresNothing(code) && code != MarkCode::DidNotStart
                            && code != MarkCode::DidNotCome && code != MarkCode::NoShow);
        }
    };
    for (const Stage &stage : last.before + QList{last.stage}) {
        std::visit(
            Overloaded{
                [&](const RoundRobin &league) { std::ranges::for_each(league.matches, note); },
                [&](const Knockout &knockout) { std::ranges::for_each(knockout.legs, note, &Leg::match); },
                [&](const MarkSheet &sheet) { std::ranges::for_each(sheet.subjects, noteMarks); }},
            stage.play);
    }
    return came;
}

} // namespace

QString usualCertificateWording()
{
    return Tr::tr("{award}\n{title}\n{date}");
}

QString usualParticipationWording()
{
    return Tr::tr("{school}\nfor taking part in\n{title}\n{date}");
}

QList<Section> certificateSections(const Standings &standings, const QString &wording, const QString &date)
{
    const QString whole = fullTitle(standings.title, standings.event);
    QList<Section> sections;
    for (const Table &table : honouringTables(standings)) {
        for (const int position : honouredPositions(table)) {
            const Row &row = table.rows[position];
            for (const QString &honour : honoursOf(table, row)) {
                // A medal listed under a school or a category was not won there.
                const bool isOfWhole =
                    table.name.isEmpty() || table.purpose == Purpose::Classification
                    || (table.decidesTitle ? table.spansGroups : honour == table.awardOf(row));
                sections.append(
                    certificateFor(table, row,
                                   {honour, wording.isEmpty() ? usualCertificateWording() : wording,
                                    isOfWhole ? whole : Tr::tr("%1, %2").arg(whole, table.name), date,
                                    honour == table.awardOf(row) ? medalNamed(honour) : row.rank - 1}));
            }
        }
    }
    return sections;
}

Result<QList<Section>> participationSections(const Contest &contest, const Standings &standings,
                                             const QString &wording, const QString &date)
{
    const Certificate certificate{Tr::tr("Participation"),
                                  wording.isEmpty() ? usualParticipationWording() : wording,
                                  fullTitle(standings.title, standings.event), date};
    const std::vector<bool> came = whoTookPart(contest);
    if (std::ranges::count(came, true) > limits::slips)
        return failure(Tr::tr("there can be at most %1 certificates of participation").arg(limits::slips));
    QList<Section> sections;
    for (const Table &table : honouringTables(standings)) {
        QList<Row> rows = table.rows;
        std::ranges::sort(rows, {}, &Row::entrant);
        for (const Row &row : std::as_const(rows)) {
            if (came[row.entrant])
                sections.append(certificateFor(table, row, certificate));
        }
    }
    return sections;
}

} // namespace podium
