#include "app/editor/edit_actions.h"

#include "widgets/document/workspace.h"
#include "widgets/style/plain_text.h"

#include <QFontMetrics>

namespace echelon {

// QUndoStack's own actions would take an & in a ship's name for a mnemonic.
void EditActions::addTo(Workspace& workspace)
{
    constexpr int widestEntry = 420; // px

    Document& document = workspace.document;
    QUndoStack& history = document.history();
    MenuSection section = workspace.actions.section(Menu::Edit);
    QAction* undo = section.add({"edit.undo", tr("&Undo"), {QKeySequence::Undo}}, [&] {
        document.announce(tr("Undone: %1").arg(history.undoText()));
        history.undo();
    });
    QAction* redo = section.add(
        {"edit.redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}}, [&] {
            document.announce(tr("Redone: %1").arg(history.redoText()));
            history.redo();
        });

    const auto refresh = [undo, redo, &history] {
        const auto entry = [](const QString& text) {
            return asMenuText(QFontMetrics(QFont()).elidedText(text, Qt::ElideRight, widestEntry));
        };
        undo->setEnabled(history.canUndo());
        undo->setText(tr("&Undo %1").arg(entry(history.undoText())));
        redo->setEnabled(history.canRedo());
        redo->setText(tr("&Redo %1").arg(entry(history.redoText())));
    };
    QObject::connect(&history, &QUndoStack::indexChanged, undo, refresh);
    refresh();
}

} // namespace echelon
