#pragma once

#include "core/control/escorts.h"

#include <memory>

namespace echelon {

/// The mod's keys, as pressed in one frame.
struct Keys {
    bool toggle = false;
    std::optional<WingIndex> wing;
};

/// A ship that the formation steers: bound to a slot, and neither commander nor admiral.
struct SlotShip {
    ShipIndex ship = noShip;
    const Slot* slot = nullptr;
    Offset station;  ///< From the commander.
    double wait = 0; ///< s
    StationKeeper keeper;

    bool isWaiting() const { return wait > 0; }
};

/// Deep Battle Formations. It sees the world and adds to orders, one for each ship; it moves nothing.
/// A ship's own pilot gives its commands between the two hooks. Copies are independent.
class Controller {
public:
    /// Binds the ships as they stand. The design must outlive the controller and its copies.
    Controller(const Design& design, RuleSet ruleSet, const World& world, WingIndex wing);

    void beforePilots(const World& world, Keys keys, double seconds, std::span<Orders> orders);
    void afterPilots(const World& world, std::span<Orders> orders);

    /// Call when ships have been deployed late.
    void noteArrivals(const World& world);

    bool isOn() const { return m_isOn; }
    WingIndex wing() const { return m_wing; }
    /// noShip if there is none, and then the mod does nothing.
    ShipIndex commander() const { return m_commander; }
    const Binder& binder() const { return *m_binder; }
    std::span<const SlotBinding> bindings() const { return m_bindings; }
    std::span<const SlotShip> slotShips() const { return m_slotShips; }
    std::span<const Escort> escorts() const { return m_escorts; }

    Vec2 station(const World& world, const SlotShip& slotShip) const
    {
        return world[m_commander].pointAt(slotShip.station);
    }

private:
    void bindSlots(const World& world);
    void bindEscorts(const World& world);
    void switchWing(const World& world, WingIndex wing);
    /// An escort that holds its station is only put on duty, for keepStations() to steer.
    void steerEscort(const World& world, Escort& escort, std::span<Orders> orders);
    void keepStations(const World& world, std::span<Orders> orders);

    std::shared_ptr<const Binder> m_binder;
    WingIndex m_wing;
    ShipIndex m_commander;
    bool m_isOn = true;
    std::vector<SlotBinding> m_bindings;
    std::vector<SlotShip> m_slotShips;
    std::vector<Escort> m_escorts;
    std::vector<StationKeeper::Duty> m_duties; ///< Empty between hooks, and kept only for its memory.
};

} // namespace echelon
