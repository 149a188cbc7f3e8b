#pragma once

#include "widgets/enemies/enemy_list.h"
#include "widgets/jobs/job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;

namespace echelon {

class GameLink;
class NumberField;
struct Workspace;

/// Asks the player for an enemy. It gets the text of the button that accepts one, and gives none on Cancel.
using AskForEnemy = std::function<std::optional<EnemyFleet>(const QString& accept)>;

/// Offers the game's factions, the fleets of a save, another design, any variants, and the built-in enemies.
class EnemyDialog : public QDialog {
    Q_OBJECT

public:
    static AskForEnemy asker(const Workspace& workspace, GameLink& link, QWidget& window);

private:
    EnemyDialog(const Workspace& workspace, GameLink& link, const QString& accept, QWidget& window);

    void layOut();
    void listSaves();
    void listFactions();
    void listVariants();
    void listSavedFleets();
    void openDesign();
    void pickHulls();
    void offerOwn(const EnemyFleet& enemy);
    void showChosen();

    const Workspace& m_workspace;
    GameLink& m_link;
    EnemyList* m_list;
    NumberField* m_dp;
    QComboBox* m_saves;
    QLabel* m_title;
    QListWidget* m_ships;
    QPushButton* m_reroll;
    QPushButton* m_accept;
    std::uint64_t m_seed = 1;
    std::optional<EnemyFleet> m_chosen;
    Job m_job;
};

} // namespace echelon
