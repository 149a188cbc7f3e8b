#include "widgets/document/workspace.h"

#include "widgets/document/notice_bar.h"

#include <QVBoxLayout>

namespace echelon {

Workspace::Workspace(QWidget& window)
    : actions(window)
    , m_notices(*new QWidget(&window))
{
    auto* column = new QVBoxLayout(&m_notices);
    column->setContentsMargins({});
    column->setSpacing(0);
}

void Workspace::setRules(RuleSet rules)
{
    if (std::exchange(m_rules, rules) != rules)
        Q_EMIT rulesChanged();
}

NoticeBar& Workspace::addNoticeBar(const char* name)
{
    auto* bar = new NoticeBar;
    bar->setObjectName(QLatin1String(name));
    m_notices.layout()->addWidget(bar);
    return *bar;
}

} // namespace echelon
