#include "tests/manners/tips.h"

#include <QApplication>
#include <QHelpEvent>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QWidget>

namespace echelon::test {

QString asRead(const QString& text)
{
    return Qt::mightBeRichText(text) ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
}

QString tipAt(QWidget* widget, QPoint position)
{
    // The last tip lingers, and would pass for this one.
    const QString placeholder = QStringLiteral("-");
    QToolTip::showText(widget->mapToGlobal(position), placeholder, widget);
    QHelpEvent rest(QEvent::ToolTip, position, widget->mapToGlobal(position));
    QApplication::sendEvent(widget, &rest);
    return QToolTip::text() == placeholder ? QString() : asRead(QToolTip::text());
}

} // namespace echelon::test
