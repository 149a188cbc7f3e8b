#include "widgets/sharing/forum_picture.h"

#include "core/base/find.h"
#include "core/model/roster.h"
#include "core/planning/share_code.h"
#include "core/text/names.h"
#include "core/text/share_text.h"
#include "widgets/escorts/escort_picture.h"
#include "widgets/grid/slot_painter.h"
#include "widgets/style/role_marks.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/theme.h"

#include <QFontDatabase>
#include <QPainter>

namespace echelon {
namespace {

constexpr int forumWidth = 1600; // px
constexpr int forumMargin = 24;
constexpr int forumGap = 20;
constexpr int captionHeight = 28;
constexpr int textWidth = forumWidth - 2 * forumMargin;
/// More would make a picture that no forum takes.
constexpr std::size_t mostGroupsShown = 12;
constexpr std::size_t mostKindsShown = 60;

void writeLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, QColor colour,
               Qt::Alignment side = Qt::AlignLeft)
{
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width()));
}

QFont headingFont(int pixels)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(true);
    return font;
}

/// The rows and columns that some wing uses, and as many columns on the other side of the centre.
QRect usedCells(const Design& design)
{
    QRect used(centreCell.col - 1, centreCell.row, 3, 1);
    for (const Wing& wing : design.wings) {
        for (const Slot& slot : wing.slots) {
            if (slot.cell.isOnGrid())
                used |= QRect(slot.cell.col, slot.cell.row, 1, 1) |
                        QRect(gridSize - 1 - slot.cell.col, slot.cell.row, 1, 1);
        }
    }
    return used;
}

/// Ships that read the same.
struct ShipKind {
    const ShipSpec* ship = nullptr;
    CombatRole role = CombatRole::Line;
    int count = 0;
};

std::vector<ShipKind> deployedKinds(const Design& design)
{
    std::map<std::tuple<double, QString, CombatRole>, ShipKind> kinds;
    for (const ShipSpec& ship : design.fleet) {
        if (ship.deployed && canDeploy(ship)) {
            const CombatRole role = combatRoleOf(ship);
            ++kinds.try_emplace({-ship.dp, Names::hull(ship), role}, ShipKind{&ship, role})
                  .first->second.count;
        }
    }
    std::vector<ShipKind> listed;
    listed.reserve(kinds.size());
    for (const auto& entry : kinds)
        listed.push_back(entry.second);
    listed.resize(std::min(listed.size(), mostKindsShown));
    return listed;
}

/// Lays its parts out from top to bottom, and keeps a painter for each.
class ForumPage {
    Q_DECLARE_TR_FUNCTIONS(ForumPage)

public:
    ForumPage(const Design& design, const ShipArt& art)
        : m_design(design)
        , m_art(art)
    {
        addTitle();
        addWings();
        addGroups();
        addShips();
        addCode();
    }

    QSize size() const { return {forumWidth, qRound(m_top) - forumGap + forumMargin}; }

    void paint(QPainter& painter) const
    {
        for (const auto& [box, paintPart] : m_parts) {
            painter.save();
            paintPart(painter, box);
            painter.restore();
        }
    }

private:
    /// In rows of `columns` parts, each `height` high.
    void addRows(const std::vector<IconPainter>& parts, int columns, double height, double rowGap = forumGap)
    {
        const double width = (textWidth - (columns - 1.0) * forumGap) / columns;
        for (int index = 0; index < std::ssize(parts); ++index) {
            const int column = index % columns;
            m_parts.emplace_back(QRectF(forumMargin + column * (width + forumGap), m_top, width, height),
                                 parts[index]);
            if (index + 1 == std::ssize(parts))
                m_top += height + forumGap;
            else if (column + 1 == columns)
                m_top += height + rowGap;
        }
    }

    void addTitle()
    {
        const QString points = tr("%1 / %2 DP").arg(Names::whole(deployedDp(m_design))).arg(m_design.budget);
        QStringList notes{tr("The front is up"),
                          tr("Spacing %1 by %2 su").arg(m_design.spacing.column).arg(m_design.spacing.row)};
        for (const Tightness tightness : allOf<Tightness>())
            notes << tr("%1: %2", "a letter and its tightness")
                         .arg(Names::letter(tightness), Names::of(tightness));
        addRows({[=](QPainter& painter, const QRectF& box) {
                    const QRectF title = box.adjusted(0, 0, 0, -20);
                    writeLine(painter, title, QStringLiteral("Deep Battle Formations"), headingFont(24),
                              theme::ink);
                    writeLine(painter, title, points, headingFont(24), theme::accent, Qt::AlignRight);
                    writeLine(painter, box.adjusted(0, title.height(), 0, 0),
                              notes.join(QStringLiteral("  ·  ")), {}, theme::unsteered);
                }},
                1, 52);
    }

