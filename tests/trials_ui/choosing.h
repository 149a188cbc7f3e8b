#pragma once

#include "tests/editor_rig/editor.h"

namespace echelon::test {

/// Four armed ships, with a wing abreast and a wing in file.
Design smallSquadron();

/// Waits for the enemy dialog to list this name, and clicks it.
void clickEnemy(QDialog& dialog, const QString& name);

} // namespace echelon::test
