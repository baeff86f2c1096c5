#include "ui/dialogs/importdialog.h"

#include "core/base/tr.h"
#include "ui/common/cardlist.h"
#include "ui/common/theme.h"
#include "ui/dialogs/filepane.h"
#include "ui/dialogs/importchoices.h"
#include "ui/dialogs/importmemory.h"
#include "ui/dialogs/importsettings.h"
#include "ui/dialogs/resultpane.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>
#include <QToolButton>

namespace podium {
namespace {

QWidget *captioned(const QString &caption, int indent, const QWidgetList &parts)
{
    QLabel *label = plainLabel(caption, false);
    label->setIndent(indent);
    label->setMinimumWidth(1);
    label->setForegroundRole(QPalette::PlaceholderText);
    auto *side = new QWidget;
    auto *layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(label);
    for (QWidget *part : parts)
        layout->addWidget(part, part == parts.first() ? 1 : 0);
    return side;
}

} // namespace

ImportDialog::ImportDialog(QWidget *parent, const Reading &first)
    : QDialog(parent)
    , m_job(first.job)
    , m_reading(first)
    , m_file(new FilePane)
    , m_result(new ResultPane)
    , m_choices(new CardList(8))
    , m_settings(new ImportSettings)
    , m_more(new QToolButton)
    , m_skip(new QCheckBox(Tr::tr("Skip the rows that have errors")))
    , m_advice(plainLabel(Tr::tr("If the table is right, import it as it is."), false))
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel))
    , m_accept(m_buttons->addButton(Tr::tr("Import"), QDialogButtonBox::AcceptRole))
{
    setWindowTitle(Tr::tr("Import %1").arg(QFileInfo(m_job.name).fileName()));
    m_choices->setAccessibleName(Tr::tr("Your choices"));
    m_more->setText(Tr::tr("More Settings"));
    m_more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_more->setArrowType(Qt::RightArrow);
    m_more->setAutoRaise(true);
    m_more->setCheckable(true);
    m_advice->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_advice->setMinimumWidth(1);
    m_skip->setChecked(m_job.skipsBadRows);
    layOut();
    m_settings->hide();
    m_accept->setDefault(true);

    connect(m_buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, [this] {
        m_work.cancel();
        m_work.abandon();
    });
    connect(m_more, &QToolButton::toggled, this, [this](bool isOpen) {
        m_more->setArrowType(isOpen ? Qt::UpArrow : Qt::RightArrow);
        m_settings->setVisible(isOpen);
    });
    connect(m_file, &FilePane::chosen, this, &ImportDialog::choose);
    connect(m_file, &FilePane::controlsChanged, this, &ImportDialog::orderTabs);
    connect(m_settings, &ImportSettings::chosen, this, &ImportDialog::choose);
    connect(m_settings, &ImportSettings::leftToGuess, this, [this](Setting setting) {
        m_job.choices = withoutSetting(m_job.choices, setting);
        readAgain();
    });
    connect(m_settings, &ImportSettings::presetChosen, this, [this](const QString &name) {
        m_job.preset = name;
        readAgain();
    });
    connect(m_skip, &QCheckBox::toggled, this, [this](bool skips) {
        m_job.skipsBadRows = skips;
        readAgain();
    });

    // With no rows to show, only a setting can help.
    m_more->setChecked(first.import.sample.isEmpty());
    resize((fontMetrics().height() * QSize(66, 38)).boundedTo(screen()->availableSize() - QSize(16, 48)));
    showReading();
    showChoices();
    startWork(first.import);
    m_file->setFocus();
}

void ImportDialog::layOut()
{
    const int indent = m_file->layout()->contentsMargins().left();
    auto *sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->setHandleWidth(fontMetrics().height());
    sides->addWidget(
        captioned(Tr::tr("Your file. Above each column, pick what it holds."), indent, {m_file}));
    sides->addWidget(captioned(Tr::tr("The table that it gives"), 0, {m_result, m_choices}));
    sides->setSizes({6'400, 3'600});
    m_settings->setContentsMargins(indent, 4, 0, 4);

    auto *bottom = new QHBoxLayout;
    bottom->setContentsMargins(indent, 0, 0, 0);
    bottom->addWidget(m_more);
    bottom->addWidget(m_skip);
    bottom->addWidget(m_advice, 1);
    bottom->addStretch();
    bottom->addWidget(m_buttons);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 12, indent, 12);
    layout->addWidget(sides, 1);
    layout->addWidget(m_settings);
    layout->addLayout(bottom);
}

void ImportDialog::accept()
{
    if (!isReading() && m_reading.import.succeeded())
        QDialog::accept();
}

