#include "core/saves/fleet_reader.h"

#include "core/io/loose_json.h"
#include "core/io/name_limit.h"
#include "core/io/utf8.h"

#include <QRegularExpression>

namespace echelon {
namespace {

double numberIn(const SaveNode& node, Limits limits, double fallback)
{
    return std::clamp(parseLooseNumber(toQString(node.text())).value_or(fallback), limits.least, limits.most);
}

int countIn(const SaveNode& node, int fallback = 0)
{
    return static_cast<int>(numberIn(node, {0, 1000}, fallback));
}

Fitting readFitting(const SaveNode& variant)
{
    const auto copyStrings = [&](std::string_view list, auto& into) {
        std::ranges::transform(variant[list].all("st"), std::inserter(into, into.end()), &SaveNode::text);
    };
    Fitting fitting{.vents = countIn(variant["v"]), .capacitors = countIn(variant["c"])};
    for (const SaveNode& entry : variant["wpn"].all("e")) {
        if (const auto slotAndWeapon = entry.all("st"); slotAndWeapon.size() == 2)
            fitting.weapons[slotAndWeapon[0].text()] = slotAndWeapon[1].text();
    }
    copyStrings("wng", fitting.wings);
    for (const std::string_view list : {"hM", "pM", "sMods"})
        copyStrings(list, fitting.hullMods);
    for (const std::string_view list : {"sMods", "sModdedBuiltIns"})
        copyStrings(list, fitting.sMods);
    copyStrings("suM", fitting.suppressedHullMods);
    return fitting;
}

std::optional<Captain> readCaptain(const SaveNode& person)
{
    const QString name = toQString(person["n"]["f"].text() + ' ' + person["n"]["l"].text()).trimmed();
    Captain captain{.officer = {withinNameLimit(name.toStdString()), countIn(person["stats"]["l"], 1)},
                    .personality = fromKey<Personality>(person["pid"].text()).value_or(Personality::Steady),
                    .skills = readSkills(person)};
    // The game gives a ship without an officer a nameless person.
    if (name.isEmpty() && captain.skills.empty())
        return std::nullopt;
    return captain;
}

} // namespace

Skills readSkills(const SaveNode& person)
{
    static const QRegularExpression learned(QStringLiteral(R"re("([^"]+)"\s*:\s*([1-9]))re"));

    Skills skills;
    const QString listed = toQString(person["stats"]["s"].text());
    for (const QRegularExpressionMatch& match : learned.globalMatch(listed))
        skills[match.captured(1).toStdString()] = match.captured(2).toInt();
    return skills;
}

Skills readCommanderSkills(const SaveNode& fleet)
{
    Skills skills = readSkills(fleet["fD"]["c"]);
    for (const SaveNode& member : fleet["fD"]["m"].all("FMmbr")) {
        if (skills.empty() && member["iF"].text() == "true")
            skills = readSkills(member["c"]);
    }
    return skills;
}

FleetMember readFleetMember(const SaveNode& member)
{
    return {.id = member["id"].text(),
            .name = withinNameLimit(member["sN"].text()),
            .flagship = member["iF"].text() == "true",
            .hullId = member["savedVariant"]["hId"].text(),
            .variantId = member["sid"].text(),
            .fitting = readFitting(member["savedVariant"]),
            .captain = readCaptain(member["c"]),
            .readiness = numberIn(member["rT"]["cr"], {0, 1}, usualReadiness),
            .mothballed = member["rT"]["mo"].text() == "true"};
}

SavedFleet readFleet(const SaveNode& fleet)
{
    SavedFleet saved{.name = withinNameLimit(fleet["n"].text()),
                     .factionId = fleet["o"]["id"].text(),
                     .system = fleet["cL"]["dN"].text(),
                     .commanderSkills = readCommanderSkills(fleet)};
    // A bounty's fleet stays neutral until the player finds it.
    for (const SaveNode& other : {fleet["inflater"]["p"]["factionId"], fleet["fD"]["nSf"]}) {
        if ((saved.factionId.empty() || saved.factionId == "neutral") && !other.text().empty())
            saved.factionId = other.text();
    }
    for (const SaveNode& node : fleet["fD"]["m"].all("FMmbr")) {
        FleetMember member = readFleetMember(node);
        if (saved.members.size() == maxShips || (member.hullId.empty() && member.variantId.empty()))
            continue;
        if (member.id.empty())
            member.id = "unnamed-" + std::to_string(saved.members.size());
        saved.members.push_back(std::move(member));
    }
    return saved;
}

} // namespace echelon
