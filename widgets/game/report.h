#pragma once

#include "core/io/warnings.h"

class QWidget;

namespace echelon {

QStringList linesOf(const Warnings& warnings);

/// A notice whose lines may be too many for a message box.
void showReport(QWidget* parent, const QString& headline, const QStringList& lines);

} // namespace echelon
