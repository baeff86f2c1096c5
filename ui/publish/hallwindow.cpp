#include "ui/publish/hallwindow.h"

#include "core/base/tr.h"
#include "core/explain/latestround.h"
#include "core/ranking/clubpoints.h"
#include "core/report/daysections.h"
#include "core/report/privacy.h"
#include "core/text/clocktext.h"
#include "ui/publish/hallpainting.h"

#include <QKeyEvent>
#include <QPainter>

namespace podium {
namespace {

// It opens on a title, and pauses on each first place before it gives the name.
QList<Call> callsWithPauses(const QList<Standings> &stages, Called called)
{
    constexpr qsizetype namesAtOnce = 6;
    QList<Call> calls = {{.title = Tr::tr("Awards"), .isFirst = true}};
    for (const Standings &standings : stages) {
        for (const Call &call : ceremonyCalls(standings, namesAtOnce, called)) {
            if (call.isFirst
                && (calls.size() == 1 || !calls.last().isFirst || calls.last().table != call.table))
                calls.append({.table = call.table, .title = call.title, .isFirst = true});
            calls.append(call);
        }
    }
    return calls;
}

} // namespace

HallWindow::HallWindow(const Document &document, const Setup &setup)
    : m_document(document)
    , m_setup(setup)
    , m_savedPrivacy(document.official().publishing.privacy)
{
    setWindowTitle(Tr::tr("Hall Display"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_QuitOnClose, false);
    setFocusPolicy(Qt::StrongFocus);
    resize(1024, 768);
    m_reloader.setSingleShot(true);
    m_reloader.setInterval(isSmall(document.official()) ? 0 : 3'000);
    connect(&m_reloader, &QTimer::timeout, this, &HallWindow::reload);
    connect(&document, &Document::officialChanged, &m_reloader, qOverload<>(&QTimer::start));
    connect(&m_turner, &QTimer::timeout, this, [this] { turn(turnsByItself() ? 1 : 0); });
    connect(&m_clock, &QTimer::timeout, this, &HallWindow::layOut);
    m_turner.start(setup.secondsPerPage * 1'000);
    m_clock.start(5'000);
    reload();
}

void HallWindow::setFrozen(bool frozen)
{
    m_frozen = frozen ? std::optional(m_frozen.value_or(m_document.official())) : std::nullopt;
    reload();
    emit stateChanged();
}

void HallWindow::setBlank(bool blank)
{
    m_isBlank = blank;
    turn(0);
    emit stateChanged();
}

HallWindow::Shown HallWindow::shownOf(const Competition &competition, const Setup &setup)
{
    const Privacy &privacy = competition.publishing.privacy;
    Shown shown;
    if (setup.mode == Mode::LatestRound) {
        for (const StageRef stage : competition.stages(setup.event)) {
            const auto sheet = forPublic(competition.contest(stage), privacy).as<MarkContest>();
            if (const auto round = sheet ? latestRoundOf(*sheet) : std::nullopt) {
                shown.stages.append(titled(limitedTo(round->standings, privacy), competition, stage));
                shown.rounds.append(round->name);
            }
        }
        return shown;
    }
    shown.stages = publicStandings(competition, {setup.event});
    if (setup.mode == Mode::Live && paysClubPoints(competition))
        shown.stages.append(limitedTo(clubStandings(competition), privacy));
    // The matches name everyone, whatever their place.
    if (privacy.top == 0)
        shown.day = publicDay(competition, {.event = setup.event}, privacy);
    return shown;
}

void HallWindow::reload()
{
    Competition competition = m_frozen.value_or(m_document.official());
    Privacy &privacy = competition.publishing.privacy;
    privacy = m_document.official().publishing.privacy;
    // A later change to the competition's privacy can only hide more.
    if (std::exchange(m_savedPrivacy, privacy) != privacy && m_setup.privacy)
        m_setup.privacy = stricterOf(*m_setup.privacy, privacy);
    privacy = m_setup.privacy.value_or(privacy);
    // What is no longer to be seen goes at once, and does not wait for the new standings.
    const bool isGone = m_setup.event && competition.indexOf(m_setup.event) < 0;
    if (const Privacy before = std::exchange(m_shownPrivacy, privacy); isGone || revealsMore(before, privacy))
        take({});
    if (isGone)
        return;
    const auto work = [competition, setup = m_setup] { return shownOf(competition, setup); };
    m_document.compute(this, work, [this](const Shown &shown) { take(shown); });
}

void HallWindow::take(const Shown &shown)
{
    // A new round starts again from the bottom, with nothing given away.
    if (shown.rounds != m_shown.rounds)
        m_page = 0;
    m_shown = shown;
    m_latest = latestFirst(shown.day, m_latest);
    m_calls = isCeremony() ? callsWithPauses(shown.stages, m_setup.called) : QList<Call>();
    m_standingsPages = turnsByItself()
                           ? standingsPages(shown.stages, m_setup.pages, width() * 2 > height() * 3 ? 3 : 2)
                           : QList<HallPage>();
    for (qsizetype stage = 0; stage < shown.rounds.size(); ++stage)
        m_standingsPages += revealPages(shown.stages[stage], shown.rounds[stage]);
    layOut();
}

void HallWindow::layOut()
{
    m_pages = m_standingsPages;
    if (m_setup.pages.nowAndNext && !m_shown.day.plan.pitches.isEmpty())
        m_pages += nowAndNextPages(m_shown.day, QDateTime::currentDateTime());
    if (m_setup.pages.latestResults)
        m_pages += latestResultPages(m_shown.day, m_latest);
    turn(0);
}

void HallWindow::turn(int by)
{
    const auto count = static_cast<int>(isCeremony() ? m_calls.size() : m_pages.size());
    if (!m_shown.stages.isEmpty() && count > 0)
        m_page = turnsByItself() ? (m_page + by + count) % count : std::clamp(m_page + by, 0, count - 1);
    setAccessibleDescription(shownNames().join(", "));
    update();
}

QStringList HallWindow::shownNames() const
{
    if (m_isBlank || isCeremony())
        return m_isBlank ? QStringList() : m_calls.value(m_page).names;
    const HallPage page = m_pages.value(m_page);
    QStringList names;
    for (const BracketPicture::Box &box : page.picture.value_or(BracketPicture()).boxes)
        names << box.sides[0].name << box.sides[1].name;
    for (const HallPanel &panel : page.panels) {
        for (qsizetype row = panel.first + panel.withheld; row < panel.first + panel.rows; ++row)
            names.append(std::ranges::find_if(panel.section.columns, &ReportColumn::isName)->label(row));
    }
    return names;
}

void HallWindow::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    HallPainter hall(painter, size(), m_setup.dark || m_isBlank);
    if (m_isBlank || m_shown.stages.isEmpty())
        return;
    const QString title = m_shown.stages.constFirst().title;
    if (isCeremony()) {
        hall.paintCall(m_calls.first(m_page + 1), title);
        return;
    }
    QStringList corner = {isFrozen() ? Tr::tr("Frozen") : QString(),
                          m_pages.size() > 1 && turnsByItself()
                              ? QString("%1/%2").arg(m_page + 1).arg(m_pages.size())
                              : QString(),
                          clockText(QTime::currentTime())};
    corner.removeAll(QString());
    hall.paintPage(m_pages.value(m_page), title, corner.join("  ·  "));
}

void HallWindow::resizeEvent(QResizeEvent *)
{
    take(Shown(m_shown));
}

void HallWindow::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Escape: close(); break;
    case Qt::Key_F:
    case Qt::Key_F11: setWindowState(windowState() ^ Qt::WindowFullScreen); break;
    case Qt::Key_D: m_setup.dark = !m_setup.dark; break;
    case Qt::Key_B:
    case Qt::Key_Period: setBlank(!m_isBlank); break;
    case Qt::Key_Z: setFrozen(!isFrozen()); break;
    case Qt::Key_Left:
    case Qt::Key_PageUp:
    case Qt::Key_Backspace: turn(-1); break;
    case Qt::Key_Right:
    case Qt::Key_PageDown:
    case Qt::Key_Return:
    case Qt::Key_Space:
        // A key that is held down must not give the winner away.
        turn(m_isBlank || (event->isAutoRepeat() && !turnsByItself()) ? 0 : 1);
        break;
    default: return;
    }
    m_turner.start();
    update();
}

void HallWindow::mousePressEvent(QMouseEvent *)
{
    // In a ceremony a click only gives the window the keyboard.
    turn(turnsByItself() ? 1 : 0);
}

} // namespace podium
