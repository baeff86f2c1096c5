#pragma once

#include "core/competition/competition.h"
#include "core/schedule/blueprint.h"
#include "ui/dialogs/stagefields.h"

namespace podium {

// The rows of a form that ask for the names, the rules and the stages of a new competition or a new event.
class BlueprintFields
{
public:
    BlueprintFields(FormDialog &dialog, const Blueprint &draft);

    // As the fields are now. It also shows only those that the chosen rules need.
    Result<Event> review() const;

private:
    enum class Shape : quint8 { Table, TableAndKnockout, Knockout, AsBefore };

    void reviewMarks(Blueprint &blueprint) const;
    void reviewStages(Blueprint &blueprint) const;

    FormDialog &m_dialog;
    Blueprint m_draft;
    const QPlainTextEdit *m_names = nullptr;
    Choice<AnyRules> m_rules;
    QLineEdit *m_subjects = nullptr;
    QLineEdit *m_judges = nullptr;
    QSpinBox *m_seenBy = nullptr;
    QSpinBox *m_keep = nullptr;
    Choice<Shape> m_shape;
    int m_firstLeagueRow = 0;
    int m_firstStageRow = 0;
    QSpinBox *m_legs = nullptr;
    const QSpinBox *m_groups = nullptr;
    std::function<Calendar()> m_calendar;
    std::unique_ptr<IntakeFields> m_intake;
    std::unique_ptr<KnockoutFields> m_knockout;
};

} // namespace podium
