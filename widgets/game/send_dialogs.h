#pragma once

#include "core/bridge/backups.h"

#include <QCoreApplication>

#include <span>

class QWidget;

namespace echelon {

class SendConflict;

/// The questions that show the game's wings beside the design's.
class SendDialogs {
    Q_DECLARE_TR_FUNCTIONS(SendDialogs)

public:
    enum class Winner : std::uint8_t { Neither, Game, Design };

    static Winner settle(const SendConflict& conflict, const Design& design, QWidget* parent);
    /// Null if the player cancels. There must be a backup.
    static const GameBackup* chooseBackup(std::span<const GameBackup> backups, const Design& design,
                                          QWidget* parent);
};

} // namespace echelon
