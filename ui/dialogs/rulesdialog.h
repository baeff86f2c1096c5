#pragma once

#include "ui/dialogs/editdialog.h"

class QTabWidget;

namespace podium {

// The rules editor, beside the table as it would be.
class RulesDialog : public EditDialog
{
    Q_OBJECT

public:
    RulesDialog(QWidget *parent, Document &document);

    void ask();

private:
    void startFrom(const AnyRules &rules);
    void addPage(const QString &title, QWidget *list = nullptr, const QString &note = {});
    // Each field is bound to its place in m_draft.
    void addDecimal(const QString &label, OptionalDecimal value, const QString &hint,
                    const std::function<void(OptionalDecimal)> &store);
    QSpinBox *addCount(const QString &label, int &count, const QString &forZero);
    void addFlag(const QString &text, bool &flag);
    void addPair(const QString &label, WinnerAndLoser &pair);
    void addOwnPages(MatchRules &rules);
    void addOwnPages(MarkRules &rules);
    void addPointsList(const QString &label, QList<Decimal> &points);
    void addJudgesPage(MarkRules &rules);
    void addSeriesPage(MarkRules &rules);
    void addTieFields(MatchRules &rules);
    void addPointsPage(MatchRules &rules);
    void addScoresPage(MatchRules &rules);

    Result<AnyRules> rules();
    void loadFile();
    void saveFile();

    AnyRules m_draft;
    QList<Stage> m_laterStages;                     // that a loaded file gives
    QList<std::function<Result<void>()>> m_readers; // each puts one field's value into the draft
    QTabWidget *m_pages;
};

} // namespace podium
