#pragma once

#include "widgets/style/number_field.h"

namespace echelon {

struct FigureFormat {
    Limits limits;
    int decimals = 0;
    QString unit;
    double step = 1;
};

/// A number field that shows an impossible figure as it is, with a warning sign, until it is mended.
class FigureBox : public NumberField {
    Q_OBJECT

public:
    explicit FigureBox(const FigureFormat& format);

    void showFigure(double figure);

private:
    Limits m_limits;
};

} // namespace echelon
