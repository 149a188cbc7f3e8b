#include "widgets/tuning/result_page.h"

#include "core/text/finding_text.h"
#include "core/text/names.h"
#include "widgets/grid/slot_painter.h"
#include "widgets/measures/comparison_view.h"
#include "widgets/style/controls.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QPainter>

namespace echelon {

/// Each wing before and after, with a ring on every cell that gets another ship.
class ResultPage::Shapes : public QWidget {
public:
    Shapes(std::shared_ptr<const Design> before, std::shared_ptr<const Design> after)
        : m_before(std::move(before))
        , m_after(std::move(after))
    {
        setAccessibleName(ResultPage::tr("Wings before and after"));
        setToolTip(ResultPage::tr("A ring marks a cell that gets another ship."));
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        constexpr int rowHeight = 84;
        setMinimumHeight(m_before->usedWings().size() > mostInRow ? 2 * rowHeight : rowHeight);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(theme::smallFont());
        const std::vector<WingIndex> wings = m_before->usedWings();
        const std::size_t columns = std::min(wings.size(), mostInRow);
        const QSizeF pitch(width() / static_cast<double>(columns),
                           height() / (wings.size() > columns ? 2.0 : 1.0));
        for (std::size_t index = 0; index < wings.size(); ++index) {
            const QPointF corner(static_cast<double>(index % columns) * pitch.width(),
                                 index < columns ? 0 : pitch.height());
            paintWing(painter, QRectF(corner, pitch).adjusted(2, 1, -2, -1), wings[index]);
        }
    }

private:
    static constexpr std::size_t mostInRow = 5;

    void paintWing(QPainter& painter, const QRectF& box, WingIndex wing) const
    {
        constexpr double arrowRoom = 8; // px, on each side of the middle

        const QFontMetricsF metrics(painter.font());
        const QRectF room = box.adjusted(4, metrics.height() + 2, -4, -4);
        const double side = std::min(room.height(), room.width() / 2 - arrowRoom);
        const QRectF after(room.center().x() + arrowRoom, room.center().y() - side / 2, side, side);
        painter.fillRect(box, theme::space);
        painter.setPen(theme::ink);
        painter.drawText(box.adjusted(0, 2, 0, 0), Qt::AlignHCenter | Qt::TextSingleLine,
                         metrics.elidedText(Names::wing(*m_before, wing), Qt::ElideRight, room.width()));
        painter.drawText(room, Qt::AlignCenter, QStringLiteral("→"));
        paintThumbnail(painter, after.translated(-side - 2 * arrowRoom, 0), m_before->wings[wing],
                       theme::space);
        paintThumbnail(painter, after, m_after->wings[wing], theme::space);

        const double pitch = side / gridSize;
        painter.setPen(theme::ink);
        painter.setBrush(theme::space);
        for (const Slot& slot : m_after->wings[wing].slots) {
            const Slot* old = m_before->wings[wing].slotAt(slot.cell);
            if (!old || old->occupant != slot.occupant) {
                painter.drawEllipse(after.topLeft() +
                                        QPointF(slot.cell.col + 0.5, slot.cell.row + 0.5) * pitch,
                                    pitch / 4, pitch / 4);
            }
        }
    }

    std::shared_ptr<const Design> m_before;
    std::shared_ptr<const Design> m_after;
};

ResultPage::ResultPage(const std::shared_ptr<const Design>& given, const Tuning& tuning, RuleSet rules,
                       const ShipArt& art, QWidget* parent)
    : QWidget(parent)
{
    const auto tuned = std::make_shared<const Design>(tuning.design);
    auto* view = new ComparisonView(art);
    auto* switches = new QComboBox;
    switches->setAccessibleName(tr("Switch to compare"));
    const std::vector<DrillResult>& drills = tuning.before.drills;
    for (const DrillResult& drill : drills) {
        switches->addItem(tr("%1: colliding pairs from %2 to %3")
                              .arg(FindingText::switchName(drill.wings))
                              .arg(drill.collisions.size())
                              .arg(tuning.after.find(drill.wings)->collisions.size()));
    }
    const auto worst = std::ranges::max_element(
        drills, {}, [](const DrillResult& drill) { return drill.collisions.size(); });
    switches->setCurrentIndex(static_cast<int>(worst - drills.begin()));
    const auto compare = [view, given, tuned, drills, rules](int index) {
        const Scenario drill = switchDrill(drills[index].wings.from, drills[index].wings.to);
        view->compare({{{tr("Before"), {given, drill, {rules}}}, {tr("After"), {tuned, drill, {rules}}}}});
    };
    connect(switches, &QComboBox::currentIndexChanged, view, compare);
    compare(switches->currentIndex());

    auto* summary = new QHBoxLayout;
    summary->addLayout(createFigures(*given, tuning));
    summary->addSpacing(12);
    summary->addWidget(new Shapes(given, tuned), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(summary);
    layout->addLayout(rowOf({plainLabel(tr("Watch")), switches, nullptr}));
    layout->addWidget(view, 1);
}

QLayout* ResultPage::createFigures(const Design& given, const Tuning& tuning)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(16);
    const auto addColumn = [grid](int column, const QStringList& texts) {
        for (int row = 0; row < texts.size(); ++row) {
            QLabel* label = plainLabel(texts[row]);
            QFont font = label->font();
            font.setBold(column == 2);
            label->setFont(font);
            grid->addWidget(label, row, column, column > 0 ? Qt::AlignRight : Qt::AlignLeft);
        }
    };
    const auto figures = [](const QString& heading, const SwitchTotals& totals, Spacing spacing) {
        return QStringList{heading, QString::number(totals.collisions),
                           FindingText::timeToForm(totals.meanSeconds), QString::number(totals.neverFormed),
                           tr("%1 × %2").arg(spacing.column).arg(spacing.row)};
    };
    addColumn(0, {tr("All switches"), tr("Colliding pairs"), tr("Mean time to form"), tr("Never form"),
                  tr("Spacing, su")});
    addColumn(1, figures(tr("Before"), tuning.before.totals(), given.spacing));
    addColumn(2, figures(tr("After"), tuning.after.totals(), tuning.design.spacing));
    return grid;
}

} // namespace echelon
