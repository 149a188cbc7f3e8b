#include "widgets/preview/preview_panel.h"

#include "core/base/find.h"
#include "core/text/explanations.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_actions.h"
#include "widgets/preview/preview_view.h"
#include "widgets/preview/timeline.h"
#include "widgets/style/controls.h"
#include "widgets/style/icons.h"
#include "widgets/style/plain_text.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace echelon {

PreviewPanel::PreviewPanel(Workspace& workspace, Playback& playback, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_playback(playback)
    , m_view(new PreviewView(workspace, playback, this))
    , m_manoeuvre(new QComboBox)
    , m_speed(new QComboBox)
    , m_timeline(new Timeline(playback))
    , m_clock(plainLabel({}))
    , m_activity(plainLabel({}))
{
    const auto* actions = new PreviewActions(workspace, playback, *m_view, *this);
    QAction* detach =
        workspace.actions.section(Menu::Preview)
            .add({.id = "preview.detach", .text = tr("&Detach or Dock"), .icon = icon("detach")},
                 [this] { Q_EMIT detachToggled(); });
    setFocusProxy(m_view);
    createChoices();

    // Both change every frame, and must not make the layout do the same.
    m_clock->setFixedSize(fontMetrics().horizontalAdvance(QStringLiteral("00:00 / 00:00")),
                          m_speed->sizeHint().height());
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_activity->setAccessibleName(tr("What the chosen ship is doing"));
    m_activity->setWordWrap(true);
    m_activity->setAlignment(Qt::AlignTop);
    m_activity->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_activity->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);

    QToolButton* layers = menuButton(icon("layers"), tr("Layers"), [actions](QMenu& menu) {
        menu.addActions(actions->layersMenu()->actions());
    });
    // Shown only while the preview does not fly as the game will, and a click puts that right.
    QToolButton* rules = toolButton(actions->documentedRules(), Qt::ToolButtonTextOnly);
    rules->hide();
    connect(actions->documentedRules(), &QAction::toggled, rules, &QWidget::setVisible);
    QHBoxLayout* top = rowOf({m_manoeuvre, rules, layers});
    top->setStretchFactor(m_manoeuvre, 1);
    for (QAction* action : actions->cameraModes() + QList{detach})
        top->addWidget(toolButton(action));

    QHBoxLayout* bottom = rowOf({});
    for (QAction* action : actions->transport())
        bottom->addWidget(toolButton(action));
    bottom->addWidget(m_speed);
    bottom->addWidget(m_timeline);
    bottom->addWidget(m_clock);

    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    layout->addLayout(bottom);
    layout->addWidget(m_activity);

    connect(&playback, &Playback::settingsChanged, this, &PreviewPanel::showSettings);
    connect(&playback, &Playback::advanced, this, &PreviewPanel::showMoment);
    m_noticeDelay.setSingleShot(true);
    m_noticeDelay.setInterval(std::chrono::milliseconds(200));
    connect(&playback, &Playback::fellBehind, this, [this] {
        if (!m_noticeDelay.isActive())
            m_noticeDelay.start();
    });
    connect(&m_noticeDelay, &QTimer::timeout, this,
            [this] { m_activity->setText(tr("Catching up: the run is being flown to this moment…")); });
    connect(&workspace.document, &Document::changed, this, &PreviewPanel::listChoices);
    connect(&workspace.selection, &Selection::chosenChanged, this, &PreviewPanel::showMoment);
    // The hint names keys that the player may change.
    for (const char* id : {"preview.wing.1", "preview.wing.9", "preview.toggle", "preview.target"})
        connect(workspace.actions.find(id), &QAction::changed, this, &PreviewPanel::writeHint);
    showSettings();
    writeHint();
}

void PreviewPanel::createChoices()
{
    m_manoeuvre->setAccessibleName(tr("Manoeuvre"));
    m_manoeuvre->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_manoeuvre->setMaxVisibleItems(20);
    m_manoeuvre->setMinimumContentsLength(12);
    connect(m_manoeuvre, &QComboBox::activated, this, [this](int index) {
        m_playback.setChoice(m_choices[index]);
        m_playback.setPlaying(true);
        setFocus();
    });

    m_speed->setAccessibleName(tr("Speed"));
    for (int doublings = 0; std::ldexp(PlayClock::slowest, doublings) <= PlayClock::fastest; ++doublings) {
        const double speed = std::ldexp(PlayClock::slowest, doublings);
        m_speed->addItem(tr("%L1×").arg(speed), speed);
    }
    connect(m_speed, &QComboBox::activated, this,
            [this] { m_playback.setSpeed(m_speed->currentData().toDouble()); });
}

void PreviewPanel::addBelowTimeline(QWidget* widget)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_activity), widget);
}

void PreviewPanel::listChoices()
{
    m_choices.clear();
    m_choices.reserve(allOf<Manoeuvre>().size() + m_workspace.design().scenarios.size() + 1);
    std::ranges::transform(allOf<Manoeuvre>(), std::back_inserter(m_choices), choiceOf);
    for (int own = 0; own < std::ssize(m_workspace.design().scenarios); ++own)
        m_choices.push_back(ownScenarioChoice(m_workspace.design(), own));
    // One that another panel started is listed for as long as it plays.
    if (!findBy(m_choices, &ScenarioChoice::id, m_playback.choice().id))
        m_choices.push_back(m_playback.choice());
    m_manoeuvre->clear();
    for (const ScenarioChoice& choice : m_choices)
        m_manoeuvre->addItem(choice.name, choice.id);
    m_manoeuvre->setCurrentIndex(m_manoeuvre->findData(m_playback.choice().id));
}

void PreviewPanel::showSettings()
{
    listChoices();
    m_speed->setCurrentIndex(m_speed->findData(m_playback.speed()));
}

void PreviewPanel::showMoment()
{
    const Simulation& now = m_playback.now();
    m_clock->setText(tr("%1 / %2").arg(Names::clock(secondsAt(now.step())),
                                       Names::clock(m_playback.recording().scenario().seconds)));
    if (m_playback.isCatchingUp())
        return;
    m_noticeDelay.stop();
    const ShipSpec* ship = m_workspace.selection.ship();
    m_activity->setForegroundRole(ship ? QPalette::WindowText : QPalette::PlaceholderText);
    m_activity->setText(ship ? Explanations::activity(m_workspace.design(), now, *ship) : m_hint);
}

void PreviewPanel::writeHint()
{
    const Actions& actions = m_workspace.actions;
    m_hint = tr("Keys %1–%2 switch wing, %3 turns the formation off and %4 picks a target. Click a ship to "
                "learn what it is doing. Click an empty place, or use WASD, to fly the flagship.")
                 .arg(actions.keyName("preview.wing.1"), actions.keyName("preview.wing.9"),
                      actions.keyName("preview.toggle"), actions.keyName("preview.target"));
    showMoment();
}

} // namespace echelon
