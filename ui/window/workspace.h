#pragma once

#include "ui/common/backgroundjob.h"
#include "ui/common/noticebar.h"
#include "ui/document/recovery.h"
#include "ui/editors/editorpane.h"
#include "ui/standings/standingspane.h"

class QSplitter;
class QStackedWidget;

namespace podium {

class CardBar;
class EventStrip;
class TimetablePane;
class StartPage;

// The middle of the window: the start page, or one open competition with its editors and standings.
class Workspace : public QWidget
{
    Q_OBJECT

public:
    explicit Workspace(QWidget *parent = nullptr);
    ~Workspace() override;
    Q_DISABLE_COPY_MOVE(Workspace)

    // Both drop whatever is open without a question. `slot` is given for work that a crash left.
    // False if the user will not wait for the first ranking. What was open then stays so.
    bool open(const Competition &competition, const SavedFile &file, bool modified,
              const std::optional<RecoverySlot> &slot = {});
    void closeCompetition();

    bool isOpen() const { return m_open != nullptr; }
    // These need an open competition.
    Document &document() const { return m_open->document; }
    const Competition &competition() const { return m_open->document.competition(); }
    const Contest &contest() const { return m_open->document.contest(); }
    SavedFile &file() const { return m_open->file; }
    Recovery &recovery() const { return m_open->recovery; }
    // The save or the web page that is being written.
    BackgroundJob &writing() const { return m_open->writing; }
    EditorPane &editors() const { return *m_editors; }
    StandingsPane &standings() const { return *m_standings; }

    CardBar &cards() const { return *m_cards; }

    // In place of the editors and the standings, if there is a timetable.
    void showTimetable(bool shows);
    bool showsTimetable() const { return m_timetable != nullptr; }
    // It must be shown.
    TimetablePane &timetable() const { return *m_timetable; }
    void setTimetableActions(const QList<QAction *> &actions) { m_timetableActions = actions; }

    StartPage &startPage() const { return *m_startPage; }
    EventStrip &eventStrip() const { return *m_strip; }
    NoticeBar &notices() const { return *m_notices; }

    // False if a cell holds text that is refused.
    bool commitTyping();
    // For when the program is about to be ended, and nobody can be asked.
    void keepUnsavedWork();
    // The entrants that a command would be about: from whichever table was used last.
    QList<int> chosenEntrants() const;
    void setZoom(qreal zoom);

signals:
    void opened();
    // There are new editors and standings, after opening and for each event that is shown.
    void deskBuilt();
    void saved();
    // Something was done that leaves no other trace.
    void reported(const QString &text);
    // Anything that may enable or disable a command.
    void stateChanged();

private:
    struct OpenCompetition
    {
        OpenCompetition(const Competition &competition, const RankedStages &ranked, SavedFile saved,
                        bool modified, const RecoverySlot &slot);

        Document document;
        SavedFile file;
        Recovery recovery;
        BackgroundJob writing;
    };

    void buildDesk();
    void clearDesk();
    void addCardBar();
    void showPencilNotice();

    std::unique_ptr<OpenCompetition> m_open;
    NoticeBar *m_notices;
    EventStrip *m_strip;
    QStackedWidget *m_pages;
    StartPage *m_startPage;
    QSplitter *m_desk = nullptr;
    EditorPane *m_editors = nullptr;
    StandingsPane *m_standings = nullptr;
    CardBar *m_cards = nullptr;
    TimetablePane *m_timetable = nullptr;
    QList<QAction *> m_timetableActions;
    qreal m_zoom = 1;
};

} // namespace podium
