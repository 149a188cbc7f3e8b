#include "widgets/grid/code_actions.h"

#include "core/base/find.h"
#include "core/io/design_file.h"
#include "core/model/wing_edits.h"
#include "core/text/names.h"
#include "core/text/share_text.h"
#include "widgets/document/notice_bar.h"
#include "widgets/document/workspace.h"
#include "widgets/grid/grid_view.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace echelon {
namespace {

constexpr QLatin1String slotsMimeType("application/x-echelon-slots");
constexpr QLatin1String slotShipsMimeType("application/x-echelon-slot-ships");

/// Equal for two designs only if these slots name the same ships in both. Ids alone are short counters.
QByteArray identityOfShips(const Design& design, std::span<const Slot> slots)
{
    std::string identity = design.campaign.playerId;
    for (const Slot& slot : slots) {
        if (const ShipSpec* ship = design.ship(slot.occupant.shipId))
            identity += '\n' + ship->id + ' ' + ship->hull + ' ' + std::string(keyOf(ship->size));
    }
    return '#' + QByteArray::fromStdString(identity);
}

} // namespace

CodeActions::CodeActions(Workspace& workspace, GridView& grid)
    : QObject(&grid)
    , m_workspace(workspace)
    , m_grid(grid)
    , m_notice(workspace.addNoticeBar("notice.code"))
{
    MenuSection edit = workspace.actions.section(Menu::Edit);
    edit.add({.id = "share.wingCode",
              .text = tr("Copy the Win&g's Code"),
              .tip = tr("One line that any player can paste to get this wing, fitted to their own fleet.")},
             [this] { copyCode(layoutOf(m_workspace.design(), m_workspace.wing().slots)); });
    edit.add({.id = "share.designCode",
              .text = tr("Copy the &Design's Code"),
              .tip = tr("One line with all wings, the escorts and the spacing.")},
             [this] { copyCode(layoutOf(m_workspace.design())); });
    connect(&workspace.document, &Document::changed, &m_notice, &QWidget::hide);
}

void CodeActions::copyCode(const Layout& layout)
{
    if (layout.isEmpty())
        return m_workspace.document.announce(tr("Place some ships first."));
    const auto code = writeCode(layout);
    if (!code)
        return m_notice.post(NoticeBar::Tone::Warning, ShareText::tooLargeForCode());
    QApplication::clipboard()->setText(toQString(*code));
    m_workspace.document.announce(tr("Copied a code of %1 characters. It holds no names.").arg(code->size()));
}

void CodeActions::copySlots(std::span<const Slot> slots)
{
    if (slots.empty())
        return;
    auto* data = new QMimeData;
    data->setText(toQString(writeCode(layoutOf(m_workspace.design(), slots)).value_or("")));
    data->setData(slotsMimeType, slotsToJson(slots));
    data->setData(slotShipsMimeType, identityOfShips(m_workspace.design(), slots));
    QApplication::clipboard()->setMimeData(data);
}

void CodeActions::paste()
{
    const QMimeData* data = QApplication::clipboard()->mimeData();
    const Design& design = m_workspace.design();
    const std::vector<Slot> slots = slotsFromJson(data ? data->data(slotsMimeType) : QByteArray());
    if (data && !slots.empty() && data->data(slotShipsMimeType) == identityOfShips(design, slots))
        return pasteIntoWing(slots);

    const auto read = readCode(QApplication::clipboard()->text().left(longestCodeMessage + 1).toStdString());
    if (const auto* fault = std::get_if<CodeFault>(&read))
        return m_notice.post(NoticeBar::Tone::Warning, ShareText::of(*fault));
    const auto& layout = std::get<Layout>(read);
    if (slots.empty())
        return pasteCode(layout);

    // The slots that stay keep their ships.
    Wing staying = m_workspace.wing();
    std::erase_if(staying.slots,
                  [&](const Slot& slot) { return findBy(slots, &Slot::cell, slot.cell) != nullptr; });
    pasteIntoWing(fittedSlots(layout, shipsFreeFor(design, staying)));
}

void CodeActions::pasteIntoWing(const std::vector<Slot>& slots)
{
    const WingIndex wing = m_workspace.selection.wing();
    m_workspace.document.edit(tr("Paste into %1").arg(Names::wingKey(wing)),
                              [&](Design& design) { pasteSlots(design, wing, slots); });
    std::vector<Cell> cells(slots.size());
    std::ranges::transform(slots, cells.begin(), &Slot::cell);
    m_grid.selectCells(cells);
}

void CodeActions::pasteCode(const Layout& layout)
{
    const WingIndex shown = m_workspace.selection.wing();
    const auto empty = m_workspace.wing().slots.empty() ? shown : firstEmptyWing(m_workspace.design());
    // Whatever would overwrite the player's own work is asked for first.
    const auto ask = [&](const QString& question, const QString& deed) {
        m_notice.post(NoticeBar::Tone::Hint, question,
                      {{deed, [=, this] { adoptLayout(layout, shown); }}, {tr("Cancel")}});
    };
    if (layout.isOneWing() && !empty)
        ask(tr("No wing is empty."), tr("Replace %1").arg(Names::wingKey(shown)));
    else if (!layout.isOneWing() && !layoutOf(m_workspace.design()).isEmpty())
        ask(tr("This code is a whole design. It takes the place of all your wings and escorts."),
            tr("Replace Them"));
    else
        adoptLayout(layout, empty.value_or(shown));
}

void CodeActions::adoptLayout(const Layout& layout, WingIndex wing, const QString& name)
{
    Adoption adoption;
    m_workspace.document.edit(tr("Fit a layout to the fleet"), [&](Design& design) {
        adoption = adopt(design, layout, wing);
        if (adoption.wing && !name.isEmpty())
            design.wings[wing].name = name.toStdString();
    });
    m_workspace.selection.setWing(adoption.wing.value_or(m_workspace.design().activeWing));
    m_grid.clearSelection();

    std::vector<NoticeBar::Choice> choices;
    if (const auto spacing = adoption.otherSpacing) {
        const auto takeSpacing = [this, spacing] {
            m_workspace.document.edit(tr("Change the spacing"),
                                      [&](Design& design) { design.spacing = *spacing; });
        };
        choices = {{tr("Use Its Spacing"), takeSpacing}, {tr("Keep Mine")}};
    }
    const QString outcome = ShareText::of(adoption).join(u' ');
    if (adoption.openSlots > 0 || adoption.missingEscorts > 0 || !choices.empty())
        m_notice.post(NoticeBar::Tone::Hint, outcome, std::move(choices));
    else
        m_workspace.document.announce(outcome);
}

} // namespace echelon
