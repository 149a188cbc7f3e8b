#include "widgets/document/occupant_mime.h"

#include "core/io/design_file.h"

#include <QMimeData>

namespace echelon {

QString occupantMimeType()
{
    return QStringLiteral("application/x-echelon-occupant");
}

QMimeData* toMimeData(const Occupant& occupant)
{
    auto* data = new QMimeData;
    data->setData(occupantMimeType(), slotsToJson(std::array{Slot{.occupant = occupant}}));
    return data;
}

std::optional<Occupant> occupantIn(const QMimeData& data, const Design& design)
{
    const auto slots = slotsFromJson(data.data(occupantMimeType()));
    if (slots.size() != 1 || (!slots[0].occupant.shipClass && !design.ship(slots[0].occupant.shipId)))
        return std::nullopt;
    return slots[0].occupant;
}

} // namespace echelon
