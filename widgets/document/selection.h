#pragma once

#include "core/model/design.h"

#include <QObject>

namespace echelon {

class Document;

/// What the player is working on. Every panel shows it and may change it.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Document& document, QObject* parent = nullptr);

    WingIndex wing() const { return m_wing; }
    void setWing(WingIndex wing);

    /// The selected ship or class, which is also what a click on an empty cell places.
    const Occupant& chosen() const { return m_chosen; }
    bool hasChosen() const { return m_chosen != Occupant(); }
    void choose(const Occupant& occupant);
    void chooseShip(const ShipId& ship) { choose({.shipId = ship}); }
    /// Null unless a ship of the fleet is chosen.
    const ShipSpec* ship() const;

    /// Selects several, as those of a finding. The first is the chosen one.
    void chooseShips(const std::vector<ShipId>& ships);
    const std::vector<ShipId>& ships() const { return m_ships; }

Q_SIGNALS:
    void wingChanged();
    void chosenChanged();

private:
    void set(Occupant chosen, std::vector<ShipId> ships);

    const Document& m_document;
    WingIndex m_wing = 0;
    Occupant m_chosen;
    std::vector<ShipId> m_ships;
    bool m_isAnnouncing = false;
};

} // namespace echelon
