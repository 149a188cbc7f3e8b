#pragma once

#include <QObject>

class QMenu;

namespace echelon {

class CodeActions;
struct Workspace;

/// Wings that the player keeps as codes, to lay out any fleet with. They are stored with the settings.
class OwnShapes : public QObject {
    Q_OBJECT

public:
    OwnShapes(Workspace& workspace, CodeActions& codes);

    QMenu& menu() const { return *m_menu; }

private:
    void keepWing();
    void listShapes();

    Workspace& m_workspace;
    CodeActions& m_codes;
    QMenu* m_menu = nullptr;
    QObject* m_entries = nullptr; ///< Owns those that list the shapes.
};

} // namespace echelon
