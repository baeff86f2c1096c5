#pragma once

#include "core/base/decimal.h"
#include "core/base/result.h"

#include <QComboBox>
#include <QDialog>
#include <QTimer>

class QCheckBox;

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace podium {

template <typename T>
using Options = QList<std::pair<QString, T>>;

// A box of titles, each of which stands for a value.
template <typename T>
struct Choice
{
    QComboBox *box = nullptr;
    QList<T> values;

    T value() const { return values.value(box->currentIndex()); }
    void setValue(const T &chosen) const
    {
        box->setCurrentIndex(std::max(0, static_cast<int>(values.indexOf(chosen))));
    }
};

// A form that says, as it is filled in, what it will do or what is wrong. It cannot be accepted while it is
// wrong.
class FormDialog : public QDialog
{
    Q_OBJECT

public:
    FormDialog(QWidget *parent, const QString &title, const QString &acceptText = {});

    // Fields that are added after `useForm` go into that form, such as one on a tab.
    QFormLayout *form() const { return m_form; }
    void useForm(QFormLayout *form) { m_form = form; }
    QLineEdit *addLine(const QString &label, const QString &text = {}, const QString &hint = {});
    QPlainTextEdit *addLines(const QString &label, const QString &text, const QString &hint);
    QSpinBox *addNumber(const QString &label, int value, int least, int most, const QString &forLeast = {});
    QComboBox *addChoice(const QString &label, const QStringList &choices, int current = 0);
    template <typename T>
    Choice<T> addOptions(const QString &label, const Options<T> &options, const T &current = {})
    {
        QStringList titles;
        QList<T> values;
        for (const auto &[title, value] : options) {
            titles.append(title);
            values.append(value);
        }
        return {addChoice(label, titles, static_cast<int>(values.indexOf(current))), values};
    }
    QCheckBox *addCheck(const QString &text, bool checked);
    void addNote(const QString &text);

    // `review` gives a sentence on what accepting would do, or the problem.
    void setReview(std::function<Result<QString>()> review, bool isSlow = false);
    // Call it when a field changes that the form did not make itself.
    void fieldChanged();
    void accept() override;
    void setVisible(bool visible) override;
    QDialogButtonBox *buttons() const { return m_buttons; }

    // For a sentence that is worked out only after the review has returned.
    void showVerdict(const QString &text);
    // For a review that keeps its answer: how often a field has changed, and whether it may still answer
    // later.
    int changes() const { return m_changes; }
    bool isBeingAccepted() const { return m_isBeingAccepted; }
    bool review();

private:
    void addField(const QString &label, QWidget *field);

    QFormLayout *m_form;
    QLabel *m_verdict;
    QDialogButtonBox *m_buttons;
    std::function<Result<QString>()> m_review;
    QTimer m_pause;
    int m_changes = 0;
    bool m_isTouched = false;
    bool m_isBeingAccepted = false;
};

// A user's text as the label of a field, where it would otherwise be taken for markup or a shortcut.
QString asFieldLabel(const QString &text);

// A number from a field; nothing if it is empty.
Result<OptionalDecimal> numberIn(const QLineEdit &field);

} // namespace podium
