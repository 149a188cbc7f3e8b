#include "widgets/cover/cover_panel.h"

#include "widgets/cover/cover_view.h"
#include "widgets/cover/spacing_curve.h"
#include "widgets/cover/wing_figures.h"
#include "widgets/document/workspace.h"
#include "widgets/style/controls.h"

#include <QActionGroup>
#include <QToolButton>

namespace echelon {

CoverPanel::CoverPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
{
    const auto* live = new LiveCover(workspace, this);
    auto* view = new CoverView(workspace, *live);

    const EnumTable<MapKind, ActionSpec> specs{
        {.id = "cover.fire",
         .text = tr("&Fire"),
         .tip =
             tr("The fire that can reach each place, where ships turn to aim and friends block their lines")},
        {.id = "cover.arcs",
         .text = tr("&Arcs"),
         .tip = tr("Where the guns point while every ship faces ahead")},
        {.id = "cover.pointDefence",
         .text = tr("&Point Defence"),
         .tip = tr("Where point defence can shoot down missiles and fighters")}};
    MenuSection menu = workspace.actions.lastSection(Menu::View).submenu(tr("Co&ver Map"));
    auto* maps = new QActionGroup(this);
    QHBoxLayout* row = rowOf({});
    for (const MapKind kind : allOf<MapKind>()) {
        QAction* action = menu.addToggle(specs[kind], [&workspace, view, kind](bool) {
            view->setMapKind(kind);
            workspace.showPanel("cover");
        });
        maps->addAction(action)->setChecked(kind == MapKind::Fire);
        row->addWidget(toolButton(action, Qt::ToolButtonTextOnly));
    }
    row->addWidget(new SpacingCurve(workspace, *live), 1);

    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(row);
    layout->addWidget(view, 1);
    layout->addWidget(new WingFigures(workspace, *live));
}

} // namespace echelon
