#pragma once

#include "widgets/preview/preview_tool.h"
#include "widgets/scenario/scenario_editor.h"

namespace echelon {

class PreviewView;

/// What a click on empty space adds. In any but Off, things can also be chosen, dragged and removed.
enum class Placing : std::uint8_t { Off, Arrange, Group, Base, Route, GroupRoute };

/// Lays a scenario out in the preview, which shows the start for as long as it is in use.
class PlacingTool : public QObject, public PreviewTool {
    Q_OBJECT

public:
    PlacingTool(ScenarioEditor& editor, PreviewView& view);

    Placing placing() const { return m_placing; }
    void setPlacing(Placing placing);

    void click(const Frame& frame, QPointF position, Qt::MouseButton button) override;
    bool grab(const Frame& frame, QPointF position) override;
    void drag(const Frame& frame, QPointF position) override;
    void drop() override;
    void paint(QPainter& painter, const Frame& frame) const override;

Q_SIGNALS:
    void placingChanged();

private:
    /// Something that can be dragged. A waypoint's part is its group, or the settings for the flagship's.
    struct Handle {
        ScenarioPart part;
        Vec2 position;
        double radius = 0; ///< su
        std::optional<int> waypoint;
    };

    static std::vector<Handle> handlesOf(const Scenario& scenario);
    std::optional<Handle> handleAt(const Frame& frame, QPointF position) const;
    void place(Vec2 point);
    void remove(const Handle& handle);
    void move(Scenario& scenario) const;
    QString hint() const;

    ScenarioEditor& m_editor;
    PreviewView& m_view;
    Placing m_placing = Placing::Off;
    /// The design changes only on the drop, so that a drag is one undo step and nothing is flown again.
    std::optional<Handle> m_held;
    Vec2 m_grabbedAt;
    Vec2 m_shift;
};

} // namespace echelon
