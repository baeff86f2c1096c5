#include "ui/dialogs/blueprintfields.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/editing/entrantedits.h"
#include "core/editing/subjectedits.h"
#include "core/rules/markterms.h"
#include "core/rules/presets.h"
#include "core/rules/stagejson.h"
#include "core/stages/stageplan.h"
#include "ui/dialogs/resultdialogs.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace podium {
namespace {

// The presets, and first the draft's own rules if they are none of them.
Options<AnyRules> rulesToOffer(const AnyRules &drafted)
{
    Options<AnyRules> offered;
    if (const QString &name = drafted.common().name; findPreset(name) != drafted)
        offered.append({Tr::tr("As before: %1").arg(rulesTitle(name)), drafted});
    for (const QString &name : presetNames())
        offered.append({rulesTitle(name), preset(name)});
    return offered;
}

} // namespace

BlueprintFields::BlueprintFields(FormDialog &dialog, const Blueprint &draft)
    : m_dialog(dialog)
    , m_draft(draft)
{
    QStringList subjectNames;
    for (const SubjectHeading &subject : draft.subjects)
        subjectNames.append(subject.name);
    const QString listed = entrantLines(draft.entrants);

    m_names =
        dialog.addLines(Tr::tr("Names"), listed,
                        Tr::tr("Type or paste the names, one a line, best seed first. A second column from a "
                               "spreadsheet is the club or school."));
    if (listed.contains(u'\t'))
        dialog.addNote(Tr::tr("The columns are the name, the club or school, the ID and the category."));
    m_rules = dialog.addOptions(Tr::tr("Rules"), rulesToOffer(draft.rules), draft.rules);
    const MarkRules marks =
        draft.rules.as<MarkRules>() != nullptr ? *draft.rules.as<MarkRules>() : MarkRules();
    m_subjects = dialog.addLine(subjectTerms(marks.sport).plural, subjectNames.join(", "));
    m_judges = dialog.addLine(Tr::tr("Judges"), draft.judges.join(", "),
                              Tr::tr("Their names, or how many there are"));
    m_seenBy = dialog.addNumber(Tr::tr("Judges for each entry"),
                                draft.judges.isEmpty() ? 0 : marks.judges.value_or(Judging()).least, 0,
                                limits::judges, Tr::tr("All"));
    m_keep = dialog.addNumber(Tr::tr("Count only the best"), marks.keep, 0, limits::columns, Tr::tr("All"));

    const Stage next = draft.later.value(0, {.intake = {.eachGroup = 2}});
    const auto *knockout = std::get_if<Knockout>(&next.play);
    Options<Shape> shapes = {{Tr::tr("The table decides"), Shape::Table},
                             {Tr::tr("Groups or pools, then a knockout"), Shape::TableAndKnockout},
                             {Tr::tr("A knockout alone"), Shape::Knockout}};
    Shape shape = draft.knockout ? Shape::Knockout : Shape::Table;
    if (!draft.later.isEmpty())
        shape = draft.later.size() == 1 && knockout != nullptr && !draft.knockout
                        && draft.rules.as<MatchRules>() != nullptr
                    ? Shape::TableAndKnockout
                    : Shape::AsBefore;
    if (shape == Shape::AsBefore)
        shapes.append({Tr::tr("The same stages as before"), Shape::AsBefore});
    m_shape = dialog.addOptions(Tr::tr("Format"), shapes, shape);

    m_firstLeagueRow = dialog.form()->rowCount();
    m_legs = dialog.addNumber(Tr::tr("Times each pair meets"), draft.legs, 1, limits::legs);
    QObject::connect(m_rules.box, &QComboBox::currentIndexChanged, m_legs, [rules = m_rules, legs = m_legs] {
        const AnyRules chosen = rules.value();
        if (const auto *forMatches = chosen.as<MatchRules>())
            legs->setValue(std::max(legs->value(), forMatches->legs));
    });
    m_groups = dialog.addNumber(Tr::tr("Groups or pools"), draft.groups, 0, 1'000, Tr::tr("Automatic"));
    m_calendar = addCalendarFields(dialog);
    m_firstStageRow = dialog.form()->rowCount();
    m_intake = std::make_unique<IntakeFields>(dialog, next.intake);
    m_knockout = std::make_unique<KnockoutFields>(
        dialog, draft.knockout.value_or(knockout != nullptr ? knockout->format : KnockoutFormat()), true);
    dialog.resize(dialog.fontMetrics().height()
                  * QSize(draft.entrants.isEmpty() ? 33 : 44, draft.later.isEmpty() ? 32 : 38));
}

void BlueprintFields::reviewMarks(Blueprint &blueprint) const
{
    auto *rules = blueprint.rules.as<MarkRules>();
    const bool isJudged = rules != nullptr && (rules->judges || !m_draft.judges.isEmpty());
    const bool isSeries =
        rules != nullptr && rules->sport.subjects == SubjectWord::Race && rules->drop.worst == 0;
    QFormLayout &form = *m_dialog.form();
    form.setRowVisible(m_subjects, rules != nullptr);
    form.setRowVisible(m_judges, isJudged);
    form.setRowVisible(m_seenBy, isJudged && rules->judges && rules->judges->combine == Combine::Mean);
    form.setRowVisible(m_keep, isSeries);
    if (rules == nullptr)
        return;
    const SubjectTerms terms = subjectTerms(rules->sport);
    static_cast<QLabel *>(form.labelForField(m_subjects))->setText(terms.plural);
    m_subjects->setAccessibleName(terms.plural);
    m_subjects->setPlaceholderText(terms.example);
    blueprint.subjects = parseSubjects(m_subjects->text(), rules->sport, m_draft.subjects);
    if (isSeries)
        rules->keep = m_keep->value();
    if (isJudged)
        blueprint.judges = parseJudges(m_judges->text());
    if (rules->judges && rules->judges->combine == Combine::Mean)
        rules->judges->least = m_seenBy->value() > 0 ? m_seenBy->value()
                                                     : std::max(static_cast<int>(blueprint.judges.size()), 1);
}

void BlueprintFields::reviewStages(Blueprint &blueprint) const
{
    const MatchRules *rules = blueprint.rules.as<MatchRules>();
    const Shape shape =
        rules != nullptr || m_shape.value() == Shape::AsBefore ? m_shape.value() : Shape::Table;
    QFormLayout &form = *m_dialog.form();
    form.setRowVisible(m_shape.box, rules != nullptr || m_shape.values.contains(Shape::AsBefore));
    for (int row = m_firstLeagueRow; row < m_firstStageRow; ++row)
        form.setRowVisible(row, rules != nullptr && shape != Shape::Knockout);
    const Intake intake = m_intake->review(shape == Shape::TableAndKnockout);
    KnockoutFormat format = m_knockout->review(shape == Shape::TableAndKnockout || shape == Shape::Knockout);
    if (shape == Shape::AsBefore) {
        blueprint.knockout = m_draft.knockout;
        blueprint.later = m_draft.later;
    }
    if (shape == Shape::AsBefore || shape == Shape::Table)
        return;
    // What the short form does not ask for goes with the sport, unless the rules are those of the draft.
    Knockout knockout = usualKnockout(*rules);
    const Stage drafted = m_draft.later.value(0);
    const auto *own = std::get_if<Knockout>(&drafted.play);
    if (blueprint.rules != m_draft.rules || (own == nullptr && !m_draft.knockout))
        format.losers = knockout.format.losers;
    else if (own != nullptr)
        knockout.rules = own->rules;
    knockout.format = format;
    if (shape == Shape::TableAndKnockout) {
        blueprint.later = {
            {.name = own != nullptr ? drafted.name : QString(), .play = knockout, .intake = intake}};
    } else {
        blueprint.rules = knockout.rules;
        blueprint.knockout = format;
    }
}

Result<Event> BlueprintFields::review() const
{
    Blueprint blueprint{.rules = m_rules.value(),
                        .groups = m_groups->value(),
                        .legs = m_legs->value(),
                        .calendar = m_calendar(),

                        .givenGroups = m_draft.givenGroups};
    reviewMarks(blueprint);
    reviewStages(blueprint);

    return parseEntrants(m_names->toPlainText(),
                         m_draft.entrants.isEmpty() ? ListedDetails::Club : ListedDetails::All)
        .and_then([&](const QList<Entrant> &entrants) {
            blueprint.entrants = entrants;
            keepGroups(blueprint.entrants, m_draft.entrants);
            return newEvent(blueprint);
        });
}

} // namespace podium
