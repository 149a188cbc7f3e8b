#pragma once

#include "widgets/enemies/enemy_dialog.h"

class QAction;

namespace echelon {

class MenuSection;
class PlacingTool;
class ScenarioEditor;
struct Scenario;

/// All that can be done to scenarios by menu, key or button.
class ScenarioActions : public QObject {
    Q_OBJECT

public:
    ScenarioActions(ScenarioEditor& editor, PlacingTool& tool, QWidget& panel, AskForEnemy askForEnemy);

    /// Against an enemy, new, keep this run, and the copies of built-ins.
    const QList<QAction*>& beginnings() const { return m_beginnings; }
    /// Add an enemy, rename and remove.
    const QList<QAction*>& upkeep() const { return m_upkeep; }
    const QList<QAction*>& tools() const { return m_tools; }
    const QList<QAction*>& cues() const { return m_cues; }
    /// Those that act on the chosen part.
    const QList<QAction*>& partActions() const { return m_partActions; }
    QAction* mend() const { return m_mend; }

Q_SIGNALS:
    void cueAdded(int index);

private:
    void addBeginnings();
    void addUpkeep();
    void addTools();
    void addPartActions();
    void addCues();
    void begin(const QString& description, const Scenario& scenario);
    void beginBattle();
    void addEnemy();
    void rename();
    void showPanel() const;
    MenuSection newSection() const;
    /// Enables it only while a scenario is open, and `applies` to it.
    QAction* needsScenario(QAction* action, const std::function<bool(const Scenario&)>& applies = {});

    ScenarioEditor& m_editor;
    PlacingTool& m_tool;
    QWidget& m_panel;
    AskForEnemy m_askForEnemy;
    QList<QAction*> m_beginnings;
    QList<QAction*> m_upkeep;
    QList<QAction*> m_tools;
    QList<QAction*> m_cues;
    QList<QAction*> m_partActions;
    QAction* m_mend = nullptr;
};

} // namespace echelon
