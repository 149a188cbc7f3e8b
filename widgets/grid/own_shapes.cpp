#include "widgets/grid/own_shapes.h"

#include "core/io/name_limit.h"
#include "core/io/utf8.h"
#include "core/planning/share_code.h"
#include "widgets/document/workspace.h"
#include "widgets/grid/code_actions.h"
#include "widgets/grid/slot_painter.h"
#include "widgets/style/icons.h"
#include "widgets/style/plain_text.h"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>
#include <QSettings>

namespace echelon {
namespace {

constexpr QStringView ownShapesKey = u"shapes/own";

/// Codes by name. Each use reads them anew, since another window may have kept one.
QVariantMap keptShapes()
{
    return QSettings().value(ownShapesKey).toMap();
}

QIcon layoutIcon(const Layout& layout)
{
    return paintedIcon([wing = Wing{.slots = fittedSlots(layout, {})}](QPainter& painter, const QRectF& box) {
        paintThumbnail(painter, box, wing, QApplication::palette().color(QPalette::Base));
    });
}

void forgetShape(const QString& name)
{
    if (!confirmDeed(QApplication::activeWindow(), OwnShapes::tr("Delete your shape \"%1\"?").arg(name),
                     OwnShapes::tr("Delete")))
        return;
    QVariantMap shapes = keptShapes();
    shapes.remove(name);
    QSettings().setValue(ownShapesKey, shapes);
}

} // namespace

OwnShapes::OwnShapes(Workspace& workspace, CodeActions& codes)
    : QObject(&codes)
    , m_workspace(workspace)
    , m_codes(codes)
{
    MenuSection section = workspace.actions.section(Menu::Wing).submenu(tr("M&y Shapes"));
    m_menu = &section.menu();
    section.add({.id = "wing.keepShape",
                 .text = tr("&Keep This Wing as a Shape…"),
                 .tip = tr("It can then be laid out with any fleet, in any design.")},
                [this] { keepWing(); });
    connect(m_menu, &QMenu::aboutToShow, this, &OwnShapes::listShapes);
}

void OwnShapes::keepWing()
{
    constexpr int longestShapeName = 60;

    const Layout layout = layoutOf(m_workspace.design(), m_workspace.wing().slots);
    if (layout.isEmpty())
        return m_workspace.document.announce(tr("Place some ships first."));
    QWidget* window = QApplication::activeWindow();
    const QString name =
        QInputDialog::getText(window, tr("Keep as a Shape"), tr("Name of the shape:"), QLineEdit::Normal,
                              shownName(m_workspace.wing().name).left(longestShapeName))
            .simplified()
            .left(longestShapeName);
    if (name.isEmpty() ||
        (keptShapes().contains(name) &&
         !confirmDeed(window, tr("You already have a shape \"%1\".").arg(name), tr("Replace"))))
        return;
    QVariantMap shapes = keptShapes();
    shapes[name] = toQString(writeCode(layout).value_or(""));
    QSettings().setValue(ownShapesKey, shapes);
    m_workspace.document.announce(tr("Kept \"%1\" under Shape → My Shapes.").arg(name));
}

void OwnShapes::listShapes()
{
    delete std::exchange(m_entries, new QObject(this));
    const auto addEntry = [this](QMenu& menu, const QIcon& icon, const QString& text) {
        auto* entry = new QAction(icon, asMenuText(text), m_entries);
        menu.addAction(entry);
        return entry;
    };
    const QVariantMap shapes = keptShapes();
    if (shapes.isEmpty())
        return;

    auto* forget = new QMenu(tr("&Delete"), m_menu);
    connect(m_entries, &QObject::destroyed, forget, [forget] { delete forget; });
    m_menu->addMenu(forget);
    addEntry(*m_menu, {}, {})->setSeparator(true);
    for (const QString& name : shapes.keys()) {
        connect(addEntry(*forget, {}, name), &QAction::triggered, this, [name] { forgetShape(name); });
        const auto read = readCode(shapes[name].toString().toStdString());
        const auto* layout = std::get_if<Layout>(&read);
        if (!layout || !layout->isOneWing())
            continue;
        connect(addEntry(*m_menu, layoutIcon(*layout), name), &QAction::triggered, this,
                [this, name, shape = *layout] {
                    m_codes.adoptLayout(shape, m_workspace.selection.wing(), name);
                });
    }
}

} // namespace echelon
