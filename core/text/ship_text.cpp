#include "core/text/ship_text.h"

#include "core/base/find.h"
#include "core/io/name_limit.h"
#include "core/text/names.h"

#include <QLocale>

#include <cmath>

namespace echelon {
namespace {

/// With no more decimals than a player cares for.
QString figureText(double value)
{
    const double steps = std::abs(value) < 10 ? 100 : (std::abs(value) < 1000 ? 10 : 1);
    return QLocale().toString(std::round(value * steps) / steps + 0.0, 'f', QLocale::FloatingPointShortest);
}

QString amountText(const Modifier& step)
{
    const QString size = figureText(std::abs(step.amount));
    const QString change = (step.amount < 0 ? u'−' : u'+') + size;
    return EnumTable<Modifier::Kind, QString>{figureText(step.amount), change + u'%', change,
                                              u'×' + size}[step.kind];
}

ShipFact shipFact(const ShipSpec& ship, const QString& name, std::string_view key, double value,
                  const QString& unit = {})
{
    return {name, (figureText(value) + u' ' + unit).trimmed(), ShipText::origin(ship, key, value)};
}

QString counted(std::size_t count, const QString& name)
{
    return count > 1 ? QStringLiteral("%1× %2").arg(count).arg(name) : name;
}

QString joinedLines(QStringList lines)
{
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

QString ShipText::summary(const ShipSpec& ship)
{
    QStringList parts{Names::subtitle(ship), Names::of(ship.size), Names::of(combatRoleOf(ship)),
                      tr("%1 DP").arg(figureText(ship.dp))};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString ShipText::officer(const ShipSpec& ship)
{
    if (!ship.officer)
        return {};
    return tr("%1, level %2, %3", "an officer and their personality")
        .arg(shownName(ship.officer->name), QString::number(ship.officer->level),
             Names::of(ship.personality));
}

QStringList ShipText::caveats(const ShipSpec& ship)
{
    QStringList lines;
    if (ship.lost)
        lines << tr("Lost: it is not in the fleet that you imported last. Replace it to fill its slots.");
    else if (ship.mothballed)
        lines << tr("It is mothballed, so it cannot deploy.");
    else if (!ship.deployed)
        lines << tr("It stays home. Tick it in the fleet to deploy it.");
    if (ship.standIn)
        lines << tr("The hull \"%1\" was not found, so its size and figures are guesses.")
                     .arg(shownName(ship.hull));
    return lines;
}

QString ShipText::explain(CombatRole role)
{
    return EnumTable<CombatRole, QString>{tr("Meets the enemy with its guns and armour."),
                                          tr("Fast enough to work around the sides."),
                                          tr("Fires missiles from behind the line."),
                                          tr("Sends its fighters from behind the line."),
                                          tr("Slips in and out under a phase cloak."),
                                          tr("Not built to fight, so it is never chosen for a wing.")}[role];
}

QString ShipText::origin(const ShipSpec& ship, std::string_view key, double value)
{
    QStringList lines;
    EnumTable<Modifier::Kind, double> totals{0, 0, 0, 1};
    for (const Modifier& step : ship.modifiers) {
        if (step.figure != key)
            continue;
        lines << tr("%1: %2", "a hull mod and its effect").arg(shownName(step.source), amountText(step));
        double& total = totals[step.kind];
        total = step.kind == Modifier::Kind::Multiplier ? total * step.amount : total + step.amount;
    }
    if (lines.isEmpty())
        return {};
    const auto [base, percent, flat, multiplier] = totals.values;
    const double worked = (base * (1 + percent / 100) + flat) * multiplier;
    // Deployment points and ammunition are rounded. A greater gap means that a pull or an edit changed it.
    const bool addsUp =
        std::abs(worked - value) < std::max(value == std::round(value) ? 1.0 : 0.01, value / 200);
    lines << tr("In all: %1").arg(figureText(addsUp ? value : worked));
    if (!addsUp)
        lines << tr("Since changed to %1, by the running game or by you.").arg(figureText(value));
    return lines.join(u'\n');
}

ShipFact ShipText::figure(const ShipSpec& ship, Figure figure)
{
    const double value = flownFigures(ship, {}).*figureFields[figure].member;
    ShipFact fact = shipFact(ship, Names::of(figure), keyOf(figure), value, Names::unit(figure));
    if (const TypedFigure* typed = findBy(ship.typedFigures, &TypedFigure::figure, figure)) {
        fact.value = tr("%1 (typed)").arg(fact.value);
        fact.detail = joinedLines({origin(ship, keyOf(figure), typed->gameValue),
                                   tr("You typed this over the game's %1. Press Edit to reset it.")
                                       .arg(figureText(typed->gameValue))});
        fact.needsNotice = true;
    }
    return fact;
}

ShipFacts ShipText::motion(const ShipSpec& ship)
{
    ShipFacts section{tr("Motion"), {figure(ship, Figure::MaxSpeed)}};
    const BattleEffects& effects = ship.battleEffects;
    ShipFact boost = shipFact(ship, tr("Zero-flux boost"), "boostSpeed", effects.boostSpeed,
                              Names::unit(Figure::MaxSpeed));
    boost.detail = joinedLines(
        {EnumTable<BoostRule, QString>{tr("Added to its top speed while it has no flux."),
                                       tr("Added to its top speed while it makes no flux."),
                                       tr("Added to its top speed at any flux.")}[effects.boostRule],
         boost.detail});
    section.facts.push_back(boost);
    for (const Figure each : allOf<Figure>()) {
        const bool isMinor = each == Figure::CollisionRadius || each == Figure::Mass;
        if (each != Figure::MaxSpeed && (!isMinor || findBy(ship.typedFigures, &TypedFigure::figure, each)))
            section.facts.push_back(figure(ship, each));
    }
    if (effects.navRating > 0)
        section.facts.push_back(
            shipFact(ship, tr("Nav rating"), "navRating", effects.navRating, QStringLiteral("%")));
    return section;
}

ShipFacts ShipText::defences(const ShipSpec& ship)
{
    const Defences& has = ship.defences;
    ShipFacts section{tr("Hull and flux"),
                      {shipFact(ship, tr("Deployment points"), "dp", ship.dp),
                       shipFact(ship, tr("Hull integrity"), "hitpoints", has.hitpoints),
                       shipFact(ship, tr("Armour"), "armour", has.armour),
                       shipFact(ship, tr("Flux capacity"), "fluxCapacity", has.fluxCapacity),
                       shipFact(ship, tr("Flux dissipation"), "fluxDissipation", has.fluxDissipation)}};
    if (has.shield != ShieldType::Front && has.shield != ShieldType::Omni) {
        section.facts.push_back({Names::of(has.shield)});
        return section;
    }
    section.facts.push_back(shipFact(ship, Names::of(has.shield), "shieldArc", has.shieldArc));
    section.facts.back().value += u'°';
    section.facts.push_back(
        shipFact(ship, tr("Shield flux per damage"), "shieldEfficiency", has.shieldEfficiency));
    section.facts.push_back(shipFact(ship, tr("Shield upkeep"), "shieldUpkeep", has.shieldUpkeep));
    return section;
}

QString ShipText::weaponDetail(const ShipSpec& ship, const Weapon& weapon)
{
    const WeaponFire fire = fireOf(weapon, ship.size);
    QStringList kind{Names::of(weapon.size), Names::of(weapon.type), Names::of(fire.damageType)};
    if (weapon.pointDefence)
        kind << tr("Point defence");
    QStringList lines{kind.join(QStringLiteral(" · ")),
                      tr("Each does %1 damage a second, for %2 flux.")
                          .arg(figureText(fire.damagePerSecond), figureText(fire.fluxPerSecond)),
                      fire.isBlockedByFriends ? tr("A friend in the way blocks it.")
                                              : tr("It fires past friends.")};
    const auto addFigure = [&](const QString& heading, const std::string& key, double value) {
        lines << QString() << heading.arg(figureText(value));
        if (const QString steps = origin(ship, key + weapon.id, value); !steps.isEmpty())
            lines << steps;
    };
    addFigure(tr("Range: %1 su"), "range:", weapon.range);
    if (weapon.ammo)
        addFigure(tr("Ammunition: %1"), "ammo:", *weapon.ammo);
    return lines.join(u'\n');
}

ShipFacts ShipText::weapons(const ShipSpec& ship)
{
    ShipFacts section{tr("Weapons")};
    const auto firstOf = [&](const ShipFact& fact) -> const Weapon& {
        return ship.weapons[fact.weapons.front()];
    };
    for (int index = 0; index < std::ssize(ship.weapons); ++index) {
        const Weapon& weapon = ship.weapons[index];
        if (!weapon.canFire())
            continue;
        ShipFact* same = findIf(section.facts, [&](const ShipFact& fact) {
            const Weapon& other = firstOf(fact);
            return other.name == weapon.name && other.type == weapon.type && other.range == weapon.range &&
                   other.ammo == weapon.ammo && other.pointDefence == weapon.pointDefence;
        });
        (same ? *same : section.facts.emplace_back()).weapons.push_back(index);
    }
    std::ranges::stable_sort(section.facts, std::greater(), [&](const ShipFact& fact) {
        return std::tuple(!firstOf(fact).pointDefence, firstOf(fact).size, firstOf(fact).range);
    });
    for (ShipFact& fact : section.facts) {
        const Weapon& weapon = firstOf(fact);
        fact.name = counted(fact.weapons.size(),
                            weapon.name.empty() ? Names::of(weapon.type) : shownName(weapon.name));
        fact.value = tr("%1 su").arg(figureText(std::round(weapon.range)));
        fact.detail = weaponDetail(ship, weapon);
    }
    return section;
}

ShipFacts ShipText::fighters(const ShipSpec& ship)
{
    ShipFacts section{tr("Fighters")};
    const auto& wings = ship.fighterWings;
    for (const FighterWing& wing : wings) {
        if (&*std::ranges::find(wings, wing) != &wing)
            continue; // Its first twin has counted it.
        ShipFact& fact = section.facts.emplace_back();
        fact.name = counted(wing.count * std::ranges::count(wings, wing),
                            wing.craft ? shownName(wing.craft->name) : Names::of(FighterRole::Fighter));
        if (const auto& craft = wing.craft) {
            fact.value = tr("%1 su").arg(figureText(craft->range));
            fact.detail = joinedLines({tr("%1, %2 su/s, replaced in %3 s", "a kind of fighter")
                                           .arg(Names::of(craft->role), figureText(craft->maxSpeed),
                                                figureText(craft->refitSeconds)),
                                       origin(ship, "range:" + craft->id, craft->range)});
        }
    }
    return section;
}

ShipFacts ShipText::hullMods(const ShipSpec& ship)
{
    ShipFacts section{tr("Hull mods")};
    for (const HullMod& mod : ship.hullMods) {
        ShipFact fact{shownName(mod.name.empty() ? mod.id : mod.name), mod.isSMod ? tr("S-mod") : QString()};
        if (!mod.isCounted) {
            fact.value = tr("Not counted");
            fact.detail =
                tr("It comes from another mod, so Echelon cannot work out its effect. Pull the fleet from "
                   "the running game to get the true figures.");
            fact.needsNotice = true;
        }
        section.facts.push_back(fact);
    }
    return section;
}

std::vector<ShipFacts> ShipText::card(const ShipSpec& ship)
{
    std::vector<ShipFacts> sections{weapons(ship), fighters(ship), motion(ship), defences(ship),
                                    hullMods(ship)};
    std::erase_if(sections, [](const ShipFacts& section) { return section.facts.empty(); });
    return sections;
}

} // namespace echelon
