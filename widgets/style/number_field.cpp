#include "widgets/style/number_field.h"

#include <QStyleOptionSpinBox>

namespace echelon {

NumberField::NumberField(Limits limits, int decimals, QWidget* parent)
    : QDoubleSpinBox(parent)
{
    setDecimals(decimals);
    setRange(limits.least, limits.most);
    setKeyboardTracking(false);
    setCorrectionMode(CorrectToNearestValue);
}

void NumberField::setUnit(const QString& unit)
{
    setSuffix(unit.isEmpty() ? unit : u' ' + unit);
}

void NumberField::showValue(double value)
{
    const QSignalBlocker blocker(this);
    setValue(value);
}

QValidator::State NumberField::validate(QString& text, int& position) const
{
    const QString mark = locale().decimalPoint();
    text.replace(u',', mark).replace(u'.', mark);
    return QDoubleSpinBox::validate(text, position);
}

QString NumberField::textFromValue(double value) const
{
    return locale().toString(value, 'g', 12).remove(locale().groupSeparator());
}

/// Room for the usual figures rather than for the limits, which are far beyond them.
QSize NumberField::sizeHint() const
{
    constexpr int textMargins = 5; // px: what a line edit keeps free, with the cursor

    QStyleOptionSpinBox option;
    initStyleOption(&option);
    const QRect field =
        style()->subControlRect(QStyle::CC_SpinBox, &option, QStyle::SC_SpinBoxEditField, this);
    const int text = fontMetrics().horizontalAdvance(QStringLiteral("0000") + suffix());
    return {text + textMargins + width() - field.width(), QDoubleSpinBox::sizeHint().height()};
}

} // namespace echelon
