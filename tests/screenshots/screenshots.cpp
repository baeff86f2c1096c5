// screenshots FOLDER: takes the manual's pictures, from the samples.
// screenshots FOLDER LANGUAGE [dark]: the same on the smallest screen, with every menu and dialog, to look
// for clipped text.
#include "core/base/files.h"
#include "core/import/import.h"
#include "core/report/reports.h"
#include "core/timetable/dayedits.h"
#include "translations/language.h"
#include "ui/common/theme.h"
#include "ui/print/pagedreport.h"
#include "ui/print/printing.h"
#include "ui/publish/hallwindow.h"
#include "ui/standings/standingsview.h"
#include "ui/window/mainwindow.h"
#include "ui/window/opening.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QKeyEvent>
#include <QMenuBar>
#include <QProcess>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTimer>

using namespace podium;

namespace {

void settle(int milliseconds = 150)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void must(const Result<void> &done)
{
    if (!done)
        qFatal("%s", qPrintable(done.error().toString()));
}

class Studio
{
public:
    Studio(const QString &folder, QSize size)
        : m_folder(folder)
    {
        m_folder.mkpath(".");
        m_window.resize(size);
        m_window.show();
    }
    ~Studio() { workspace().closeCompetition(); }
    Q_DISABLE_COPY_MOVE(Studio)

    void takeForManual();
    void takeEveryDialog(const QString &sample);

private:
    Workspace &workspace() const { return m_window.workspace(); }
    void open(const QString &sample)
    {
        workspace().closeCompetition();
        openFile(workspace(), ":/samples/" + sample);
    }

    void save(const QImage &picture, const QString &name) const
    {
        if (!picture.convertToFormat(QImage::Format_RGB32).save(m_folder.filePath(name + ".png")))
            qFatal("Cannot write %s", qPrintable(name));
    }
    void take(QWidget &widget, const QString &name) const
    {
        settle();
        save(widget.grab().toImage(), name);
    }
    void takeDialog(const std::function<void()> &opening, const QString &name);
    void takePage(ReportKind kind, const QString &name, double share) const;
    void takeHall(const HallWindow::Setup &setup, int keys, const QString &name) const;
    void takeDay();
    void takeImports();

    QDir m_folder;
    QTemporaryDir m_scratch;
    MainWindow m_window;
};

void Studio::takeDialog(const std::function<void()> &opening, const QString &name)
{
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &watch, [&] {
        if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget())) {
            save(dialog->grab().toImage(), name);
            dialog->reject();
        }
    });
    watch.start(300);
    opening();
}

// The top share of its first page.
void Studio::takePage(ReportKind kind, const QString &name, double share) const
{
    const Report report =
        makeReport(workspace().competition(), {.kind = kind, .date = QDate(2026, 6, 6)}).value();
    const QString page = m_scratch.filePath("page");
    must(writeFile(page + ".pdf", [&](QIODevice &device) {
        return writePdf(device, report, {.size = QPageSize(QPageSize::A4)});
    }));
    QProcess::execute("pdftoppm", {"-png", "-singlefile", "-r", "80", page + ".pdf", page});
    const QImage picture(page + ".png");
    save(picture.copy(0, 0, picture.width(), qRound(picture.height() * share)), name);
}

void Studio::takeHall(const HallWindow::Setup &setup, int keys, const QString &name) const
{
    HallWindow hall(workspace().document(), setup);
    hall.resize(960, 540);
    hall.show();
    for (int key = 0; key < keys; ++key)
        QApplication::postEvent(&hall, new QKeyEvent(QEvent::KeyPress, Qt::Key_Space, {}));
    take(hall, name);
}

void Studio::takeDay()
{
    QByteArray fixtures = "Age group,Group,Home,Away,Score\n";
    const QByteArrayList clubs = {"Hilltop",   "Harbour", "Meadow Park", "Riverside",
                                  "Northgate", "Castle",  "Old Mill",    "Lakeside"};
    for (const char *event : {"U10", "U12"}) {
        for (int home = 0; home < clubs.size(); ++home) {
            for (int away = home + 1; away / 4 == home / 4; ++away)
                fixtures +=
                    QByteArrayList{event, home < 4 ? "A" : "B", clubs[home], clubs[away], "\n"}.join(',');
        }
    }
    const Competition day = importBytes(fixtures, "Spring festival").competition;
    const PlanRequest plan{{.pitches = {"1", "2", "3"}, .date = QDate::currentDate().addDays(1)}};
    workspace().open(revised(day, planDay(day, plan).value()), {}, false);
    take(m_window, "events");
    workspace().showTimetable(true);
    take(m_window, "timetable");
    takePage(ReportKind::Timetable, "timetable-page", 0.55);
}

