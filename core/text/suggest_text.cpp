#include "core/text/suggest_text.h"

#include "core/model/roster.h"
#include "core/text/finding_text.h"
#include "core/text/names.h"

namespace echelon {

SuggestText::SuggestText(const Suggestion& suggestion)
    : m_suggestion(suggestion)
{
}

void SuggestText::nameWings(Suggestion& suggestion)
{
    const auto nameOf = [](Shape shape) {
        switch (shape) {
        case Shape::Line:
            return tr("Battle line");
        case Shape::Ring:
            return tr("Defensive ring");
        case Shape::Wedge:
            return tr("Advance", "a formation");
        default:
            return Names::of(shape);
        }
    };
    for (std::size_t wing = 0; wing < suggestion.wings.size(); ++wing)
        suggestion.design.wings[wing].name = nameOf(suggestion.wings[wing].shape).toStdString();
}

QString SuggestText::tooFewShips()
{
    return tr("A wing needs a commander, and one more warship that deploys and is in no escort group.");
}

QString SuggestText::purpose(WingIndex wing) const
{
    switch (m_suggestion.wings[wing].shape) {
    case Shape::Ring:
        return tr("For when you are surrounded: the tips of the line fold back, and guns face every way.");
    case Shape::Wedge:
        return tr("For closing in: the middle of the line pushes ahead, and the flanks trail.");
    case Shape::Crescent:
        return tr("For a smaller enemy: the flanks swing forward to wrap around it.");
    case Shape::RefusedFlank:
        return tr("For a wider enemy: the port flank strikes, while the starboard flank falls back so that "
                  "it cannot be turned.");
    case Shape::Pursuit:
        return tr("For an enemy that flees: the fast ships run ahead, and the rest hold the line.");
    default:
        return tr("For a stand-up fight: gun ships abreast, so that none blocks another's fire.");
    }
}

QStringList SuggestText::figures(WingIndex wing) const
{
    const CoverFigures& cover = m_suggestion.wings[wing].cover;
    QStringList lines{tr("Damage per second: %1 ahead, %2 to port, %3 to starboard, %4 astern")
                          .arg(Names::whole(cover.ahead), Names::whole(cover.port),
                               Names::whole(cover.starboard), Names::whole(cover.astern))};
    if (const DrillResult* drill = m_suggestion.switches.find({0, wing}))
        lines
            << tr("Time to form from the battle line: %1").arg(FindingText::timeToForm(drill->formedSeconds));

    std::size_t hits = 0;
    for (const DrillResult& drill : m_suggestion.switches.drills)
        hits += drill.wings.to == wing ? drill.hullHits.size() : 0;
    return lines << tr("Hull hits on the way here from the other wings: %1").arg(hits);
}

QStringList SuggestText::reasons(WingIndex wing) const
{
    QStringList lines;
    for (const Reason& each : m_suggestion.wings[wing].reasons)
        lines << reason(each);
    return lines;
}

QString SuggestText::reason(const Reason& reason) const
{
    const QString names = ships(reason.ships);
    switch (reason.kind) {
    case ReasonKind::ArmourInFront:
        return tr("Armour meets the enemy: %1.").arg(names);
    case ReasonKind::CommanderSheltered:
        return tr("%1 commands from behind the gun ships, since it could not hold the line.").arg(names);
    case ReasonKind::SupportBehind:
        return tr("Behind the armour: %1.").arg(names);
    case ReasonKind::SupportExposed:
        return tr("There are too few gun ships to shelter %1.").arg(names);
    case ReasonKind::FastOnFlanks:
        return tr("Fast ships take the flanks: %1.").arg(names);
    case ReasonKind::BroadsideOut:
        return tr("With a broadside facing out: %1.").arg(names);
    case ReasonKind::EscortPackage:
        return tr("%1 has its Escort Package at full strength, from %2.")
            .arg(ships({reason.ships.front()}), ships({reason.ships.back()}));
    case ReasonKind::RearGuard:
        return tr("Watching the stern: %1.").arg(names);
    }
    return {};
}

QString SuggestText::roster(const Design& given) const
{
    const Design& design = m_suggestion.design;
    std::vector<ShipId> joining;
    std::vector<ShipId> leaving;
    for (std::size_t index = 0; index < design.fleet.size(); ++index) {
        const ShipSpec& ship = design.fleet[index];
        if (ship.deployed != given.fleet[index].deployed)
            (ship.deployed ? joining : leaving).push_back(ship.id);
    }
    QStringList parts{tr("The deployed ships cost %1 of %2 DP.")
                          .arg(Names::whole(deployedDp(design)), Names::whole(design.budget))};
    if (!joining.empty())
        parts << tr("Now deployed: %1.").arg(ships(joining));
    if (!leaving.empty())
        parts << tr("Now staying home: %1.").arg(ships(leaving));
    return parts.join(u' ');
}

QString SuggestText::spacing() const
{
    const Spacing spacing = m_suggestion.design.spacing;
    const QString text = m_suggestion.gunRange > 0
                             ? tr("Spacing %1 × %2, for guns that reach about %4 and hulls that need %3")
                             : tr("Spacing %1 × %2, for hulls that need %3");
    const QString filled =
        text.arg(spacing.column).arg(spacing.row).arg(Names::whole(m_suggestion.roomForHulls));
    return m_suggestion.gunRange > 0 ? filled.arg(Names::whole(50 * std::round(m_suggestion.gunRange / 50)))
                                     : filled;
}

QString SuggestText::escorts() const
{
    QStringList escorts;
    for (const EscortSlot& slot : m_suggestion.escorts)
        escorts << tr("%1 (%2)").arg(ships({slot.occupant.shipId}), Names::of(slot.role));
    return escorts.isEmpty() ? QString()
                             : tr("%1 is escorted by ships that the line can spare: %2")
                                   .arg(ships({m_suggestion.commander}), escorts.join(QStringLiteral(", ")));
}

QString SuggestText::leftOut() const
{
    return m_suggestion.leftOut.empty() ? QString()
                                        : tr("The grid has no room for %1.").arg(ships(m_suggestion.leftOut));
}

QString SuggestText::ships(const std::vector<ShipId>& ids) const
{
    constexpr std::size_t mostNamed = 6;

    QStringList names;
    for (const ShipId& id : std::span(ids).first(std::min(ids.size(), mostNamed)))
        names << Names::ship(m_suggestion.design, id);
    const QString list = names.join(QStringLiteral(", "));
    return ids.size() > mostNamed ? tr("%1 and %2 more").arg(list, QString::number(ids.size() - mostNamed))
                                  : list;
}

} // namespace echelon
