#pragma once

#include <QString>

class QLabel;
class QWidget;

// Qt reads markup in labels and tooltips, and & in menus. Players' names for things must stay text.
namespace echelon {

QString asToolTip(const QString& text);
QString asMenuText(QString text);
QLabel* plainLabel(const QString& text, QWidget* parent = nullptr);

void showError(QWidget* parent, const QString& headline, const QString& detail);
void showNotice(QWidget* parent, const QString& headline, const QString& detail);
/// True if the player presses the button that says `deed`.
bool confirmDeed(QWidget* parent, const QString& question, const QString& deed);

} // namespace echelon
