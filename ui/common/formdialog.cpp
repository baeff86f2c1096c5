#include "ui/common/formdialog.h"

#include "core/rules/terms.h"
#include "core/text/numbertext.h"
#include "ui/common/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QSpinBox>

namespace podium {

FormDialog::FormDialog(QWidget *parent, const QString &title, const QString &acceptText)
    : QDialog(parent)
    , m_form(new QFormLayout)
    , m_verdict(plainLabel())
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    setMinimumWidth(fontMetrics().height() * 28);
    if (!acceptText.isEmpty())
        m_buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    m_verdict->setObjectName("verdict");
    m_verdict->hide(); // until there is a review, which may have something to say
    m_verdict->setMinimumHeight((fontMetrics().height() * 2) + 4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_form, 1);
    layout->addWidget(m_verdict);
    layout->addWidget(m_buttons);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &FormDialog::review);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // Enter makes a new line in a list of names.
    connect(new QShortcut(Qt::CTRL | Qt::Key_Return, this), &QShortcut::activated, this, &FormDialog::accept);
}

void FormDialog::addField(const QString &label, QWidget *field)
{
    field->setAccessibleName(label);
    m_form->addRow(label, field);
}

QLineEdit *FormDialog::addLine(const QString &label, const QString &text, const QString &hint)
{
    auto *field = new QLineEdit(text);
    field->setPlaceholderText(hint);
    connect(field, &QLineEdit::textChanged, this, &FormDialog::fieldChanged);
    addField(label, field);
    return field;
}

QPlainTextEdit *FormDialog::addLines(const QString &label, const QString &text, const QString &hint)
{
    auto *field = new QPlainTextEdit(text);
    field->setPlaceholderText(hint);
    field->setTabChangesFocus(true);
    field->setTabStopDistance(fontMetrics().height() * 9);
    connect(field, &QPlainTextEdit::textChanged, this, &FormDialog::fieldChanged);
    addField(label, field);
    return field;
}

QSpinBox *FormDialog::addNumber(const QString &label, int value, int least, int most, const QString &forLeast)
{
    auto *field = new QSpinBox;
    field->setRange(least, most);
    field->setValue(value);
    field->setSpecialValueText(forLeast);
    connect(field, &QSpinBox::valueChanged, this, &FormDialog::fieldChanged);
    addField(label, field);
    return field;
}

QComboBox *FormDialog::addChoice(const QString &label, const QStringList &choices, int current)
{
    auto *field = new QComboBox;
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setMinimumContentsLength(12);
    field->addItems(choices);
    field->setCurrentIndex(std::max(current, 0));
    connect(field, &QComboBox::currentTextChanged, this, &FormDialog::fieldChanged);
    addField(label, field);
    return field;
}

QCheckBox *FormDialog::addCheck(const QString &text, bool checked)
{
    auto *field = new QCheckBox(text);
    field->setChecked(checked);
    connect(field, &QCheckBox::toggled, this, &FormDialog::fieldChanged);
    m_form->addRow(field);
    return field;
}

void FormDialog::addNote(const QString &text)
{
    m_form->addRow(plainLabel(text));
}

void FormDialog::setReview(std::function<Result<QString>()> review, bool isSlow)
{
    m_review = std::move(review);
    m_verdict->show();
    m_isTouched = false;
    m_pause.setInterval(isSlow ? 400 : 0);
    this->review();
}

void FormDialog::fieldChanged()
{
    ++m_changes;
    m_isTouched = true;
    m_pause.start();
}

bool FormDialog::review()
{
    m_pause.stop();
    const Result<QString> verdict = m_review ? m_review() : QString();
    QPalette colours = palette();
    // What an empty form lacks is an instruction, and not yet a mistake.
    if (!verdict && (m_isTouched || findChild<QLineEdit *>() == nullptr))
        colours.setColor(QPalette::WindowText, ink(palette(), accent::red));
    m_verdict->setPalette(colours);
    m_verdict->setText(verdict ? *verdict : capitalised(verdict.error().toString()));
    return verdict.has_value();
}

void FormDialog::showVerdict(const QString &text)
{
    m_verdict->setText(text);
}

// The buttons are made before any field, so Qt would start with the keyboard on them.
void FormDialog::setVisible(bool visible)
{
    for (QWidget *next = nextInFocusChain(); visible && focusWidget() == nullptr && next != this;
         next = next->nextInFocusChain()) {
        if ((next->focusPolicy() & Qt::TabFocus) != 0 && next->isEnabled() && next->isVisibleTo(this)
            && !m_buttons->isAncestorOf(next))
            next->setFocus(Qt::TabFocusReason);
    }
    QDialog::setVisible(visible);
}

// The button stays enabled, so that a quick Enter is never lost while the review is still to come.
void FormDialog::accept()
{
    const QScopedValueRollback accepting(m_isBeingAccepted, true);
    m_isTouched = true;
    if (review())
        QDialog::accept();
}

QString asFieldLabel(const QString &text)
{
    return withoutMnemonics(text).replace(u'<', u'‹');
}

Result<OptionalDecimal> numberIn(const QLineEdit &field)
{
    if (field.text().trimmed().isEmpty())
        return OptionalDecimal();
    return parseTypedNumber(field.text()).map([](Decimal number) { return OptionalDecimal(number); });
}

} // namespace podium
