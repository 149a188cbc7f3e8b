#pragma once

#include "widgets/style/controls.h"

#include <QPainter>

namespace echelon {

/// An item view that, while it is empty, says what to do next.
template <class View>
class HintedView : public View {
public:
    explicit HintedView(std::function<QString()> hint, QWidget* parent = nullptr)
        : View(parent)
        , m_hint(std::move(hint))
    {
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        View::paintEvent(event);
        if (this->model()->rowCount() == 0) {
            QPainter painter(this->viewport());
            paintHint(painter, this->viewport()->rect(), m_hint(),
                      this->palette().color(QPalette::PlaceholderText));
        }
    }

private:
    std::function<QString()> m_hint;
};

} // namespace echelon
