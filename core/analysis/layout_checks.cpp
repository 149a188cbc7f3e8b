#include "core/analysis/checks.h"
#include "core/analysis/rearrange.h"
#include "core/analysis/spacing.h"
#include "core/base/find.h"

// One spacing serves every wing, so whatever a change of spacing cures is one finding for the whole design.
namespace echelon {
namespace {

/// The findings of every wing in use at one spacing.
struct Survey {
    std::vector<Finding> findings;
    double fire = 0; ///< All round, summed over the wings.

    template <class Kind>
    std::size_t wingsWith() const
    {
        return std::ranges::count_if(findings, [](const Finding& finding) { return finding.as<Kind>(); });
    }

    bool has(const Finding& wanted) const
    {
        return std::ranges::any_of(findings, [&](const Finding& finding) {
            return finding.key() == wanted.key() && finding.wing == wanted.wing;
        });
    }
};

class LayoutChecker {
public:
    explicit LayoutChecker(const Checked& checked)
        : m_checked(checked)
        , m_design(checked.deployed)
        , m_wings(m_design.usedWings())
    {
        for (const WingIndex wing : m_wings)
            m_covers.emplace_back(m_design, wing, checked.rules);
        m_now = surveyAt(m_design.spacing);
    }

    void check(std::vector<Finding>& findings)
    {
        std::optional<Finding> spacing = tooClose();
        spacing = spacing ? spacing : tooFar();
        spacing = spacing ? spacing : lagging();
        if (spacing) {
            const Survey after = surveyAt(std::get<fix::SetSpacing>(*spacing->fix).spacing);
            std::erase_if(m_now.findings, [&](const Finding& finding) { return !after.has(finding); });
            findings.push_back(std::move(*spacing));
        }
        std::erase_if(m_now.findings,
                      [](const Finding& finding) { return finding.as<problem::TooFarApart>(); });

        m_checked.workers.forEach(m_now.findings.size(),
                                  [&](std::size_t index) { addFix(m_now.findings[index]); });
        for (Finding& finding : m_now.findings) {
            if (finding.fix || mattersWithoutFix(finding))
                findings.push_back(std::move(finding));
        }
    }

private:
    const Cover& coverOf(WingIndex wing) const
    {
        return m_covers[std::ranges::find(m_wings, wing) - m_wings.begin()];
    }

    Survey surveyAt(Spacing spacing) const
    {
        Survey survey;
        for (const WingIndex wing : m_wings) {
            const Cover cover = respaced(coverOf(wing), spacing);
            survey.fire += cover.fireAround(0, 180);
            for (Finding& finding : wingFindings(cover))
                survey.findings.emplace_back(std::move(finding)).wing = wing;
        }
        return survey;
    }

    /// The costliest wing's finding of a kind, with the ships of the other wings' added.
    template <class Kind>
    Finding merged(Spacing cure) const
    {
        std::vector<Finding> ofKind = m_now.findings;
        std::erase_if(ofKind, [](const Finding& finding) { return !finding.as<Kind>(); });
        Finding all = *std::ranges::max_element(ofKind, {}, &Finding::cost);
        for (const Finding& finding : ofKind) {
            for (const ShipId& ship : finding.ships) {
                if (!contains(all.ships, ship))
                    all.ships.push_back(ship);
            }
        }
        if (ofKind.size() > 1)
            all.wing.reset();
        all.fix = fix::SetSpacing{cure};
        return all;
    }

    /// Widens the columns, the rows or both, by as little as will do.
    std::optional<Finding> tooClose() const
    {
        using Kind = problem::StationsTooClose;
        const auto isAtCentre = [&](WingIndex wing) {
            return std::ranges::any_of(coverOf(wing).stations(), [](const Station& station) {
                return station.isSlotShip() && station.position == Vec2();
            });
        };
        // No spacing parts the commander from a ship in the centre cell.
        if (m_now.wingsWith<Kind>() == 0 || std::ranges::any_of(m_wings, isAtCentre))
            return std::nullopt;
        const auto [column, row] = m_design.spacing;
        for (int least = (std::min(column, row) / spacingStep + 1) * spacingStep; least <= maxSpacing;
             least += spacingStep) {
            const Spacing both{std::max(column, least), std::max(row, least)};
            if (surveyAt(both).wingsWith<Kind>() > 0)
                continue;
            for (const Spacing one : {Spacing{both.column, row}, Spacing{column, both.row}}) {
                if (surveyAt(one).wingsWith<Kind>() == 0)
                    return merged<Kind>(one);
            }
            return merged<Kind>(both);
        }
        return std::nullopt;
    }

