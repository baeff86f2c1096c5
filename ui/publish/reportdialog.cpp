#include "ui/publish/reportdialog.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/report/privacy.h"
#include "core/report/schoolpacks.h"
#include "core/report/writers/calendarwriter.h"
#include "core/report/writers/fiewriter.h"
#include "core/report/writers/jsonwriter.h"
#include "core/rules/terms.h"
#include "ui/common/backgroundjob.h"
#include "ui/common/filedialogs.h"
#include "ui/common/messages.h"
#include "ui/common/theme.h"
#include "ui/dialogs/checksdialog.h"
#include "ui/print/pagedreport.h"
#include "ui/publish/privacydialog.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrintPreviewWidget>
#include <QPushButton>
#include <QToolButton>

namespace podium {
namespace {

// Enough to see how it will look, without laying out thousands of pages at every click.
Report beginningOf(Report report, bool &isCut)
{
    qsizetype rowsLeft = 1'000;
    constexpr qsizetype mostSections = 60;
    isCut = report.sections.size() > mostSections;
    report.sections = report.sections.mid(0, mostSections);
    for (Section &section : report.sections) {
        isCut = isCut || section.rowCount > rowsLeft;
        section.rowCount = std::min(section.rowCount, rowsLeft);
        rowsLeft = std::max<qsizetype>(rowsLeft - section.rowCount, 20);
    }
    return report;
}

struct ReportPreview
{
    Result<Report> report;
    Report withAllColumns;
    QString warning;
};

ReportPreview reportPreview(const Competition &competition, const ReportOptions &options)
{
    ReportOptions whole = options;
    if (whole.privacy)
        whole.privacy->hiddenColumns.clear();
    const Result<Report> report = makeReport(competition, options);
    return {report,
            (whole.privacy == options.privacy ? report : makeReport(competition, whole)).value_or(Report()),
            specOf(options.kind).has(ReportTrait::GivesHonours)
                ? ceremonyWarning(ceremonyChecks(competition, options.event))
                : QString()};
}

// The event on the desk, unless it has no such report.
ReportOptions firstOptions(const Document &document, ReportKind kind)
{
    const Competition &competition = document.official();
    // The day is all events'.
    const EventId event = specOf(kind).daySections == nullptr ? document.stage().event : EventId();
    return {kind, document.view(),
            competition.events.size() > 1 && reportKindsFor(competition, event).contains(kind) ? event
                                                                                               : EventId()};
}

} // namespace

ReportDialog::ReportDialog(QWidget *parent, Document &document, ReportKind kind, Purpose purpose)
    : QDialog(parent)
    , m_document(document)
    , m_form(new ReportOptionsForm(document.official(), firstOptions(document, kind)))
    , m_previewPrinter(QPrinter::HighResolution)

    , m_title(new QLineEdit(document.official().title))
    , m_status(plainLabel())
{
    setWindowTitle(Tr::tr("Print or Export"));
    m_previewPrinter.setOutputFormat(QPrinter::PdfFormat);
    m_preview = new QPrintPreviewWidget(&m_previewPrinter);
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_form->setFixedWidth(fontMetrics().height() * 18);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_actions = {buttons->addButton(Tr::tr("Print…"), QDialogButtonBox::ActionRole),
                 buttons->addButton(Tr::tr("Export…"), QDialogButtonBox::ActionRole)};

    auto *layout = new QGridLayout(this);
    layout->addWidget(m_form, 0, 0, 2, 1);
    layout->addLayout(makeTopRow(), 0, 1);
    layout->addWidget(m_preview, 1, 1);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_status, 1);
    bottom->addWidget(buttons);
    layout->addLayout(bottom, 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    m_actions[static_cast<int>(purpose)]->setDefault(true);

    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &ReportDialog::refresh);
    connect(m_form, &ReportOptionsForm::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(m_preview, &QPrintPreviewWidget::paintRequested, this, &ReportDialog::paintPreview);
    connect(m_actions[0], &QPushButton::clicked, this, &ReportDialog::askPrinter);
    connect(m_actions[1], &QPushButton::clicked, this, &ReportDialog::askExport);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_form, &ReportOptionsForm::logoRead, &m_document, &Document::addSource);
    connect(m_form, &ReportOptionsForm::privacyRequested, this, [this] {
        if (askPrivacy(this, m_document))
            m_form->setSavedPrivacy(m_document.official().publishing.privacy);
    });
    connect(this, &QDialog::finished, this, [this](int result) {
        m_document.revise(Tr::tr("Change the title"), result == Accepted ? retitling() : Revision());
        m_document.setPublishing(m_form->publishing());
    });
    resize(fontMetrics().height() * QSize(54, 36));
    refresh();
    m_preview->fitToWidth();
}

