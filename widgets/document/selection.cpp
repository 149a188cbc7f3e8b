#include "widgets/document/selection.h"

#include "widgets/document/document.h"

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
    const Occupant one = occupant.isNamed() ? Occupant{.shipId = occupant.shipId} : occupant;
    if (std::exchange(m_chosen, one) != one)
        Q_EMIT chosenChanged();
}

const ShipSpec* Selection::ship() const
{
    return m_document.design().ship(m_chosen.shipId);
}

} // namespace echelon
