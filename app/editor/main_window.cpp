#include "app/editor/main_window.h"

#include "app/editor/disk_changes.h"
#include "app/editor/edit_actions.h"
#include "app/editor/editor_parts.h"
#include "app/editor/example_actions.h"
#include "app/editor/file_actions.h"
#include "app/editor/file_drop.h"
#include "app/editor/help_actions.h"
#include "app/editor/recovery_actions.h"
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
#include <QSettings>
#include <QStatusBar>
#include <QVBoxLayout>

namespace echelon {
namespace {

constexpr QStringView windowGeometryKey = u"window/geometry";
constexpr QStringView dockLayoutKey = u"window/docks";

} // namespace

MainWindow::MainWindow(const QString& recoveryFolder)
    : m_files(new FileActions(m_workspace, *this))
    , m_playback(new Playback(m_workspace, &m_owner))
{
    EditActions::addTo(m_workspace);
    createPanels();
    createNotices(recoveryFolder);
    new FileDrop(*this, *m_files);
    m_workspace.actions.section(Menu::View).add({"view.resetLayout", tr("Reset Lay&out")}, [this] {
        m_docks.reset();
    });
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
    showFileState();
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
    // The wing panel shares the centre with the notices above it.
    auto* wings = new WingPanel(m_workspace);
    setCentralWidget(new QWidget);
    auto* centre = new QVBoxLayout(centralWidget());
    centre->setContentsMargins({});
    centre->setSpacing(0);
    centre->addWidget(&m_workspace.notices());
    centre->addWidget(wings, 1);

    auto* fleet = new FleetPanel(m_workspace);
    m_docks.add("fleet", tr("Fleet"), fleet, Place::Fleet);
    m_docks.add("escorts", tr("Escorts"), new EscortPanel(m_workspace), Place::BelowFleet);

    auto* preview = new PreviewPanel(m_workspace, *m_playback);
    QDockWidget* previewDock = m_docks.add("preview", tr("Preview"), preview, Place::Preview);
    m_docks.add("ship", tr("Ship"), new ShipPanel(m_workspace), Place::Preview);
    connect(preview, &PreviewPanel::detachToggled, previewDock, [previewDock] {
        previewDock->setFloating(!previewDock->isFloating());
        previewDock->show();
    });

    const EditorParts parts{*this,    m_workspace, m_docks, *m_files, *m_playback,
                            *preview, *fleet,      *wings,  m_owner};
    GameLink& link = addGameTools(parts);
    addAnalysisTools(parts);
    addBattleTools(parts, link);
    addThemeTools(parts);
    addPreferenceTools(parts);

    resize(QSize(1600, 900).boundedTo(screen()->availableSize() - QSize(10, 40)));
    m_docks.arrange();
    wings->setFocus();
}

void MainWindow::createNotices(const QString& recoveryFolder)
{
    new ExampleActions(m_workspace.document, *m_files, *m_playback, m_workspace.addNoticeBar("notice.lesson"),
                       &m_owner);
    new DiskChanges(m_workspace.document, *m_files, m_workspace.addNoticeBar("notice.disk"), &m_owner);
    m_recovery = new RecoveryActions(m_workspace, *m_files, recoveryFolder,
                                     m_workspace.addNoticeBar("notice.recovery"), &m_owner);
}

void MainWindow::launch(const QString& path)
{
    const QSettings settings;
    restoreGeometry(settings.value(windowGeometryKey).toByteArray());
    m_docks.restore(settings.value(dockLayoutKey).toByteArray());
    show();

    if (!(path.isEmpty() ? m_files->reopenLatest() : m_files->open(path)))
        m_workspace.document.startAfresh(exampleDesign());
    m_playback->setPlaying(true);
    m_recovery->offerAbandoned();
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
    if (!event->isAccepted())
        return;
    m_recovery->discardOwn();
    QSettings settings;
    settings.setValue(windowGeometryKey, saveGeometry());
    settings.setValue(dockLayoutKey, saveState());
}

} // namespace echelon
