#pragma once

#include "core/model/enum_keys.h"

#include <cstdint>
#include <initializer_list>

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

class CommandSet {
public:
    constexpr CommandSet() = default;
    constexpr CommandSet(std::initializer_list<Command> commands)
    {
        for (const Command command : commands)
            add(command);
    }

    bool operator==(const CommandSet&) const = default;

    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr bool has(Command command) const { return (m_bits & bit(command)) != 0; }
    /// 1, 0 or -1: opposed commands cancel.
    constexpr double net(Command positive, Command negative) const
    {
        return static_cast<int>(has(positive)) - static_cast<int>(has(negative));
    }
    constexpr void add(Command command) { m_bits |= bit(command); }
    constexpr CommandSet without(CommandSet others) const
    {
        CommandSet rest;
        rest.m_bits = m_bits & ~others.m_bits;
        return rest;
    }

private:
    static constexpr unsigned bit(Command command) { return 1U << static_cast<unsigned>(command); }

    unsigned m_bits = 0;
};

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
