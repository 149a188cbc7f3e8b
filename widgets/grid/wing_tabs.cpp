#include "widgets/grid/wing_tabs.h"

#include "core/io/name_limit.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/grid/slot_painter.h"
#include "widgets/style/controls.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

constexpr int thumbnailSide = 30;

} // namespace

WingTabs::WingTabs(Workspace& workspace, QWidget* parent)
    : QTabBar(parent)
    , m_workspace(workspace)
{
    setAccessibleName(tr("Wings"));
    setUsesScrollButtons(false);
    for (WingIndex wing = 0; wing < wingCount; ++wing)
        addTab({});
    connect(this, &QTabBar::currentChanged, &workspace.selection, &Selection::setWing);
    connect(&workspace.selection, &Selection::wingChanged, this, &WingTabs::refresh);
    connect(&workspace.document, &Document::changed, this, &WingTabs::refresh);
    refresh();
}

void WingTabs::refresh()
{
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        const QString name = Names::wing(m_workspace.design(), wing);
        setAccessibleTabName(wing, name);
        setTabToolTip(wing, asToolTip(name));
    }
    setCurrentIndex(m_workspace.selection.wing());
    update();
}

QSize WingTabs::tabSizeHint(int /*index*/) const
{
    return {thumbnailSide + 14, thumbnailSide + 2 * QFontMetrics(theme::smallFont()).height() + 10};
}

void WingTabs::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Design& design = m_workspace.design();
    for (WingIndex index = 0; index < wingCount; ++index) {
        const Wing& wing = design.wings[index];
        const bool isCurrent = index == currentIndex();
        const QRectF tab = QRectF(tabRect(index)).adjusted(1.5, 0.5, -1.5, -0.5);
        painter.setPen(isCurrent ? QPen(hasFocus() ? palette().text() : palette().link(), 1) : Qt::NoPen);
        const QColor ground = palette().color(isCurrent ? QPalette::Base : QPalette::AlternateBase);
        painter.setBrush(ground);
        painter.drawRoundedRect(tab, 5, 5);

        QRectF thumbnail(0, 0, thumbnailSide, thumbnailSide);
        thumbnail.moveCenter(tab.center());
        paintThumbnail(painter, thumbnail, wing, ground);

        const QRectF text = tab.adjusted(1, 2, -1, -2);
        painter.setFont(theme::smallFont());
        const QString key = Names::wingKey(index);
        painter.setPen(palette().color(isCurrent ? QPalette::Link : QPalette::PlaceholderText));
        painter.drawText(text, Qt::AlignHCenter | Qt::AlignTop,
                         index == design.activeWing ? u'▸' + key : key);
        painter.setPen(palette().color(QPalette::Text));
        paintFitted(painter, text, Qt::AlignHCenter | Qt::AlignBottom, shownName(wing.name));
    }
}

} // namespace echelon
