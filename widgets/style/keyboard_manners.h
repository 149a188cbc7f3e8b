#pragma once

#include <QObject>

namespace echelon {

/// A filter for the application that keeps keys with what the player can see. Left to itself, Qt lets a
/// one-letter shortcut fire through an open menu, and lets Tab wander into a dock behind another's tab.
class KeyboardManners : public QObject {
protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;
};

} // namespace echelon
