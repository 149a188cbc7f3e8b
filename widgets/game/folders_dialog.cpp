#include "widgets/game/folders_dialog.h"

#include "core/saves/saves.h"
#include "widgets/game/game_folders.h"
#include "widgets/game/game_link.h"
#include "widgets/style/controls.h"
#include "widgets/style/plain_text.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace echelon {

void FoldersDialog::ask(GameLink& link, QWidget* parent)
{
    FoldersDialog dialog(parent);
    if (dialog.exec() == Accepted)
        dialog.apply(link);
}

void FoldersDialog::browse(GameLink& link, QWidget* parent)
{
    const QString folder = QFileDialog::getExistingDirectory(parent, tr("Choose Starsector's Folder"));
    if (folder.isEmpty())
        return;
    FoldersDialog dialog(parent);
    dialog.m_game->setText(QDir::toNativeSeparators(folder));
    if (dialog.m_buttons->button(QDialogButtonBox::Ok)->isEnabled() || dialog.exec() == Accepted)
        dialog.apply(link);
}

void FoldersDialog::apply(GameLink& link) const
{
    folders().remember();
    link.reload();
}

FoldersDialog::FoldersDialog(QWidget* parent)
    : QDialog(parent)
    , m_form(new QFormLayout(this))
    , m_verdict(plainLabel({}))
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(tr("Game Folders"));
    const GameFolders remembered = GameFolders::remembered();
    m_game = addField(tr("Starsector"), remembered.game);
    m_game->setPlaceholderText(tr("The folder that the game is installed in"));
    m_form->addRow(plainLabel(tr("Set these only if launch options have moved them:")));
    m_core = addField(tr("Core"), remembered.moved.core);
    m_mods = addField(tr("Mods"), remembered.moved.mods);
    m_saves = addField(tr("Saves"), remembered.moved.saves);

    m_verdict->setWordWrap(true);
    m_verdict->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_form->addRow(m_verdict);
    m_form->addRow(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setMinimumWidth(620);
    check();
}

QLineEdit* FoldersDialog::addField(const QString& name, const QString& path)
{
    auto* field = new QLineEdit(QDir::toNativeSeparators(path));
    field->setAccessibleName(name);
    field->setClearButtonEnabled(true);
    connect(field, &QLineEdit::textChanged, this, &FoldersDialog::check);

    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAccessibleName(tr("Browse for %1").arg(name));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [=, this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, name, field->text());
            !folder.isEmpty())
            field->setText(QDir::toNativeSeparators(folder));
    });
    m_form->addRow(name, rowOf({field, browse}));
    return field;
}

GameFolders FoldersDialog::folders() const
{
    const auto pathIn = [](const QLineEdit* field) {
        const QString path = QDir::fromNativeSeparators(field->text().trimmed());
        return path.isEmpty() ? path : QDir(path).absolutePath();
    };
    return {pathIn(m_game), {pathIn(m_core), pathIn(m_mods), pathIn(m_saves)}};
}

void FoldersDialog::check()
{
    Warnings faults;
    std::optional<GameInstall> install;
    orWarn(faults, [&] { install = folders().install(); });
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(faults.empty());

    const GameInstall shown = install.value_or(GameInstall());
    m_core->setPlaceholderText(QDir::toNativeSeparators(shown.core));
    m_mods->setPlaceholderText(QDir::toNativeSeparators(shown.mods));
    m_saves->setPlaceholderText(QDir::toNativeSeparators(shown.saves));
    if (!faults.empty())
        m_verdict->setText(faults.front().text());
    else if (!install)
        m_verdict->setText(tr("The game is in none of the usual places. Browse to its folder."));
    else if (shown.core.isEmpty())
        m_verdict->setText(tr("No core was found, so the game's own hulls will be stand-ins."));
    else
        m_verdict->setText(tr("The game was found. Saves: %1.").arg(listSaves(shown).saves.size()));
}

} // namespace echelon
