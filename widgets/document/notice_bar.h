#pragma once

#include <QFrame>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace echelon {

/// A message that stays until it is answered, without stopping the player's work.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Hint, Warning };

    struct Choice {
        QString text;
        std::function<void()> perform; ///< May be empty. The bar is hidden first.
    };

    explicit NoticeBar(QWidget* parent = nullptr);

    /// Takes the place of any earlier message. With no choices, it offers only to close.
    void post(Tone tone, const QString& text, std::vector<Choice> choices = {});
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Hint;
    QLabel* m_label;
    QHBoxLayout* m_buttons;
};

} // namespace echelon
