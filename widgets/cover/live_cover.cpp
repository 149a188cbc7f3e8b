#include "widgets/cover/live_cover.h"

#include "widgets/document/workspace.h"

namespace echelon {
namespace {

WingCover wingCoverOf(std::shared_ptr<const Design> design, WingIndex wing, RuleSet rules)
{
    Cover cover(*design, wing, rules);
    const CoverFigures figures = cover.figures();
    return {std::move(design), std::move(cover), figures};
}

} // namespace

LiveCover::LiveCover(const Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
{
    const auto forgetDraft = [this] {
        m_draft.reset();
        Q_EMIT shownChanged();
    };
    const auto forgetAll = [this, forgetDraft] {
        m_wings = {};
        m_draft.reset();
        Q_EMIT changed();
        forgetDraft();
    };
    connect(&workspace.document, &Document::changed, this, forgetAll);
    connect(&workspace, &Workspace::rulesChanged, this, forgetAll);
    connect(&workspace.selection, &Selection::wingChanged, this, forgetAll);
    connect(&workspace.document, &Document::draftChanged, this, forgetDraft);
}

const WingCover& LiveCover::of(WingIndex wing) const
{
    if (!m_wings[wing])
        m_wings[wing] = wingCoverOf(m_workspace.document.snapshot(), wing, m_workspace.rules());
    return *m_wings[wing];
}

const WingCover& LiveCover::edited() const
{
    return of(m_workspace.selection.wing());
}

const WingCover& LiveCover::shown() const
{
    if (!m_workspace.document.draft())
        return edited();
    if (!m_draft)
        m_draft =
            wingCoverOf(m_workspace.document.draft(), m_workspace.selection.wing(), m_workspace.rules());
    return *m_draft;
}

double LiveCover::mostFire() const
{
    std::vector<WingIndex> wings = m_workspace.design().usedWings();
    wings.push_back(m_workspace.selection.wing());
    double most = 1;
    for (const WingIndex wing : wings) {
        for (const Approach& approach : of(wing).cover.rose())
            most = std::max(most, approach.fire.delivered + approach.fire.blocked);
    }
    return most;
}

} // namespace echelon
