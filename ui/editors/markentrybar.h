#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace podium {

// For a pile of scripts in no order: ID, Enter, mark, Enter, and the next.
class MarkEntryBar : public QWidget
{
    Q_OBJECT

public:
    explicit MarkEntryBar(Document &document, QWidget *parent = nullptr);

    void start(int subject);
    // So that a mark cannot go to a judge whose columns are out of sight. Empty is all of them.
    void setJudge(const QString &judge);
    // Enters a mark that is waiting for Enter. False if it is refused.
    bool commitTyping();
    // Why it was.
    QString message() const;

signals:
    void reached(int row, int subject);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    MarkContest sheet() const { return MarkContest(m_document.contest()); }
    void startAfresh();
    void sayHowTo();
    void offerSubjects();
    int chosenColumn() const;
    Result<int> rowOf(const QString &who) const;
    bool takeBothAtOnce();
    void takeEntrant();
    void takeMark();
    void say(const QString &text, bool isRefusal = false);

    Document &m_document;
    QString m_judge;
    QComboBox *m_subject;
    QLineEdit *m_who;
    QLineEdit *m_mark;
    QLabel *m_message;
};

} // namespace podium
