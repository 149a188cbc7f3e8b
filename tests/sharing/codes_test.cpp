#include "core/planning/share_code.h"
#include "tests/sharing/warships.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace echelon::test {

class CodesTest : public QObject {
    Q_OBJECT

    using Reading = std::variant<Layout, CodeFault>;

    static std::string squadronCode() { return writeCode(layoutOf(smallSquadron())).value(); }

private Q_SLOTS:
    void everyLayoutComesBack()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const Design design = randomDesign(seed, 150);
            for (const Layout& layout : {layoutOf(design), layoutOf(design, design.wings[0].slots)})
                QCOMPARE(readCode(writeCode(layout).value()),
                         layout.isEmpty() ? Reading(CodeFault::Damaged) : layout);
        }
    }

    /// Codes live on in forums, so the format must not drift.
    void aPostedCodeStillReads()
    {
        QCOMPARE(readCode("ECH10pGJ3qG6UzkCBvUBnrxI6eUGnsoiPUrDQP9i9bSzxVvOSP0sWG1jMBuoIa"),
                 Reading(layoutOf(smallSquadron())));
    }

    void aWingOfFifteenIsUnder300CharactersWhateverItsHulls()
    {
        for (const std::size_t length : {std::size_t{5}, longestHullKey, std::size_t{200}}) {
            Design design;
            for (int index = 0; index < 15; ++index) {
                const std::string hull(length, static_cast<char>('l' + index));
                design.fleet.push_back(warship(hull, hull, HullSize::Capital, CombatRole::Phase));
                design.wings[0].slots.push_back(named(allCells[index], hull, Tightness::Lock));
            }
            const std::string code = writeCode(layoutOf(design, design.wings[0].slots)).value();
            QCOMPARE_LT(code.size(), 300U);

            Design receiver{.fleet = {design.fleet.rbegin(), design.fleet.rend()}};
            adopt(receiver, std::get<Layout>(readCode(code)), 0);
            QCOMPARE(receiver.wings, design.wings);
        }
    }

    void idsAndNamesLeaveNoTrace()
    {
        Design other = smallSquadron();
        other.ship("heron")->name = "Secret";
        other.ship("wolf")->id = other.wings[0].slots[0].occupant.shipId = "1f2e";
        other.wings[0].name = "Private";
        other.campaign = {"p_1", "Ida"};
        QCOMPARE(writeCode(layoutOf(other)), squadronCode());
    }

    void quotingAndLineBreaksDoNoHarm()
    {
        const std::string code = squadronCode();
        const Reading expected = layoutOf(smallSquadron());
        for (const auto& [before, after] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"  ", "\r\n"},
                 {"```\n", "\n```"},
                 {"[code]", "[/code] have fun"},
                 {"<", ">"},
                 {"[", "]"},
                 {"“", "”."},
                 {"||**", "**||"},
                 {"My HIGH TECH 1v1 wing, by ECHELON: ", " :)"},
                 {"\xEF\xBB\xBF", ""}})
            QCOMPARE(readCode(before + code + after), expected);
        for (const char* gap :
             {" ", "\r\n", "\n> > ", "\n&gt; ", "<br />\n", "-\n", "\xE2\x80\x8B", "\xC2\xA0"}) {
            for (std::size_t at = 1; at < code.size(); ++at)
                QCOMPARE(readCode(std::string(code).insert(at, gap)), expected);
        }
    }

    void everySlipIsRefused()
    {
        const std::string code = squadronCode();
        const auto isRefused = [](const std::string& text) {
            return std::holds_alternative<CodeFault>(readCode(text));
        };
        for (std::size_t at = 0; at < code.size(); ++at) {
            QVERIFY(isRefused(code.substr(0, at)));
            QVERIFY(isRefused(std::string(code).erase(at, 1)));
            QVERIFY(isRefused(std::string(code).insert(at + 1, "7")));
            QVERIFY(isRefused(std::string(code).replace(at, 1, code[at] == 'x' ? "y" : "x")));
        }
    }

    void refusalsNameTheirCause()
    {
        const std::string code = squadronCode();
        QCOMPARE(readCode("Nice ECHELON!"), Reading(CodeFault::NoCode));
        QCOMPARE(readCode(code.substr(0, 40)), Reading(CodeFault::CutShort));
        QCOMPARE(readCode("ECH2" + code.substr(4)), Reading(CodeFault::NewerFormat));
        QCOMPARE(readCode(sealCode("Nonsense")), Reading(CodeFault::Damaged));
        QCOMPARE(readCode(code + std::string(longestCodeMessage, ' ')), Reading(CodeFault::TooLong));
    }

    void aDesignTooLargeForACodeGivesNone()
    {
        Layout layout = layoutOf(smallSquadron());
        for (int index = 0; index < 400; ++index)
            layout.ships.push_back({.hull = "a_long_hull_" + std::to_string(index)});
        QVERIFY(!writeCode(layout));
    }
};

ECHELON_SUITE(CodesTest)

} // namespace echelon::test

#include "codes_test.moc"
