#include "ui/window/outputcommands.h"

#include "core/base/tr.h"
#include "core/report/writers/csvwriter.h"
#include "core/report/writers/htmlwriter.h"
#include "core/report/writers/textwriter.h"
#include "core/rules/terms.h"
#include "ui/common/backgroundjob.h"
#include "ui/publish/reportdialog.h"
#include "ui/window/commands.h"

#include <QAction>
#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QMimeData>

namespace podium {
namespace {

enum class CopyAs : quint8 { Table, Text, Picture };

template <typename Write>
QString writtenBy(Write write)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    return write(buffer) ? QString::fromUtf8(buffer.data()) : QString();
}

Result<void> copyReport(const Report &report, CopyAs form)
{
    constexpr qsizetype mostRowsAsHtml = 5'000;
    auto data = std::make_unique<QMimeData>();
    if (form == CopyAs::Picture) {
        const auto picture = reportPicture(report);
        if (!picture)
            return failure(picture.error());
        data->setImageData(*picture);
    } else if (form == CopyAs::Text) {
        data->setText(writtenBy([&](QIODevice &device) { return writeText(device, report); }));
    } else {
        data->setText(writtenBy([&](QIODevice &device) { return writeTabbed(device, report); }));
        if (report.sections.first().rowCount <= mostRowsAsHtml)
            data->setHtml("<meta charset=\"utf-8\">" + htmlFragment(report.sections));
    }
    QApplication::clipboard()->setMimeData(data.release());
    return {};
}

void copyStandings(Workspace &workspace, CopyAs form)
{
    const Document &document = workspace.document();
    const ReportOptions options{.view = document.ranked().standings.view,
                                .event = document.stage().event,
                                .date = QDate::currentDate()};
    const auto made = rankInBackground(&workspace, [options, competition = document.official()] {
        return makeReport(competition, options);
    });
    if (!made)
        return;
    const auto copied = made->and_then([&](const Report &report) { return copyReport(report, form); });
    if (copied)
        emit workspace.reported(Tr::tr("The standings are on the clipboard."));
    else
        workspace.notices().post({"copy", Notice::Kind::Warning, capitalised(copied.error().message)});
}

} // namespace

void addOutputCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();
    // What is on the screen while pencilling is not what would come out.
    const auto isReal = [&workspace] { return !workspace.document().isPencilling(); };
    const auto open = [&](ReportKind kind, ReportDialog::Purpose purpose) {
        return [&commands, &workspace, kind, purpose] {
            if (ReportDialog dialog(commands.window(), workspace.document(), kind, purpose);
                dialog.exec() == QDialog::Accepted)
                emit workspace.reported(dialog.outcome());
        };
    };
    commands.add({Action::Print, Tr::tr("&Print…"), QKeySequence::Print, isReal},
                 open(ReportKind::Standings, ReportDialog::Purpose::Print));
    commands.add({Action::Export, Tr::tr("&Export…"), Qt::CTRL | Qt::Key_E, isReal},
                 open(ReportKind::Standings, ReportDialog::Purpose::Export));
    commands.action(Action::Print)
        ->setWhatsThis(Tr::tr("certificates, slips, sheets, cards, fixtures, awards"));
    commands.action(Action::Export)->setWhatsThis("PDF, XLSX, Excel, CSV, HTML, PNG");
    commands.add({Action::SincePrintout,
                  Tr::tr("Changes Since the &Last Printout…"),
                  {},
                  [=, &workspace] {
                      return isReal()
                             && reportKindsFor(workspace.competition()).contains(ReportKind::Changes);
                  }},
                 open(ReportKind::Changes, ReportDialog::Purpose::Print));

    commands.add({Action::CopyTable, Tr::tr("Copy as a &Table"), {}, isReal},
                 [&workspace] { copyStandings(workspace, CopyAs::Table); });
    commands.add({Action::CopyText, Tr::tr("Copy as &Aligned Text"), {}, isReal},
                 [&workspace] { copyStandings(workspace, CopyAs::Text); });
    commands.add({Action::CopyPicture, Tr::tr("Copy as a &Picture"), {}, isReal},
                 [&workspace] { copyStandings(workspace, CopyAs::Picture); });
}

} // namespace podium
