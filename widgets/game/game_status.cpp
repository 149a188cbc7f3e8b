#include "widgets/game/game_status.h"

#include "widgets/game/bridge_watch.h"
#include "widgets/game/game_link.h"
#include "widgets/style/controls.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/scheme.h"
#include "widgets/style/theme.h"

#include <QEvent>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace echelon {
namespace {

struct AnswerLook {
    QString text;
    QString tip;
    QColor colour = theme::faint;
};

AnswerLook lookOfAnswer(const BridgeWatch& bridge)
{
    const BridgeStatus& status = bridge.status();
    if (!bridge.fault().isEmpty())
        return {GameStatus::tr("The game's answer is unreadable"), bridge.fault(), theme::danger};
    if (bridge.hasUnseenWings()) {
        return {GameStatus::tr("Wings were edited in the game"),
                GameStatus::tr("Game → Pull Fleet and Wings from Game brings the changes here."),
                theme::command};
    }
    if (bridge.isEditedSinceSend())
        return {GameStatus::tr("Edited since you sent it"),
                GameStatus::tr("Send to Game gives the game these changes.")};
    switch (bridge.delivery()) {
    case Delivery::NothingSent:
        break;
    case Delivery::Waiting:
        return {GameStatus::tr("Sent, waiting for the game"),
                GameStatus::tr("Enable Echelon Bridge in the launcher, and load this design's campaign."),
                theme::command};
    case Delivery::Applied:
        return {GameStatus::tr("The game took this design"),
                GameStatus::tr("It last answered on %1.")
                    .arg(QLocale().toString(status.reported, QLocale::ShortFormat)),
                theme::colourOf(Tightness::Defend)};
    case Delivery::Refused:
        return {GameStatus::tr("The game refused: %1").arg(status.refusal), status.refusal, theme::danger};
    case Delivery::Reloaded:
        return {GameStatus::tr("The loaded save lacks this design"),
                GameStatus::tr("It was saved before your last send. Send again to give it these wings."),
                theme::command};
    }
    return {};
}

/// A button that is there only while its action can be done.
QToolButton* passingButton(QAction* action, Qt::ToolButtonStyle style, QWidget* parent)
{
    QToolButton* button = toolButton(action, style);
    button->setParent(parent);
    button->setVisible(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    return button;
}

} // namespace

GameStatus::GameStatus(const GameLink& link, const BridgeWatch& bridge, const Buttons& buttons)
    : m_bridge(bridge)
    , m_answer(plainLabel({}))
    , m_send(toolButton(buttons.send, Qt::ToolButtonTextBesideIcon))
{
    m_answer->setAccessibleName(tr("The game's answer"));
    m_answer->setContentsMargins(6, 0, 6, 0);
    connect(&bridge, &BridgeWatch::standingChanged, this, &GameStatus::refresh);

    auto* progress = new QProgressBar(this);
    progress->setAccessibleName(tr("Reading the game's files"));
    progress->setFixedWidth(theme::widthOfLetters(36));
    progress->hide();
    connect(&link.job(), &Job::progressed, progress, &QProgressBar::setValue);
    connect(&link.job(), &Job::stateChanged, progress,
            [progress, &link] { progress->setVisible(link.job().isRunning()); });
    connect(&link, &GameLink::workBegan, progress, [progress](const QString& title) {
        progress->setFormat(title);
        progress->setValue(0);
    });

    QToolButton* importSave = toolButton(buttons.importSave, Qt::ToolButtonTextBesideIcon);
    importSave->setAutoRaise(false);
    m_send->setAutoRaise(false);

    setLayout(rowOf({progress, passingButton(buttons.cancel, Qt::ToolButtonIconOnly, this),
                     passingButton(buttons.warnings, Qt::ToolButtonTextBesideIcon, this), m_answer,
                     importSave, m_send}));
    layout()->setContentsMargins({});
    refresh();
}

void GameStatus::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

void GameStatus::refresh()
{
    const AnswerLook look = lookOfAnswer(m_bridge);
    m_answer->setText(
        fontMetrics().elidedText(look.text.simplified(), Qt::ElideRight, theme::widthOfLetters(70)));
    m_answer->setToolTip(asToolTip(look.tip));
    QPalette colours = m_answer->palette();
    colours.setColor(QPalette::WindowText, theme::onPanel(look.colour));
    m_answer->setPalette(colours);

    QPalette highlighted;
    highlighted.setBrush(QPalette::Button, palette().highlight().color().darker(115));
    highlighted.setBrush(QPalette::ButtonText, palette().highlightedText());
    m_send->setPalette(highlighted);
}

} // namespace echelon
