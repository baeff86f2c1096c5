#include "ui/widgets/dialogs/editdialog.h"

#include "core/base/tr.h"
#include "core/competition/entrantedits.h"
#include "core/ranking/rank.h"
#include "core/report/reports.h"
#include "ui/widgets/dialogs/messages.h"

#include <QComboBox>
#include <QDialogButtonBox>

#include <QPushButton>

namespace podium {

EditDialog::EditDialog(QWidget *parent, Document &document, const QString &title, const QString &acceptText)
    : FormDialog(parent, title, acceptText)
    , m_document(document)
{
}

QComboBox *EditDialog::addEntrant(const QString &label, int row)
{
    const Entrants &entrants = competition().entrants;
    // Of two pupils with one name, the ID says which is meant.
    const auto reference = [&](int at) {
        const QString number = entrants.column(Detail::Number).at(at);
        return number.isEmpty() || at != row || findEntrant(entrants, entrants.name(at)) ? entrants.name(at)
                                                                                         : number;
    };
    QStringList names;
    for (int at = 0; entrants.size() <= 5'000 && at < entrants.size(); ++at)
        names.append(reference(at));
    names.sort(Qt::CaseInsensitive);
    QComboBox *field = addChoice(label, names);
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);

    field->setCurrentIndex(row < 0 ? -1 : static_cast<int>(names.indexOf(reference(row))));
    field->setCurrentText(row < 0 ? QString() : reference(row));
    return field;
}

Result<int> EditDialog::entrantIn(const QComboBox &field) const
{
    if (field.currentText().trimmed().isEmpty())
        return failure(Tr::tr("choose an entrant"));
    return findEntrant(competition().entrants, field.currentText());
}

bool EditDialog::run(const std::function<Result<Edit>()> &makeEdit, const std::function<QString()> &record)
{
    QPushButton *list = buttons()->addButton(Tr::tr("What Moves…"), QDialogButtonBox::HelpRole);
    list->setAutoDefault(false);
    connect(list, &QPushButton::clicked, this,
            [this] { showSections(this, Tr::tr("What Moves"), impactSections(m_impact)); });
    const Standings before = rank(competition());
    Edit edit;
    setReview(
        [&] {
            list->setEnabled(false);
            return makeEdit().map([&](const Edit &made) {
                edit = made;
                const Standings after = made.isEmpty() ? before : rank(edited(competition(), made));
                m_impact = impactOf(before, after);
                list->setEnabled(!m_impact.moves.isEmpty());
                emit previewed(after);
                return made.isEmpty() || after.tables.first().verdict == Verdict::NoResults
                           ? QString()
                           : impactSummary(m_impact);
            });
        },
        !Document::isSmall(competition()));
    const bool accepted = exec() == Accepted;
    setReview({});
    if (accepted)
        m_document.submit(windowTitle(), edit, record ? record() : QString());
    return accepted;
}

} // namespace podium
