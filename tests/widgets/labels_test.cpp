#include "core/io/built_in.h"
#include "core/text/names.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/suite.h"
#include "widgets/measures/run.h"
#include "widgets/preview/frame.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"

#include <QLabel>
#include <QPainter>

namespace echelon::test {

class LabelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aShipKeepsItsNumberWhileItsSisterStaysHome()
    {
        Design design = exampleDesign();
        const auto phalanx = [&](const char* name) -> ShipSpec& {
            return design.fleet.at(Names::ships(design).indexOf(QLatin1String(name)));
        };
        phalanx("Phalanx 1").deployed = false;
        Editor editor(design);
        const auto* activity = editor.find<QLabel>("What the chosen ship is doing");
        editor.clickShip(phalanx("Phalanx 2").id);
        editor.settle();
        QCOMPARE(activity->text().section(u':', 0, 0), u"Phalanx 2");
        editor.clickShip(phalanx("Phalanx 1").id);
        QVERIFY(activity->text().startsWith(u"Phalanx 1 does not deploy"));

        const Simulation& now = editor.playback().now();
        const Frame frame{design, editor.playback().recording(), now, editor.workspace().art};
        QCOMPARE(frame.nameOf(now.controller().binder().indexOf(phalanx("Phalanx 2").id)), u"Phalanx 2");
    }

    void aBuiltInBattlesEnemiesGoByTheirSize()
    {
        const Design design = exampleDesign();
        Recording battle(design, manoeuvreFor(design, Manoeuvre::Skirmish, 0), {});
        const ShipArt art;
        const Frame frame{design, battle, battle.at(0), art};
        const ShipIndex last = frame.world().size() - 1;
        QCOMPARE(frame.nameOf(last), Names::of(frame.world()[last].spec->size));
    }

    void noStationIsDrawnWhileTheFormationIsOff()
    {
        Design design = exampleDesign();
        design.escortGroups.clear();
        Editor editor(design);
        const auto stationsShow = [&] {
            editor.settle();
            const QImage with = editor.preview().grab().toImage();
            editor.trigger("preview.layer.stations");
            const bool differs = editor.preview().grab().toImage() != with;
            editor.trigger("preview.layer.stations");
            return differs;
        };
        QVERIFY(stationsShow());
        editor.trigger("preview.toggle");
        editor.playback().seek(stepsPerSecond);
        QVERIFY(!stationsShow());
    }

    void noneCoversAHullOrAnotherAtAnyZoom()
    {
        const Design design = exampleDesign();
        Recording battle(design, manoeuvreFor(design, Manoeuvre::Skirmish, 0), {});
        const ShipArt art;
        QImage image(560, 350, QImage::Format_RGB32);
        QPainter painter(&image);
        std::size_t labels = 0;
        for (const int second : {0, 40}) {
            for (const double zoom : {0.5, 1.0, 2.0, 4.0}) {
                const Simulation& now = battle.at(stepsIn(second));
                Camera camera = fittedCamera(now, image.size());
                camera.scale *= zoom;
                const Frame frame{design, battle, now, art, camera, 1, {1}};
                paintFrame(painter, frame);
                // The caption's line and the scale bar's corner come first, and then the hulls.
                for (std::size_t label = 2 + frame.shipsInView().size(); label < frame.occupied.size();
                     ++label) {
                    const QRectF ink = frame.occupied[label].adjusted(0, 1, 0, -1);
                    QCOMPARE(std::ranges::count_if(frame.occupied,
                                                   [&](const QRectF& box) { return box.intersects(ink); }),
                             1);
                    ++labels;
                }
            }
        }
        QVERIFY(labels > 30);
    }
};

ECHELON_SUITE(LabelsTest)

} // namespace echelon::test

#include "labels_test.moc"
