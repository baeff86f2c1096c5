#pragma once

#include "ui/models/editormodel.h"

#include <QPointer>
#include <QTableView>

class QLabel;
class QLineEdit;

namespace podium {

// A table that is typed into like a spreadsheet. What it cannot accept it refuses beside the cell, and the
// text stays for correcting.
class EditorView : public QTableView
{
    Q_OBJECT

public:
    explicit EditorView(EditorModel *model, QWidget *parent = nullptr);

    EditorModel *editorModel() const { return m_model; }
    // Outlines the cell across the diagonal from the current one.
    void setShowsMirror(bool shows) { m_showsMirror = shows; }

    // False if there is text in a cell that is refused.
    bool commitTyping();
    void goTo(const QModelIndex &cell);
    void copy();
    void paste();
    void fillSelection(const QString &text, const QString &label);
    // Empty unless something has just been refused.
    QString refusal() const;

signals:
    void fontChanged();

protected:
    bool edit(const QModelIndex &index, EditTrigger trigger, QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    void commitData(QWidget *editor) override;
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    bool handleEditorKey(const QKeyEvent &event);
    void refuse(const Result<void> &result, const QModelIndex &cell);
    void placeRefusal();
    void widenFor(const QModelIndex &cell);
    void keepPlaceAcrossResets();

    EditorModel *m_model;
    QPointer<QLineEdit> m_editor;
    QPersistentModelIndex m_editedCell;
    QLabel *m_refusal;
    QPersistentModelIndex m_refusedCell;
    bool m_isRefused = false;
    bool m_isCommitting = false;
    bool m_isAtEnd = false; // Enter had nowhere to go, so more typing would overwrite what it entered
    bool m_showsMirror = false;
    QPoint m_cellBeforeReset;
    int m_scrollBeforeReset = 0;
};

} // namespace podium
