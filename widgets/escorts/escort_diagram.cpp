#include "widgets/escorts/escort_diagram.h"

#include "core/text/explanations.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/escorts/escort_picture.h"
#include "widgets/style/controls.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace echelon {

EscortDiagram::EscortDiagram(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
{
    setAccessibleName(tr("Escort stations, to scale"));
    connect(&workspace.selection, &Selection::chosenChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::rulesChanged, this, qOverload<>(&QWidget::update));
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
        EscortPicture(m_workspace.design(), *shown, m_workspace.rules(), rect())
            .paint(painter, m_workspace.art, m_workspace.selection.chosen().shipId);
    else
        paintHint(painter, rect(),
                  tr("Escorts stay with one ship instead of flying in a wing. Press Group and pick the ship "
                     "to protect."),
                  theme::faint);
}

const ShipSpec* EscortDiagram::shipAt(QPointF position) const
{
    const EscortGroup* shown = group();
    return shown ? EscortPicture(m_workspace.design(), *shown, m_workspace.rules(), rect()).shipAt(position)
                 : nullptr;
}

bool EscortDiagram::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    if (const ShipSpec* ship = shipAt(help->pos())) {
        lines << Names::ship(m_workspace.design(), *ship);
        if (const EscortSlot* slot = group()->slotOf(ship->id))
            lines << Explanations::of(*slot);
    }
    QToolTip::showText(help->globalPos(), asToolTip(lines.join(u'\n')), this);
    return true;
}

void EscortDiagram::mousePressEvent(QMouseEvent* event)
{
    if (const ShipSpec* ship = shipAt(event->position()))
        m_workspace.selection.chooseShip(ship->id);
}

} // namespace echelon
