#pragma once

#include "core/model/design.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QListWidget;
class QToolButton;

namespace echelon {

class EscortDiagram;
struct Workspace;

/// The escort groups, one at a time. A ship dropped here joins the group, or starts the first one.
class EscortPanel : public QWidget {
    Q_OBJECT

public:
    explicit EscortPanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createButtons();
    void createActions();
    void startGroup(const ShipSpec& principal);
    void join(const ShipSpec& ship);
    /// `change` gets the group that is shown and the row of the selected escort.
    void editEscort(const QString& description, const std::function<void(EscortGroup&, int)>& change);

    const EscortGroup* group() const;
    int selectedRow() const;
    void listGroups();
    void listEscorts();
    void showChosen();
    void refreshActions();

    Workspace& m_workspace;
    QComboBox* m_groups;
    EscortDiagram* m_diagram;
    QBoxLayout* m_body = nullptr;
    QListWidget* m_escorts;
    QToolButton* m_addGroup = nullptr;
    QToolButton* m_addEscort = nullptr;
    QAction* m_disband = nullptr;
    EnumTable<EscortRole, QAction*> m_roles{};
    QList<QAction*> m_escortActions; ///< Earlier, later and dismiss.
};

} // namespace echelon
