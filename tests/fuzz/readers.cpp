#include "tests/fuzz/readers.h"

#include "core/analysis/findings.h"
#include "core/io/built_in.h"
#include "core/io/json_writer.h"
#include "core/io/loose_json.h"
#include "core/model/rules.h"
#include "core/planning/share_code.h"
#include "core/saves/campaign_import.h"
#include "core/sim/manoeuvres.h"
#include "core/sim/simulation.h"
#include "core/traces/trace_file.h"

#include <QFile>
#include <QTemporaryDir>

#include <stdexcept>

namespace echelon::test {
namespace {

void require(bool holds, const char* promise)
{
    if (!holds)
        throw std::logic_error(promise);
}

QString fileHolding(const QByteArray& bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath(QStringLiteral("input")));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "The input can be stored");
    return file.fileName();
}

void flyBriefly(const Design& design, const Scenario& scenario, RuleSet rules)
{
    constexpr int steps = 8;
    Simulation simulation(design, scenario, {.rules = rules});
    RunLog log;
    while (simulation.step() < steps)
        simulation.advance(&log);
    for (const Ship& ship : simulation.world().ships)
        require(std::isfinite(ship.position.x + ship.position.y), "Every ship is somewhere");
}

void requireRoundTrip(const Design& design)
{
    const QString path = fileHolding({});
    saveDesign(design, path);
    try {
        require(loadDesign(path).design == design, "A saved design reads back the same");
    } catch (const FileError& error) {
        throw std::logic_error(error.what());
    }
}

/// The editor previews a design even if it breaks rules, so this flies it too.
void putToUse(const Design& design)
{
    requireRoundTrip(design);
    for (const RuleSet rules : allOf<RuleSet>()) {
        quickFindings(design, rules);
        flyBriefly(design, manoeuvreFor(design, Manoeuvre::Contact, design.activeWing), rules);
    }
    for (const Scenario& scenario : design.scenarios)
        flyBriefly(design, scenario, RuleSet::Released);
}

void feedJson(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    for (const JsonDialect dialect : {JsonDialect::Game, JsonDialect::Typed}) {
        try {
            const std::string strict = parseLooseJson(text, dialect, {}).dump();
            require(nlohmann::json::accept(strict), "What is read can be written as strict JSON");
        } catch (const FileError&) {
            // Each dialect takes some text that the other refuses.
            if (dialect == JsonDialect::Typed)
                throw;
        }
    }
}

void feedDesign(const QByteArray& bytes)
{
    putToUse(loadDesign(fileHolding(bytes)).design);
}

void feedSave(const QByteArray& bytes)
{
    static const Catalog catalog{
        .hulls = {{"skiff", {.id = "skiff", .size = HullSize::Destroyer, .fighterBays = 2}}},
        .weapons = {{"dart",
                     {.weapon = {.type = WeaponType::Missile, .range = 1500, .ammo = 4, .id = "dart"}}}},
        .wings = {{"gnat_wing", {}}}};
    putToUse(importCampaign(readSave(fileHolding(bytes)), catalog, {}).design);
}

void feedTrace(const QByteArray& bytes)
{
    const Trace trace = loadTrace(fileHolding(bytes)).trace;
    for (const RuleSet rules : allOf<RuleSet>()) {
        replay(trace, rules,
               [](const World& world, const Controller& controller, std::span<const Orders> orders) {
                   ordersJson(world, controller, orders).dump();
               });
    }
}

void useCode(const Layout& layout)
{
    if (const auto code = writeCode(layout))
        require(readCode(*code) == decltype(readCode({}))(layout), "A written code reads back the same");
    Design design = exampleDesign();
    adopt(design, layout, 0);
    require(!hasErrors(checkRules(design)), "An adopted code keeps the rules");
    requireRoundTrip(design);
}

/// A fuzzer cannot guess check digits, so the bytes are also tried as the body of a sound code.
void feedCode(const QByteArray& bytes)
{
    const auto message = readCode(bytes.toStdString());
    const auto body = readCode(sealCode(bytes.trimmed().toStdString()));
    const auto& read = std::holds_alternative<Layout>(message) ? message : body;
    if (const auto* layout = std::get_if<Layout>(&read))
        useCode(*layout);
    else
        throw FileError({.cause = QStringLiteral("The code is refused")});
}

} // namespace

const std::array<FuzzedReader, 5> fuzzedReaders{{{"json", feedJson},
                                                 {"design", feedDesign},
                                                 {"save", feedSave},
                                                 {"trace", feedTrace},
                                                 {"code", feedCode}}};

} // namespace echelon::test
