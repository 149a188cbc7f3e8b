#pragma once

#include "core/analysis/cover.h"

#include <QObject>

namespace echelon {

struct Workspace;

/// A cover, with the design that it points into.
struct WingCover {
    std::shared_ptr<const Design> design;
    Cover cover;
    CoverFigures figures;
};

/// The cover of each wing of the open design, and of the edit that the pointer is about to make. Each is
/// worked out when it is first asked for, so a hidden panel costs nothing.
class LiveCover : public QObject {
    Q_OBJECT

public:
    LiveCover(const Workspace& workspace, QObject* parent);

    const WingCover& of(WingIndex wing) const;
    /// Of the wing that is being edited.
    const WingCover& edited() const;
    /// The same, as the draft would leave it if there is one.
    const WingCover& shown() const;
    /// The most fire on any bearing of any wing, so that they are all drawn to one scale.
    double mostFire() const;

Q_SIGNALS:
    /// The design, or the wing that is being edited.
    void changed();
    /// Follows changed(), and each change of the draft.
    void shownChanged();

private:
    const Workspace& m_workspace;
    mutable std::array<std::optional<WingCover>, wingCount> m_wings;
    mutable std::optional<WingCover> m_draft;
};

} // namespace echelon
