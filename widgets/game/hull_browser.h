#pragma once

#include "core/model/ship_spec.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeView;

namespace echelon {

class GameLink;
class HullModel;
class ShipArt;

/// Finds a hull and a variant of it to add to the fleet. It stays open, so that a fleet can be built up.
class HullBrowser : public QDialog {
    Q_OBJECT

public:
    HullBrowser(GameLink& link, const ShipArt& art, QWidget* parent);

    /// For a browser that adds to something other than the fleet.
    void setAddText(const QString& text);

Q_SIGNALS:
    void shipWanted(const echelon::ShipSpec& pattern);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    void search();
    void listVariants();
    void showShip();
    void add();
    std::optional<ShipSpec> chosenShip() const;

    const GameLink& m_link;
    const ShipArt& m_art;
    HullModel* m_model;
    QLineEdit* m_search;
    QTreeView* m_hulls;
    QLabel* m_portrait;
    QComboBox* m_variants;
    QLabel* m_figures;
    QLabel* m_added;
    QPushButton* m_add;
};

} // namespace echelon
