#pragma once

#include "core/deck/deck.h"

#include <QPageLayout>

class QPagedPaintDevice;

// A deck on paper: its text, figures and questions, and never an answer, a hint or an explanation.
namespace hillock {

/// Letter or A4, as is usual where the user lives.
QPageLayout localPaper();

/// The device should have no margins of its own.
void paintHandout(QPagedPaintDevice& device, const Deck& deck, const Progress& progress);

/// As a PDF. If that fails, or `progress` throws, any older file stays whole.
void writeHandout(const QString& path, const Deck& deck, const QPageLayout& paper, const Progress& progress);

} // namespace hillock
