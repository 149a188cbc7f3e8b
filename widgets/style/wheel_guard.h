#pragma once

#include <QObject>

namespace echelon {

/// A filter for the application. Left to itself, Qt lets the wheel edit whatever field scrolls under the
/// pointer. With it the wheel scrolls on, and steps only a number field that has the focus.
class WheelGuard : public QObject {
protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;
};

} // namespace echelon
