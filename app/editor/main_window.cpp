#include "app/editor/main_window.h"

#include "app/editor/docks.h"
#include "app/editor/edit_actions.h"
#include "app/editor/editor_parts.h"
#include "app/editor/file_actions.h"
#include "app/editor/help_actions.h"
#include "core/io/built_in.h"
#include "widgets/escorts/escort_panel.h"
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
    , m_playback(new Playback(m_workspace, &m_owner))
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
    Docks docks(*this, m_workspace.actions);
    setCentralWidget(new WingPanel(m_workspace));

    auto* fleet = new FleetPanel(m_workspace);
    auto* ship = new ShipPanel(m_workspace);
    docks.add("fleet", tr("Fleet"), fleet, Place::Fleet);
    docks.add("escorts", tr("Escorts"), new EscortPanel(m_workspace), Place::BelowFleet);
    docks.add("ship", tr("Ship"), ship, Place::BelowFleet);
    connect(fleet, &FleetPanel::figuresWanted, ship, [ship] { Docks::reveal(ship); });

    auto* preview = new PreviewPanel(m_workspace, *m_playback);
    QDockWidget* previewDock = docks.add("preview", tr("Preview"), preview, Place::Preview);
    connect(preview, &PreviewPanel::detachToggled, previewDock, [previewDock] {
        previewDock->setFloating(!previewDock->isFloating());
        previewDock->show();
    });

    const EditorParts parts{*this, m_workspace, docks, *m_files, *m_playback, *preview, m_owner};
    addGameTools(parts);
    addAnalysisTools(parts);
    addScenarioTools(parts);
    addThemeTools(parts);
    addPreferenceTools(parts);

    resize(QSize(1600, 900).boundedTo(screen()->availableSize() - QSize(10, 40)));
    docks.arrange();
    centralWidget()->setFocus();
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
