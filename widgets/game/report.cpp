#include "widgets/game/report.h"

#include "widgets/style/plain_text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace echelon {

QStringList linesOf(const Warnings& warnings)
{
    QStringList lines;
    for (const FileMessage& warning : warnings)
        lines << warning.text();
    return lines;
}

void showReport(QWidget* parent, const QString& headline, const QStringList& lines)
{
    QDialog dialog(parent);
    QLabel* label = plainLabel(headline);
    label->setWordWrap(true);
    auto* text = new QPlainTextEdit(lines.join(u'\n'));
    text->setReadOnly(true);
    text->setAccessibleName(QCoreApplication::translate("Report", "Details"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(label);
    layout->addWidget(text);
    layout->addWidget(buttons);
    buttons->setFocus();
    dialog.resize(680, 360);
    dialog.exec();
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
