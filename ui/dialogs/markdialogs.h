#pragma once

#include "ui/document/document.h"

class QWidget;

// The dialogs of a mark sheet.
namespace podium {

// A column of -1 adds a subject.
void askSubject(QWidget *parent, Document &document, int column);
void askMaxima(QWidget *parent, Document &document);
void askJudges(QWidget *parent, Document &document);
void askCorrection(QWidget *parent, Document &document, int row, int column);

} // namespace podium
