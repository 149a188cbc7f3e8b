#include "app/editor/file_drop.h"

#include "app/editor/file_actions.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>
#include <QUrl>
#include <QWidget>

namespace echelon {
namespace {

/// Empty unless the drag holds just one file that may be a design.
QString draggedDesign(const QMimeData& data)
{
    const QList<QUrl> urls = data.urls();
    const QString path = urls.size() == 1 ? urls.first().toLocalFile() : QString();
    return path.endsWith(u".json", Qt::CaseInsensitive) ? path : QString();
}

} // namespace

FileDrop::FileDrop(QWidget& window, FileActions& files)
    : QObject(&window)
    , m_files(files)
{
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

bool FileDrop::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    auto* drag = static_cast<QDropEvent*>(event);
    const QString path = draggedDesign(*drag->mimeData());
    if (path.isEmpty() || !drag->possibleActions().testFlag(Qt::CopyAction))
        return false;

    // Never a move, after which the source would delete the file.
    drag->setDropAction(Qt::CopyAction);
    drag->accept();
    if (type == QEvent::Drop) {
        // Later, since the file manager waits for the drop to end, and there may be a question to ask.
        QTimer::singleShot(0, this, [this, path] {
            if (m_files.mayDiscard())
                m_files.open(path);
        });
    }
    return true;
}

} // namespace echelon
