#pragma once

#include "core/planning/tuner.h"

#include <QWidget>

namespace echelon {

class ShipArt;

/// Before and after tuning: the figures, the wings' shapes, and any switch flown side by side.
class ResultPage : public QWidget {
    Q_OBJECT

public:
    ResultPage(const std::shared_ptr<const Design>& given, const Tuning& tuning, RuleSet rules,
               const ShipArt& art, QWidget* parent = nullptr);

private:
    class Shapes;

    static QLayout* createFigures(const Design& given, const Tuning& tuning);
};

} // namespace echelon