    void addWings()
    {
        constexpr double leastPitch = 72; // px. Below it hulls' names do not fit.
        constexpr double mostPitch = 92;

        const QRect used = usedCells(m_design);
        const std::vector<WingIndex> wings = m_design.usedWings();
        const int count = static_cast<int>(wings.size());
        const int fitting = static_cast<int>((textWidth + forumGap) / (used.width() * leastPitch + forumGap));
        const int columns = std::clamp(count == 4 ? 2 : count, 1, fitting);
        const double pitch =
            std::min(mostPitch, (textWidth - (columns - 1.0) * forumGap) / columns / used.width());

        std::vector<IconPainter> parts;
        parts.reserve(wings.size());
        for (const WingIndex wing : wings) {
            parts.emplace_back([&design = m_design, &art = m_art, wing, used, pitch](QPainter& painter,
                                                                                     const QRectF& box) {
                const QPointF corner(box.center().x() - used.width() * pitch / 2, box.top() + captionHeight);
                writeLine(painter, {corner.x() + 2, box.top(), used.width() * pitch, captionHeight},
                          Names::wing(design, wing), headingFont(16), theme::ink);
                for (const Cell cell : allCells) {
                    const QPointF place =
                        corner + QPointF(cell.col - used.left(), cell.row - used.top()) * pitch;
                    if (used.contains(cell.col, cell.row))
                        paintWingCell(painter, QRectF(place, QSizeF(pitch, pitch)).adjusted(2, 2, -2, -2),
                                      design, design.wings[wing], cell, art);
                }
            });
        }
        addRows(parts, columns, captionHeight + used.height() * pitch);
    }

    void addGroups()
    {
        constexpr int diagramSize = 180; // px

        std::vector<IconPainter> parts;
        const std::span groups(m_design.escortGroups);
        for (const EscortGroup& group : groups.first(std::min(groups.size(), mostGroupsShown))) {
            parts.emplace_back(
                [&design = m_design, &art = m_art, &group](QPainter& painter, const QRectF& box) {
                    writeLine(painter, {box.topLeft(), QSizeF(box.width(), captionHeight)},
                              tr("Escorts of %1").arg(Names::ship(design, group.principalId)),
                              headingFont(16), theme::ink);
                    const QRectF diagram(box.left(), box.top() + captionHeight, diagramSize, diagramSize);
                    QRectF line(diagram.right() + 12, diagram.top(), box.width() - diagramSize - 12, 15);
                    for (const EscortSlot& slot : group.slots) {
                        writeLine(painter, line, Names::occupant(design, slot.occupant), {}, theme::ink);
                        writeLine(painter, line.translated(0, 14), Names::of(slot.role), theme::smallFont(),
                                  theme::colourOf(slot.role));
                        line.translate(0, 30);
                    }
                    painter.setPen(theme::rule);
                    painter.drawRoundedRect(diagram, 5, 5);
                    EscortPicture(design, group, RuleSet::Released, diagram).paint(painter, art, {});
                });
        }
        addRows(parts, 4, captionHeight + diagramSize);
    }

    void addShips()
    {
        constexpr int side = 38; // px

        std::vector<IconPainter> parts;
        for (const ShipKind& kind : deployedKinds(m_design)) {
            parts.emplace_back([&art = m_art, kind](QPainter& painter, const QRectF& box) {
                const ShipSpec& ship = *kind.ship;
                const QColor colour = theme::colourOf(kind.role);
                art.paintParkedShip(painter, ship,
                                    {box.topLeft() + QPointF(side, side) / 2,
                                     side / 2.0 * ShipArt::shareOfRoom(ship.size), theme::faint});
                const QRectF line(box.left() + side + 8, box.top() + 2, box.width() - side - 8, 18);
                writeLine(painter, line,
                          kind.count > 1 ? QStringLiteral("%1× %2").arg(kind.count).arg(Names::hull(ship))
                                         : Names::hull(ship),
                          {}, theme::ink);
                paintRoleMark(painter, {line.left(), line.bottom() + 3, 11, 11}, kind.role, colour);
                writeLine(painter, line.adjusted(16, 17, 0, 17),
                          tr("%1 · %2 DP").arg(Names::of(kind.role), Names::whole(ship.dp * kind.count)),
                          theme::smallFont(), colour);
            });
        }
        addRows(parts, 7, side, 6);
    }

    void addCode()
    {
        constexpr int lineHeight = 18; // px

        const Layout layout = layoutOf(m_design);
        if (layout.isEmpty())
            return;
        QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setPixelSize(13);
        const auto code = writeCode(layout);
        const QString text = code ? toQString(*code) : ShareText::tooLargeForCode();
        const auto perLine =
            static_cast<qsizetype>((textWidth - 24) / QFontMetricsF(font).horizontalAdvance(u'W'));
        const int lines = static_cast<int>((text.size() + perLine - 1) / perLine);
        addRows({[=](QPainter& painter, const QRectF& box) {
                    painter.setPen(Qt::NoPen);
                    painter.setBrush(theme::surface);
                    painter.drawRoundedRect(box, 5, 5);
                    QRectF line(box.left() + 10, box.top() + 8, box.width() - 10, lineHeight);
                    writeLine(painter, line,
                              tr("Paste this code into Echelon to fit these wings to your own fleet."),
                              theme::smallFont(), theme::unsteered);
                    for (int index = 0; index < lines; ++index) {
                        line.translate(0, lineHeight);
                        writeLine(painter, line, text.mid(index * perLine, perLine), font, theme::ink);
                    }
                }},
                1, (lines + 1) * lineHeight + 16);
    }

    const Design& m_design;
    const ShipArt& m_art;
    std::vector<std::pair<QRectF, IconPainter>> m_parts;
    double m_top = forumMargin - 4;
};

} // namespace

Picture forumPicture(const Design& design, const ShipArt& art)
{
    const ForumPage page(design, art);
    return {page.size(), [page](QPainter& painter) { page.paint(painter); }};
}

} // namespace echelon
