#include "ui/publish/reportoptionsform.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/ranking/rank.h"
#include "core/report/certificates.h"
#include "core/report/daysections.h"
#include "core/rules/terms.h"
#include "core/text/names.h"
#include "ui/common/choices.h"
#include "ui/common/filedialogs.h"
#include "ui/common/messages.h"
#include "ui/common/preferences.h"
#include "ui/common/theme.h"
#include "ui/dialogs/eventdialogs.h"
#include "ui/print/logo.h"
#include "ui/publish/privacyfields.h"
#include "ui/standings/viewchoices.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace podium {

template <typename Field>
Field *ReportOptionsForm::add(const QString &label, Field *field)
{
    if constexpr (std::is_same_v<Field, QCheckBox>) {
        field->setText(label);
        m_form->addRow(field);
        connect(field, &QCheckBox::toggled, this, &ReportOptionsForm::changed);
    } else {
        field->setAccessibleName(label);
        m_form->addRow(label, field);
    }
    if constexpr (std::is_same_v<Field, QComboBox>)
        connect(field, &QComboBox::currentIndexChanged, this, &ReportOptionsForm::changed);
    if constexpr (std::is_same_v<Field, QSpinBox>)
        connect(field, &QSpinBox::valueChanged, this, &ReportOptionsForm::changed);
    return field;
}

ReportOptionsForm::ReportOptionsForm(const Competition &competition, const ReportOptions &options,
                                     QWidget *parent)
    : QWidget(parent)
    , m_competition(competition)
    , m_form(new QFormLayout(this))
    , m_logo(competition.publishing.logo)
{
    m_form->setContentsMargins({});
    addContentFields(options);
    addPaperFields();
    addPrivacyFields();
    connect(this, &ReportOptionsForm::changed, this, &ReportOptionsForm::showFields);
    showFields();
}

void ReportOptionsForm::addContentFields(const ReportOptions &options)
{
    const Publishing &publishing = m_competition.publishing;
    m_event = add(Tr::tr("Event"), new QComboBox);
    m_event->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto &[title, event] : eventOptions(m_competition))
        m_event->addItem(title, event.value);
    m_event->setCurrentIndex(m_event->findData(options.event.value));
    m_form->setRowVisible(m_event, m_competition.events.size() > 1);
    m_kind = add(Tr::tr("Report"), new QComboBox);
    m_kind->setMaxVisibleItems(static_cast<int>(reportSpecs().size()));
    m_stage = add(Tr::tr("Stage"), new QComboBox);
    m_view = add(Tr::tr("Table"), new QComboBox);
    m_subject = add(Tr::tr("Sheet", "to mark on"), new QComboBox);
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_entrant = add(Tr::tr("For", "an entrant"), new QComboBox);
    m_entrant->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_school = add(Tr::tr("For", "a school"), new QComboBox);
    m_school->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_round = add(
        roundTerms(m_competition.contest(m_competition.stages(options.event).last()).rules().sport).heading,
        new QSpinBox);

    offerForEvent();
    m_kind->setCurrentIndex(std::max(0, m_kind->findData(static_cast<int>(options.kind))));
    m_view->setCurrentIndex(std::max(0, m_view->findData(choiceOfView(options.view))));
    m_round->setValue(options.view.upToRound);
    connect(m_event, &QComboBox::currentIndexChanged, this, [this] {
        const ReportKind before = kind();
        offerForEvent();
        if (kind() != before)
            resetPrivacyForKind();
        showFields();
    });

    m_pageEach = add(Tr::tr("Each table on its own page"), new QCheckBox);

    const auto addWording = [this](const QString &given, const QString &usual) {
        QPlainTextEdit *field = add(Tr::tr("Wording"), new QPlainTextEdit(given.isEmpty() ? usual : given));
        field->setTabChangesFocus(true);
        field->setToolTip(
            Tr::tr("It may hold {name}, {school}, {category}, {award}, {place}, {title} and {date}."));
        connect(field, &QPlainTextEdit::textChanged, this, &ReportOptionsForm::changed);
        return field;
    };
    m_wording = addWording(publishing.wording, usualCertificateWording());
    m_participationWording = addWording(publishing.participationWording, usualParticipationWording());
    m_logoButton = add(Tr::tr("Logo"), new QPushButton);
    m_logoButton->setAutoDefault(false);
    connect(m_logoButton, &QPushButton::clicked, this, &ReportOptionsForm::chooseLogo);
}

