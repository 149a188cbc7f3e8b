#pragma once

#include "core/planning/tuner.h"

#include <QWidget>

#include <memory>

class QListWidget;

namespace echelon {

class ShipArt;

/// What a tuning gained, its changes in words and on the hulls, and any switch flown before and after.
class ResultPage : public QWidget {
    Q_OBJECT

public:
    ResultPage(const Design& given, const Tuning& tuning, RuleSet rules, const ShipArt& art,
               QWidget* parent = nullptr);

private:
    static QLayout* createFigures(const Tuning& tuning);
    QWidget* createWings(const QListWidget& list, const ShipArt& art);
    QWidget* createSwitches(const Tuning& tuning, RuleSet rules, const ShipArt& art);

    std::shared_ptr<const Design> m_given;
    std::shared_ptr<const Design> m_tuned;
};

} // namespace echelon