void Studio::takeImports()
{
    const auto file = [this](const char *name, const QByteArray &bytes) {
        must(writeFile(m_scratch.filePath(name), bytes));
        return m_scratch.filePath(name);
    };
    workspace().closeCompetition();
    takeDialog(
        [&] {
            openFile(workspace(),
                     file("gala.csv", "Name,Club,Seed,Result\nAvocet,Harbour,31.20,32.41\nBittern,Hilltop,29."
                                      "90,30.05\nCurlew,Harbour,33.10,29.80\nDipper,Castle,30.50,DQ\n"));
        },
        "import");
    open("league.csv");
    takeDialog(
        [&] {
            importFileInto(
                workspace(),
                file("week.csv",
                     "Home,Away,Score\nOrchard Rangers,Lakeside Cty,2-0\nCastle Albion,Station Road,1-1\n"));
        },
        "merging");
}

void Studio::takeForManual()
{
    take(m_window, "start");
    open("league.csv");
    take(m_window, "league");
    takePage(ReportKind::Standings, "league-page", 0.55);
    takeDialog([this] { m_window.action(Action::Print)->trigger(); }, "printing");
    takeDialog([this] { m_window.action(Action::Rules)->trigger(); }, "rules");
    takeDialog([this] { m_window.action(Action::FindCommand)->trigger(); }, "commands");
    takeHall({}, 0, "hall");
    open("festival.csv");
    take(m_window, "tournament");
    takePage(ReportKind::Bracket, "tournament-page", 0.7);
    open("pool.csv");
    take(m_window, "pool");
    takePage(ReportKind::PoolSheet, "pool-page", 0.7);
    open("science.csv");
    take(m_window, "marks");
    takePage(ReportKind::Certificates, "marks-page", 1);
    open("fair.csv");
    take(m_window, "judging");
    takePage(ReportKind::MarkerList, "judging-page", 0.45);
    open("series.csv");
    take(m_window, "series");
    takePage(ReportKind::Standings, "series-page", 0.55);
    open("quiz.csv");
    take(m_window, "quiz");
    takeHall({.mode = HallWindow::Mode::LatestRound}, 6, "quiz-hall");
    takeDay();
    takeImports();
}

void Studio::takeEveryDialog(const QString &sample)
{
    const QString name = "all-" + sample.section(u'.', 0, 0) + u'-';
    open(sample);
    const QList<QAction *> menus = m_window.menuBar()->actions();
    for (qsizetype at = 0; at < menus.size(); ++at) {
        menus[at]->menu()->adjustSize();
        save(menus[at]->menu()->grab().toImage(), name + "menu" + QString::number(at));
    }
    using enum Action;
    for (const Action action :
         {New,         Details,  Rules,    AddEntrants, CheckIn,    Withdraw,      Adjust, Guest,   Finish,
          AddMatch,    Fixtures, Walkover, Correct,     AddSubject, Maxima,        Judges, Judging, AddStage,
          ChangeStage, Draw,     AddEvent, PlanDay,     Privacy,    CeremonyCheck, Hall})
        takeDialog([&] { m_window.action(action)->trigger(); },
                   name + QString::number(static_cast<int>(action)));
    m_window.findChild<StandingsView *>()->selectRow(0);
    take(m_window, name + "why");
    workspace().standings().findChild<QTabBar *>()->setCurrentIndex(1);
    take(m_window, name + "chart");
}

} // namespace

int main(int argc, char **argv)
{
    // The user's own settings and recent files stay out of the pictures.
    const QTemporaryDir home;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const bool isForManual = arguments.size() < 3;
    QLocale::setDefault(QLocale(arguments.value(2, "en_GB")));
    installLanguage(arguments.value(2, "en"));
    QApplication::setFont(QFont("Noto Sans", 9));
    Studio studio(arguments.value(1), isForManual ? QSize(1100, 620) : QSize(1024, 700));
    setAppearance(arguments.size() > 3 ? Appearance::Dark : Appearance::Light);
    studio.takeForManual();
    for (const char *sample :
         isForManual ? QList<const char *>() : QList{"league.csv", "evening.xml", "fair.csv"})
        studio.takeEveryDialog(sample);
    return 0;
}
