#include "widgets/findings/findings_panel.h"

#include "core/text/breach_text.h"
#include "widgets/document/workspace.h"
#include "widgets/style/hinted_view.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QListWidget>

namespace echelon {

FindingsPanel::FindingsPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_list(new HintedView<QListWidget>([] { return tr("No errors or warnings."); }))
{
    m_list->setAccessibleName(tr("Findings"));
    m_list->setWordWrap(true);
    m_list->setMinimumHeight(30);
    panelLayout(this)->addWidget(m_list);
    connect(m_list, &QListWidget::currentRowChanged, this, &FindingsPanel::goTo);
    connect(&workspace.document, &Document::changed, this, &FindingsPanel::refresh);
}

void FindingsPanel::refresh()
{
    const QSignalBlocker blocker(m_list);
    const EnumTable<Severity, QIcon> icons{badgeIcon(QStringLiteral("×"), theme::danger),
                                           badgeIcon(QStringLiteral("!"), theme::command)};
    m_list->clear();
    for (const Breach& breach : m_workspace.document.breaches()) {
        const FileMessage message{.place = BreachText::place(breach),
                                  .cause = BreachText::cause(m_workspace.design(), breach)};
        new QListWidgetItem(icons[breach.severity()], message.text(), m_list);
    }
    for (const FileMessage& warning : m_workspace.document.fileWarnings())
        new QListWidgetItem(icons[Severity::Warning], FileMessage{{}, warning.place, warning.cause}.text(),
                            m_list);
}

void FindingsPanel::goTo(int row)
{
    const auto& breaches = m_workspace.document.breaches();
    if (row < 0 || row >= std::ssize(breaches))
        return;
    const Breach& breach = breaches[row];
    m_workspace.selection.setWing(breach.wing.value_or(m_workspace.selection.wing()));
    if (m_workspace.design().ship(breach.ship))
        m_workspace.selection.chooseShip(breach.ship);
}

} // namespace echelon
