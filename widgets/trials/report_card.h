#pragma once

#include "core/sim/battle_report.h"

#include <QFrame>

class QLabel;

namespace echelon {

class Playback;

/// What a battle came to. It lies over the preview for as long as that shows a battle that is over.
class ReportCard : public QFrame {
    Q_OBJECT

public:
    ReportCard(const Playback& playback, QWidget& view);

private:
    void follow();

    const Playback& m_playback;
    QLabel* m_outcome;
    EnumTable<BattleMeasure, QLabel*> m_figures;
};

} // namespace echelon
