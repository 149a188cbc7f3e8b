#pragma once

#include "widgets/forms/figure_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

#include <functional>

namespace echelon {

struct Choices {
    QStringList names;
    int current = -1;
};

/// The rows of a BoundForm, apart from what they are bound to.
class FormRows : public QWidget {
public:
    FormRows();

    void addHeading(const QString& text);
    void addWidget(QWidget* widget);
    /// Lets the player read why the last row is there.
    void explainLast(const QString& tip);

protected:
    void addField(const QString& name, QWidget* field);
    void addFolded(const QString& title, QWidget* body);
    QLineEdit* addNameField(const QString& name);
    QCheckBox* addCheckBox(const QString& name);
    QComboBox* addComboBox(const QString& name);
    static void showChoices(QComboBox& box, const Choices& choices);
    void showRow(int row, bool isShown);
    QGridLayout& rows() const { return *m_rows; }

private:
    QGridLayout* m_rows;
};

/// Fields that show the parts of a value. It keeps no copy: each field hands over a change to its own part
/// alone, so that nothing else in the value can be lost.
template <class Subject>
class BoundForm : public FormRows {
public:
    using Change = std::function<void(Subject&)>;
    /// Repeats with the same `field` may be one undo step. It is empty for a change that stands alone.
    using Editor = std::function<void(const QString& field, const Change&)>;
    template <class Value>
    using Getter = std::function<Value(const Subject&)>;
    template <class Value>
    using Setter = std::function<void(Subject&, Value)>;

    explicit BoundForm(Editor editor)
        : m_editor(std::move(editor))
    {
    }

    void display(const Subject& subject)
    {
        for (const auto& show : m_displays)
            show(subject);
        // Left to itself, each level of nesting would be laid out a frame later than the one within.
        rows().activate();
    }

    void edit(const QString& field, const Change& change) const { m_editor(field, change); }
    void onDisplay(Getter<void> show) { m_displays.push_back(std::move(show)); }

    void showLastWhen(const Getter<bool>& applies)
    {
        onDisplay([this, applies, row = rows().rowCount() - 1](const Subject& subject) {
            showRow(row, applies(subject));
        });
    }

    FigureBox* addNumber(const QString& name, const FigureFormat& format, const Getter<double>& get,
                         const Setter<double>& set)
    {
        auto* field = new FigureBox(format);
        addField(name, field);
        onDisplay([field, get](const Subject& subject) { field->showFigure(get(subject)); });
        connect(field, &FigureBox::valueChanged, this, [this, name, set](double value) {
            edit(name, [&](Subject& subject) { set(subject, value); });
        });
        return field;
    }

    /// `part` is a pointer to a member, or gives a reference for a subject that may be const.
    template <class Part>
    FigureBox* addNumber(const QString& name, const FigureFormat& format, Part part)
    {
        return addNumber(
            name, format, [part](const Subject& subject) -> double { return std::invoke(part, subject); },
            [part](Subject& subject, double value) {
                auto& number = std::invoke(part, subject);
                number = static_cast<std::remove_reference_t<decltype(number)>>(value);
            });
    }

    void addText(const QString& name, std::string Subject::*text)
    {
        QLineEdit* field = addNameField(name);
        onDisplay(
            [field, text](const Subject& subject) { field->setText(QString::fromStdString(subject.*text)); });
        connect(field, &QLineEdit::editingFinished, this, [this, field, text] {
            if (field->isModified())
                edit({}, [&](Subject& subject) { subject.*text = field->text().trimmed().toStdString(); });
        });
    }

    QCheckBox* addFlag(const QString& name, const Getter<bool>& get, const Setter<bool>& set)
    {
        QCheckBox* box = addCheckBox(name);
        onDisplay([box, get](const Subject& subject) { box->setChecked(get(subject)); });
        connect(box, &QCheckBox::clicked, this,
                [this, set](bool isOn) { edit({}, [&](Subject& subject) { set(subject, isOn); }); });
        return box;
    }

    void addFlag(const QString& name, bool Subject::*flag)
    {
        addFlag(name, flag, [flag](Subject& subject, bool isOn) { subject.*flag = isOn; });
    }

    void addChoice(const QString& name, const Getter<Choices>& get, const Setter<int>& set)
    {
        QComboBox* box = addComboBox(name);
        onDisplay([box, get](const Subject& subject) { showChoices(*box, get(subject)); });
        connect(box, &QComboBox::activated, this,
                [this, set](int index) { edit({}, [&](Subject& subject) { set(subject, index); }); });
    }

    template <class Enum>
    void addChoice(const QString& name, Enum Subject::*member, QString (*nameOf)(Enum))
    {
        QStringList names;
        for (const Enum value : allOf<Enum>())
            names << nameOf(value);
        addChoice(
            name,
            [=](const Subject& subject) {
                return Choices{names, static_cast<int>(subject.*member)};
            },
            [member](Subject& subject, int index) { subject.*member = static_cast<Enum>(index); });
    }

    /// Nests a form for a part of the subject. It is hidden while `find` gives null.
    template <class Inner, class Find>
    BoundForm<Inner>& addPart(Find find)
    {
        auto* inner = new BoundForm<Inner>([this, find](const QString& field, const auto& change) {
            edit(field, [&](Subject& subject) {
                if (Inner* part = find(subject))
                    change(*part);
            });
        });
        addWidget(inner);
        onDisplay([inner, find](const Subject& subject) {
            if (const Inner* part = find(subject))
                inner->display(*part);
        });
        showLastWhen([find](const Subject& subject) { return find(subject) != nullptr; });
        return *inner;
    }

    /// Nests a form for what few players need. It shows only its title until that is clicked.
    BoundForm& addFold(const QString& title)
    {
        auto* inner = new BoundForm(m_editor);
        addFolded(title, inner);
        onDisplay([inner](const Subject& subject) { inner->display(subject); });
        return *inner;
    }

private:
    Editor m_editor;
    std::vector<Getter<void>> m_displays;
};

} // namespace echelon
