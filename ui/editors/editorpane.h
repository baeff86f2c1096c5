#pragma once

#include "ui/editors/editorview.h"
#include "ui/editors/filterbar.h"

class QStackedWidget;
class QTabBar;

namespace podium {

class CrossTableModel;
class EntryCardModel;
class MarkEntryBar;
class TieListModel;

// The left half of the window: the editors that suit the competition, as tabs under one filter bar.
class EditorPane : public QWidget
{
    Q_OBJECT

public:
    using Tab = FilterBar::For;

    explicit EditorPane(Document &document, QWidget *parent = nullptr);

    Tab tab() const;
    void showTab(Tab tab);
    EditorView *view() const;
    // In a cell or in the bar for marks. False if it is refused, and `refusal` then says why.
    bool commitTyping() const;
    QString refusal() const;

    // What is selected, as rows of the competition.
    QList<int> selectedMatches() const;
    QList<LegRef> selectedLegs() const;
    bool hasCurrentMatch() const;
    QList<int> selectedEntrants() const;
    int currentSubject() const;
    // That of the match or the entrant under the cursor.
    GroupId currentGroup() const;

    void goToFirstMissing() const;
    void goTo(const Check &check);
    void goToTie(int tie);
    void highlight(EntrantId entrant);
    void startFinding();
    void startMarkEntry();
    void showOnly(const RowFilter &filter);
    void setShowsAllColumns(bool shows);

signals:
    void tabShown();
    void selectionChanged();
    void menuRequested(const QPoint &where);
    void subjectOpened(int column);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    EditorView *makeView(Tab tab);
    bool showsMarks() const { return tab() == Tab::Marks || tab() == Tab::Entry; }
    void applyFilter();
    void refresh();
    void fitColumns();
    void showSortMenu(const QPoint &position);
    bool revealInCrossTable(int matchRow);
    void reveal(Tab tab, int source, int column);

    Document &m_document;
    QTabBar *m_tabs;
    FilterBar *m_filterBar;
    QStackedWidget *m_stack;
    MarkEntryBar *m_entryBar = nullptr;
    QMap<Tab, EditorView *> m_views; // each made when it is first shown
    CrossTableModel *m_crossTable = nullptr;
    TieListModel *m_ties = nullptr;
    EntryCardModel *m_card = nullptr;
    EntrantId m_highlighted;
    bool m_showsAllColumns = false;
};

} // namespace podium
