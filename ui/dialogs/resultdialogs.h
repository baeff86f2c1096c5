#pragma once

#include "core/competition/bracket.h"
#include "core/schedule/fixtures.h"
#include "ui/document/document.h"

class QWidget;

// Each asks for one edit about the competition, its matches or its subjects, and submits it.
namespace podium {

class FormDialog;

void askDetails(QWidget *parent, Document &document);
// Declares the stage finished, or open again.
void askFinish(QWidget *parent, Document &document);
void askFixtures(QWidget *parent, Document &document);
void askAddMatch(QWidget *parent, Document &document);
void askWalkover(QWidget *parent, Document &document, int matchRow);
void askWalkover(QWidget *parent, Document &document, LegRef leg);

// Adds the fields for optional dates to a form; the function reads them.
std::function<Calendar()> addCalendarFields(FormDialog &dialog);

} // namespace podium
