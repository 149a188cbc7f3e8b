#include "widgets/document/notice_bar.h"

#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace echelon {

NoticeBar::NoticeBar(QWidget* parent)
    : QFrame(parent)
    , m_label(plainLabel({}))
    , m_buttons(new QHBoxLayout)
{
    constexpr int narrowestText = 120; // px. A long path must not widen the window.

    m_label->setWordWrap(true);
    m_label->setMinimumWidth(narrowestText);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 6, 6);
    row->setSpacing(6);
    row->addWidget(m_label, 1);
    row->addLayout(m_buttons);
    hide();
}

void NoticeBar::post(Tone tone, const QString& text, std::vector<Choice> choices)
{
    // One of them may be in the middle of its click.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->hide();
        button->deleteLater();
    }
    if (choices.empty())
        choices.push_back({tr("Close"), {}});
    for (Choice& choice : choices) {
        auto* button = new QPushButton(choice.text);
        // A click must leave the keyboard with the panel that the player is working in.
        button->setFocusPolicy(Qt::TabFocus);
        m_buttons->addWidget(button);
        button->show();
        connect(button, &QPushButton::clicked, this, [this, perform = std::move(choice.perform)] {
            hide();
            if (perform)
                perform();
        });
    }
    m_tone = tone;
    m_label->setText(text);
    setAccessibleName(text);
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QString NoticeBar::text() const
{
    return m_label->text();
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double tint = 0.18;
    constexpr int stripeWidth = 4; // px

    const QColor colour = m_tone == Tone::Warning ? theme::danger : theme::accent;
    QPainter painter(this);
    painter.fillRect(rect(), theme::faded(colour, tint));
    painter.fillRect(0, 0, stripeWidth, height(), colour);
}

} // namespace echelon
