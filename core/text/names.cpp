#include "core/text/names.h"

#include "core/io/name_limit.h"

#include <atomic>
#include <unordered_map>

namespace echelon {
namespace {

template <class Enum>
using Words = EnumTable<Enum, QString>;

std::atomic<ShipNaming> chosenNaming = ShipNaming::ByHull;

/// What a ship is called, before any number.
const std::string& titleOf(const ShipSpec& ship)
{
    return chosenNaming == ShipNaming::ByHull && !ship.hullName.empty() ? ship.hullName : ship.label();
}

QString numberedTitle(const std::string& title, int number, int namesakes)
{
    return namesakes > 1 && number > 0 ? shownName(title) + u' ' + QString::number(number) : shownName(title);
}

QString wingKeys(const std::vector<WingIndex>& wings)
{
    if (wings.size() > 3 && wings.back() - wings.front() + 1 == std::ssize(wings))
        return Names::wingKey(wings.front()) + u'–' + Names::wingKey(wings.back());
    QStringList keys;
    for (const WingIndex wing : wings)
        keys << Names::wingKey(wing);
    return keys.join(u' ');
}

} // namespace

QString Names::of(HullSize size)
{
    return Words<HullSize>{tr("Frigate"), tr("Destroyer"), tr("Cruiser"), tr("Capital")}[size];
}

QString Names::of(Tightness tightness)
{
    return Words<Tightness>{tr("Defend"), tr("Hold"), tr("Lock")}[tightness];
}

QString Names::of(EscortRole role)
{
    return Words<EscortRole>{tr("Guard"), tr("Support"), tr("Brawler"), tr("Vanilla escort")}[role];
}

QString Names::of(WeaponType type)
{
    return Words<WeaponType>{tr("Ballistic"),  tr("Energy"),    tr("Missile"),    tr("Hybrid"),
                             tr("Synergy"),    tr("Composite"), tr("Universal"),  tr("Built-in"),
                             tr("Decorative"), tr("System"),    tr("Launch bay"), tr("Station module")}[type];
}

QString Names::of(CombatRole role)
{
    return Words<CombatRole>{tr("Line", "combat role"),
                             tr("Flanker"),
                             tr("Missile support"),
                             tr("Carrier"),
                             tr("Phase"),
                             tr("Civilian")}[role];
}

QString Names::of(Personality personality)
{
    return Words<Personality>{tr("Timid"), tr("Cautious"), tr("Steady"), tr("Aggressive"),
                              tr("Reckless")}[personality];
}

QString Names::of(WeaponSize size)
{
    return Words<WeaponSize>{tr("Small"), tr("Medium"), tr("Large")}[size];
}

QString Names::of(DamageType type)
{
    return Words<DamageType>{tr("Kinetic"), tr("High explosive"), tr("Fragmentation"), tr("Energy")}[type];
}

QString Names::of(ShieldType type)
{
    return Words<ShieldType>{tr("No shield"), tr("Front shield"), tr("Omni shield"), tr("Phase cloak")}[type];
}

QString Names::of(FighterRole role)
{
    return Words<FighterRole>{tr("Fighter"), tr("Interceptor"), tr("Bomber"), tr("Support fighter")}[role];
}

QString Names::of(Figure figure)
{
    return Words<Figure>{
        tr("Collision radius"), tr("Top speed"),         tr("Acceleration"), tr("Deceleration"),
        tr("Top turn rate"),    tr("Turn acceleration"), tr("Mass")}[figure];
}

QString Names::of(Shape shape)
{
    return Words<Shape>{
        tr("Line"), tr("Wall"), tr("Wedge"),    tr("Echelon", "the shape"), tr("Column"),
        tr("Box"),  tr("Ring"), tr("Crescent"), tr("Refused flank"),        tr("Pursuit")}[shape];
}

QString Names::of(Cell cell)
{
    // A faulty file may hold any numbers, and the player must find them there.
    return cell.isOnGrid() ? column(cell.col) + row(cell.row)
                           : QStringLiteral("\"row\": %1, \"col\": %2").arg(cell.row).arg(cell.col);
}

QString Names::column(int col)
{
    return QChar(u'A' + col);
}

QString Names::row(int row)
{
    return QString::number(row + 1);
}

QString Names::letter(Tightness tightness)
{
    return Words<Tightness>{tr("D", "Defend"), tr("H", "Hold"), tr("L", "Lock")}[tightness];
}

QString Names::letter(EscortRole role)
{
    return Words<EscortRole>{tr("G", "Guard"), tr("S", "Support"), tr("B", "Brawler"),
                             tr("V", "Vanilla escort")}[role];
}

QString Names::unit(Figure figure)
{
    return Words<Figure>{tr("su"), tr("su/s"), tr("su/s²"), tr("su/s²"), tr("°/s"), tr("°/s²"), {}}[figure];
}

QString Names::anyShipOf(HullSize size)
{
    return Words<HullSize>{tr("Any frigate"), tr("Any destroyer"), tr("Any cruiser"),
                           tr("Any capital")}[size];
}

void Names::setShipNaming(ShipNaming naming)
{
    chosenNaming = naming;
}

ShipNaming Names::shipNaming()
{
    return chosenNaming;
}

QString Names::ship(const Design& design, const ShipId& id)
{
    const ShipSpec* spec = design.ship(id);
    return spec ? ship(design, *spec) : toQString(id);
}

QString Names::ship(const Design& design, const ShipSpec& ship)
{
    const std::string& title = titleOf(ship);
    int namesakes = 0;
    int number = 0;
    for (const ShipSpec& other : design.fleet) {
        if (titleOf(other) != title)
            continue;
        ++namesakes;
        if (number == 0 && other.id == ship.id)
            number = namesakes;
    }
    return numberedTitle(title, number, namesakes);
}

QStringList Names::ships(const Design& design)
{
    struct Tally {
        int all = 0;
        int named = 0;
    };
    std::unordered_map<std::string_view, Tally> tallies;
    for (const ShipSpec& ship : design.fleet)
        ++tallies[titleOf(ship)].all;

    QStringList names;
    for (const ShipSpec& ship : design.fleet) {
        Tally& tally = tallies[titleOf(ship)];
        names << numberedTitle(titleOf(ship), ++tally.named, tally.all);
    }
    return names;
}

QString Names::subtitle(const ShipSpec& ship)
{
    if (ship.name == ship.hullName)
        return {};
    return shownName(titleOf(ship) == ship.hullName ? ship.name : ship.hullName);
}

QString Names::hull(const ShipSpec& ship)
{
    if (!ship.hullName.empty())
        return shownName(ship.hullName);
    return ship.hull.empty() ? of(ship.size) : shownName(ship.hull);
}

QString Names::absence(const ShipSpec& ship)
{
    if (ship.lost)
        return tr("Lost");
    if (ship.mothballed)
        return tr("Mothballed");
    return ship.deployed ? QString() : tr("Home", "a ship that is not deployed");
}

QString Names::occupant(const Design& design, const Occupant& occupant)
{
    if (occupant.isNamed())
        return ship(design, occupant.shipId);
    return occupant.shipClass ? anyShipOf(*occupant.shipClass) : tr("No ship");
}

QString Names::slot(const Design& design, const Slot& slot)
{
    if (!slot.vacancy || !slot.occupant.shipClass || slot.occupant.isNamed())
        return occupant(design, slot.occupant);
    const QString wanted = tr("Open: %1, %2").arg(of(slot.vacancy->role), of(*slot.occupant.shipClass));
    const QString like = wantedHull(*slot.vacancy);
    return like.isEmpty() ? wanted : tr("%1, like %2", "what a slot wants, like a hull").arg(wanted, like);
}

QString Names::wantedHull(const Vacancy& vacancy)
{
    if (vacancy.hull.starts_with('#'))
        return {};
    // The hull may be from a mod that this player lacks, so its id is all that there is.
    QStringList words = shownName(vacancy.hull).split(u'_', Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word == u"xiv" ? word.toUpper() : word.left(1).toUpper() + word.mid(1);
    return words.join(u' ');
}

QString Names::wingKey(WingIndex wing)
{
    return tr("W%1", "short for wing").arg(wing + 1);
}

QString Names::wing(const Design& design, WingIndex wing)
{
    return (wingKey(wing) + u' ' + shownName(design.wings[wing].name)).trimmed();
}

QString Names::assignment(const Design& design, const Assignment& assignment)
{
    QStringList parts;
    if (!assignment.wings.empty())
        parts << wingKeys(assignment.wings);
    if (assignment.isPrincipal)
        parts << tr("Escorted");
    if (assignment.role)
        parts << tr("%1 of %2", "Guard of Onslaught")
                     .arg(of(*assignment.role), ship(design, assignment.principal));
    return parts.join(QStringLiteral(", "));
}

QString Names::transfer(const Design& design, const Transfer& transfer)
{
    const QString name = ship(design, transfer.ship);
    if (transfer.before.isPrincipal)
        return tr("the escort group of %1 was disbanded").arg(name);
    if (transfer.before.role)
        return tr("%1 left the escort of %2").arg(name, ship(design, transfer.before.principal));
    return tr("%1 left %2", "ship left wings").arg(name, wingKeys(transfer.before.wings));
}

QString Names::list(QStringList names)
{
    if (names.size() < 2)
        return names.value(0);
    const QString last = names.takeLast();
    return tr("%1 and %2", "end of a list").arg(names.join(tr(", ", "within a list")), last);
}

QString Names::whole(double number)
{
    return QString::number(std::round(number) + 0.0, 'f', 0); // The sum drops the sign of a zero.
}

QString Names::clock(double seconds)
{
    const int whole = static_cast<int>(seconds);
    return QStringLiteral("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar(u'0'));
}

} // namespace echelon
