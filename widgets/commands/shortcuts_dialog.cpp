#include "widgets/commands/shortcuts_dialog.h"

#include "widgets/commands/command_list.h"
#include "widgets/commands/key_button.h"
#include "widgets/document/actions.h"
#include "widgets/style/plain_text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

#include <algorithm>

namespace echelon {

void ShortcutsDialog::addAction(Actions& actions, Keymap& keymap, QWidget& window)
{
    actions.lastSection(Menu::View).add({"view.shortcuts", tr("&Keyboard Shortcuts…")}, [&keymap, &window] {
        ShortcutsDialog(keymap, &window).exec();
    });
}

ShortcutsDialog::ShortcutsDialog(Keymap& keymap, QWidget* parent)
    : QDialog(parent)
    , m_keymap(keymap)
    , m_list(new CommandList(keymap.commands(), CommandList::Offer::All))
    , m_note(plainLabel({}))
    , m_change(new KeyButton)
    , m_clear(new QPushButton(tr("C&lear")))
    , m_reset(new QPushButton(tr("&Reset")))
    , m_resetAll(new QPushButton(tr("Reset &All")))
{
    setWindowTitle(tr("Keyboard Shortcuts"));
    m_note->setWordWrap(true);
    auto* closing = new QDialogButtonBox(QDialogButtonBox::Close);

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {static_cast<QPushButton*>(m_change), m_clear, m_reset, m_resetAll}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->addWidget(closing, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_note);
    layout->addLayout(buttons);
    resize(760, 540);
    m_list->setFocus();

    connect(m_list, &CommandList::currentChanged, this, &ShortcutsDialog::refresh);
    connect(m_list, &CommandList::activated, m_change, [this] { m_change->setChecked(true); });
    connect(m_change, &KeyButton::captured, this, [this](const QKeySequence& key) { offer({key}); });
    connect(m_clear, &QPushButton::clicked, this, [this] { offer({}); });
    connect(m_reset, &QPushButton::clicked, this,
            [this] { offer(m_keymap.defaultKeys(*m_list->current())); });
    connect(m_resetAll, &QPushButton::clicked, this, &ShortcutsDialog::resetAll);
    connect(closing, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&keymap, &Keymap::changed, m_list, &CommandList::refreshKeys);
    connect(&keymap, &Keymap::changed, this, &ShortcutsDialog::refresh);
    refresh();
}

void ShortcutsDialog::offer(const Keymap::Keys& keys)
{
    m_list->setFocus();
    const MenuCommand command = *m_list->current();
    QStringList clashes;
    for (const QKeySequence& key : keys) {
        if (const auto purpose = m_keymap.reservedFor(command, key)) {
            m_note->setText(tr("%1 cannot be used. It is kept for: %2").arg(keysText({key}), *purpose));
            return;
        }
        for (const MenuCommand& rival : m_keymap.rivals(command, key))
            clashes << tr("%1 is the key of \"%2\" (%3).").arg(keysText({key}), rival.title(), rival.path());
    }
    const QString question = tr("Give it to \"%1\" instead?").arg(command.title());
    if (clashes.isEmpty() ||
        confirmDeed(this, clashes.join(u'\n') + QStringLiteral("\n\n") + question, tr("&Reassign")))
        m_keymap.assign(command, keys);
}

void ShortcutsDialog::resetAll()
{
    m_list->setFocus();
    if (confirmDeed(this, tr("Give every command its default keys again?"), tr("Reset &All")))
        m_keymap.resetAll();
}

void ShortcutsDialog::refresh()
{
    const MenuCommand* command = m_list->current();
    m_change->setEnabled(command != nullptr);
    m_clear->setEnabled(command && !command->action->shortcuts().isEmpty());
    m_reset->setEnabled(command && m_keymap.isChanged(*command));
    m_resetAll->setEnabled(std::ranges::any_of(
        m_keymap.commands(), [this](const MenuCommand& any) { return m_keymap.isChanged(any); }));

    QStringList notes;
    if (command) {
        const Keymap::Keys defaults = m_keymap.defaultKeys(*command);
        notes << (defaults.isEmpty() ? tr("It has no key by default.")
                                     : tr("Default: %1.").arg(keysText(defaults)));
        if (command->scope())
            notes << tr("Its keys work only while its own panel has the focus.");
    }
    m_note->setText(notes.join(u' '));
}

} // namespace echelon
