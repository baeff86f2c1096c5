#pragma once

#include "core/editing/rowchoice.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace podium {

// Find, and the filters that suit the editor below it.
class FilterBar : public QWidget
{
    Q_OBJECT

public:
    enum class For : quint8 { Matches, CrossTable, Ties, Marks, Entry, Entrants };

    explicit FilterBar(QWidget *parent = nullptr);

    // Offers the competition's rounds, groups and subjects. `sheets` is how many the cross-table has.
    void offer(const Contest &contest, For editor, int sheets);
    RowFilter filter() const;
    int sheet() const;
    void setFilter(const RowFilter &filter);
    void startFinding();

signals:
    void filterChanged();
    // Enter or Down in the Find box.
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLineEdit *m_find;
    QComboBox *m_round;
    QComboBox *m_group;
    QComboBox *m_entrant;
    QComboBox *m_sheet;
    QComboBox *m_judge;
    QComboBox *m_missingMarks;
    QCheckBox *m_missing;
};

} // namespace podium
