#pragma once

#include <functional>

class QObject;

// What the player is in the middle of, which an edit from elsewhere must not spoil.
namespace echelon {

/// Makes the field that is being typed in hand over its value.
void commitTyping();

/// A dialog, a menu or a drag was begun on the design as it is, and must end on it.
bool isPlayerMidAction();

/// Does it at once, or as soon as the player is not mid-action, unless `context` has gone by then.
void whenPlayerIsFree(const QObject* context, const std::function<void()>& deed);

} // namespace echelon
