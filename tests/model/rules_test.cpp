#include "core/model/rules.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace echelon::test {

class RulesTest : public QObject {
    Q_OBJECT

    static Design with(std::vector<Slot> slots, std::vector<EscortGroup> groups = {})
    {
        Design design = fleetOf(8);
        design.wings[0].slots = std::move(slots);
        design.escortGroups = std::move(groups);
        return design;
    }

    static bool breaksOnly(const Design& design, Rule rule, Severity severity = Severity::Error)
    {
        const auto breaches = checkRules(design);
        return breaches.size() == 1 && breaches[0].rule == rule && breaches[0].severity() == severity;
    }

private Q_SLOTS:
    void aSoundDesignBreaksNothing()
    {
        Design design =
            with({admiral({0, 0}, "a"), anyOf({0, 1}, HullSize::Cruiser)}, {{"flag", {escort("b")}}});
        design.wings[8].slots = {named({1, 1}, "a")};
        QVERIFY(checkRules(design).empty());
    }

    void wingRules()
    {
        QVERIFY(breaksOnly(with({named({0, 0}, "a"), named({0, 0}, "b")}), Rule::OneSlotPerCell));
        QVERIFY(breaksOnly(with({named({0, 0}, "")}), Rule::ShipOrClass));
        QVERIFY(breaksOnly(with({{.occupant = {"a", HullSize::Frigate}}}), Rule::ShipOrClass));
        QVERIFY(breaksOnly(with({named({0, 0}, "a"), named({0, 1}, "a")}), Rule::OncePerWing));
        QVERIFY(breaksOnly(with({admiral({0, 0}, "a"), admiral({0, 1}, "b")}), Rule::OneAdmiral));
        QVERIFY(breaksOnly(with({{.occupant = {"", HullSize::Frigate}, .isAdmiral = true}}),
                           Rule::AdmiralIsNamed));
    }

    void escortRules()
    {
        const std::vector seven{escort("a"), escort("b"), escort("c"), escort("d"),
                                escort("e"), escort("f"), escort("g")};
        QVERIFY(breaksOnly(with({}, {{"flag", seven}}), Rule::GroupSize));
        QVERIFY(breaksOnly(with({}, {{"", {escort("a")}}}), Rule::GroupHasPrincipal));
        QVERIFY(breaksOnly(with({}, {{"a", {{.occupant = {"", HullSize::Frigate}}}}}), Rule::EscortIsNamed));
        QVERIFY(breaksOnly(with({named({0, 0}, "a")}, {{"a", {escort("b")}}}), Rule::WingOrGroup));
        QVERIFY(breaksOnly(with({named({0, 0}, "b")}, {{"a", {escort("b")}}}), Rule::WingOrGroup));
        QVERIFY(breaksOnly(with({}, {{"a", {escort("b")}}, {"b", {escort("c")}}}), Rule::OneGroup));
        QVERIFY(breaksOnly(with({}, {{"a", {escort("a")}}}), Rule::OneGroup));
    }

    void oneFlagship()
    {
        Design design = fleetOf(1);
        design.fleet[1].flagship = true;
        QVERIFY(breaksOnly(design, Rule::OneFlagship));
    }

    void warnings()
    {
        QVERIFY(breaksOnly(with({named({0, 0}, "sold")}), Rule::ShipIsInFleet, Severity::Warning));
        QVERIFY(breaksOnly(with({}, {{"a", {escort("sold")}}}), Rule::ShipIsInFleet, Severity::Warning));
        QVERIFY(breaksOnly(with({named({0, 0}, "flag")}), Rule::FlagshipAtCentre, Severity::Warning));
        Design leaderless = with({named({0, 0}, "a")});
        leaderless.fleet[0].flagship = false;
        QVERIFY(breaksOnly(leaderless, Rule::HasCommander, Severity::Warning));
    }
};

ECHELON_SUITE(RulesTest)

} // namespace echelon::test

#include "rules_test.moc"
