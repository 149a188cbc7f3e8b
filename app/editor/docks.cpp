#include "app/editor/docks.h"

#include <QDataStream>
#include <QDockWidget>
#include <QIODevice>
#include <QMainWindow>
#include <QMenu>

namespace echelon {
namespace {

/// Its tab already says what it is. In a window of its own it needs the title back, to be moved by.
void hideTitleWhileDocked(QDockWidget& dock)
{
    auto* blank = new QWidget(&dock);
    dock.setTitleBarWidget(blank);
    QObject::connect(&dock, &QDockWidget::topLevelChanged, blank, [&dock, blank](bool isFloating) {
        dock.setTitleBarWidget(isFloating ? nullptr : blank);
    });
}

} // namespace

Docks::Docks(QMainWindow& window, Workspace& workspace)
    : m_window(window)
    , m_workspace(workspace)
    , m_menu(workspace.actions.section(Menu::View).submenu(tr("P&anels")))
{
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
}

QDockWidget* Docks::add(const char* name, const QString& title, QWidget* panel, Place place)
{
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(QLatin1String(name));
    dock->setWidget(panel);
    QObject::connect(&m_workspace, &Workspace::panelWanted, dock, [dock](const QString& wanted) {
        if (wanted == dock->objectName()) {
            dock->show();
            dock->raise();
        }
    });
    // Keys are remembered by an action's name, and Qt leaves this one without.
    dock->toggleViewAction()->setObjectName(QStringLiteral("view.panel.") + dock->objectName());
    m_menu.menu().addAction(dock->toggleViewAction());
    m_window.addDockWidget(place < Place::Preview ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, dock);

    QDockWidget* first = m_firstAt.try_emplace(place, dock).first->second;
    if (first != dock) {
        m_tabs.emplace_back(dock, place);
        m_window.tabifyDockWidget(first, dock);
        first->raise();
        for (QDockWidget* tab : {first, dock}) {
            if (!tab->titleBarWidget())
                hideTitleWhileDocked(*tab);
        }
    }
    return dock;
}

void Docks::arrange()
{
    shareOut();
    m_arranged = m_window.saveState();
}

void Docks::reset()
{
    m_window.restoreState(m_arranged);
    // The window may have another size by now.
    shareOut();
}

void Docks::restore(const QByteArray& state)
{
    if (!m_window.restoreState(state))
        return;
    // Qt would squeeze such a panel in below the others, and does not say which they are.
    for (const auto& [dock, place] : m_tabs) {
        QByteArray name;
        QDataStream stream(&name, QIODevice::WriteOnly);
        stream << dock->objectName();
        QDockWidget* first = m_firstAt.at(place);
        if (!state.contains(name) && !first->isFloating()) {
            m_window.tabifyDockWidget(first, dock);
            first->raise();
        }
    }
}

void Docks::shareOut()
{
    constexpr int fleetWidth = 310;

    QDockWidget* fleet = m_firstAt.at(Place::Fleet);
    QDockWidget* preview = m_firstAt.at(Place::Preview);
    const QSize size = m_window.size();
    const int reportHeight = size.height() * 28 / 100;
    m_window.resizeDocks({fleet, preview}, {fleetWidth, (size.width() - fleetWidth) * 50 / 100},
                         Qt::Horizontal);
    m_window.resizeDocks({fleet, m_firstAt.at(Place::BelowFleet)}, {size.height() * 2 / 3, size.height() / 3},
                         Qt::Vertical);
    m_window.resizeDocks({preview, m_firstAt.at(Place::BelowPreview)},
                         {size.height() - reportHeight, reportHeight}, Qt::Vertical);
}

} // namespace echelon
