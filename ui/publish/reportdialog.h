#pragma once

#include "ui/publish/reportoptionsform.h"

#include <QDialog>
#include <QPrinter>
#include <QTimer>

class QLabel;
class QLineEdit;
class QPrintPreviewWidget;

namespace podium {

// Every report, previewed as it will be on paper, to be printed or exported.
class ReportDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Purpose : quint8 { Print, Export };

    ReportDialog(QWidget *parent, Document &document, ReportKind kind, Purpose purpose);

    // The extension says the format. Both report a failure themselves.
    bool exportTo(const QString &path);
    bool printOn(QPrinter &printer);
    // Where the report went, in a sentence.
    const QString &outcome() const { return m_outcome; }

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *makeTopRow();
    Revision retitling() const;
    Competition published() const;
    void refresh();

    void paintPreview(QPrinter *printer);
    void askExport();
    void askPrinter();
    using Job = std::function<Result<void>(const Report &, Progress &)>;
    // Runs the job on the report as it is now, and reports a failure.
    bool attempt(const QString &label, const Job &job, bool canCancel = true);
    bool exportPacks(const QString &path, Format format);
    bool printToFile(const QPrinter &printer, const QPageRanges &pages);
    // What now hangs on the wall.
    void noteAsPrinted(bool onPaper);

    Document &m_document;
    ReportOptionsForm *m_form;
    QPrinter m_previewPrinter;
    QPrintPreviewWidget *m_preview = nullptr;
    QLineEdit *m_title;
    QLabel *m_status;
    QList<QPushButton *> m_actions;
    Result<Report> m_report; // for the preview only, which may be a moment behind the form
    QString m_warning;
    PageSetup m_setup;
    QString m_outcome;
    QTimer m_pause;
};

} // namespace podium
