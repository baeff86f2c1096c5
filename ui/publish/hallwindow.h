#pragma once

#include "core/explain/ceremony.h"
#include "core/report/hallpages.h"
#include "ui/document/document.h"

#include <QTimer>
#include <QWidget>

namespace podium {

// The day for a projector. It follows the document, turns its own pages, and never shows a pencilled result.
// In a ceremony it reveals the awards from last to first, one key press each, and after a round the table.
class HallWindow : public QWidget
{
    Q_OBJECT

public:
    enum class Mode : quint8 { Live, Ceremony, LatestRound };

    struct Setup
    {
        bool dark = true;
        Mode mode = Mode::Live;
        int secondsPerPage = 10;
        std::optional<Privacy> privacy; // for this display, in place of the competition's
        EventId event;                  // none for all of them, in turn
        HallChoice pages;
        Called called = Called::Honoured;
    };

    HallWindow(const Document &document, const Setup &setup);

    // What is on the screen, from the top: for tests, and for screen readers.
    QStringList shownNames() const;

    // While it is frozen it keeps to the results that there were, so that the last ones stay a secret.
    bool isFrozen() const { return m_frozen.has_value(); }
    void setFrozen(bool frozen);
    bool isBlank() const { return m_isBlank; }
    void setBlank(bool blank);

signals:
    void stateChanged();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    struct Shown
    {
        QList<Standings> stages;
        DayMatches day;
        QStringList rounds; // for each stage, when its latest round is revealed
    };

    static Shown shownOf(const Competition &competition, const Setup &setup);
    bool isCeremony() const { return m_setup.mode == Mode::Ceremony; }
    bool turnsByItself() const { return m_setup.mode == Mode::Live; }

    void reload();
    void take(const Shown &shown);
    void layOut();
    void turn(int by);

    const Document &m_document;
    Setup m_setup;
    Privacy m_savedPrivacy;
    Privacy m_shownPrivacy;
    std::optional<Competition> m_frozen;
    bool m_isBlank = false;

    Shown m_shown;
    QList<MatchRef> m_latest;
    QList<HallPage> m_standingsPages;
    QList<HallPage> m_pages;
    QList<Call> m_calls;
    int m_page = 0;
    QTimer m_turner;
    QTimer m_reloader;
    QTimer m_clock;
};

} // namespace podium