// Of several events, it offers the views that all of them have.
void ReportOptionsForm::offerForEvent()
{
    Choices kinds;
    for (const ReportKind offered : reportKindsFor(m_competition, chosenEvent()))
        kinds.append({reportTitle(offered, m_competition, chosenEvent()), static_cast<int>(offered)});
    offerChoices(*m_kind, kinds);

    std::optional<Choices> views;
    QStringList subjects;
    QStringList stages;
    int rounds = 0;
    for (const StageRef stage : m_competition.stages(chosenEvent())) {
        const Contest contest = m_competition.contest(stage);
        const Choices own = viewChoices(contest);
        views = views.value_or(own);
        views->removeIf([&](const auto &view) {
            return std::ranges::count(own, view.second, &Choices::value_type::second) == 0;
        });
        rounds = std::max(rounds, lastRound(contest));
        stages += contest.before.isEmpty() && contest.after.isEmpty() ? QStringList()
                                                                      : QStringList{contest.stage.name};
        const auto sheet = contest.as<MarkContest>();
        for (const Subject &subject : sheet ? sheet->subjects() : QList<Subject>()) {
            if (subject.heading.use != SubjectUse::Factor)
                subjects.append(subject.heading.isJudges() ? subject.heading.judge : subject.heading.name);
        }
    }
    offerChoices(*m_view, views.value_or(Choices()));
    m_round->setRange(0, rounds);

    stages.removeDuplicates();
    Choices named = {{Tr::tr("All stages"), 0}};
    for (const QString &stage : std::as_const(stages))
        named.append({stage, static_cast<int>(named.size())});
    offerChoices(*m_stage, named);

    const QSignalBlocker blocker(m_subject);
    subjects.removeDuplicates();
    m_subject->clear();
    m_subject->addItem(Tr::tr("All"));
    for (const QString &subject : std::as_const(subjects))
        m_subject->addItem(subject, subject);
}

// Under the names that the report will have.
void ReportOptionsForm::offerEntrants()
{
    QStringList names;
    for (const OwnMatches &own :
         matchesByEntrant(publicDay(m_competition, {.event = chosenEvent()}, m_privacy->privacy()), {})
             .value_or(QList<OwnMatches>()))
        names.append(own.name);
    names.removeDuplicates();
    Choices choices = {{Tr::tr("Everyone"), 0}};
    for (const QString &name : std::as_const(names))
        choices.append({name, static_cast<int>(choices.size())});
    offerChoices(*m_entrant, choices);
}

void ReportOptionsForm::offerSchools()
{
    QMap<QByteArray, QString> schools;
    for (const StageRef stage : m_competition.lastStages(chosenEvent())) {
        const Entrants entrants = m_competition.contest(stage).entrants;
        for (int row = 0; row < std::min(entrants.size(), limits::slips); ++row)
            schools.insert(nameKey(entrants.column(Detail::Club).at(row)),
                           entrants.column(Detail::Club).at(row));
    }
    schools.remove({});
    Choices choices = {{Tr::tr("All, as one file each"), 0}};
    for (const QString &school : std::as_const(schools))
        choices.append({school, static_cast<int>(choices.size())});
    offerChoices(*m_school, choices);
}

EventId ReportOptionsForm::chosenEvent() const
{
    return {m_event->currentData().toInt()};
}

