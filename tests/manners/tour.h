#pragma once

#include "core/model/design.h"

#include <QWidget>

#include <functional>

namespace echelon::test {

class Player;

/// Takes a window, and returns what is wrong with it.
using Inspection = std::function<QStringList(QWidget& window)>;

/// Shows `inspect` the main window with each panel and page in front in turn, and then each dialog.
/// Returns the faults, one to a line. The design needs two wings that tuning can improve.
QString tour(Player& player, const Inspection& inspect);

/// Two wings whose ships cross, and an escort group. Every ship's and wing's name ends in `suffix`.
Design showpiece(const std::string& suffix = {});

/// For a failure's message.
QString describe(const QWidget& widget);

template <class Widget = QWidget>
QList<Widget*> shownIn(const QWidget& window)
{
    QList<Widget*> widgets = window.findChildren<Widget*>();
    // A dock behind another's tab is not hidden, but moved out of the window.
    widgets.removeIf([&](const Widget* widget) {
        return !widget->isVisible() || widget->window() != &window ||
               widget->mapTo(&window, widget->rect().topRight()).x() < 0;
    });
    return widgets;
}

} // namespace echelon::test
