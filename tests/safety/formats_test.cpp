#include "core/io/design_file.h"
#include "core/io/files.h"
#include "core/model/rules.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace echelon::test {

/// The samples stand for players' files, so they are never edited. A new version gets a new one.
class FormatsTest : public QObject {
    Q_OBJECT

    static QString sampleOf(int version)
    {
        return dataPath("formats/version-%1.formation.json").arg(version);
    }

    static QJsonObject jsonIn(const QString& path)
    {
        return QJsonDocument::fromJson(Files::read(path)).object();
    }

private Q_SLOTS:
    void everyVersionHasASampleThatOpens()
    {
        for (int version = 1; version <= designFormatVersion; ++version) {
            QVERIFY2(QFileInfo::exists(sampleOf(version)),
                     qPrintable(QStringLiteral("Add ") + sampleOf(version)));
            QCOMPARE(jsonIn(sampleOf(version)).value(u"version").toInt(), version);
            QVERIFY(!hasErrors(checkRules(loadDesign(sampleOf(version)).design)));
        }
    }

    void theLatestSampleIsSavedWithNothingLostOrAdded()
    {
        const Scratch scratch;
        saveDesign(loadDesign(sampleOf(designFormatVersion)).design, scratch.path("saved.json"));
        QCOMPARE(jsonIn(scratch.path("saved.json")), jsonIn(sampleOf(designFormatVersion)));
    }

    void versionOneMeansWhatItMeant()
    {
        const auto [design, warnings] = loadDesign(sampleOf(1));
        // A key that the reader forgot would still be saved, as an unknown one. Only these two are.
        QCOMPARE(warnings.size(), 2U);
        QVERIFY(warnings[0].cause.contains(u"paint") && warnings[1].cause.contains(u"notes"));

        QCOMPARE(design.spacing, (Spacing{.column = 900, .row = 1100}));
        QCOMPARE(design.activeWing, 8);
        QCOMPARE(design.fleet.size(), 8U);
        QCOMPARE(design.flagship()->name, std::string("Résolute 坚定"));
        QCOMPARE(design.ship("kestrel")->figures.maxSpeed, 62.5);
        QVERIFY(design.ship("kestrel")->lost && design.ship("anvil")->standIn);
        QVERIFY(!design.ship("haven")->fighterWings.at(0).hasGuns);
        QVERIFY(design.ship("mallet")->manual.value().hasLongRam);
        QCOMPARE(design.wings[0].slots.at(0).occupant.shipClass, std::optional(HullSize::Frigate));
        QCOMPARE(design.wings[8].slots.at(0).cell, (Cell{.row = 0, .col = 6}));
        QCOMPARE(design.wings[8].admiralSlot()->occupant.shipId, ShipId("anvil"));
        QCOMPARE(design.escortGroups.at(0).slots.at(3).role, EscortRole::VanillaEscort);
        QCOMPARE(design.campaign.playerName, std::string("Ada Voss"));

        const Scenario& scenario = design.scenarios.at(0);
        QCOMPARE(scenario.cues.at(1).action, PlayerAction(CallTarget{0}));
        QCOMPARE(scenario.cues.at(2).action, PlayerAction(SwitchWing{8}));
        QCOMPARE(scenario.groups.at(0).position, (Vec2{0, 4500}));
        QCOMPARE(scenario.planOf("reaver")->killTarget, ShipId("resolute"));
        QVERIFY(scenario.bases.at(0).isFriendly);
        QVERIFY(scenario.planOf("anvil")->switches.has(Switch::StrikeThrough));
    }
};

ECHELON_SUITE(FormatsTest)

} // namespace echelon::test

#include "formats_test.moc"
