#include "widgets/escorts/escort_diagram.h"

#include "widgets/document/workspace.h"
#include "widgets/escorts/escort_picture.h"
#include "widgets/style/controls.h"
#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace echelon {

EscortDiagram::EscortDiagram(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
{
    setAccessibleName(tr("Escort stations, to scale"));
    connect(&workspace.selection, &Selection::chosenChanged, this, qOverload<>(&QWidget::update));
}

void EscortDiagram::showGroup(int index)
{
    m_group = index;
    update();
}

const EscortGroup* EscortDiagram::group() const
{
    const auto& groups = m_workspace.design().escortGroups;
    return m_group >= 0 && m_group < std::ssize(groups) ? &groups[m_group] : nullptr;
}

void EscortDiagram::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::space);
    if (const EscortGroup* shown = group())
        EscortPicture(m_workspace.design(), *shown, rect())
            .paint(painter, m_workspace.art, m_workspace.selection.chosen().shipId);
    else
        paintHint(painter, rect(),
                  tr("Escorts stay with one ship instead of flying in a wing. Press Group and pick the ship "
                     "to protect."));
}

void EscortDiagram::mousePressEvent(QMouseEvent* event)
{
    const EscortGroup* shown = group();
    if (const ShipSpec* ship =
            shown ? EscortPicture(m_workspace.design(), *shown, rect()).shipAt(event->position()) : nullptr)
        m_workspace.selection.chooseShip(ship->id);
}

} // namespace echelon