void ImportDialog::choose(const Remedy &choice)
{
    m_job.choices.append(choice);
    readAgain();
}

void ImportDialog::takeBack(qsizetype choice)
{
    if (choice == 0 && m_job.isRemembered)
        m_job = forgetReading(m_job);
    else
        m_job.choices.removeAt(choice);
    readAgain();
}

void ImportDialog::readAgain()
{
    showChoices();
    if (isReading())
        m_work.cancel(); // which starts it again
    else
        startWork();
}

void ImportDialog::startWork(const std::optional<Import> &known)
{
    const auto made = std::make_shared<std::pair<Reading, QList<Standings>>>();
    const auto work = [made, known, job = m_job](Progress &progress) {
        made->first = {job, known ? *known : readJob(job, &progress)};
        if (progress.isCancelled())
            return;
        const auto ranked = unlessOutOfMemory(
            [&] { return Result<QList<Standings>>(standingsOfImport(made->first.import)); });
        made->second = ranked.value_or(QList<Standings>());
        if (!ranked)
            made->first.import.errors.append(ranked.error());
    };
    m_work.start(work, [this, made, isNew = !known](bool wasCancelled) {
        if (wasCancelled) {
            startWork();
            return;
        }
        m_reading = made->first;
        if (isNew)
            showReading();
        m_result->showStandings(m_reading.import, made->second);
        m_accept->setEnabled(m_reading.import.succeeded());
    });
    // Most files take no time, and the table should not blink for them.
    constexpr int blinkInMilliseconds = 60;
    if (!m_work.finishWithin(blinkInMilliseconds)) {
        m_result->showWaiting();
        m_accept->setEnabled(false);
    }
}

void ImportDialog::showReading()
{
    m_file->showReading(m_reading);
    m_settings->showReading(m_reading);
    m_advice->setVisible(m_reading.import.succeeded() && m_reading.import.isInDoubt());
    m_skip->setVisible(m_reading.import.badRows > 0 || m_skip->isChecked());
}

void ImportDialog::showChoices()
{
    const QList<Remedy> choices = stillInForce(m_job.choices);
    QList<Card *> cards;
    // The latest comes first, where it is seen without scrolling.
    for (qsizetype index = choices.size() - 1; index >= 0; --index) {
        const bool isRemembered = index == 0 && m_job.isRemembered;
        if (choices[index].overrides.isEmpty() && !isRemembered)
            continue;
        auto *button = new QPushButton(isRemembered ? Tr::tr("Forget") : Tr::tr("Take Back"));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, index] { takeBack(index); });
        cards.append(new Card(choices[index].title, accent::green, {button}));
    }
    if (m_choices->isAncestorOf(focusWidget()))
        m_file->setFocus();
    m_choices->setCards(cards);
    orderTabs();
}

// Buttons that are made later would otherwise come last.
void ImportDialog::orderTabs()
{
    QWidgetList order = m_file->controls();
    for (const QWidget *part : QWidgetList{m_result, m_choices})
        order += part->findChildren<QWidget *>();
    order << m_more << m_settings->findChildren<QWidget *>(Qt::FindDirectChildrenOnly) << m_skip << m_accept
          << m_buttons->button(QDialogButtonBox::Cancel);
    order.removeIf([this](const QWidget *widget) {
        return widget->window() != this || widget->focusProxy() != nullptr
               || (widget->focusPolicy() & Qt::TabFocus) == 0;
    });
    for (qsizetype index = 1; index < order.size(); ++index)
        setTabOrder(order[index - 1], order[index]);
}

std::optional<Reading> readWithHelp(QWidget *parent, const ImportJob &job, Asking asking)
{
    Reading reading;
    const auto read = [&](Progress &progress) {
        reading = job.headerKey.isEmpty() ? readAsRemembered(job, &progress)
                                          : Reading{job, readJob(job, &progress)};
    };
    constexpr qsizetype manyBytes = 10'000'000;
    if (!runInBackground(parent, readingLabel(job.name), read, {.isLong = job.bytes.size() > manyBytes}))
        return std::nullopt;
    Import unsettled = withoutAcceptedDoubts(reading);
    unsettled.warnings.removeIf([&](const Problem &warning) { return job.seenDoubts.contains(warning); });
    if (!unsettled.isTable() || (asking == Asking::IfInDoubt && !unsettled.isInDoubt()))
        return reading;

    ImportDialog dialog(parent, reading);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    reading = dialog.reading();
    reading.job.seenDoubts = reading.import.warnings;
    rememberReading(reading);
    return reading;
}

} // namespace podium
