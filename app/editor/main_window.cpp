#include "app/editor/main_window.h"

#include "app/editor/edit_actions.h"
#include "app/editor/file_actions.h"
#include "app/editor/help_actions.h"
#include "core/io/built_in.h"
#include "widgets/escorts/escort_panel.h"
#include "widgets/findings/findings_panel.h"
#include "widgets/fleet/fleet_panel.h"
#include "widgets/fleet/ship_panel.h"
#include "widgets/grid/wing_panel.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_panel.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>

namespace echelon {

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent)
    , m_files(new FileActions(m_workspace, *this))
    , m_playback(new Playback(m_workspace, this))
{
    EditActions::addTo(m_workspace);
    createPanels();
    HelpActions::addTo(m_workspace, *this);
    m_workspace.actions.section(Menu::File).add({"file.quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, [this] {
        close();
    });
    for (QMenu* menu : m_workspace.actions.menus())
        menuBar()->addMenu(menu);

    connect(&m_workspace.document, &Document::fileStateChanged, this, &MainWindow::showFileState);
    connect(&m_workspace.document, &Document::announced, statusBar(), [this](const QString& text) {
        constexpr int milliseconds = 10'000;
        statusBar()->showMessage(text, milliseconds);
    });
    m_workspace.document.startAfresh(exampleDesign());
    m_playback->setPlaying(true);
}

MainWindow::~MainWindow()
{
    // The panels use the workspace, and as children they would outlive it.
    hide();
    delete takeCentralWidget();
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::createPanels()
{
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCentralWidget(new WingPanel(m_workspace));

    auto* fleetPanel = new FleetPanel(m_workspace);
    QDockWidget* fleet = addDock("fleet", tr("Fleet"), fleetPanel, Qt::LeftDockWidgetArea);
    QDockWidget* escorts =
        addDock("escorts", tr("Escorts"), new EscortPanel(m_workspace), Qt::LeftDockWidgetArea);
    QDockWidget* ship = addDock("ship", tr("Ship"), new ShipPanel(m_workspace), Qt::LeftDockWidgetArea);
    stack({escorts, ship});
    connect(fleetPanel, &FleetPanel::figuresWanted, ship, [ship] {
        ship->show();
        ship->raise();
    });

    auto* previewPanel = new PreviewPanel(m_workspace, *m_playback);
    QDockWidget* preview = addDock("preview", tr("Preview"), previewPanel, Qt::RightDockWidgetArea);
    connect(previewPanel, &PreviewPanel::detachToggled, preview, [preview] {
        preview->setFloating(!preview->isFloating());
        preview->show();
    });
    QDockWidget* findings =
        addDock("findings", tr("Findings"), new FindingsPanel(m_workspace), Qt::RightDockWidgetArea);

    resize(QSize(1600, 900).boundedTo(screen()->availableSize() - QSize(0, 40)));
    resizeDocks({fleet, preview}, {290, (width() - 290) * 53 / 100}, Qt::Horizontal);
    resizeDocks({fleet, escorts}, {height() / 2, height() / 2}, Qt::Vertical);
    resizeDocks({preview, findings}, {height() - 160, 90}, Qt::Vertical);
    centralWidget()->setFocus();
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* panel,
                                 Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(QLatin1String(name));
    dock->setWidget(panel);
    addDockWidget(area, dock);
    m_viewMenu.menu().addAction(dock->toggleViewAction());
    return dock;
}

void MainWindow::stack(const QList<QDockWidget*>& docks)
{
    for (QDockWidget* dock : docks) {
        dock->setTitleBarWidget(new QWidget); // Its tab already says what it is.
        if (dock != docks.first())
            tabifyDockWidget(docks.first(), dock);
    }
    docks.first()->raise();
}

bool MainWindow::open(const QString& path)
{
    return m_files->open(path);
}

void MainWindow::showFileState()
{
    const QString& path = m_workspace.document.path();
    const QString mark = QStringLiteral("[*]");
    setWindowTitle((path.isEmpty() ? tr("Untitled") : QFileInfo(path).fileName().replace(mark, mark + mark)) +
                   mark);
    setWindowModified(m_workspace.document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->mayDiscard());
}

} // namespace echelon
