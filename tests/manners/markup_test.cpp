#include "core/io/design_file.h"
#include "core/io/files.h"
#include "core/io/name_limit.h"
#include "tests/game_ui/player.h"
#include "tests/manners/tips.h"
#include "tests/manners/tour.h"
#include "tests/support/suite.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"
#include "widgets/sharing/picture.h"
#include "widgets/sharing/picture_file.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QXmlStreamReader>

namespace echelon::test {

class MarkupTest : public QObject {
    Q_OBJECT

    /// Its ends survive whatever Qt makes of the rest, and so show where a name is.
    static constexpr QLatin1String awkward{"zq<b>R&D</b><img>&lt;%1%2qz"};

    static Design awkwardDesign() { return showpiece(awkward.data()); }

    static QString withoutMnemonics(QString text)
    {
        for (qsizetype at = text.indexOf(u'&'); at >= 0; at = text.indexOf(u'&', at + 1))
            text.remove(at, 1);
        return text;
    }

    static void readItems(const QAbstractItemModel& model, QStringList& texts)
    {
        for (int row = 0; row < model.rowCount(); ++row) {
            for (int column = 0; model.hasIndex(row, column); ++column) {
                const QModelIndex item = model.index(row, column);
                texts << item.data().toString() << asRead(item.data(Qt::ToolTipRole).toString());
            }
        }
    }

    static QStringList textsOf(QWidget& window)
    {
        QStringList texts{window.windowTitle()};
        for (QMenu* menu : window.findChildren<QMenu*>()) {
            Q_EMIT menu->aboutToShow();
            for (const QAction* entry : menu->actions())
                texts << withoutMnemonics(entry->text());
        }
        for (const QWidget* widget : shownIn(window)) {
            texts << asRead(widget->toolTip());
            if (const auto* label = qobject_cast<const QLabel*>(widget)) {
                const QString text =
                    label->textFormat() == Qt::PlainText ? label->text() : asRead(label->text());
                texts << (label->buddy() ? withoutMnemonics(text) : text);
            } else if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) {
                texts << withoutMnemonics(button->text());
            } else if (const auto* view = qobject_cast<const QAbstractItemView*>(widget)) {
                readItems(*view->model(), texts);
            } else if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
                readItems(*box->model(), texts);
            } else if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
                for (int tab = 0; tab < tabs->count(); ++tab)
                    texts << withoutMnemonics(tabs->tabText(tab)) << asRead(tabs->tabToolTip(tab));
            }
        }
        return texts;
    }

private Q_SLOTS:
    void namesStayTextInEveryWindow()
    {
        Design design = awkwardDesign();
        design.ship("b")->lost = true;
        Player player(design);
        player.clickShip("a");
        player.clickCell({1, 0});
        qsizetype intact = 0;
        const QString faults = tour(player, [&](QWidget& window) {
            QStringList texts = textsOf(window) << player.statusText();
            for (const QString& text : std::as_const(texts))
                intact += text.count(awkward);
            texts.removeIf(
                [](const QString& text) { return text.count(awkward) == text.count(awkward.left(2)); });
            return texts;
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QVERIFY(intact > 100);
    }

    void namesStayTextOverThePreview()
    {
        Player player(awkwardDesign());
        player.settle();
        const QPoint flagship =
            player.preview().camera().toScreen(player.playback().now().world()[0].position).toPoint();
        VERIFY_CONTAINS(tipAt(player.preview().viewport(), flagship), awkward.data());
    }

    void anOverlongNameIsKeptWholeAndShownCut()
    {
        const Scratch scratch;
        Design design = showpiece(QString(50'000, u'ü').toStdString());
        saveDesign(design, scratch.path("long.json"));
        const Design opened = loadDesign(scratch.path("long.json")).design;
        QCOMPARE(opened.fleet[1].name, design.fleet[1].name);
        QCOMPARE(opened.wings[0].name, design.wings[0].name);

        Player player(opened);
        player.clickShip("a");
        int cutNames = 0;
        const QString faults = tour(player, [&](QWidget& window) {
            QStringList uncut;
            for (const QString& text : textsOf(window)) {
                cutNames += text.contains(u"ü…") ? 1 : 0;
                // The tour itself puts a whole name in some message boxes.
                if (text.contains(QString(maxNameLength + 1, u'ü')) && !window.isModal())
                    uncut << describe(window).left(80) + text.left(40);
            }
            return uncut;
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QVERIFY(cutNames > 0);
        QCOMPARE(player.design().wings[0].name, design.wings[0].name);

        auto* field = player.find<QLineEdit>("Wing name");
        field->selectAll();
        field->insert(QString(500, u'x'));
        QCOMPARE(field->text().size(), maxNameLength);
    }

    void namesStayTextInAnSvg()
    {
#ifndef QT_SVG_LIB
        QSKIP("This build has no Qt Svg.");
#endif
        const Scratch scratch;
        // XML has no way to write the first three.
        const Design design = showpiece(std::string("\x01\uffff\ufffe") + awkward.data());
        const ShipArt art;
        for (const Picture& picture :
             {Picture(design, 0, art), Picture(design, design.escortGroups[0], art)}) {
            savePicture(picture, scratch.path("picture.svg"));
            QXmlStreamReader svg(Files::read(scratch.path("picture.svg")));
            QString text;
            while (!svg.atEnd()) {
                svg.readNext();
                QVERIFY(svg.name() != u"b" && svg.name() != u"img");
                text += svg.text();
            }
            QVERIFY(!svg.hasError());
            VERIFY_CONTAINS(text, awkward.data());
        }
    }
};

ECHELON_SUITE(MarkupTest)

} // namespace echelon::test

#include "markup_test.moc"
