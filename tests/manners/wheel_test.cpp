#include "core/io/built_in.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/suite.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDockWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QWindow>

namespace echelon::test {

class WheelTest : public QObject {
    Q_OBJECT

    /// As the system does, since only then does Qt move the focus and pass the event on.
    static void scrollOver(const QWidget& field, int notches)
    {
        const QPoint spot = field.mapTo(field.window(), field.rect().center());
        QWheelEvent wheel(spot, field.window()->mapToGlobal(spot), {},
                          {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, {}, Qt::NoScrollPhase, false);
        QSpontaneKeyEvent::setSpontaneous(&wheel);
        qApp->notify(field.window()->windowHandle(), &wheel);
    }

private Q_SLOTS:
    void itEditsNoFieldOfAnyPanelInPassing()
    {
        Editor editor(exampleDesign());
        editor.workspace().selection.chooseShip(editor.design().fleet.front().id);
        editor.trigger("scenario.copy.skirmish");
        const Design before = editor.design();
        int passed = 0;
        for (const QDockWidget* dock : editor.window().findChildren<QDockWidget*>()) {
            editor.workspace().showPanel(qPrintable(dock->objectName()));
            QApplication::processEvents();
            for (const QWidget* field : editor.window().findChildren<QWidget*>()) {
                const bool isField =
                    qobject_cast<const QComboBox*>(field) || qobject_cast<const QAbstractSpinBox*>(field);
                if (!isField || field->visibleRegion().isEmpty() || field->hasFocus())
                    continue;
                for (const int notches : {-1, 1}) {
                    const QVariant text = field->property("currentText");
                    scrollOver(*field, notches);
                    QVERIFY2(editor.design() == before && field->property("currentText") == text &&
                                 !field->hasFocus(),
                             qPrintable(field->accessibleName()));
                }
                ++passed;
            }
        }
        QVERIFY(passed > 10);
    }

    void itScrollsPastAnyFieldAndStepsTheFocusedNumber()
    {
        Editor editor{Design()};
        QScrollArea area;
        auto* page = new QWidget;
        page->resize(100, 2000);
        const auto* box = new QComboBox(page);
        area.setWidget(page);
        area.show();
        activate(area);
        scrollOver(*box, -1);
        QVERIFY(area.verticalScrollBar()->value() > 0);

        area.hide();
        activate(editor.window());
        auto* spacing = editor.find<QAbstractSpinBox>("Column spacing");
        spacing->setFocus();
        scrollOver(*spacing, 1);
        QVERIFY(editor.design().spacing.column > Spacing().column);
    }
};

ECHELON_SUITE(WheelTest)

} // namespace echelon::test

#include "wheel_test.moc"
