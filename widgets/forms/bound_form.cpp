#include "widgets/forms/bound_form.h"

#include "core/io/name_limit.h"
#include "widgets/style/controls.h"
#include "widgets/style/plain_text.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QToolButton>

namespace echelon {

FormRows::FormRows()
    : m_rows(new QFormLayout(this))
{
    m_rows->setContentsMargins({});
    m_rows->setVerticalSpacing(2);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

/// Qt 6.4's QFormLayout::setRowVisible() lays the form out in mid-change, and writes past its table of rows.
void FormRows::showRow(int row, bool isShown)
{
    for (const auto role : {QFormLayout::LabelRole, QFormLayout::FieldRole}) {
        if (const QLayoutItem* item = m_rows->itemAt(row, role))
            item->widget()->setVisible(isShown);
    }
}

void FormRows::addHeading(const QString& text)
{
    QLabel* heading = plainLabel(text);
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setContentsMargins(0, 6, 0, 0);
    addWidget(heading);
}

void FormRows::addWidget(QWidget* widget)
{
    m_rows->addRow(widget);
}

void FormRows::explainLast(const QString& tip)
{
    m_rows->itemAt(m_rows->count() - 1)->widget()->setToolTip(asToolTip(tip));
}

void FormRows::addField(const QString& name, QWidget* field)
{
    constexpr int labelWidth = 17; // Letters, so that the fields of nested forms line up.

    QLabel* label = plainLabel(name);
    label->setMinimumWidth(labelWidth * fontMetrics().averageCharWidth());
    label->setBuddy(field);
    field->setAccessibleName(name);
    m_rows->addRow(label, field);
}

void FormRows::addFolded(const QString& title, QWidget* body)
{
    auto* toggle = new QToolButton;
    toggle->setText(title);
    toggle->setAccessibleName(title);
    toggle->setAutoRaise(true);
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle->setArrowType(Qt::RightArrow);
    addWidget(toggle);
    addWidget(body);
    body->hide();
    connect(toggle, &QToolButton::clicked, this, [toggle, body] {
        const bool opens = toggle->arrowType() == Qt::RightArrow;
        toggle->setArrowType(opens ? Qt::DownArrow : Qt::RightArrow);
        body->setVisible(opens);
    });
}

QLineEdit* FormRows::addNameField(const QString& name)
{
    auto* field = new QLineEdit;
    field->setMaxLength(maxNameLength);
    addField(name, field);
    return field;
}

QCheckBox* FormRows::addCheckBox(const QString& name)
{
    auto* box = new QCheckBox(name);
    box->setAccessibleName(name);
    addWidget(box);
    return box;
}

QComboBox* FormRows::addComboBox(const QString& name)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(5);
    addField(name, box);
    return box;
}

void FormRows::showChoices(QComboBox& box, const Choices& choices)
{
    constexpr int scrollBarRoom = 30; // px
    constexpr int widestList = 400;   // px

    // The box is narrow, and its list need not be.
    if (replaceItems(box, choices.names))
        box.view()->setMinimumWidth(std::min(box.view()->sizeHintForColumn(0) + scrollBarRoom, widestList));
    box.setCurrentIndex(choices.current);
}

} // namespace echelon
