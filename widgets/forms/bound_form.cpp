#include "widgets/forms/bound_form.h"

#include "core/io/name_limit.h"
#include "widgets/style/controls.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QToolButton>

namespace echelon {

/// Not a QFormLayout: in Qt 6.4 that writes past its table when rows are hidden and a label wraps.
FormRows::FormRows()
    : m_rows(new QGridLayout(this))
{
    m_rows->setContentsMargins({});
    m_rows->setVerticalSpacing(2);
    m_rows->setColumnStretch(1, 1);
    m_rows->setAlignment(Qt::AlignTop);
}

void FormRows::showRow(int row, bool isShown)
{
    for (const int column : {0, 1}) {
        if (const QLayoutItem* item = m_rows->itemAtPosition(row, column))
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
    m_rows->addWidget(widget, m_rows->rowCount(), 0, 1, 2);
}

void FormRows::explainLast(const QString& tip)
{
    m_rows->itemAt(m_rows->count() - 1)->widget()->setToolTip(asToolTip(tip));
}

void FormRows::addField(const QString& name, QWidget* field)
{
    constexpr int labelWidth = 17; // Letters, so that the fields of nested forms line up.

    QLabel* label = plainLabel(name);
    label->setMinimumWidth(theme::widthOfLetters(labelWidth));
    label->setBuddy(field);
    field->setAccessibleName(name);
    const int row = m_rows->rowCount();
    m_rows->addWidget(label, row, 0);
    m_rows->addWidget(field, row, 1);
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
