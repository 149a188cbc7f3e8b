#include "widgets/commands/keymap.h"

#include "core/text/mnemonics.h"
#include "widgets/document/actions.h"

#include <QMenu>
#include <QSettings>

namespace echelon {
namespace {

constexpr QLatin1String shortcutsGroup("shortcuts");

bool scopesOverlap(const QWidget* first, const QWidget* second)
{
    return !first || !second || first->isAncestorOf(second) || second->isAncestorOf(first);
}

QString shortcutSetting(const MenuCommand& command)
{
    return shortcutsGroup + u'/' + command.action->objectName();
}

Keymap::Keys navigationKeys()
{
    Keymap::Keys keys{Qt::Key_Tab, Qt::SHIFT | Qt::Key_Backtab, Qt::Key_Escape, Qt::Key_Menu};
    for (const Qt::Key arrow : {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right})
        keys << arrow << (Qt::SHIFT | arrow);
    return keys;
}

} // namespace

Keymap::Keymap(const Actions& actions, QList<Reservation> reservations, QObject* parent)
    : QObject(parent)
    , m_actions(actions)
    , m_reservations(std::move(reservations))
{
    m_reservations << Reservation{navigationKeys(), tr("Moving about by keyboard")};
    for (const QMenu* menu : actions.menus()) {
        m_reservations << Reservation{{QKeySequence::mnemonic(menu->title())},
                                      tr("The %1 menu").arg(withoutMnemonic(menu->title()))};
    }
}

void Keymap::load()
{
    m_commands = commandsIn(m_actions.menus());
    m_commands.removeIf([](const MenuCommand& command) { return command.action->objectName().isEmpty(); });
    for (const MenuCommand& command : std::as_const(m_commands))
        m_defaults.insert(command.action, command.action->shortcuts());

    QSettings settings;
    settings.beginGroup(shortcutsGroup);
    for (const MenuCommand& command : std::as_const(m_commands)) {
        const QVariant saved = settings.value(command.action->objectName());
        if (const auto keys = saved.isValid() ? usableKeys(command, saved.toString()) : std::nullopt)
            give(command, *keys);
    }
}

Keymap::Keys Keymap::defaultKeys(const MenuCommand& command) const
{
    return m_defaults.value(command.action);
}

bool Keymap::isChanged(const MenuCommand& command) const
{
    return command.action->shortcuts() != defaultKeys(command);
}

std::optional<QString> Keymap::reservedFor(const MenuCommand& command, const QKeySequence& key) const
{
    for (const Reservation& reservation : m_reservations) {
        if (reservation.keys.contains(key) && scopesOverlap(reservation.scope, command.scope()))
            return reservation.purpose;
    }
    return std::nullopt;
}

QList<MenuCommand> Keymap::rivals(const MenuCommand& command, const QKeySequence& key) const
{
    QList<MenuCommand> found;
    for (const MenuCommand& other : m_commands) {
        if (other.action != command.action && other.action->shortcuts().contains(key) &&
            scopesOverlap(other.scope(), command.scope()))
            found << other;
    }
    return found;
}

void Keymap::assign(const MenuCommand& command, const Keys& keys)
{
    for (const MenuCommand& touched : give(command, keys)) {
        if (isChanged(touched))
            QSettings().setValue(shortcutSetting(touched),
                                 QKeySequence::listToString(touched.action->shortcuts()));
        else
            QSettings().remove(shortcutSetting(touched));
    }
    Q_EMIT changed();
}

void Keymap::resetAll()
{
    for (const MenuCommand& command : std::as_const(m_commands))
        command.action->setShortcuts(defaultKeys(command));
    QSettings().remove(shortcutsGroup);
    Q_EMIT changed();
}

QList<MenuCommand> Keymap::give(const MenuCommand& command, const Keys& keys) const
{
    QList<MenuCommand> touched{command};
    for (const QKeySequence& key : keys) {
        for (const MenuCommand& rival : rivals(command, key)) {
            Keys kept = rival.action->shortcuts();
            kept.removeAll(key);
            rival.action->setShortcuts(kept);
            touched << rival;
        }
    }
    command.action->setShortcuts(keys);
    return touched;
}

// The settings may have been edited, or written in a language whose menus have other mnemonics.
std::optional<Keymap::Keys> Keymap::usableKeys(const MenuCommand& command, const QString& saved) const
{
    if (saved.isEmpty())
        return Keys();
    Keys keys = QKeySequence::listFromString(saved);
    keys.removeIf([&](const QKeySequence& key) {
        return key.count() != 1 || key[0].key() == Qt::Key_unknown || reservedFor(command, key);
    });
    return keys.isEmpty() ? std::nullopt : std::optional(keys);
}

} // namespace echelon
