#pragma once

#include "core/model/design.h"

#include <QObject>

#include <functional>

namespace echelon {

class Playback;
struct Workspace;

enum class PartKind : std::uint8_t { Settings, Timeline, Group, Hostile, Base, Friend };

/// The part of a scenario that is being worked on.
struct ScenarioPart {
    PartKind kind = PartKind::Settings;
    int index = 0;  ///< Of the group, the base or, for a hostile, its group.
    int member = 0; ///< Of a hostile in its group.
    ShipId ship;    ///< Of a friend, who may be missing from the fleet.

    bool operator==(const ScenarioPart&) const = default;

    // Each gives null if the part is of another kind, or is not in the scenario.
    template <class AnyScenario>
    auto* groupIn(AnyScenario& scenario) const
    {
        const bool isInGroup = kind == PartKind::Group || kind == PartKind::Hostile;
        return isInGroup && index < std::ssize(scenario.groups) ? &scenario.groups[index] : nullptr;
    }

    template <class AnyScenario>
    auto* hostileIn(AnyScenario& scenario) const
    {
        auto* group = kind == PartKind::Hostile ? groupIn(scenario) : nullptr;
        return group && member < std::ssize(group->ships) ? &group->ships[member] : nullptr;
    }

    template <class AnyScenario>
    auto* baseIn(AnyScenario& scenario) const
    {
        return kind == PartKind::Base && index < std::ssize(scenario.bases) ? &scenario.bases[index]
                                                                            : nullptr;
    }
};

/// What the Scenario panel, its actions and the preview's tool share. The scenario that is edited is
/// always the one that the preview flies.
class ScenarioEditor : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Scenario&)>;

    ScenarioEditor(Workspace& workspace, Playback& playback, QObject* parent);

    Workspace& workspace() const { return m_workspace; }
    Playback& playback() const { return m_playback; }
    const Design& design() const;

    /// None while the preview flies something that is not the design's own.
    std::optional<int> index() const;
    const Scenario* scenario() const;
    void open(int index);
    /// Adds it to the design, and opens it.
    void add(const QString& description, const Scenario& scenario);
    void edit(const QString& description, const Change& change, const QString& field = {});

    /// All that can be chosen, in the order of a list.
    std::vector<ScenarioPart> parts() const;
    const ScenarioPart& part() const { return m_part; }
    void choose(const ScenarioPart& part);
    /// A group, a hostile, a base, or a friend's plan.
    void remove(const ScenarioPart& part);

    /// Echelon's own, and then the fleet's.
    std::vector<const ShipSpec*> hulls() const;

Q_SIGNALS:
    /// The scenario, which one is open, or the chosen part.
    void changed();

private:
    void refresh();

    Workspace& m_workspace;
    Playback& m_playback;
    std::optional<int> m_opened;
    ScenarioPart m_part;
};

} // namespace echelon
