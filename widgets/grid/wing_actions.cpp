#include "widgets/grid/wing_actions.h"

#include "core/model/wing_edits.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/grid/directions.h"
#include "widgets/grid/grid_view.h"
#include "widgets/style/icons.h"

#include <QMenu>

namespace echelon {

WingActions::WingActions(Workspace& workspace, GridView& grid)
    : QObject(&grid)
    , m_workspace(workspace)
    , m_grid(grid)
{
    addTransforms();
    addChoices();
}

void WingActions::editWing(const QString& description, const std::function<void(Wing&)>& change)
{
    const WingIndex wing = m_workspace.selection.wing();
    m_workspace.document.edit(description.arg(Names::wingKey(wing)),
                              [&](Design& design) { change(design.wings[wing]); });
    m_grid.clearSelection();
}

void WingActions::addTransforms()
{
    MenuSection section = m_workspace.actions.section(Menu::Wing);
    const auto addSymmetry = [&](const ActionSpec& spec, const QString& description, Symmetry symmetry) {
        m_tools << section.add(
            spec, [=, this] { editWing(description, [&](Wing& wing) { transformWing(wing, symmetry); }); });
    };
    addSymmetry({"wing.mirror", tr("&Mirror Sides"), {Qt::CTRL | Qt::Key_M}, icon("mirror")}, tr("Mirror %1"),
                Symmetry::MirrorSides);
    addSymmetry({"wing.flip", tr("Mirror &Front to Back"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M}, icon("flip")},
                tr("Mirror %1"), Symmetry::MirrorFrontToBack);
    addSymmetry(
        {"wing.rotateLeft", tr("Rotate &Left"), {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, icon("rotate-left")},
        tr("Rotate %1"), Symmetry::RotateLeft);
    addSymmetry({"wing.rotateRight", tr("Rotate &Right"), {Qt::CTRL | Qt::Key_R}, icon("rotate-right")},
                tr("Rotate %1"), Symmetry::RotateRight);

    MenuSection shift = section.submenu(tr("S&hift Wing"));
    for (const Direction& direction : directions()) {
        shift.add({"wing.shift." + direction.id, direction.name, {Qt::ALT | Qt::SHIFT | direction.key}},
                  [this, direction] {
                      editWing(tr("Shift %1"), [&](Wing& wing) {
                          if (!shiftWing(wing, direction.rows, direction.cols))
                              m_workspace.document.announce(tr("That would move a slot off the grid."));
                      });
                  });
    }
    m_tools << section.add({.id = "wing.clear", .text = tr("&Clear Wing"), .icon = icon("trash")},
                           [this] { editWing(tr("Clear %1"), [](Wing& wing) { wing.slots.clear(); }); });
}

void WingActions::addChoices()
{
    MenuSection section = m_workspace.actions.section(Menu::Wing);
    const auto refresh = [this] {
        m_start->setChecked(m_workspace.design().activeWing == m_workspace.selection.wing());
    };
    m_start =
        section.addToggle({.id = "wing.start",
                           .text = tr("Start &Battles in This Wing"),
                           .icon = icon("start"),
                           .tip = tr("This holds for the first battle after a send. From then on, the mod "
                                     "starts each battle in the last wing that you used.")},
                          [this, refresh](bool) {
                              const WingIndex wing = m_workspace.selection.wing();
                              m_workspace.document.edit(tr("Start battles in %1").arg(Names::wingKey(wing)),
                                                        [&](Design& design) { design.activeWing = wing; });
                              refresh();
                          });
    connect(&m_workspace.document, &Document::changed, this, refresh);
    connect(&m_workspace.selection, &Selection::wingChanged, this, refresh);
    refresh();

    MenuSection wings = section.submenu(tr("&Edit Wing"));
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        wings.add({"wing.edit." + QByteArray::number(wing + 1),
                   Names::wingKey(wing),
                   {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + wing)}},
                  [this, wing] {
                      m_grid.setFocus();
                      m_workspace.selection.setWing(wing);
                  });
    }
}

} // namespace echelon
