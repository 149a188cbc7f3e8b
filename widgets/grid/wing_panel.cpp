#include "widgets/grid/wing_panel.h"

#include "core/io/name_limit.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/grid/code_actions.h"
#include "widgets/grid/grid_view.h"
#include "widgets/grid/own_shapes.h"
#include "widgets/grid/shape_actions.h"
#include "widgets/grid/slot_actions.h"
#include "widgets/grid/wing_actions.h"
#include "widgets/grid/wing_tabs.h"
#include "widgets/style/controls.h"
#include "widgets/style/icons.h"
#include "widgets/style/number_field.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace echelon {
namespace {

QLabel* bandLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    QPalette palette = label->palette();
    palette.setColor(QPalette::Window, theme::space);
    palette.setColor(QPalette::WindowText, theme::faint);
    label->setPalette(palette);
    label->setAutoFillBackground(true);
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(3);
    QFont font = theme::smallFont();
    font.setLetterSpacing(QFont::AbsoluteSpacing, 2);
    label->setFont(font);
    return label;
}

} // namespace

WingPanel::WingPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
{
    // Tab enters a panel at its focus proxy, and would miss any child made before that.
    GridView* grid = m_grid = new GridView(workspace, this);
    auto* tabs = new WingTabs(workspace, this);
    auto* codes = new CodeActions(workspace, *grid);
    const auto* slotActions = new SlotActions(workspace, *grid, *codes);
    const auto* shapeActions = new ShapeActions(workspace, *grid);
    const auto* wingActions = new WingActions(workspace, *grid);
    setFocusProxy(grid);
    // The click must first end any typing in the name field, which belongs to the wing being left.
    connect(tabs, &QTabBar::tabBarClicked, grid, qOverload<>(&QWidget::setFocus));

    QToolButton* shapes = menuButton(icon("shape"), tr("Shape"), [shapeActions](QMenu& menu) {
        menu.addActions(shapeActions->menu()->actions());
    });
    shapes->setToolTip(tr("Lay ships out in a shape, each by its role"));
    QHBoxLayout* wingRow = rowOf({nameField(), toolButton(wingActions->startAction()), shapes});
    for (QAction* tool : wingActions->tools())
        wingRow->addWidget(toolButton(tool));
    wingRow->addWidget(shareButton());
    const auto* ownShapes = new OwnShapes(workspace, *codes);
    connect(shapes->menu(), &QMenu::aboutToShow, this, [=] { shapes->menu()->addMenu(&ownShapes->menu()); });

    QHBoxLayout* slotRow = rowOf({nullptr});
    for (const Tightness tightness : allOf<Tightness>())
        slotRow->addWidget(toolButton(slotActions->tightnessAction(tightness), Qt::ToolButtonTextBesideIcon));
    slotRow->addSpacing(12);
    slotRow->addWidget(toolButton(slotActions->admiralAction(), Qt::ToolButtonTextBesideIcon));
    slotRow->addStretch();

    auto* board = new QVBoxLayout;
    board->setSpacing(0);
    board->addWidget(bandLabel(tr("▲ FRONT")));
    board->addWidget(grid);

    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(tabs);
    layout->addLayout(wingRow);
    layout->addLayout(board, 1);
    layout->addLayout(slotRow);
    layout->addLayout(
        rowOf({nullptr, plainLabel(tr("Spacing:  columns")),
               spacingField(&Spacing::column, tr("Column spacing"), tr("Change the column spacing")),
               plainLabel(tr("  rows")),
               spacingField(&Spacing::row, tr("Row spacing"), tr("Change the row spacing")), nullptr}));
}

QToolButton* WingPanel::shareButton()
{
    QToolButton* button = menuButton(icon("share"), tr("Share"), [this](QMenu& menu) {
        for (const char* id : {"share.wingCode", "share.designCode", "slots.paste"})
            menu.addAction(m_workspace.actions.find(id));
        menu.addSeparator();
        for (const char* id : {"share.forum", "share.wing", "share.clip"})
            menu.addAction(m_workspace.actions.find(id));
    });
    button->setToolTip(tr("Codes, pictures and clips for other players"));
    return button;
}

QLineEdit* WingPanel::nameField()
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(tr("Wing name"));
    field->setAccessibleName(tr("Wing name"));
    field->setMaxLength(maxNameLength);
    const auto refresh = [this, field] { field->setText(shownName(m_workspace.wing().name)); };
    connect(&m_workspace.document, &Document::changed, field, refresh);
    connect(&m_workspace.selection, &Selection::wingChanged, field, refresh);
    connect(field, &QLineEdit::editingFinished, this, [this, field] {
        const WingIndex wing = m_workspace.selection.wing();
        if (field->isModified()) {
            m_workspace.document.edit(tr("Rename %1").arg(Names::wingKey(wing)), [&](Design& design) {
                design.wings[wing].name = field->text().trimmed().toStdString();
            });
        }
    });
    return field;
}

NumberField* WingPanel::spacingField(int Spacing::*member, const QString& name, const QString& description)
{
    auto* field = new NumberField({minSpacing, maxSpacing}, 0);
    field->setAccessibleName(name);
    field->setToolTip(tr("%1. The mod has one setting for all wings.").arg(name));
    field->setSingleStep(50);
    field->setUnit(tr("su"));
    const auto refresh = [=, this] { field->showValue(m_workspace.design().spacing.*member); };
    connect(&m_workspace.document, &Document::changed, field, refresh);
    refresh();
    connect(field, &NumberField::valueChanged, this, [=, this](double value) {
        m_workspace.document.edit(
            description, [&](Design& design) { design.spacing.*member = qRound(value); }, name);
    });
    return field;
}

} // namespace echelon
