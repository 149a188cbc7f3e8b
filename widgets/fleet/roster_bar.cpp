#include "widgets/fleet/roster_bar.h"

#include "core/model/roster.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/style/controls.h"
#include "widgets/style/number_field.h"
#include "widgets/style/scheme.h"
#include "widgets/style/theme.h"

#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace echelon {
namespace {

/// "212 / 240 DP", on a bar that is as full as the budget.
class BudgetMeter : public QLabel {
public:
    BudgetMeter()
    {
        setAccessibleName(RosterBar::tr("Deployment points"));
        setToolTip(RosterBar::tr("What the ticked ships cost to deploy, and your budget"));
        setAlignment(Qt::AlignCenter);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QFont bold = font();
        bold.setBold(true);
        setFont(bold);
    }

    void showPoints(double used, int budget)
    {
        m_share = used / std::max(1, budget);
        const QString points = RosterBar::tr("%1 / %2 DP").arg(Names::whole(used)).arg(budget);
        setText(used > budget ? RosterBar::tr("%1: over").arg(points) : points);
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().base());
        painter.drawRoundedRect(rect(), 4, 4);
        painter.setBrush(theme::faded(m_share > 1 ? theme::danger : theme::accent, 0.35));
        painter.drawRoundedRect(QRectF(0, 0, width() * std::min(1.0, m_share), height()), 4, 4);
        painter.end();
        QLabel::paintEvent(event);
    }

private:
    double m_share = 0;
};

} // namespace

RosterBar::RosterBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
{
    auto* meter = new BudgetMeter;
    auto* budget = new NumberField({1, maxBudget}, 0);
    budget->setAccessibleName(tr("Budget"));
    budget->setToolTip(tr("The deployment points that you get in a battle"));
    budget->setSingleStep(10);
    const auto refresh = [&workspace, meter, budget] {
        meter->showPoints(deployedDp(workspace.design()), workspace.design().budget);
        budget->showValue(workspace.design().budget);
    };
    connect(&workspace.document, &Document::changed, this, refresh);
    refresh();
    connect(budget, &NumberField::valueChanged, this, [&workspace](double points) {
        workspace.document.edit(
            tr("Change the budget"), [&](Design& design) { design.budget = qRound(points); },
            QStringLiteral("budget"));
    });

    QAction* pick = workspace.actions.section(Menu::Fleet)
                        .add({.id = "fleet.pick",
                              .text = tr("Pic&k Who Deploys"),
                              .tip = tr("Ticks the flagship, the warships in your wings, and then the best "
                                        "warships that fit the budget.")},
                             [&workspace] { workspace.document.edit(tr("Pick who deploys"), pickRoster); });
    pick->setIconText(tr("Pick", "who deploys"));

    QHBoxLayout* row = rowOf({meter, budget, toolButton(pick, Qt::ToolButtonTextOnly)});
    row->setStretch(0, 1);
    row->setContentsMargins({});
    setLayout(row);
}

} // namespace echelon