void ReportOptionsForm::addPrivacyFields()
{
    QLabel *heading = plainLabel(Tr::tr("For this report only"));
    heading->setFont(scaledFont(font(), 1, true));
    auto *always = new QPushButton(Tr::tr("Privacy…"));
    always->setAutoDefault(false);
    always->setToolTip(Tr::tr("Change what every report, the web page and the hall display show"));
    m_privacyHeading = new QWidget;
    auto *row = new QHBoxLayout(m_privacyHeading);
    row->setContentsMargins(0, fontMetrics().height() / 2, 0, 0);
    row->addWidget(heading, 1);
    row->addWidget(always);
    m_form->addRow(m_privacyHeading);
    m_privacy = new PrivacyFields(*m_form);
    resetPrivacy();
    connect(always, &QPushButton::clicked, this, &ReportOptionsForm::privacyRequested);
    connect(m_privacy, &PrivacyFields::changed, this, &ReportOptionsForm::changed);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ReportOptionsForm::resetPrivacyForKind);
}

// Names that were let in for the certificates must not stay for the standings.
void ReportOptionsForm::resetPrivacyForKind()
{
    Privacy next = privacyFor(m_competition, kind());
    next.anonymous = next.anonymous || m_privacy->privacy().anonymous;
    m_privacy->setPrivacy(next);
}

void ReportOptionsForm::resetPrivacy()
{
    m_privacy->setPrivacy(privacyFor(m_competition, kind()));
}

void ReportOptionsForm::setSavedPrivacy(const Privacy &privacy)
{
    m_competition.publishing.privacy = privacy;
    resetPrivacy();
}

ReportKind ReportOptionsForm::kind() const
{
    return static_cast<ReportKind>(m_kind->currentData().toInt());
}

void ReportOptionsForm::addPaperFields()
{
    m_paper = add(Tr::tr("Paper"), new QComboBox);
    for (const QPageSize::PageSizeId size :
         {QPageSize::A4, QPageSize::Letter, QPageSize::A3, QPageSize::A5, QPageSize::Legal})
        m_paper->addItem(QPageSize::key(size), size);
    m_paper->setCurrentIndex(
        std::max(0, m_paper->findData(preferences::paper.value(PageSetup::usualPageSize().id()))));
    connect(m_paper, &QComboBox::activated, this,
            [this] { preferences::paper.set(m_paper->currentData().toInt()); });
    m_orientation = add(Tr::tr("Orientation"), new QComboBox);
    m_orientation->addItems({Tr::tr("Automatic"), Tr::tr("Portrait"), Tr::tr("Landscape")});
    m_margin = add(Tr::tr("Margins"), new QSpinBox);
    m_margin->setRange(5, 40);
    m_margin->setValue(qRound(PageSetup().margins.left()));
    m_margin->setSuffix(Tr::tr(" mm"));
    m_pages = add(Tr::tr("Pages"), new QLineEdit);
    m_pages->setPlaceholderText(Tr::tr("All, or such as 1-3, 5"));
    connect(m_pages, &QLineEdit::textChanged, this, &ReportOptionsForm::changed);
}

void ReportOptionsForm::showFields()
{
    const ReportKind kind = this->kind();
    const ReportSpec &spec = specOf(kind);
    m_round->setSpecialValueText(kind == ReportKind::RoundSheet ? Tr::tr("The next") : Tr::tr("All"));
    m_form->setRowVisible(m_view, spec.has(ReportTrait::HasViews) && m_view->count() > 1);
    m_form->setRowVisible(m_round, spec.has(ReportTrait::HasRounds) && m_round->maximum() > 0);
    m_form->setRowVisible(m_stage, m_stage->count() > 1 && !spec.has(ReportTrait::GivesHonours));
    if (kind == ReportKind::Schedules)
        offerEntrants();
    m_form->setRowVisible(m_entrant, kind == ReportKind::Schedules);
    if (kind == ReportKind::SchoolPacks)
        offerSchools();
    m_form->setRowVisible(m_school, kind == ReportKind::SchoolPacks);
    m_form->setRowVisible(m_participationWording, kind == ReportKind::Participation);
    m_form->setRowVisible(m_subject, kind == ReportKind::MarkerList);
    m_form->setRowVisible(m_privacyHeading, !spec.has(ReportTrait::ForOrganiser));
    m_privacy->setVisible(!spec.has(ReportTrait::ForOrganiser));
    m_form->setRowVisible(m_wording, kind == ReportKind::Certificates);
    m_logoButton->setText(m_logo.isEmpty() ? Tr::tr("Choose…") : Tr::tr("Remove"));
}

