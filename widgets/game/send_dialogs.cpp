#include "widgets/game/send_dialogs.h"

#include "core/bridge/bridge.h"
#include "core/saves/mod_config.h"
#include "widgets/game/differences_view.h"
#include "widgets/style/plain_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace echelon {
namespace {

Design withFormations(Design design, const Formations& formations)
{
    takeFormations(design, formations);
    return design;
}

/// Puts the explanation above `parts`, and returns the buttons below them, of which Cancel is there already.
QDialogButtonBox* layOutQuestion(QDialog& dialog, const QString& explanation,
                                 std::initializer_list<QWidget*> parts)
{
    QLabel* label = plainLabel(explanation);
    label->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(label);
    for (QWidget* part : parts)
        layout->addWidget(part);
    layout->addWidget(buttons);
    dialog.resize(720, 480);
    return buttons;
}

} // namespace

SendDialogs::Winner SendDialogs::settle(const SendConflict& conflict, const Design& design, QWidget* parent)
{
    Design game = withFormations(design, conflict.inGame);
    if (conflict.campaign) {
        for (const FleetMember& member : conflict.campaign->members) {
            if (!game.ship(member.id))
                game.fleet.push_back({.id = member.id, .name = member.name});
        }
    }

    QDialog dialog(parent);
    dialog.setWindowTitle(tr("The Game and the Design Differ"));
    auto* differences = new DifferencesView(tr("In the game"));
    differences->compare(game, design);
    QDialogButtonBox* buttons = layOutQuestion(
        dialog,
        tr("The game has wings, escorts or spacing that this design has not seen, so nothing was sent. "
           "Taking the "
           "game's can be undone. Replacing them keeps a copy, under Game → Restore Earlier Wings."),
        {differences});

    Winner winner = Winner::Neither;
    const auto addChoice = [&](const QString& text, Winner choice) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ActionRole);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, choice] {
            winner = choice;
            dialog.accept();
        });
    };
    addChoice(tr("&Take the Game's"), Winner::Game);
    addChoice(tr("&Replace the Game's"), Winner::Design);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    dialog.exec();
    return winner;
}

const GameBackup* SendDialogs::chooseBackup(std::span<const GameBackup> backups, const Design& design,
                                            QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Restore Earlier Wings"));
    auto* choice = new QComboBox;
    choice->setAccessibleName(tr("Copies"));
    for (const GameBackup& backup : backups) {
        const auto& wings = backup.formations.wings;
        choice->addItem(
            tr("Replaced on %1. Wings: %2. Escort groups: %3.")
                .arg(QLocale().toString(backup.replaced, QLocale::ShortFormat))
                .arg(std::ranges::count_if(wings, [](const Wing& wing) { return !wing.slots.empty(); }))
                .arg(backup.formations.escortGroups.size()));
    }
    const auto chosen = [&] { return &backups[static_cast<std::size_t>(choice->currentIndex())]; };
    auto* differences = new DifferencesView(tr("In the copy"));
    const auto compare = [&] { differences->compare(withFormations(design, chosen()->formations), design); };
    QObject::connect(choice, &QComboBox::currentIndexChanged, &dialog, compare);
    compare();

    QDialogButtonBox* buttons = layOutQuestion(dialog,
                                               tr("Each send keeps a copy of the wings, escorts and spacing "
                                                  "that it replaces. Restoring puts a copy into "
                                                  "this design, which you can undo, and sends it."),
                                               {choice, differences});
    buttons->addButton(tr("&Restore and Send"), QDialogButtonBox::AcceptRole);
    return dialog.exec() == QDialog::Accepted ? chosen() : nullptr;
}

} // namespace echelon
