#pragma once

#include "ui/widgets/dialogs/reportoptionsform.h"

#include <QDialog>
#include <QPrinter>
#include <QTimer>

class QLabel;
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

private:
    Competition published() const;
    void refresh();
    void paintPreview(QPrinter *printer);
    void askExport();
    void askPrinter();
    bool deliver(const QString &label, bool isPaper,
                 const std::function<Result<void>(const Report &, Progress &)> &write);

    Document &m_document;
    ReportOptionsForm *m_form;
    QPrinter m_previewPrinter;
    QPrintPreviewWidget *m_preview = nullptr;
    QLabel *m_status;
    QList<QPushButton *> m_actions;
    Result<Report> m_report;
    QString m_outcome;
    QTimer m_pause;
};

} // namespace podium
