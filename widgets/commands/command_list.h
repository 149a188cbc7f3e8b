#pragma once

#include "widgets/commands/menu_command.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;

namespace echelon {

/// Commands with their menus and keys, under a field that filters them. The arrows work from the field.
class CommandList : public QWidget {
    Q_OBJECT

public:
    enum class Offer : std::uint8_t {
        Available, ///< The others are greyed out, and cannot be chosen.
        All,
    };

    CommandList(QList<MenuCommand> commands, Offer offer, QWidget* parent = nullptr);

    /// Null if the filter leaves nothing to choose.
    const MenuCommand* current() const;
    /// Shows the keys as they are now.
    void refreshKeys();

Q_SIGNALS:
    void currentChanged();
    /// By Enter, or by the mouse.
    void activated();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();

    QList<MenuCommand> m_commands;
    Offer m_offer;
    QLineEdit* m_filter;
    QTreeWidget* m_rows;
};

} // namespace echelon