// An imported file is titled after its name, and this is where that is noticed.
QLayout *ReportDialog::makeTopRow()
{
    auto *row = new QHBoxLayout;
    row->addWidget(plainLabel(Tr::tr("Title"), false));
    row->addWidget(m_title, 1);
    m_title->setAccessibleName(Tr::tr("Title"));
    m_title->setToolTip(Tr::tr("The competition keeps this title once you print or export"));
    connect(m_title, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    const auto addZoom = [&](const QString &text, const QString &name, const std::function<void()> &zoom) {
        auto *button = new QToolButton;
        button->setText(text);
        button->setToolTip(name);
        button->setAccessibleName(name);
        connect(button, &QToolButton::clicked, this, zoom);
        row->addWidget(button);
    };
    addZoom("−", Tr::tr("Smaller"), [this] { m_preview->zoomOut(1.25); });
    addZoom("+", Tr::tr("Larger"), [this] { m_preview->zoomIn(1.25); });
    addZoom(Tr::tr("Whole Page"), Tr::tr("Whole Page"), [this] { m_preview->fitInView(); });
    return row;
}

// Enter ends the title, and is not yet an order to print.
void ReportDialog::keyPressEvent(QKeyEvent *event)
{
    if (m_title->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        m_form->setFocus();
    else
        QDialog::keyPressEvent(event);
}

Revision ReportDialog::retitling() const
{
    return m_title->text().trimmed().isEmpty() ? Revision()
                                               : setTitle(m_document.official(), m_title->text());
}

Competition ReportDialog::published() const
{
    Competition competition = revised(m_document.official(), retitling());
    competition.publishing = m_form->publishing();
    return competition;
}

void ReportDialog::refresh()
{
    m_pause.stop();
    m_document.compute(
        this,
        [competition = published(), options = m_form->options()] {
            return reportPreview(competition, options);
        },
        [this](const ReportPreview &preview) {
            m_report = preview.report;
            m_warning = preview.warning;
            m_form->offerColumns(preview.withAllColumns);
            const auto setup = m_form->pageSetup();
            if (!setup)
                m_report = failure(setup.error());
            for (QPushButton *action : std::as_const(m_actions))
                action->setEnabled(m_report.has_value());
            if (m_report)
                m_previewPrinter.setPageLayout(pageLayoutFor(*m_report, m_setup = *setup));
            m_preview->updatePreview();
        });
}

void ReportDialog::paintPreview(QPrinter *printer)
{
    bool isCut = false;
    const auto painted = m_report.and_then([&](const Report &report) {
        const Report shown = beginningOf(report, isCut);
        return printReport(*printer, shown, isCut ? QPageRanges() : m_setup.pages);
    });
    m_preview->setEnabled(painted.has_value());
    if (!painted) {
        m_status->setText(capitalised(painted.error().message));
        (void)printReport(*printer, {.sections = {{.paragraphs = {m_status->text()}}}}, {});
    } else {
        m_status->setText(m_warning.isEmpty() && isCut ? Tr::tr("The preview shows only the beginning.")
                                                       : m_warning);
    }
}

bool ReportDialog::attempt(const QString &label, const Job &job, bool canCancel)
{
    Result<void> done = m_form->pageSetup().map([this](const PageSetup &setup) { m_setup = setup; });
    const bool wasWanted =
        runInBackground(this, label,
                        [&, competition = published(), options = m_form->options()](Progress &progress) {
                            done = done.and_then([&] { return makeReport(competition, options); })
                                       .and_then([&](const Report &made) { return job(made, progress); });
                        },
                        {.canCancel = canCancel});
    if (wasWanted && !done)
        showError(this, Tr::tr("That did not work, and nothing was replaced."), done.error().toString());
    return wasWanted && done;
}

void ReportDialog::noteAsPrinted(bool onPaper)
{
    const ReportOptions options = m_form->options();
    if (options.kind != ReportKind::Changes
        && (options.kind != ReportKind::Standings || !options.view.isOfficial()))
        return;
    // The changes leave out an event that has never been printed.
    for (const StageRef stage : m_document.official().lastStages(options.event)) {
        if (reportKindsFor(m_document.official(), stage.event).contains(options.kind))
            m_document.notePrinted(stage.event);
    }
    // Paper is on the wall for certain, so its record is worth a save. An export changes nothing.
    if (onPaper)
        m_document.setModified(true);
}

bool ReportDialog::exportTo(const QString &path)
{
    const auto format = formatOfPath(path);
    const bool isJson = format == Format::Json && m_form->options().kind == ReportKind::Standings;
    if (!format || format == Format::Order || (format == Format::Json && !isJson)
        || (format == Format::Ics && m_form->options().kind != ReportKind::Schedules)
        || (format == Format::Xml && m_form->options().kind != ReportKind::Results)) {
        showError(this, Tr::tr("The name must end in .pdf, .xlsx, .csv, .html, .png or .txt."));
        return false;
    }
    const ReportOptions options = m_form->options();
    if (options.kind == ReportKind::SchoolPacks && options.school.isEmpty())
        return exportPacks(path, *format);
    Competition competition = published();
    competition.publishing.privacy = options.privacy.value_or(competition.publishing.privacy);
    const auto write = [&](const Report &report, Progress &progress) {
        return checkOutputPath(path, m_document.sources()).and_then([&] {
            return writeFile(path, [&](QIODevice &device) {
                if (format == Format::Ics)
                    return writeCalendar(device, competition, options, QDateTime::currentDateTimeUtc());
                if (format == Format::Xml)
                    return writeFieXml(device, competition, options.event);
                return isJson ? writeJson(device, publicStandings(competition, {options.event, options.stage},
                                                                  options.view, Effort::Search))
                              : writeReport(device, report, *format, m_setup, &progress);
            });
        });
    };
    if (!attempt(Tr::tr("Exporting…"), write))
        return false;
    if (format == Format::Pdf)
        noteAsPrinted(false);
    m_outcome = Tr::tr("Written to %1.").arg(QDir::toNativeSeparators(path));
    accept();
    return true;
}

// Into a new folder of the name that was chosen, so that nothing is written over.
bool ReportDialog::exportPacks(const QString &path, Format format)
{
    const QFileInfo chosen(path);
    QDir folder(chosen.dir().filePath(chosen.completeBaseName()));
    for (int copy = 2; QFileInfo::exists(folder.path()); ++copy)
        folder.setPath(chosen.dir().filePath(chosen.completeBaseName() + u' ' + QString::number(copy)));
    const auto write = [&](const Report &report, Progress &progress) {
        Result<void> written;
        folder.mkpath(".");
        for (const SchoolPack &pack : packsOf(report)) {
            written = written.and_then([&] {
                return writeFile(folder.filePath(pack.fileName + u'.' + chosen.suffix()),
                                 [&](QIODevice &device) {
                                     return writeReport(device, pack.report, format, m_setup, &progress);
                                 });
            });
        }
        return written;
    };
    if (!attempt(Tr::tr("Exporting…"), write))
        return false;
    m_outcome = Tr::tr("Written to %1.").arg(QDir::toNativeSeparators(folder.path()));
    accept();
    return true;
}

// A printer that writes a file reports no failure, so the file is made as an export is.
bool ReportDialog::printToFile(const QPrinter &printer, const QPageRanges &pages)
{
    const QString path = printer.outputFileName();
    if (const ReportOptions options = m_form->options();
        options.kind == ReportKind::SchoolPacks && options.school.isEmpty())
        return exportPacks(path, Format::Pdf);
    const QPageLayout layout = printer.pageLayout();
    const PageSetup setup{layout.pageSize(), layout.orientation(), layout.margins(QPageLayout::Millimeter),
                          pages};
    m_outcome = Tr::tr("Written to %1.").arg(QDir::toNativeSeparators(path));
    return attempt(Tr::tr("Printing…"), [&](const Report &report, Progress &progress) {
        return checkOutputPath(path, m_document.sources()).and_then([&] {
            return writeFile(path,
                             [&](QIODevice &device) { return writePdf(device, report, setup, &progress); });
        });
    });
}

bool ReportDialog::printOn(QPrinter &printer)
{
    const QPageRanges ranges = printer.printRange() == QPrinter::PageRange
                                   ? printer.pageRanges()
                                   : m_form->pageSetup().value_or(m_setup).pages;
    // The range is applied here; left on the printer, it would be applied a second time.
    printer.setPrintRange(QPrinter::AllPages);
    printer.setPageRanges({});

    Pages pages;
    const auto prepare = [&](const Report &report, Progress &progress) {
        return layOut(printer, report, ranges, &progress).map([&](const Pages &made) { pages = made; });
    };
    const auto send = [&](const Report &, Progress &progress) {
        return paintPages(printer, *pages, ranges, &progress).and_then([&] {
            return printer.printerState() == QPrinter::Error
                       ? failure(Tr::tr("the printer did not accept the job"))
                       : Result<void>();
        });
    };
    m_outcome = Tr::tr("Sent to the printer.");
    const bool isPrinted =
        printer.outputFileName().isEmpty()
            ? attempt(Tr::tr("Printing…"), prepare) && attempt(Tr::tr("Printing…"), send, false)
            : printToFile(printer, ranges);
    if (!isPrinted)
        return false;
    noteAsPrinted(true);
    accept();
    return true;
}

void ReportDialog::askExport()
{
    const ReportOptions options = m_form->options();
    QStringList filters = {Tr::tr("PDF (*.pdf)"),     Tr::tr("Excel workbook (*.xlsx)"),
                           Tr::tr("CSV (*.csv)"),     Tr::tr("Web page (*.html)"),
                           Tr::tr("Picture (*.png)"), Tr::tr("Text (*.txt)")};
    if (options.kind == ReportKind::Results)
        filters = {filters[2], filters[1], Tr::tr("FIE XML (*.xml)")};
    else if (options.kind == ReportKind::Schedules)
        filters += Tr::tr("Calendar (*.ics)");
    else if (options.kind == ReportKind::Standings)
        filters += Tr::tr("JSON (*.json)");
    const Competition competition = published();
    const QString name =
        fullTitle(competition.title, options.event ? competition.label(options.event) : QString()) + " - "
        + reportTitle(options.kind, competition, options.event);
    if (const QString path = askSavePath(this, Tr::tr("Export"), name, filters); !path.isEmpty())
        exportTo(path);
}

void ReportDialog::askPrinter()
{
    refresh();
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(published().title);
    printer.setPageLayout(m_previewPrinter.pageLayout());
    if (m_report && QPrintDialog(&printer, this).exec() == Accepted)
        printOn(printer);
}

} // namespace podium
