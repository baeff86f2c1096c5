#include "ui/window/statusline.h"

#include "core/base/tr.h"
#include "core/report/answersections.h"
#include "core/report/reports.h"
#include "ui/common/messages.h"
#include "ui/common/theme.h"
#include "ui/models/roles.h"
#include "ui/publish/privacydialog.h"

#include <QLabel>
#include <QPushButton>

namespace podium {

StatusLine::StatusLine(Commands &commands, QWidget *parent)
    : QStatusBar(parent)
    , m_workspace(commands.workspace())
    , m_saved(plainLabel({}, false))
    , m_impact(new QPushButton)
    , m_checks(new QPushButton(icon("warning"), {}))
    , m_privacy(new QPushButton)
{
    m_saved->setContentsMargins(6, 4, 12, 4);
    m_impact->setObjectName("impact");
    m_impact->setToolTip(Tr::tr("What the last edit did. Click for the list."));
    m_impact->setMinimumWidth(1); // a long sentence must not widen the window
    m_impact->setFlat(true);
    m_checks->setObjectName("thingsToCheck");
    m_checks->setFlat(true);
    addWidget(m_saved);
    addWidget(m_impact);
    addPermanentWidget(m_checks);
    m_privacy->setObjectName("privacyState");
    m_privacy->setFlat(true);
    addPermanentWidget(m_privacy);
    connect(m_privacy, &QPushButton::clicked, commands.action(Action::Privacy), &QAction::trigger);
    setMinimumHeight(m_checks->sizeHint().height() + 6);

    connect(m_checks, &QPushButton::clicked, commands.action(Action::Checks), &QAction::trigger);
    connect(m_impact, &QPushButton::clicked, this, [this] {
        const Document &document = m_workspace.document();
        QList<Section> sections = impactSections(document.ranked().impact.value_or(Impact()));
        sections.first().paragraphs += document.knockOn().details().split(u'\n', Qt::SkipEmptyParts);
        showSections(window(), Tr::tr("What Moved"), sections);
    });
    connect(&m_workspace, &Workspace::opened, this, [this] { m_savedAt = {}; });
    connect(&m_workspace, &Workspace::saved, this, [this] {
        m_savedAt = QTime::currentTime();
        refresh();
    });
    connect(&m_workspace, &Workspace::reported, this,
            [this](const QString &text) { showMessage(text, 4'000); });
    connect(&m_workspace, &Workspace::stateChanged, this, &StatusLine::refresh);
    connect(this, &QStatusBar::messageChanged, this, &StatusLine::refresh, Qt::QueuedConnection);
    refresh();
}

void StatusLine::refresh()
{
    const Document *document = m_workspace.isOpen() ? &m_workspace.document() : nullptr;
    if (document == nullptr)
        m_saved->clear();
    else if (document->isModified())
        m_saved->setText(Tr::tr("Unsaved changes"));
    else if (m_savedAt.isValid())
        m_saved->setText(Tr::tr("Saved %1").arg(QLocale().toString(m_savedAt, QLocale::ShortFormat)));
    else
        m_saved->setText(m_workspace.file().path().isEmpty() ? Tr::tr("Not saved yet") : Tr::tr("Saved"));

    if (document != nullptr && document->contest().rulings().isFinal)
        m_saved->setText(m_saved->text() + " · " + Tr::tr("Declared finished"));
    const std::optional<Impact> impact = document == nullptr ? std::nullopt : document->ranked().impact;
    m_impact->setVisible(impact && currentMessage().isEmpty());
    if (impact)
        m_impact->setText(withoutMnemonics(
            QString(impactSummary(*impact) + u' ' + document->knockOn().summary()).trimmed()));
    m_privacy->setVisible(document != nullptr);
    if (document != nullptr) {
        const Privacy &privacy = document->official().publishing.privacy;
        m_privacy->setIcon(icon(privacy == Privacy() ? "public" : "private"));
        m_privacy->setText(privacyLabel(privacy));
        m_privacy->setToolTip(plainTip(privacySummary(privacy)));
    }
    int checks = document == nullptr ? 0 : static_cast<int>(document->clashes().size());
    for (const StageRef stage :
         document == nullptr ? QList<StageRef>() : document->competition().stages(document->stage().event))
        checks += static_cast<int>(document->ranked(stage).checks.size());
    m_checks->setVisible(checks > 0);
    m_checks->setText(Tr::tr("%n thing(s) to check", nullptr, checks));
}

} // namespace podium
