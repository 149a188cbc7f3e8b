#pragma once

#include "core/model/ship_spec.h"

#include <QDoubleSpinBox>

namespace echelon {

/// A spin box that reports a number only once it is whole, and takes a comma or a point as the decimal
/// mark in every locale, so that 62,5 is never 625.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberField(Limits limits, int decimals, QWidget* parent = nullptr);

    void setUnit(const QString& unit);
    /// Sets the value without reporting it.
    void showValue(double value);

    QValidator::State validate(QString& text, int& position) const override;
    QString textFromValue(double value) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace echelon