void ReportOptionsForm::offerColumns(const Report &whole)
{
    const Section first = whole.sections.value(0);
    m_privacy->offerColumns(optionalColumns(
        kind() == ReportKind::Standings ? whole.sections.mid(0, limits::events) : QList<Section>{first}));
    const bool isSlips = QList{ReportKind::Slips, ReportKind::Schedules, ReportKind::Cards}.contains(kind());
    m_pageEach->setText(isSlips ? Tr::tr("Each slip on its own page") : Tr::tr("Each table on its own page"));
    m_form->setRowVisible(m_pageEach, whole.sections.size() > 1 && (isSlips || !first.startsPage));
}

void ReportOptionsForm::chooseLogo()
{
    const QString path =
        m_logo.isEmpty()
            ? askOpenPath(
                  this, Tr::tr("Choose a Logo"),
                  Tr::tr("Pictures (%1)").arg("*." + QImageReader::supportedImageFormats().join(" *.")))
            : QString();
    const auto logo = path.isEmpty() ? QByteArray() : readLogo(path);
    if (!logo)
        showError(this, logo.error().toString());
    m_logo = logo.value_or(QByteArray());
    if (!m_logo.isEmpty())
        emit logoRead(path);
    emit changed();
}

ReportOptions ReportOptionsForm::options() const
{
    const ReportKind kind = this->kind();
    return {
        .kind = kind,
        .view =
            viewOfChoice(m_view->currentData().toInt(), kind == ReportKind::Standings ? m_round->value() : 0),
        .event = chosenEvent(),
        .round = m_round->value(),
        .subject = m_subject->currentData().toString(),
        .pagePerSection = m_pageEach->isChecked(),
        .privacy = m_privacy->privacy(),
        .date = QDate::currentDate(),
        .time = QTime::currentTime(),
        .stage = m_stage->currentIndex() > 0 && !specOf(kind).has(ReportTrait::GivesHonours)
                     ? m_stage->currentText()
                     : QString(),
        .entrant = kind == ReportKind::Schedules && m_entrant->currentIndex() > 0 ? m_entrant->currentText()
                                                                                  : QString(),
        .school = kind == ReportKind::SchoolPacks && m_school->currentIndex() > 0 ? m_school->currentText()
                                                                                  : QString()};
}

Publishing ReportOptionsForm::publishing() const
{
    const QString wording = m_wording->toPlainText();
    Publishing publishing = m_competition.publishing;
    publishing.wording = wording == usualCertificateWording() ? QString() : wording;
    const QString forEveryone = m_participationWording->toPlainText();
    publishing.participationWording = forEveryone == usualParticipationWording() ? QString() : forEveryone;
    publishing.logo = m_logo;
    return publishing;
}

Result<PageSetup> ReportOptionsForm::pageSetup() const
{
    const auto pages = parsePageRanges(m_pages->text());
    if (!pages)
        return failure(pages.error());
    const qreal margin = m_margin->value();
    PageSetup setup{.size = QPageSize(static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt())),
                    .margins = {margin, margin, margin, margin * 0.8},
                    .pages = *pages};
    if (m_orientation->currentIndex() > 0)
        setup.orientation =
            m_orientation->currentIndex() == 1 ? QPageLayout::Portrait : QPageLayout::Landscape;
    return setup;
}

} // namespace podium
