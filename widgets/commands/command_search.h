#pragma once

#include <QDialog>

namespace echelon {

class Actions;
class CommandList;

/// Finds any entry of the menus by a few words, and runs it.
class CommandSearch : public QDialog {
    Q_OBJECT

public:
    static void addAction(Actions& actions, QWidget& window);

private:
    CommandSearch(const Actions& actions, QWidget* parent);

    static void searchAndRun(const Actions& actions, QWidget& window);

    CommandList* m_list;
};

} // namespace echelon
