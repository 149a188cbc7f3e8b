#include "core/io/built_in.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/suite.h"
#include "widgets/measures/run.h"
#include "widgets/preview/frame.h"

#include <QPainter>

namespace echelon::test {

class LabelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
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
                const Frame frame{battle, now, art, camera, 1, {1}};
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
