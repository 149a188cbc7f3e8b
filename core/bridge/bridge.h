#pragma once

#include "core/catalog/install.h"
#include "core/io/load_progress.h"
#include "core/model/design.h"

#include <QStringList>

namespace echelon {

struct SendReceipt {
    QStringList files;
    QStringList stepsLeft; ///< What the player must still do, as sentences. Often nothing.
};

/// The companion mod that carries a design into the running game. Failures are FileErrors.
class Bridge {
    Q_DECLARE_TR_FUNCTIONS(Bridge)

public:
    /// Installs the bridge and sends the design. Refuses, with nothing written, a design that has errors
    /// or names ships of another campaign. That check may read saves, so call it off the UI thread.
    static SendReceipt send(const Design& design, const GameInstall& install,
                            const LoadProgress& progress = {});

    static bool isInstalled(const GameInstall& install);
    /// Deletes Echelon's own files and no others. Wings that were sent stay in the campaign.
    static void remove(const GameInstall& install);
};

} // namespace echelon
