#pragma once

#include "core/io/warnings.h"
#include "core/model/design.h"

class QWidget;

namespace echelon {

QStringList linesOf(const Warnings& warnings);

/// "ISS Aurora (Eagle)". The numbers in "Eagle 2" shift as ships come and go.
QString nameAndHull(const Design& design, const ShipId& ship);

/// The first few names, so that a bar stays short.
QString shortList(QStringList names);

/// A notice whose lines may be too many for a message box.
void showReport(QWidget* parent, const QString& headline, const QStringList& lines);

} // namespace echelon
