#pragma once

#include "core/control/controller.h"
#include "core/pilots/escort_order.h"
#include "core/pilots/route_progress.h"

namespace echelon {

class Battle;

/// The friendly ships' own pilots, whose commands come between the mod's two hooks.
class Pilots {
public:
    Pilots(const Design& design, const Scenario& scenario, std::span<const Offset> spareOffsets);

    /// Call whenever the controller has bound ships anew.
    void assignTasks(const Controller& controller);
    void takeHelm(const Route& route);
    void takeHelm(HoldHelm keys);

    /// Before steer(): settles which pilots follow their own pilots in this step, and has those steer.
    void fight(const World& world, const Controller& controller, Battle& battle, std::span<Orders> orders);
    void steer(const World& world, const Controller& controller, std::span<Orders> orders);
    /// After both hooks: a resting pilot brakes unless the mod has called for thrust.
    void brakeIdleShips(std::span<Orders> orders) const;

    /// Where the commander is bound for, if it is on a route.
    std::optional<Vec2> waypoint() const;
    bool hasPlan(ShipIndex ship) const { return m_pilots[ship].hasPlan; }
    Offset spareOffsetOf(ShipIndex ship) const { return m_pilots[ship].spareOffset; }

private:
    enum class Task : std::uint8_t { Rest, Command, KeepCompany, Escort };

    struct Voyage {
        Route route;
        RouteProgress progress;
    };

    struct Pilot {
        Task task = Task::Rest;
        bool isFighting = false; ///< Its own pilot has taken over from its task.
        bool hasPlan = false;
        bool isWithdrawing = false;
        Offset spareOffset;
        ShipIndex principal = noShip;
        EscortOrder escortOrder;
    };

    void listByWork();
    bool wouldFight(const World& world, const Controller& controller, const Battle& battle,
                    ShipIndex index) const;
    void steerCommander(const Ship& ship, Orders& orders);

    std::vector<Pilot> m_pilots;
    // Of those who are not fighting.
    std::vector<ShipIndex> m_busy;
    std::vector<ShipIndex> m_idle;
    std::variant<std::monostate, Voyage, HoldHelm> m_helm; ///< Empty until the player takes it.
    bool m_pilotsRest;
};

} // namespace echelon
