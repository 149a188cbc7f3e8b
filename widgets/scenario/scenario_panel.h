#pragma once

#include "widgets/enemies/enemy_dialog.h"
#include "widgets/forms/bound_form.h"
#include "widgets/scenario/scenario_editor.h"

#include <QWidget>

class QComboBox;
class QScrollArea;
class QStackedWidget;
class QToolButton;

namespace echelon {

class CuePage;
class Playback;
class PreviewView;
class ScenarioActions;
struct Workspace;

/// The design's scenarios, the tools that lay one out, and the fields of its chosen part.
class ScenarioPanel : public QWidget {
    Q_OBJECT

public:
    ScenarioPanel(Workspace& workspace, Playback& playback, PreviewView& view,
                  const AskForEnemy& askForEnemy);

private:
    QWidget* createBody();
    QWidget* createWelcome();
    void createForm();
    void refresh();
    void listParts(const Scenario& scenario);
    /// `ship` is the name of the part's own ship, if it is one of the fleet.
    static QString nameOf(const ScenarioPart& part, const Scenario& scenario, const QString& ship);

    ScenarioEditor* m_editor;
    ScenarioActions* m_actions;
    QComboBox* m_scenarios;
    QComboBox* m_parts;
    QToolButton* m_mend;
    QStackedWidget* m_pages;
    QScrollArea* m_scroller;
    CuePage* m_cues;
    PartKind m_shownKind{};
    BoundForm<Scenario>* m_form = nullptr;
};

} // namespace echelon
