#pragma once

#include "core/control/escort_stations.h"
#include "core/control/station_keeping.h"

namespace echelon {

enum class EscortState : std::uint8_t { Hold, Advance, Fire, Withdraw };

constexpr auto enumKeys(EscortState /*tag*/)
{
    return keyList("HOLD", "ADVANCE", "FIRE", "WITHDRAW");
}

enum class WithdrawReason : std::uint8_t { NoTarget, Flux, OutOfRange, Dry };

/// One bound escort, and all that the mod remembers about it.
class Escort {
public:
    Escort(const EscortBinding& binding, const World& world, const Rules& rules);

    /// Takes a new rank, and keeps its state.
    void rebind(const EscortBinding& binding, const World& world, const Rules& rules);

    const EscortBinding& binding() const { return m_binding; }
    /// The mod skips a VANILLA_ESCORT, and any escort that is dead or whose principal is.
    bool isSteered(const World& world) const;
    /// Only SUPPORT and BRAWLER take targets and change state.
    bool hasStates() const;
    EscortState state() const { return m_state; }
    WithdrawReason withdrawReason() const { return m_withdrawReason; }
    ShipIndex target() const { return m_target; }
    const StationKeeper& keeper() const { return m_keeper; }

    Vec2 station(const World& world) const;
    /// Where its present state sends it.
    Vec2 destination(const World& world) const;

    /// Takes the principal's target, orders missiles and fighters, and makes at most one change of state.
    void decide(const World& world, Orders& orders);
    /// What steers it while it holds…
    StationKeeper::Duty duty(const World& world) { return {&m_keeper, m_binding.principal, station(world)}; }
    /// …and in the other states.
    void steerOnErrand(const World& world, Orders& orders) const;
    void brakeOnStation(const World& world, Orders& orders) const;

private:
    void decideAsBrawler(const World& world);
    void decideAsSupport(const World& world, Orders& orders);
    void withdraw(WithdrawReason reason);
    bool hasWithdrawn(const World& world) const;

    EscortBinding m_binding;
    EscortStations m_stations;
    StationKeeper m_keeper;
    EscortState m_state = EscortState::Hold;
    WithdrawReason m_withdrawReason = WithdrawReason::NoTarget;
    ShipIndex m_target = noShip;
};

} // namespace echelon
