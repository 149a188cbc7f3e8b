#include "widgets/document/actions.h"

#include "core/text/mnemonics.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/player_input.h"

#include <QMenu>

#include <algorithm>
#include <utility>

namespace echelon {
namespace {

QString actionToolTip(const QString& title, const QKeySequence& key, const QString& explanation)
{
    const QString headline =
        key.isEmpty() ? title : QStringLiteral("%1 (%2)").arg(title, key.toString(QKeySequence::NativeText));
    return explanation.isEmpty() ? headline : asToolTip(headline + u'\n' + explanation);
}

/// The tooltip names the action's first key, and follows it when the player picks another.
void keepToolTip(QAction& action, const QString& title, const QString& explanation)
{
    action.setToolTip(actionToolTip(title, action.shortcut(), explanation));
    QObject::connect(&action, &QAction::changed, &action,
                     [&action, title, explanation, shown = action.shortcut()]() mutable {
                         if (std::exchange(shown, action.shortcut()) != action.shortcut())
                             action.setToolTip(actionToolTip(title, shown, explanation));
                     });
}

} // namespace

MenuSection::MenuSection(Actions& actions, QMenu& menu)
    : m_actions(&actions)
    , m_menu(&menu)
{
}

QAction* MenuSection::add(const ActionSpec& spec, const std::function<void()>& perform)
{
    QAction* action = m_actions->create(spec);
    m_menu->addAction(action);
    QObject::connect(action, &QAction::triggered, action, [perform] {
        commitTyping();
        perform();
    });
    return action;
}

QAction* MenuSection::addToggle(const ActionSpec& spec, const std::function<void(bool)>& perform)
{
    QAction* action = m_actions->create(spec);
    action->setCheckable(true);
    m_menu->addAction(action);
    QObject::connect(action, &QAction::triggered, action, [perform](bool isOn) {
        commitTyping();
        perform(isOn);
    });
    return action;
}

MenuSection MenuSection::submenu(const QString& title)
{
    return {*m_actions, *m_menu->addMenu(title)};
}

Actions::Actions(QWidget& window)
    : m_window(window)
{
    for (const QString& title : {tr("&File"), tr("&Edit"), tr("F&leet"), tr("&Wing"), tr("&Scenario"),
                                 tr("&Preview"), tr("&Game"), tr("&View"), tr("&Help")})
        m_menus << new QMenu(title, &window);
}

MenuSection Actions::section(Menu menu)
{
    lastSection(menu).menu().addSeparator();
    return lastSection(menu);
}

MenuSection Actions::lastSection(Menu menu)
{
    return {*this, *m_menus[static_cast<int>(menu)]};
}

QAction* Actions::find(const char* id) const
{
    const auto found = std::ranges::find(m_all, QLatin1String(id), &QAction::objectName);
    return found != m_all.end() ? *found : nullptr;
}

QString Actions::keyName(const char* id) const
{
    const QAction* action = find(id);
    const QKeySequence key = action ? action->shortcut() : QKeySequence();
    return key.isEmpty() ? tr("(no key)") : key.toString(QKeySequence::NativeText);
}

QAction* Actions::create(const ActionSpec& spec)
{
    auto* action = new QAction(spec.icon, spec.text, &m_window);
    action->setObjectName(QString::fromLatin1(spec.id));
    action->setShortcuts(spec.keys);
    action->setShortcutContext(spec.scope ? Qt::WidgetWithChildrenShortcut : Qt::WindowShortcut);
    (spec.scope ? spec.scope : &m_window)->addAction(action);

    const QString title = withoutMnemonic(spec.text);
    // Qt would leave the "(F)" of "文件(&F)" on buttons.
    if (title != action->iconText())
        action->setIconText(title);
    keepToolTip(*action, title, spec.tip);
    m_all << action;
    return action;
}

} // namespace echelon
