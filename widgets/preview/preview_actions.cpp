#include "widgets/preview/preview_actions.h"

#include "core/text/explanations.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/preview/layers.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"
#include "widgets/style/icons.h"

namespace echelon {

PreviewActions::PreviewActions(Workspace& workspace, Playback& playback, PreviewView& view, QWidget& panel)
    : QObject(&panel)
    , m_workspace(workspace)
    , m_playback(playback)
    , m_view(view)
{
    addTransport(panel);
    addFlightKeys();
    addCamera(panel);
    addLayers();
    addRules();
}

void PreviewActions::addTransport(QWidget& panel)
{
    constexpr int stepsPerPress = stepsPerSecond / 10;

    MenuSection section = m_workspace.actions.section(Menu::Preview);
    QAction* restart = section.add({"preview.restart",
                                    tr("&Restart"),
                                    {Qt::Key_0},
                                    icon("restart"),
                                    tr("Also forgets what you flew by hand.")},
                                   [this] { m_playback.restart(); });
    QAction* play = section.add({"preview.play", tr("&Play or Pause"), {Qt::Key_Space}, {}, {}, &panel},
                                [this] { m_playback.setPlaying(!m_playback.isPlaying()); });
    const auto step = [this](int steps) {
        return [this, steps] {
            m_playback.setPlaying(false);
            m_playback.seek(m_playback.now().step() + steps);
        };
    };
    m_transport = {restart, play,
                   section.add({"preview.step", tr("&Step Forward"), {Qt::Key_Period}, icon("step")},
                               step(stepsPerPress))};
    section.add({"preview.stepBack", tr("Step &Back"), {Qt::Key_Comma}}, step(-stepsPerPress));
    section.add({"preview.faster", tr("F&aster"), {Qt::Key_BracketRight}},
                [this] { m_playback.setSpeed(m_playback.speed() * 2); });
    section.add({"preview.slower", tr("S&lower"), {Qt::Key_BracketLeft}},
                [this] { m_playback.setSpeed(m_playback.speed() / 2); });

    const auto refresh = [this, play, playIcon = icon("play"), pauseIcon = icon("pause")] {
        play->setIcon(m_playback.isPlaying() ? pauseIcon : playIcon);
    };
    connect(&m_playback, &Playback::settingsChanged, this, refresh);
    refresh();
}

void PreviewActions::addFlightKeys()
{
    MenuSection section = m_workspace.actions.section(Menu::Preview);
    MenuSection wings = section.submenu(tr("Switch to &Wing"));
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        wings.add({"preview.wing." + QByteArray::number(wing + 1), Names::wingKey(wing), {Qt::Key_1 + wing}},
                  [this, wing] {
                      if (!m_playback.now().controller().isOn())
                          m_workspace.document.announce(
                              tr("The formation is off, so the mod ignores wing keys."));
                      m_playback.perform(SwitchWing{wing});
                  });
    }
    section.add({"preview.toggle", tr("Formation &On or Off"), {Qt::Key_Y}, icon("power")},
                [this] { m_playback.perform(ToggleFormation()); });
    section.add({"preview.target", tr("Next &Target"), {Qt::Key_R}, icon("target")},
                [this] { m_view.cycleTarget(); });
}

void PreviewActions::addCamera(QWidget& panel)
{
    constexpr double zoomStep = 1.4;

    MenuSection section = m_workspace.actions.section(Menu::Preview);
    const auto addMode = [&](const ActionSpec& spec, CameraMode mode) {
        QAction* action = section.addToggle(
            spec, [this, mode](bool isOn) { m_view.setCameraMode(isOn ? mode : CameraMode::Free); });
        const auto refresh = [this, action, mode] { action->setChecked(m_view.cameraMode() == mode); };
        connect(&m_view, &PreviewView::cameraModeChanged, this, refresh);
        refresh();
        m_cameraModes << action;
    };
    addMode({"preview.fit", tr("&Fit Both Sides"), {Qt::Key_F}, icon("fit"), {}, &panel}, CameraMode::Fit);
    addMode({"preview.follow", tr("Follow the &Chosen Ship"), {Qt::Key_C}, icon("follow"), {}, &panel},
            CameraMode::Follow);
    section.add({"preview.zoomIn", tr("Zoom &In"), {QKeySequence::ZoomIn}},
                [this] { m_view.zoom(zoomStep, m_view.rect().center()); });
    section.add({"preview.zoomOut", tr("Zoom O&ut"), {QKeySequence::ZoomOut}},
                [this] { m_view.zoom(1 / zoomStep, m_view.rect().center()); });
}

void PreviewActions::addRules()
{
    m_documentedRules =
        m_workspace.actions.section(Menu::Preview)
            .addToggle(
                {.id = "preview.documentedRules",
                 .text = tr("Fly th&e Mod as Described"),
                 .tip = tr(
                     "In a few ways the mod does not do what its description says. With this on, every panel "
                     "follows the description, and not what you will see in battle.")},
                [this](bool isOn) { m_workspace.setRules(isOn ? RuleSet::Documented : RuleSet::Released); });
    m_documentedRules->setIconText(Explanations::name(RuleSet::Documented));
    connect(&m_workspace, &Workspace::rulesChanged, this,
            [this] { m_documentedRules->setChecked(m_workspace.rules() == RuleSet::Documented); });
}

void PreviewActions::addLayers()
{
    MenuSection layers = m_workspace.actions.section(Menu::Preview).submenu(tr("La&yers"));
    m_layers = &layers.menu();
    for (const Layer& layer : Layers::all()) {
        if (!layer.name.isEmpty()) {
            layers
                .addToggle({"preview.layer." + layer.id, layer.name},
                           [this, id = layer.id](bool isOn) { m_view.setLayerVisible(id, isOn); })
                ->setChecked(layer.isOnAtFirst);
        }
    }
}

} // namespace echelon
