#include "widgets/game/report.h"

#include "core/io/name_limit.h"
#include "core/text/names.h"
#include "widgets/style/plain_text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>

namespace echelon {

QStringList linesOf(const Warnings& warnings)
{
    QStringList lines;
    for (const FileMessage& warning : warnings)
        lines << warning.text();
    return lines;
}

QString nameAndHull(const Design& design, const ShipId& ship)
{
    const ShipSpec* spec = design.ship(ship);
    if (!spec || spec->hullName.empty() || spec->name.empty() || spec->name == spec->hullName)
        return Names::ship(design, ship);
    return QStringLiteral("%1 (%2)").arg(shownName(spec->name), shownName(spec->hullName));
}

QString shortList(QStringList names)
{
    constexpr qsizetype mostToName = 5;

    if (const qsizetype unnamed = names.size() - mostToName; unnamed > 1)
        names = names.first(mostToName) << QCoreApplication::translate("Report", "and %1 more").arg(unnamed);
    return names.join(QStringLiteral(", "));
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

} // namespace echelon
