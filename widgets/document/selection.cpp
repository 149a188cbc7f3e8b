#include "widgets/document/selection.h"

#include "widgets/document/document.h"

#include <QScopedValueRollback>

namespace echelon {

Selection::Selection(const Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &Document::changed, this, [this] {
        if (m_chosen.isNamed() && !ship())
            choose({});
    });
    connect(&document, &Document::replaced, this, [this] {
        choose({});
        setWing(m_document.design().activeWing);
    });
}

void Selection::setWing(WingIndex wing)
{
    if (std::exchange(m_wing, wing) != wing)
        Q_EMIT wingChanged();
}

void Selection::choose(const Occupant& occupant)
{
    // Views echo the chosen ship back, which must not drop the others selected with it.
    if (!occupant.isNamed())
        set(occupant, {});
    else if (!m_isAnnouncing || occupant.shipId != m_chosen.shipId)
        chooseShips({occupant.shipId});
}

void Selection::chooseShips(const std::vector<ShipId>& ships)
{
    set({.shipId = ships.empty() ? ShipId() : ships.front()}, ships);
}

void Selection::set(Occupant chosen, std::vector<ShipId> ships)
{
    if (chosen == m_chosen && ships == m_ships)
        return;
    m_chosen = std::move(chosen);
    m_ships = std::move(ships);
    const QScopedValueRollback announcing(m_isAnnouncing, true);
    Q_EMIT chosenChanged();
}

const ShipSpec* Selection::ship() const
{
    return m_document.design().ship(m_chosen.shipId);
}

} // namespace echelon
