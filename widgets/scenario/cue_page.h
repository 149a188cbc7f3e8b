#pragma once

#include "widgets/forms/bound_form.h"
#include "widgets/scenario/scenario_editor.h"

class QListWidget;

namespace echelon {

/// The scenario's cues in order of time, and the fields of the chosen one.
class CuePage : public QWidget {
    Q_OBJECT

public:
    CuePage(ScenarioEditor& editor, const QList<QAction*>& adders);

    void display(const Scenario& scenario);
    void chooseCue(int index);

private:
    void addFields();
    void editCue(const QString& field, const BoundForm<Cue>::Change& change);
    void showCue();

    ScenarioEditor& m_editor;
    QListWidget* m_list;
    BoundForm<Cue>* m_form;
    QAction* m_remove;
    int m_choices = 0; ///< Counts changes of cue, so that edits to different ones are not merged.
};

} // namespace echelon
