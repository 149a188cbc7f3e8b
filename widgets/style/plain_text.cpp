#include "widgets/style/plain_text.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMessageBox>
#include <QTextDocument>

namespace echelon {
namespace {

void showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& headline, const QString& detail)
{
    QMessageBox box(icon, {}, headline + QStringLiteral("\n\n") + detail, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.exec();
}

} // namespace

QString asToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString asMenuText(QString text)
{
    return text.replace(u'&', QStringLiteral("&&")).replace(u'\t', u' ');
}

QLabel* plainLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

void showError(QWidget* parent, const QString& headline, const QString& detail)
{
    showMessage(parent, QMessageBox::Warning, headline, detail);
}

void showNotice(QWidget* parent, const QString& headline, const QString& detail)
{
    showMessage(parent, QMessageBox::Information, headline, detail);
}

bool confirmDeed(QWidget* parent, const QString& question, const QString& deed)
{
    QMessageBox box(QMessageBox::Question, {}, question, QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(deed);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

} // namespace echelon
