#pragma once

#include "core/base/enum_set.h"

namespace echelon {

enum class Command : std::uint8_t {
    Accelerate,
    AccelerateBackwards,
    Decelerate,
    StrafeLeft,
    StrafeRight,
    TurnLeft,
    TurnRight,
};

constexpr auto enumKeys(Command /*tag*/)
{
    return keyList("ACCELERATE", "ACCELERATE_BACKWARDS", "DECELERATE", "STRAFE_LEFT", "STRAFE_RIGHT",
                   "TURN_LEFT", "TURN_RIGHT");
}

using CommandSet = EnumSet<Command>;

/// 1, 0 or -1: opposed commands cancel.
constexpr double netOf(CommandSet commands, Command positive, Command negative)
{
    return static_cast<int>(commands.has(positive)) - static_cast<int>(commands.has(negative));
}

enum class FighterOrder : std::uint8_t { Attack, Return };

constexpr auto enumKeys(FighterOrder /*tag*/)
{
    return keyList("ATTACK", "RETURN");
}

/// What one ship has been told in one step, by the mod and by its own pilot alike.
struct Orders {
    CommandSet given; ///< Including those that are also blocked.
    CommandSet blocked;
    bool backwardsCameFirst = false;
    bool holdMissiles = false;
    std::optional<FighterOrder> fighters;

    void give(Command command)
    {
        if (command == Command::AccelerateBackwards && !given.has(Command::Decelerate))
            backwardsCameFirst = true;
        given.add(command);
    }

    void block(Command command) { blocked.add(command); }

    bool hasThrust() const { return !given.without({Command::TurnLeft, Command::TurnRight}).isEmpty(); }

    /// What the engines obey. Of DECELERATE and ACCELERATE_BACKWARDS, only the one given first counts.
    CommandSet effective() const
    {
        const CommandSet left = given.without(blocked);
        if (!left.has(Command::Decelerate) || !left.has(Command::AccelerateBackwards))
            return left;
        return left.without({backwardsCameFirst ? Command::Decelerate : Command::AccelerateBackwards});
    }
};

} // namespace echelon
