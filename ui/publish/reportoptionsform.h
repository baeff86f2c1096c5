#pragma once

#include "core/report/reports.h"
#include "ui/document/document.h"
#include "ui/print/printing.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace podium {

class PrivacyFields;

// Which report, with which columns, on which paper. Only the fields that matter to the report are shown.
class ReportOptionsForm : public QWidget
{
    Q_OBJECT

public:
    ReportOptionsForm(const Competition &competition, const ReportOptions &options,
                      QWidget *parent = nullptr);

    ReportOptions options() const;
    // The competition's, with the wording and the logo as they are here.
    Publishing publishing() const;
    Result<PageSetup> pageSetup() const;

    // After the competition's own was changed.
    void setSavedPrivacy(const Privacy &privacy);
    // Lists the columns of the report as it is with none left out.
    void offerColumns(const Report &whole);

signals:
    void changed();
    void privacyRequested();
    void logoRead(const QString &path);

private:
    template <typename Field>
    Field *add(const QString &label, Field *field);
    void addContentFields(const ReportOptions &options);
    void addPrivacyFields();
    void addPaperFields();
    EventId chosenEvent() const;
    void offerForEvent();
    void offerEntrants();
    void offerSchools();
    ReportKind kind() const;
    void resetPrivacy();
    void resetPrivacyForKind();
    void showFields();
    void chooseLogo();

    Competition m_competition;
    QFormLayout *m_form;
    QComboBox *m_event = nullptr;
    QComboBox *m_stage = nullptr;
    QComboBox *m_kind = nullptr;
    QComboBox *m_view = nullptr;
    QComboBox *m_subject = nullptr;
    QComboBox *m_entrant = nullptr;
    QSpinBox *m_round = nullptr;
    QWidget *m_privacyHeading = nullptr;
    PrivacyFields *m_privacy = nullptr;
    QCheckBox *m_pageEach = nullptr;

    QComboBox *m_school = nullptr;
    QPlainTextEdit *m_wording = nullptr;
    QPlainTextEdit *m_participationWording = nullptr;
    QPushButton *m_logoButton = nullptr;
    QComboBox *m_paper = nullptr;
    QComboBox *m_orientation = nullptr;
    QSpinBox *m_margin = nullptr;
    QLineEdit *m_pages = nullptr;

    QByteArray m_logo;
};

} // namespace podium
