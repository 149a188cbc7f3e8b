#pragma once

#include <QPushButton>

namespace echelon {

/// Once pressed, it takes the next key with its modifiers. Esc, or a click elsewhere, calls that off.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    explicit KeyButton(QWidget* parent = nullptr);

Q_SIGNALS:
    void captured(const QKeySequence& key);

protected:
    bool event(QEvent* event) override;

private:
    void showState();
    void capture(const QKeyEvent& event);
};

} // namespace echelon
