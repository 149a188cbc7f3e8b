#pragma once

#include "core/text/ship_text.h"

#include <QWidget>

class QBoxLayout;
class QTreeWidget;

namespace echelon {

class ArcsView;
class ShipArt;

/// A ship to read: its weapons' arcs, and its figures, each of which says how it came about.
class ShipCard : public QWidget {
    Q_OBJECT

public:
    explicit ShipCard(const ShipArt& art, QWidget* parent = nullptr);

    void showShip(const ShipSpec& ship);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void listFacts();

    ShipSpec m_ship;
    QBoxLayout* m_layout;
    ArcsView* m_arcs;
    QTreeWidget* m_facts;
};

} // namespace echelon
