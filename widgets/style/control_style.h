#pragma once

#include "widgets/style/keyboard_manners.h"
#include "widgets/style/wheel_guard.h"

#include <QProxyStyle>

namespace echelon {

/// Fusion, with outlines that show in either scheme. Its own are a darker shade of the window, which
/// vanishes on a dark one.
class ControlStyle : public QProxyStyle {
public:
    ControlStyle();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override;

    using QProxyStyle::polish;
    void polish(QApplication* application) override;

private:
    KeyboardManners m_keyboard;
    WheelGuard m_wheel;
};

} // namespace echelon