    /// Offers the widest spacing that gives most of the fire there is to gain, since room makes switches
    /// safer.
    std::optional<Finding> tooFar() const
    {
        using Kind = problem::TooFarApart;
        constexpr double mostOfTheFire = 0.85;
        constexpr double worthChanging = 0.8;     // The share of that fire that the wings bring now.
        constexpr double tooLittleFire = 2.0 / 3; // Even for long guns, which still reach past a neighbour.

        const auto isFound = [&](const Survey& survey) {
            return 2 * survey.wingsWith<Kind>() >= m_wings.size();
        };
        const std::vector<Spacing> spacings = closerSpacings(m_covers, m_design.spacing);
        const double tightestFire = spacings.empty() ? 0 : surveyAt(spacings.back()).fire;
        if (m_wings.empty() || (!isFound(m_now) && m_now.fire >= tooLittleFire * tightestFire))
            return std::nullopt;
        for (const Spacing spacing : spacings) {
            const Survey survey = surveyAt(spacing);
            const bool isBest = spacing == spacings.back() ||
                                (!isFound(survey) && survey.fire >= mostOfTheFire * tightestFire);
            if (!isBest || m_now.fire >= worthChanging * survey.fire)
                continue;
            Finding finding = m_now.wingsWith<Kind>() > 0 ? merged<Kind>(spacing)
                                                          : Finding{.fix = fix::SetSpacing{spacing}};
            const double share = m_now.fire / survey.fire;
            finding.problem = Kind{share};
            finding.wing.reset();
            finding.cost = (1 - share) * m_covers.front().figures().dp;
            return finding;
        }
        return std::nullopt;
    }

    /// A single ship is better moved.
    std::optional<Finding> lagging() const
    {
        using Kind = problem::LagsInTurn;
        if (m_now.wingsWith<Kind>() == 0 || merged<Kind>({}).ships.size() < 2)
            return std::nullopt;
        for (const Spacing spacing : closerSpacings(m_covers, m_design.spacing)) {
            if (surveyAt(spacing).wingsWith<Kind>() == 0)
                return merged<Kind>(spacing);
        }
        return std::nullopt;
    }

    void addFix(Finding& finding) const
    {
        const WingIndex wing = *finding.wing;
        const Cover& cover = coverOf(wing);
        for (const ShipId& ship : finding.ships) {
            const Station* station =
                findIf(cover.stations(), [&](const Station& each) { return each.ship->id == ship; });
            if (!finding.cell && station->isSlotShip() &&
                (finding.ships.size() == 1 || finding.as<problem::EscortOnCell>()))
                finding.cell = station->slot->cell;
        }
        const std::optional<fix::MoveSlots> moves = rearrangement(m_design, wing, cover, finding);
        if (!moves)
            return;
        // Class slots take their ships in the order of their cells, so a move may change who is where.
        Design moved = m_design;
        applyFix(moved, *moves);
        const auto isLeft = [&](const Finding& left) { return left.key() == finding.key(); };
        if (std::ranges::none_of(wingFindings(Cover(moved, wing, m_checked.rules)), isLeft))
            finding.fix = *moves;
    }

    /// The rest is advice, and worth nothing to a player whose fleet cannot follow it.
    bool mattersWithoutFix(const Finding& finding) const
    {
        if (!finding.as<problem::SoftShipInFront>())
            return finding.as<problem::StationsTooClose>() || finding.as<problem::EscortOnCell>();
        int screen = 0;
        for (const Station& station : coverOf(*finding.wing).stations())
            screen += staysBack(combatRoleOf(*station.ship)) ? -1 : 1;
        return screen > 2;
    }

    const Checked& m_checked;
    const Design& m_design;
    std::vector<WingIndex> m_wings;
    std::vector<Cover> m_covers; ///< One for each of those.
    Survey m_now;
};

} // namespace

void checkLayouts(const Checked& checked, std::vector<Finding>& findings)
{
    LayoutChecker(checked).check(findings);
}

} // namespace echelon
