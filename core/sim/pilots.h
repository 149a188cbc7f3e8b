#pragma once

#include "core/control/controller.h"
#include "core/doctrine/escort_order.h"
#include "core/model/scenario.h"

namespace echelon {

/// The ships' own pilots, whose commands come between the mod's two hooks.
class Pilots {
public:
    Pilots(const Scenario& scenario, std::span<const Offset> berths);

    /// Call whenever the controller has bound ships anew.
    void assignTasks(const Controller& controller);
    void takeHelm(const Route& route);
    void takeHelm(HoldHelm keys);

    void steer(const World& world, const Controller& controller, std::span<Orders> orders);
    /// After both hooks: a resting pilot brakes unless the mod has called for thrust.
    void brakeIdleShips(std::span<Orders> orders) const;

    /// Where the commander is bound for, if it is on a route.
    std::optional<Vec2> waypoint() const;

private:
    enum class Task : std::uint8_t { Rest, Command, KeepCompany, Escort, FlyRoute };

    struct RouteProgress {
        Route route;
        std::size_t next = 0;

        void steer(const Ship& ship, Orders& orders);
    };

    struct Pilot {
        Task task = Task::Rest;
        Offset berth;
        ShipIndex principal = noShip;
        EscortOrder escortOrder;
        RouteProgress progress;
    };

    void steerCommander(const Ship& ship, Orders& orders);

    std::vector<Pilot> m_pilots;
    std::variant<RouteProgress, HoldHelm> m_helm;
    bool m_pilotsRest;
};

} // namespace echelon
