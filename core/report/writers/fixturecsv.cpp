#include "core/report/writers/fixturecsv.h"

#include "core/competition/resulttext.h"
#include "core/editing/matchedits.h"
#include "core/report/writers/csvwriter.h"

namespace podium {

Result<void> writeFixtureCsv(QIODevice &device, const MatchContest &contest, bool withByteOrderMark)
{
    QList<std::pair<const char *, MatchField>> fields = {{"Round", MatchField::Round},
                                                         {"Home", MatchField::Home},
                                                         {"Away", MatchField::Away},
                                                         {"Score", MatchField::Result}};
    if (contest.matches().value(0).date.isValid())
        fields.append({"Date", MatchField::Date});
    if (contest.matches().value(0).group)
        fields.append({"Group", MatchField::Group});
    Section section{.rowCount = contest.matches().size()};
    for (const auto &[id, field] : std::as_const(fields)) {
        const auto text = [&contest, shown = field](qsizetype row) {
            return shown == MatchField::Result ? resultText(contest.matches()[row], contest.rules().sport)
                                               : matchFieldText(contest, static_cast<int>(row), shown);
        };
        section.columns.append({.id = id, .figure = text, .align = ReportColumn::Align::Start});
    }
    return writeCsv(device, {.sections = {section}}, withByteOrderMark);
}

} // namespace podium
