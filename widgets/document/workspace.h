#pragma once

#include "core/control/rule_set.h"
#include "widgets/document/actions.h"
#include "widgets/document/document.h"
#include "widgets/document/selection.h"
#include "widgets/style/ship_art.h"

namespace echelon {

class NoticeBar;

/// What the panels of one window share. They know each other only through it.
struct Workspace : QObject {
    Q_OBJECT

public:
    explicit Workspace(QWidget& window);

    Document document;
    Selection selection{document};
    Actions actions;
    ShipArt art;

    const Design& design() const { return document.design(); }
    /// The wing that is being edited.
    const Wing& wing() const { return design().wings[selection.wing()]; }

    /// Every panel shows, flies and judges the design under these.
    RuleSet rules() const { return m_rules; }
    void setRules(RuleSet rules);

    /// A bar above the grid, hidden until something is posted on it. Each tool adds its own, so that one
    /// message never replaces another's. `name` is its object name, such as "notice.disk".
    NoticeBar& addNoticeBar(const char* name);
    /// Holds the bars, for the window to place.
    QWidget& notices() const { return m_notices; }

    /// Brings forward the panel that was docked under this name, such as "findings".
    void showPanel(const char* name) { Q_EMIT panelWanted(QLatin1String(name)); }

Q_SIGNALS:
    void rulesChanged();
    void panelWanted(const QString& name);

private:
    RuleSet m_rules = RuleSet::Released;
    QWidget& m_notices;
};

} // namespace echelon
