#pragma once

#include "core/catalog/install.h"

#include <QLockFile>

namespace echelon {

/// Keeps every other Echelon from changing the install's files. It waits its turn, or throws a FileError.
class SendLock {
    Q_DECLARE_TR_FUNCTIONS(SendLock)

public:
    explicit SendLock(const GameInstall& install);

private:
    QLockFile m_lock;
};

} // namespace echelon
